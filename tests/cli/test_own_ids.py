import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from shopcrawl.cli.app import app
from tests.support import manual
from tests.support.commands import run
from tests.support.scrapes import store_scrape
from tests.support.shop import demo_pages

SHOP = "https://tea.example"
PAGES = {"/faq": ("faq", "# Questions\n\nAsk us.")}


def command(*arguments, exit_code=0, **options):
    result = CliRunner().invoke(app, arguments, **options)
    assert result.exit_code == exit_code, result.output
    return result.output


def test_a_list_brings_its_ids_and_each_row_is_accounted_for(serve_site, monkeypatch):
    monkeypatch.setenv("SHOPCRAWL_ALLOW_NETWORKS", "127.0.0.1/32")
    url = serve_site(demo_pages()).url
    Path("shops.csv").write_text(f"Name,URL,external_id,tags\n#1 Tea,{url},m-1,eu\nBen,,m-2\n\nTea,{url}/faq,,us\n")
    finished = run("shopcrawl", "scrape", "--from", "shops.csv", "--tag", "acme", "--keep-columns", "--json")
    refused, scraped = map(json.loads, finished.stdout.splitlines())
    assert (finished.returncode, refused["row"], refused["error"]) == (1, 3, "The row has no address.")
    assert (scraped["row"], scraped["external_id"], scraped["tags"]) == (2, "m-1", ["acme", "eu", "us"])
    assert f"Row 5, {url}/faq: repeat. The same shop as in row 2." in finished.stderr
    assert "The list: 1 queued, 1 repeated, 1 refused, 1 skipped." in finished.stderr
    assert json.loads(command("ids", url))["ids_by_tag"]["eu"]["metadata"] == {"Name": "#1 Tea"}


def test_the_manuals_example_of_ids_works(serve_site):
    url = serve_site(demo_pages()).url
    [page] = (page for page in manual.PAGES if page.name == "customers.md")
    for line in manual.shell_lines(page):
        if line.startswith(("shopcrawl scrape", "shopcrawl ids")):
            run(*line.replace("tea.example", url).split(), check=True)
    assert json.loads(command("ids", url))["tags"] == ["acme", "high-risk"]


def test_a_list_of_refused_rows_alone_fails():
    finished = run("shopcrawl", "scrape", "--from", "-", input="www.tea,example\n")
    assert (finished.returncode, finished.stdout.startswith("Row 1, www.tea,example: failed.")) == (1, True)


def test_ids_are_edited_and_come_back(database):
    store_scrape(database, SHOP, PAGES)
    command("ids", SHOP, "--external-id", "m-1", "--tag", "acme,eu", "--metadata", "plan=gold", "--metadata", "a=b=c")
    command("ids", SHOP, "--untag", "eu", "--metadata", "plan=")
    assert "no tag 'us'" in command("ids", SHOP, "--untag", "us", exit_code=2)
    expected = {"external_id": "m-1", "tags": ["acme"], "metadata": {"a": "b=c"}}
    for arguments in (
        ["ids", SHOP],
        ["export", SHOP, "--jsonl"],
        ["changes", "--tag", "acme", "--json"],
        ["history", f"{SHOP}/faq", "--json"],
    ):
        assert json.loads(command(*arguments)).items() >= expected.items()
    assert command("changes", "--tag", "eu", "--json") == ""
    assert "only the tag acme" in command("notify", "add", SHOP, "--tag", "acme") + command("notify", "list")


def test_customers_shops_at_one_address_are_told_apart_and_deleted(database):
    acme, globex = (store_scrape(database, SHOP, PAGES, limit=tag).shop_id for tag in ("acme", "globex"))
    assert f"{globex}  globex" in command("delete", SHOP, "--yes", exit_code=2)
    command("delete", acme, input="n\n", exit_code=1)
    command("delete", acme, input="y\n")
    assert json.loads(command("ids", SHOP))["tags"] == ["globex"]


def test_no_command_chooses_between_the_common_shop_and_a_customers(database):
    common, acme = (store_scrape(database, SHOP, PAGES, limit=tag).shop_id for tag in (None, "acme"))
    of_a_shop = ("delete --yes", "ids --tag x", "correct --exclude /faq", "accept", "pages", "export --jsonl")
    of_a_page = ("show", "history", "diff", "evidence")
    for words in [f"{each} {SHOP}" for each in of_a_shop] + [f"{each} {SHOP}/faq" for each in of_a_page]:
        assert f"\n  {common}  (no tag)\n  {acme}  acme\n" in command(*words.split(), exit_code=2), words
    command("delete", common, "--yes")
    assert json.loads(command("ids", SHOP))["tags"] == ["acme"]


def test_a_page_that_several_shops_have_is_named_with_its_shop(database):
    ids = {
        tag: store_scrape(database, SHOP, {"/old": ("faq", f"# Questions\n\nAsk {tag}.")}, limit=tag).shop_id
        for tag in (None, "acme")
    }
    for tag, shop_id in ids.items():
        assert f"Ask {tag}." in command("show", f"{SHOP}/old", "--shop", shop_id)
    store_scrape(database, "https://hats.example", PAGES)
    assert "No page with this URL" in command("show", f"{SHOP}/old", "--shop", "hats.example", exit_code=1)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("pages/old", f"{SHOP}/pages/old"),
        ("agb.html", f"{SHOP}/agb.html"),
        ("index.php?page=agb", f"{SHOP}/index.php?page=agb"),
        ("agb", f"{SHOP}/agb"),
        ("www.tea.example/agb", "https://www.tea.example/agb"),
        ("help.tea.example/faq", "https://help.tea.example/faq"),
    ],
)
def test_a_path_needs_no_leading_slash(store, typed, stored):
    store_scrape(store, SHOP, PAGES)
    assert json.loads(command("correct", SHOP, "--exclude", typed))["excluded"] == [stored]


@pytest.mark.parametrize("again", ["/faq", "faq/", "http://www.tea.example/FAQ"])
def test_a_page_has_one_rule_however_it_is_spelt(store, again):
    store_scrape(store, SHOP, PAGES)
    pin = "correct", SHOP, "--pin", "faq=/faq"
    assert "pinned as faq and as terms" in command(*pin, "--pin", f"terms={again}", exit_code=2)
    assert "both pinned and excluded" in command(*pin, "--exclude", again, exit_code=2)
    command(*pin)
    assert json.loads(command("correct", SHOP, "--exclude", again))["pinned"] == {}
