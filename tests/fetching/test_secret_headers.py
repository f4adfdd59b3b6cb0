import pytest
from pytest_twisted import ensureDeferred
from sqlalchemy import update
from typer.testing import CliRunner

from shopcrawl.cli.app import app
from shopcrawl.fetching.secret_headers import SecretHeaders
from shopcrawl.store.tables.audits import crawls
from tests.audits.conftest import audit  # noqa: F401
from tests.fetching.browser.test_rendering import needs_chromium
from tests.support.scrapes import store_scrape
from tests.support.scraping import scrape, shop  # noqa: F401
from tests.support.site import Reply, redirect

SECRET = "s3cret"


def tokens(site):
    return {headers["X-Token"] for _, headers in site.requests}


def command(*arguments, typed=None):
    return CliRunner().invoke(app, ["headers", *arguments], input=typed)


@ensureDeferred
async def test_they_follow_no_redirect_to_another_site(fetching, serve_site):
    other = serve_site({"/": "Hi"})
    site = serve_site({"/": redirect("/next"), "/next": redirect(other.url)})
    await fetching(lambda fetcher: fetcher.get(site.url), secret_headers=SecretHeaders(site.url, {"X-Token": SECRET}))
    assert (tokens(site), tokens(other)) == ({SECRET}, {None})


@ensureDeferred
async def test_they_are_not_sent_in_the_clear_to_a_site_that_has_https(fetching, serve_tls, serve_site, monkeypatch):
    secure, plain = serve_tls(), serve_site({"/": "Hi"})
    secure.pages["/"] = redirect(plain.url)
    # The two stand for one host's ports 443 and 80.
    monkeypatch.setattr("shopcrawl.fetching.session.site_of", lambda _: "shop.example")
    secrets = SecretHeaders(secure.url, {"X-Token": SECRET})
    await fetching(lambda fetcher: fetcher.get(secure.url), secret_headers=secrets)
    assert (tokens(secure), tokens(plain)) == ({SECRET}, {None})


@ensureDeferred
async def test_a_shop_that_was_read_over_https_is_not_sent_them_when_typed_with_http(scrape, shop, store):  # noqa: F811
    secure = shop.url.replace("http:", "https:")
    store_scrape(store, secure, {"/pages/faq": ("faq", "# Questions")})
    command(secure, "--set", typed=f"X-Token: {SECRET}")
    for _ in ("before", "after the stored address has become http"):
        await scrape(shop.url)
        assert tokens(shop) == {None}


@pytest.mark.parametrize(("start", "token"), [("https", None), ("http", SECRET)])
@ensureDeferred
async def test_nor_is_a_site_whose_audit_once_began_at_https(audit, shop, store, start, token):  # noqa: F811
    command(shop.url, "--project", "--set", typed=f"X-Token: {SECRET}")
    await audit(shop.url, max_pages=1)
    with store.write() as connection:
        connection.execute(update(crawls).values(start_url=shop.url.replace("http", start)))
    shop.requests.clear()
    await audit(shop.url, max_pages=1)
    await audit(shop.url, max_pages=1)
    assert tokens(shop) == {token}


@needs_chromium
@ensureDeferred
async def test_the_browser_takes_them_to_no_third_party(fetching, serve_site):
    script = Reply("document.body.append('Drawn ')", media_type="text/javascript")
    other = serve_site({"/widget.js": script})
    html = f'<body><script src="/own.js"></script><script src="/away.js"></script><script src="{other.url}/widget.js">'
    site = serve_site({"/": html + "</script>", "/own.js": script, "/away.js": redirect(f"{other.url}/widget.js")})
    secrets = SecretHeaders(site.url, {"X-Token": SECRET})
    shown = await fetching(lambda fetcher: fetcher.render(site.url), secret_headers=secrets)
    assert (shown.text.count("Drawn"), tokens(site), tokens(other)) == (3, {SECRET}, {None})


@ensureDeferred
async def test_a_shop_and_a_project_each_have_their_own(scrape, audit, shop, caplog):  # noqa: F811
    caplog.set_level("DEBUG")
    said = command(shop.url, "--set", typed=f"\ufeffx-token: {SECRET}\r\n\r\n")
    assert said.output == f"Sent to {shop.url.removeprefix('http://')}: X-Token\n"
    command(shop.url, "--project", "--set", typed="X-Token: of-the-project")
    await scrape(shop.url)
    assert tokens(shop) == {SECRET}
    shop.requests.clear()
    await audit(shop.url, max_pages=2)
    assert tokens(shop) == {"of-the-project"}
    assert command(shop.url, "--clear").output == "No secret headers.\n"
    assert SECRET not in caplog.text


@pytest.mark.parametrize(
    "typed", ["", SECRET, f"Host: {SECRET}", f"A: 1\na: {SECRET}", f"A: {SECRET}é", f"A {SECRET}: 1"]
)
def test_what_is_no_header_is_refused_and_not_quoted(typed):
    said = command("shop.example", "--set", typed=typed)
    assert (said.exit_code, SECRET in said.output.lower()) == (2, False)
