"""Shops that need a browser."""

import json
import shutil

import pytest
from pytest_twisted import ensureDeferred
from sqlalchemy import delete

from shopcrawl.store.jobs.views import GROUPS
from shopcrawl.store.tables.captures import captures
from tests.shops.pages import CONTACT, SHIPPING, home, shop_with
from tests.support.commands import run
from tests.support.service import Service
from tests.support.shop import INFO_PAGES, demo_pages, page
from tests.support.site import Reply

with_browser = pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")

SHELL = '<!doctype html><title>Shop</title><div id="root"></div><script src="/app.js"></script>'
APP = """
fetch('/content?' + location.pathname).then(answer => answer.json()).then(html => {
  const page = new DOMParser().parseFromString(html, 'text/html');
  document.title = page.title;
  root.replaceChildren(...page.body.children);
});
"""


@pytest.fixture
def app(serve_site):
    """The demo shop as a script draws it. Like most such shops, it answers every path with its shell."""
    pages, missing = demo_pages(), page("Page not found", "<p>There is nothing at this address.</p>")

    def content(request):
        return Reply(json.dumps(pages.get(request.path.partition("?")[2], missing)), media_type="application/json")

    site = serve_site({"/app.js": Reply(APP, media_type="text/javascript"), "/content": content})
    site.fallback = SHELL
    return site


def texts(result):
    return {
        page["url"].split("/", 3)[3]: (group, page["content"]) for group in GROUPS.values() for page in result[group]
    }


@with_browser
def test_a_client_rendered_shop_equals_its_static_twin_in_the_command_and_the_api(app, shop, tmp_path):
    lines = map(json.loads, run("shopcrawl", "scrape", app.url, shop.url, "--json").stdout.splitlines())
    results = {line["url"]: texts(line["result"]) for line in lines}
    assert len(results[shop.url]) == len(INFO_PAGES)
    assert results[app.url] == results[shop.url]
    with Service(tmp_path, data_dir=tmp_path / "service") as service:
        assert texts(service.finished(service.submit(app.url))["result"]) == results[shop.url]


@with_browser
@ensureDeferred
async def test_a_footer_that_a_script_adds_is_read(scrape, shop):
    script = "<script>document.querySelector('footer').innerHTML = '<a href=/pages/delivery>Delivery</a>'</script>"
    shop.pages["/"] = page("Tea", f"<p>{'Loose leaf tea from small gardens. ' * 20}</p>") + script
    del shop.pages["/sitemap.xml"]
    assert (await scrape(shop.url)).kinds["/pages/delivery"] == "shipping"


