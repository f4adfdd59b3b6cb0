"""Shops that need a browser."""

import json
import shutil

import pytest
from pytest_twisted import ensureDeferred

from shopcrawl.store.job_views import GROUPS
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
