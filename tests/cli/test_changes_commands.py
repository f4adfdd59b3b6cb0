import json

import pytest
from sqlalchemy import update
from typer.testing import CliRunner

from shopcrawl.cli.app import app
from shopcrawl.errors import Code, Problem
from shopcrawl.store.notifications import outbox
from shopcrawl.store.tables.shops import pages
from tests.support.receiver import Receiver
from tests.support.scrapes import store_scrape

SHOP = "https://www.tea.example"
PAGE = f"{SHOP}/r%C3%BCckgabe/"


def run(*arguments, exit_code=0, **options):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False, **options)
    assert result.exit_code == exit_code, result.output
    return result.output if exit_code else result.stdout


def records(*arguments):
    return [json.loads(line) for line in run(*arguments, "--json").splitlines()]


@pytest.fixture
def edited(database):
    for days in (30, 14):
        store_scrape(database, SHOP, {"/r%C3%BCckgabe/": ("terms", f"# Returns\n\nReturn it within {days} days.")})


def test_changes_lists_events_and_filters_them(database, edited):
    store_scrape(database, "https://other.example", {"/faq": ("faq", "Ask")})
    first, changed = records("changes", "--shop", "TEA.example/any/page")
    assert [(event["url"], event["kind"]) for event in (first, changed)] == [(PAGE, "added"), (PAGE, "changed")]
    assert records("changes", "--edits") == records("changes", "--after", str(first["id"]), "--until", changed["at"])
    assert records("changes", "--since", "2999-01-01") == []
    assert "(first scrape)" in run("changes")
    assert "(return window: 30 to 14 days)" in run("changes", "--shop", changed["shop_id"])
    assert "ISO 8601" in run("changes", "--since", "last week", exit_code=2)
    assert "No such shop" in run("changes", "--shop", "none.example", exit_code=1)


def test_diff_takes_the_url_as_people_type_it(edited):
    for typed in (PAGE, "tea.example/rückgabe", "HTTP://Tea.Example/Rückgabe/?utm_source=x#top"):
        assert "Return it within[- 30-]{+ 14+} days." in run("diff", typed)
    assert "No page with this URL" in run("diff", "tea.example/other", exit_code=1)
    assert "not a web address" in run("diff", "not a url", exit_code=2)


def test_a_first_version_differs_from_nothing_as_in_the_api(database):
    store_scrape(database, SHOP, {"/faq": ("faq", "Ask")})
    [difference] = records("diff", f"{SHOP}/faq")
    [[row]] = difference["hunks"]
    assert (difference["old_version_id"], row["kind"]) == (None, "added")


def test_a_database_that_fails_during_a_command_gives_a_sentence(database):
    with database.write() as connection:
        connection.exec_driver_sql("DROP TABLE events")
    assert run("changes", exit_code=1).startswith("Error: The database cannot be used")


def test_diff_knows_a_moved_pages_old_url(database, edited):
    with database.write() as connection:
        connection.execute(update(pages).values(url=f"{SHOP}/returns"))
    assert run("diff", PAGE) == run("diff", f"{SHOP}/returns")


def test_any_version_can_be_shown_and_compared(edited):
    first, second = records("history", PAGE)
    assert "30 days" in run("show", PAGE, "--at", first["at"])
    assert "[- 14-]{+ 30+}" in run("diff", PAGE, "--old", str(second["new_version_id"]), "--new", first["at"])
    assert "no such version" in run("show", PAGE, "--at", "2001-01-01", exit_code=1)


def test_site_text_cannot_drive_the_terminal(database, edited):
    store_scrape(database, SHOP, {"/r%C3%BCckgabe/": ("terms", "[bold]Hi\x1b]0;title\x07\x9b2J\r\u202e")})
    for command in ("diff", "show"):
        output = run(command, PAGE, color=True)
        assert r"[bold]Hi\u001b]0;title\u0007\u009b2J\u000d\u202e" in output
        assert ("\x1b[32m" in output) == (command == "diff")


def test_pages_facts_and_export(edited, tmp_path):
    assert [page["url"] for page in records("pages", SHOP)] == [PAGE]
    assert "return_window: 14 days" in run("facts", SHOP)
    run("export", SHOP, "--out", "files")
    [file] = (tmp_path / "files/terms").iterdir()
    assert file.name.startswith("rückgabe-")
    assert json.loads(run("export", SHOP, "--jsonl"))["text"] in file.read_text()
    assert "cannot be written" in run("export", SHOP, "--out", str(file), exit_code=1)