@ensureDeferred
async def test_with_no_browser_the_shop_is_reported_as_needing_one(scrape, app, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    problem = (await scrape(app.url)).problem
    assert problem.code == "needs_browser"
    assert "install" in problem.message.lower()


@with_browser
@ensureDeferred
async def test_a_shop_that_routes_by_fragment_is_read(scrape, serve_site):
    routes = {"": home({"#/shipping": "Shipping", "/#!/contact": "Contact"}), "#/shipping": SHIPPING}
    script = f"root.innerHTML = {json.dumps(routes | {'#!/contact': CONTACT})}[location.hash]"
    site = serve_site({"/": SHELL, "/app.js": Reply(script, media_type="text/javascript")})
    assert (await scrape(site.url)).kinds == {"/#/shipping": "shipping", "/#!/contact": "contacts"}


@with_browser
@pytest.mark.parametrize("more", [0, 30], ids=["a large share", "a small share"])
@ensureDeferred
async def test_a_dead_tracker_is_no_failure_but_missing_text_is(scrape, serve_site, watcher, more):
    tracker = serve_site(host="127.0.0.2")
    tracker.fallback = Reply("", 500)
    scripts = f'<script src="{tracker.url}/t.js"></script><script src="/rates.js"></script>'
    rates = "document.querySelector('main').insertAdjacentHTML('beforeend', '<p>Express costs 12 euros more.</p>')"
    zones = "".join(f"<p>Parcels for zone {zone} are packed by hand.</p>" for zone in range(more))
    shipping = SHIPPING.replace("</main>", f"{zones}</main>")
    site = serve_site({"/": home({"/shipping": "Shipping"}) + scripts, "/shipping": shipping + scripts})
    site.pages["/rates.js"] = Reply(rates, media_type="text/javascript")
    assert "Express" in (await scrape(site.url, render="always")).pages["/shipping"]["content"]
    site.pages["/rates.js"] = Reply("", 500)
    seen = await scrape(site.url, render="always")
    assert (seen.unread, seen.events) == ({"/shipping": "render_failed"}, [])
    watcher.wait(days=2)
    assert (await scrape(site.url, render="always")).changed == {"/shipping"}


@with_browser
@ensureDeferred
async def test_a_page_has_the_same_hash_with_and_without_a_browser(scrape, shop):
    html = page("Delivery", "<p>Delivery by courier costs 5 €.</p>").encode("cp1252")
    shop.pages["/pages/delivery"] = Reply(html, media_type="text/html; charset=windows-1252")
    plain = await scrape(shop.url, render="never")
    assert "5 €" in plain.pages["/pages/delivery"]["content"]
    assert (await scrape(shop.url, render="always")).pages == plain.pages


RATES = "Express delivery costs 12 euros more."
ZONES = " ".join(f"Parcels to zone {zone} take {zone + 1} days and cost {zone + 4} euros." for zone in range(1, 30))


def fill_by_script(site, text, price=5):
    """Above the text, an empty element is not taken for a gap, so only `always` reads what the script puts there."""
    main = f'<div id="q7"></div><p>We ship in two days. Delivery by courier costs {price} € for each parcel.</p>'
    html = page("Shipping", main) + '<script src="/fill.js"></script>'
    site.pages["/shipping"] = Reply(html.encode("cp1252"), media_type="text/html; charset=windows-1252")
    site.pages["/fill.js"] = Reply(f"q7.textContent = {json.dumps(text)}", media_type="text/javascript")


@pytest.fixture
def filled(serve_site):
    site = serve_site(shop_with(without=("/terms", "/faq", "/privacy", "/returns")))
    fill_by_script(site, RATES)
    return site


@with_browser
@pytest.mark.parametrize("text", [RATES, ZONES], ids=["a sentence", "most of the text"])
@ensureDeferred
async def test_another_render_option_is_no_change(scrape, filled, watcher, text):
    fill_by_script(filled, text)
    await scrape(filled.url)
    for render in ("always", "auto", "always", "never"):
        seen = await scrape(filled.url, render=render)
        assert (seen.events, seen.unread, watcher.news()) == ([("reprocessed", "/shipping")], {}, [])
        assert (text in seen.pages["/shipping"]["content"], seen.changed) == (render == "always", set())


@with_browser
@ensureDeferred
async def test_an_edit_is_seen_under_the_same_render_option_and_beside_another(scrape, filled, watcher):
    await scrape(filled.url)
    for render, text, price in (("always", RATES, 6), ("always", RATES.replace("12", "15"), 6), ("auto", RATES, 7)):
        fill_by_script(filled, text, price)
        assert (await scrape(filled.url, render=render)).by_shop == [("changed", "/shipping")]
        assert watcher.news() == ["page.changed shipping"]


@with_browser
@ensureDeferred
async def test_text_that_a_script_begins_to_supply_is_a_change(scrape, filled):
    fill_by_script(filled, "")
    await scrape(filled.url)
    assert (await scrape(filled.url, render="always")).events == []
    fill_by_script(filled, RATES)
    assert (await scrape(filled.url, render="always")).by_shop == [("changed", "/shipping")]


@with_browser
@ensureDeferred
async def test_a_page_that_was_down_when_the_render_option_changed_is_no_change_later(scrape, filled):
    await scrape(filled.url)
    filled.pages["/shipping"] = Reply("", 403)
    assert "/shipping" in (await scrape(filled.url, render="always")).unread
    fill_by_script(filled, RATES)
    assert (await scrape(filled.url, render="always")).events == [("reprocessed", "/shipping")]


@with_browser
@ensureDeferred
async def test_a_rendered_version_without_its_response_may_lose_text_to_another_option(scrape, filled, store):
    await scrape(filled.url, render="always")
    with store.write() as connection:
        connection.execute(delete(captures))
    assert (await scrape(filled.url)).events == [("reprocessed", "/shipping")]


@with_browser
@pytest.mark.parametrize("served", ["", "<p>help@shop.example</p>"], ids=["all", "some"])
@ensureDeferred
async def test_contact_details_that_a_script_puts_in_the_footer_follow_the_render_option(scrape, serve_site, served):
    script = "document.querySelector('footer').insertAdjacentHTML('beforeend', '<p>Phone: +44 20 7946 0000</p>')"
    front = home({"/shipping": "Shipping"}).replace("</footer>", f'{served}</footer><script src="/f.js"></script>')
    site = serve_site({"/": front, "/shipping": SHIPPING, "/f.js": Reply(script, media_type="text/javascript")})
    for render in ("always", "never", "always"):
        seen = await scrape(site.url, render=render)
        assert ("7946" in str(seen.pages), seen.by_shop, seen.unread) == (render == "always", [], {})
