import io
import json
import zipfile
from datetime import datetime, timedelta
from xml.etree import ElementTree

import pytest

from shopcrawl.clock import now
from tests.support.scrapes import store_scrape

SHOP = "https://tea.example"
ATOM = {"": "http://www.w3.org/2005/Atom"}


def returns(days):
    return {"/returns": ("terms", f"# Returns\n\nYou can return goods within {days} days.")}


@pytest.fixture
def shop_id(database):
    """A shop whose return window shrank, and whose FAQ came and went."""
    store_scrape(database, SHOP, returns(30))
    store_scrape(database, SHOP, returns(14) | {"/faq": ("faq", "Ask us")})
    return store_scrape(database, SHOP, returns(14)).shop_id


def feed(client, **params):
    return client.get("/api/changes", params=params).json


def test_the_feed_tells_what_happened(client, shop_id):
    removed, added, changed, first = feed(client)["changes"]
    assert [(event["kind"], event["first_scrape"], event["by_shop"]) for event in (first, changed, added, removed)] == [
        ("added", True, False),
        ("changed", False, True),
        ("added", False, True),
        ("removed", False, True),
    ]
    assert changed["facts"] == [
        {"kind": "return_window", "old": "30 days", "new": "14 days", "sentence": "return window: 30 to 14 days"}
    ]
    assert feed(client, by_shop="true")["changes"] == [removed, added, changed]


def test_a_cursor_walks_the_feed_both_ways(client, database, shop_id):
    ids = [event["id"] for event in feed(client)["changes"]]
    newest = feed(client, limit=3)
    oldest = feed(client, limit=3, before=newest["cursor"])
    assert ([event["id"] for event in newest["changes"] + oldest["changes"]], newest["more"], oldest["more"]) == (
        ids,
        True,
        False,
    )
    assert [event["id"] for event in feed(client, after=0)["changes"]] == ids[::-1]
    assert feed(client, after=ids[0]) == {"changes": [], "cursor": ids[0], "more": False}
    store_scrape(database, "https://other.example", returns(60))
    assert [event["url"] for event in feed(client, after=ids[0])["changes"]] == ["https://other.example/returns"]
    assert len(feed(client, shop_id=shop_id)["changes"]) == 4


def test_dates_bound_the_feed_inclusively(client, shop_id):
    _, added, changed, _ = feed(client)["changes"]
    assert feed(client, date_from=changed["at"], date_to=changed["at"])["changes"] == [added, changed]
    assert feed(client, date_to="2001-01-01")["changes"] == feed(client, date_from="2999-01-01")["changes"] == []
    assert client.get("/api/changes?date_from=yesterday").status_code == 400


def test_a_pages_text_by_version_and_date(client, shop_id):
    removed, added, changed, first = feed(client)["changes"]
    page = f"/api/pages/{changed['page_id']}"
    assert "14 days" in client.get(page).json["content"]
    assert "30 days" in client.get(page, params={"at": first["at"]}).json["content"]
    assert "30 days" in client.get(page, params={"version": first["new_version_id"]}).json["content"]
    versions = client.get(f"{page}/versions").json["versions"]
    assert [version["id"] for version in versions] == [changed["new_version_id"], changed["old_version_id"]]
    assert client.get(f"{page}/events").json["changes"] == [changed, first]
    assert client.get(page, params={"at": "2001-01-01"}).status_code == 404
    assert client.get(page, params={"version": added["new_version_id"]}).status_code == 404
    assert client.get(f"/api/pages/{removed['page_id']}", params={"at": removed["at"]}).status_code == 404


def test_the_diff_follows_a_return_to_an_earlier_text(client, database, shop_id):
    store_scrape(database, SHOP, returns(30))
    event = feed(client)["changes"][0]
    [[row]] = client.get(f"/api/pages/{event['page_id']}/diff?context=0").json["hunks"]
    assert [[span["text"] for span in row[side] if span["changed"]] for side in ("old", "new")] == [[" 14"], [" 30"]]
    same = {"old": event["new_version_id"], "new_at": event["at"], "context": 0}
    assert client.get(f"/api/pages/{event['page_id']}/diff", params=same).json["hunks"] == []


def test_atom_keeps_site_text_as_text(client, database, shop_id):
    store_scrape(database, SHOP, {"/returns": ("terms", "# Returns\n\n<script>\x0b</script> & co")})
    reply = client.get("/api/changes.atom?apikey=hush")
    entries = ElementTree.fromstring(reply.content).findall("entry", ATOM)
    assert len({entry.findtext("id", namespaces=ATOM) for entry in entries}) == 5
    assert entries[0].findtext("title", namespaces=ATOM) == f"Page changed: {SHOP}/returns"
    assert "&lt;script&gt;" in entries[0].findtext("content", namespaces=ATOM)
    assert "hush" not in reply.text


def test_pages_facts_and_exports(client, shop_id):
    shop = f"/api/shops/{shop_id}"
    assert [bool(page["removed_at"]) for page in client.get(f"{shop}/pages").json["pages"]] == [True, False]
    [fact] = client.get(f"{shop}/facts").json["facts"]
    assert (fact["value"], fact["url"]) == ("14 days", f"{SHOP}/returns")
    archive = zipfile.ZipFile(io.BytesIO(client.get(f"{shop}/export").content))
    [name] = archive.namelist()
    assert archive.read(name).endswith(b"within 14 days.\n")
    assert json.loads(client.get(f"{shop}/export?format=jsonl").text)["headings"] == ["Returns"]


def test_a_test_key_sees_no_live_history(make_client, client, shop_id):
    page = f"/api/pages/{feed(client)['changes'][0]['page_id']}"
    tester = make_client(sandbox=True)
    assert feed(tester)["changes"] == []
    paths = [page + view for view in ("", "/versions", "/events", "/diff")]
    paths += [f"/api/shops/{shop_id}/{view}" for view in ("pages", "facts", "export", "corrections")]
    assert {tester.get(path).status_code for path in [*paths, f"/api/changes?shop_id={shop_id}"]} == {404}
    assert {make_client("scrape").get(path).status_code for path in [*paths, "/api/changes.atom"]} == {403}


def test_corrections_keep_the_fields_not_sent(client, shop_id):
    path = f"/api/shops/{shop_id}/corrections"
    client.patch(path, json={"pinned": {"/help": "faq"}, "excluded": ["TEA.example/blog#top"]})
    assert client.patch(path, json={"ignore_selectors": [".clock"]}).json == client.get(path).json
    assert client.get(path).json == {
        "pinned": {f"{SHOP}/help": "faq"},
        "excluded": [f"{SHOP}/blog"],
        "ignore_selectors": [".clock"],
        "ignore_patterns": [],
        "frequency": None,
    }
    wrong = [
        {"excluded": ["/help"]},
        {"excluded": ["ftp://x"]},
        {"ignore_selectors": ["a["]},
        {"ignore_patterns": ["("]},
    ]
    assert {client.patch(path, json=body).status_code for body in wrong} == {400}


def test_a_frequency_moves_the_next_scrape(client, shop_id):
    def wait_with(frequency):
        client.patch(f"/api/shops/{shop_id}/corrections", json={"frequency": frequency})
        return datetime.fromisoformat(client.get(f"/api/shops/{shop_id}").json["analytics"]["next_scrape_at"]) - now()

    assert timedelta(minutes=50) < wait_with("hourly") < timedelta(minutes=70)
    assert wait_with(None) > timedelta(days=6)