def test_an_export_prunes_only_its_own_files_of_pages_that_the_shop_no_longer_has(database, tmp_path):
    def export(shop, *options):
        printed = CliRunner().invoke(app, ["export", shop, "--out", "files", *options]).output
        return {f"{file.parent.name}/{file.stem.rpartition('-')[0]}" for file in tmp_path.glob("files/*/*")}, printed

    names = ("gone", "moved", "recast", "down", "mine")
    store_scrape(database, SHOP, {f"/{name}": ("faq", name) for name in names})
    store_scrape(database, "https://hats.example", {"/hats": ("faq", "Hats")})
    export(SHOP)
    before, _ = export("hats.example")
    next(tmp_path.glob("files/faq/mine-*")).write_text("My own notes")
    with database.write() as connection:
        connection.execute(update(pages).where(pages.c.url == f"{SHOP}/moved").values(url=f"{SHOP}/new"))
    down = ("faq", Problem(Code.HTTP_ERROR, "Down."))
    store_scrape(database, SHOP, {"/new": ("faq", "moved"), "/recast": ("terms", "recast"), "/down": down})
    kept, printed = export(SHOP)
    assert (kept >= before, "3 files" in printed, "--prune" in printed) == (True, True, True)
    assert export(SHOP, "--prune")[0] == {"faq/new", "terms/recast", "faq/down", "faq/mine", "faq/hats"}
    assert "--prune" not in export(SHOP)[1]
    assert "needs --out" in run("export", SHOP, "--jsonl", "--prune", exit_code=2)


def test_corrections_add_up_and_can_be_undone(edited):
    run("correct", SHOP, "--exclude", "/help?a=b", "--ignore-pattern", r"\d+ visitors", "--frequency", "daily")
    rules = json.loads(run("correct", SHOP, "--pin", "faq=/help?a=b", "--undo", r"\d+ visitors"))
    assert {name: rule for name, rule in rules.items() if rule} == {
        "pinned": {f"{SHOP}/help?a=b": "faq"},
        "frequency": "daily",
    }
    assert "not a valid CSS selector" in run(
        "correct", SHOP, "--undo", "/help?a=b", "--ignore-selector", "a[", exit_code=2
    )
    assert "no rule for '.gone'" in run("correct", SHOP, "--undo", ".gone", exit_code=2)
    assert json.loads(run("correct", SHOP)) == rules


def test_an_endpoint_is_added_tested_and_removed(database, serve_site, monkeypatch):
    site = serve_site({"/hook": (receiver := Receiver())})
    endpoint = json.loads(run("notify", "add", "-", "--json", input=f"{site.url}/hook\n"))
    assert "SHOPCRAWL_ALLOW_NETWORKS" in run("notify", "test", endpoint["id"], exit_code=1)
    monkeypatch.setenv("SHOPCRAWL_ALLOW_NETWORKS", "127.0.0.0/8")
    assert "nothing waiting" in run("notify", "test", endpoint["id"])
    store_scrape(database, SHOP, {"/faq": ("faq", "Ask")})
    run("notify", "send")
    assert receiver.types == ["test", "test", "job.completed"]
    assert "topics" in run("notify", "add", site.url, "--topic", "all", exit_code=2)
    run("notify", "remove", endpoint["id"])
    assert records("notify", "list") == []


def test_changes_filters_by_level_and_diff_can_leave_out_the_marks(database):
    for text in ("Tea", "**Tea**", "**Cups**"):
        store_scrape(database, SHOP, {"/faq": ("faq", text)})
    assert [event["level"] for event in records("changes", "--edits")] == ["cosmetic", "wording"]
    assert run("changes", "--level", "cosmetic").endswith("/faq  (only formatting or links changed)\n")
    assert len(records("changes", "--level", "date", "--level", "wording")) == 2
    assert "takes wording" in run("changes", "--level", "major", exit_code=2)
    assert run("diff", f"{SHOP}/faq", "--text").endswith(" (current)\n\n[-Tea-]{+Cups+}\n")


def test_notify_sends_a_digest_on_request_and_shows_what_is_set_aside(database, serve_site, monkeypatch):
    monkeypatch.setenv("SHOPCRAWL_ALLOW_NETWORKS", "127.0.0.0/8")
    monkeypatch.setattr(outbox, "MOST_REFUSALS", 1)
    site = serve_site({"/message": Receiver(lambda payload: True, status=400)})
    url = f"gotify://127.0.0.1:{site.server_port}/token"
    assert "'daily' or 'weekly'" in run("notify", "add", url, "--digest", "hourly", exit_code=2)
    [endpoint] = records("notify", "add", url, "--digest", "daily", "--all-levels")
    for text in ("Tea", "**Tea**"):
        store_scrape(database, SHOP, {"/faq": ("faq", text)})
    assert "1 waiting for the daily digest" in run("notify", "send")
    assert "1 set aside" in run("notify", "send", "--digests", exit_code=1)
    listed = run("notify", "outbox", endpoint["id"])
    assert listed == f"set aside  Page changed: {SHOP}/faq  The receiver answered 400.\n"
    assert run("notify", "discard", endpoint["id"]) == "Messages discarded: 1\n"
    assert records("notify", "outbox", endpoint["id"]) == []


def test_pruning_spares_a_page_that_another_language_version_still_has(database, tmp_path):
    imprint = {"/imprint": ("terms", "Tea Ltd")}
    english = store_scrape(database, SHOP, imprint, base_path="/en").shop_id
    german = store_scrape(database, SHOP, imprint | {"/de/faq": ("faq", "Fragen")}, base_path="/de").shop_id
    store_scrape(database, SHOP, {"/de/faq": ("faq", "Fragen")}, base_path="/de")
    for shop in (english, german):
        CliRunner().invoke(app, ["export", shop, "--out", "files", "--prune"])
    assert {file.parent.name for file in tmp_path.glob("files/*/*")} == {"faq", "terms"}
