"""A page with a new wording is loaded again, and what differs between the loads is noise."""

from itertools import chain, count, cycle, repeat

import pytest
from pytest_twisted import ensureDeferred

from shopcrawl.store.pages.noise import undo_mask
from tests.pipelines.test_items import pipeline, sign
from tests.shops.pages import SHIPPING, home, with_main
from tests.support.shop import INFO_PAGES, demo_pages
from tests.support.site import NOT_FOUND, Reply

TERMS = "/policies/terms-of-service"
HTML = demo_pages()[TERMS]
EDITED = HTML.replace("include VAT", "exclude VAT")
LAW = "The law of England and Wales applies to this agreement."
CHANGED = ["page.changed terms-of-service"]
QUOTES = ["Tea is liquid wisdom.", "A kettle never hurries.", "Steep long, live well.", "Nobody argues over cake."]
NOISE = {
    "timing": lambda n: f"{30 + n} look-ups in 0.{511 + n} seconds",
    "watchers": lambda n: f"{6 + n} people dropped by today",
    "a sum": lambda n: f"Prove that you are human: {n % 7 + 1} + {n % 5 + 2} = ?",
    "in no known language": lambda n: f"Ymwelwyr heddiw: {100 + n}",
    "a link": lambda n: f"<a href='https://chat.example/room/{n}f3'>Talk to us</a>",
    "a quotation": lambda n: QUOTES[n % len(QUOTES)],
}


def with_line(html, line):
    return html.replace("<h2>3.", f"<p>{line}</p><h2>3.")


def in_turn(*answers):
    """The last one stays."""
    turns = chain(answers, repeat(answers[-1]))
    return lambda _: next(turns)


def noisy(html, line, loads):
    return lambda _: with_line(html, line(next(loads)))


def loads_of(site, path):
    return [headers for asked, headers in site.requests if asked.partition("?")[0] == path]


@pytest.mark.parametrize("settings", [None, pipeline(sign)], ids=["our stages", "a user's pipeline"])
@ensureDeferred
async def test_only_a_new_wording_costs_a_request(scrape, shop, settings):
    await scrape(shop.url, settings)
    for html, loads in [(HTML, 1), (HTML.replace("VAT", "<b>VAT</b>"), 1), (HTML.replace("4 March", "5 March"), 1)]:
        shop.pages[TERMS], shop.requests = html, []
        await scrape(shop.url, settings)
        assert {len(loads_of(shop, path)) for path in ("/", *INFO_PAGES)} == {loads}
    shop.pages[TERMS], shop.requests = EDITED, []
    assert (await scrape(shop.url, settings)).changed == {TERMS}
    assert [headers["Cache-Control"] for headers in loads_of(shop, TERMS)] == [None, "no-cache"]
    assert len(shop.paths) == len(set(shop.paths)) + 1


@pytest.mark.parametrize("settings", [None, pipeline(sign)], ids=["our stages", "a user's pipeline"])
@pytest.mark.parametrize("noise", NOISE)
@ensureDeferred
async def test_noise_raises_no_alert_and_hides_no_edit(scrape, shop, watcher, noise, settings):
    loads = count()
    shop.pages[TERMS] = noisy(HTML, NOISE[noise], loads)
    for _ in range(3):
        await scrape(shop.url, settings)
    shop.requests = []
    await scrape(shop.url, settings)
    assert (watcher.news(), len(loads_of(shop, TERMS))) == ([], 1)
    shop.pages[TERMS] = noisy(EDITED, NOISE[noise], loads)
    await scrape(shop.url, settings)
    assert watcher.news() == CHANGED


@pytest.mark.parametrize("author", ["", "<br>Anna"], ids=["one line", "beside a steady line"])
@ensureDeferred
async def test_a_clause_in_a_rotating_lines_place_is_an_edit_and_so_is_its_removal(scrape, shop, watcher, author):
    quotes = noisy(HTML, lambda n: NOISE["a quotation"](n) + author, count())
    clause = with_line(HTML, f"A restocking fee now applies.{author}")
    news = []
    for page in (quotes, quotes, clause, clause, quotes, quotes):
        shop.pages[TERMS] = page
        await scrape(shop.url)
        news.append(watcher.news())
    assert (news, len(watcher.masks(shop.url))) == ([[], [], CHANGED, [], CHANGED, []], 1)


@ensureDeferred
async def test_a_clause_that_one_server_still_lacks_does_not_join_a_rotating_place(scrape, shop, watcher):
    quotes, clause = noisy(HTML, NOISE["a quotation"], count()), with_line(HTML, "A restocking fee now applies.")
    news = []
    for page in (quotes, quotes, quotes, in_turn(clause, with_line(HTML, QUOTES[0])), clause, clause):
        shop.pages[TERMS] = page
        await scrape(shop.url)
        news.append(watcher.news())
    assert news == [[], [], [], [], CHANGED, []]


@pytest.mark.parametrize("repeats", [1, 2, 5])
@ensureDeferred
async def test_a_new_rotating_line_is_noise_though_it_shows_several_times_in_a_row(scrape, shop, watcher, repeats):
    first, second, third, new = (with_line(HTML, quote) for quote in QUOTES)
    shop.pages[TERMS] = in_turn(first, second, third, *[new] * repeats, second)
    for _ in range(4):
        assert (await scrape(shop.url)).unread == {}
    assert (watcher.news(), len(watcher.masks(shop.url))) == ([], 1)


@ensureDeferred
async def test_a_mask_that_is_undone_is_not_learnt_again(scrape, shop, store, watcher):
    shop.pages[TERMS] = noisy(HTML, NOISE["in no known language"], count())
    await scrape(shop.url)
    await scrape(shop.url)
    [mask] = watcher.masks(shop.url)
    assert mask["covers"] == "“Ymwelwyr heddiw: …”"
    with store.write() as connection:
        undo_mask(connection, mask["id"])
    for _ in range(2):
        await scrape(shop.url)
    assert (watcher.news(), [bool(mask["undone_at"]) for mask in watcher.masks(shop.url)]) == (CHANGED * 2, [True])


@pytest.mark.parametrize("line", ["Postage is {}.90 €.", "Return within {}0 days."])
@ensureDeferred
async def test_an_amount_or_a_period_is_never_noise(scrape, shop, watcher, line):
    shop.pages[TERMS] = noisy(HTML, line.format, count(1))
    for _ in range(2):
        await scrape(shop.url)
    assert (watcher.news(), watcher.masks(shop.url)) == (CHANGED, [])


@pytest.mark.parametrize(
    "fault",
    [
        with_main(HTML, "<p>Something went wrong.</p>"),
        with_line(HTML, "Liquid error: Internal"),
        HTML.replace(LAW, "Methwyd llwytho."),
    ],
    ids=["an apology", "error output", "in no known language"],
)
@ensureDeferred
async def test_a_passing_fault_is_gone_at_the_second_load(scrape, shop, watcher, fault):
    await scrape(shop.url)
    shop.pages[TERMS] = in_turn(fault, HTML)
    seen = await scrape(shop.url)
    assert (seen.kinds, seen.events, seen.shop.state, watcher.masks(shop.url)) == (INFO_PAGES, [], "fine", [])


@ensureDeferred
async def test_an_edit_behind_a_passing_fault_is_recorded(scrape, shop):
    await scrape(shop.url)
    shop.pages[TERMS] = in_turn(with_line(EDITED, "Liquid error: Internal"), EDITED)
    content = (await scrape(shop.url)).pages[TERMS]["content"]
    assert ("exclude VAT" in content, "Liquid" in content) == (True, False)


@pytest.mark.parametrize("fault", [with_line(EDITED, "Methwyd llwytho."), EDITED.replace(LAW, "Methwyd llwytho.")])
@ensureDeferred
async def test_an_edit_is_recorded_without_the_fault_of_its_first_load(scrape, shop, watcher, fault):
    await scrape(shop.url)
    shop.pages[TERMS] = in_turn(fault, EDITED)
    for _ in range(2):
        assert "Methwyd" not in (await scrape(shop.url)).pages[TERMS]["content"]
    assert (watcher.news(), watcher.masks(shop.url)) == (CHANGED, [])


@ensureDeferred
async def test_a_passing_fault_beside_a_counter_is_no_edit(scrape, shop, watcher):
    stored, first, second, third = (with_line(HTML, f"Ymwelwyr heddiw: {n}") for n in range(4))
    shop.pages[TERMS] = in_turn(stored, with_line(first, "Methwyd llwytho."), second, third)
    for _ in range(2):
        await scrape(shop.url)
    assert (watcher.news(), len(watcher.masks(shop.url))) == ([], 1)


@pytest.mark.parametrize(("turns", "news", "masks"), [(1, CHANGED, 0), (2, [], 1)], ids=["it settles", "it goes on"])
@ensureDeferred
async def test_a_clause_that_alternates_is_noise_only_if_a_later_check_agrees(
    scrape, shop, watcher, turns, news, masks
):
    await scrape(shop.url)
    new = HTML.replace(LAW, "All disputes go before an arbitrator whom we choose.")
    shop.pages[TERMS] = in_turn(*[new, HTML, new] * turns)
    for _ in range(2):
        await scrape(shop.url)
    assert (watcher.news(), len(watcher.masks(shop.url))) == (news, masks)


@ensureDeferred
async def test_a_shortened_page_whose_second_loads_fail_is_recorded_at_last(scrape, shop, watcher):
    await scrape(shop.url)
    short = with_main(HTML, "<p>All sales are final.</p>")
    shop.pages[TERMS] = lambda request: Reply("", 403) if request.headers["Cache-Control"] else short
    for _ in range(2):
        await scrape(shop.url)
    assert watcher.news() == CHANGED


@pytest.mark.parametrize(
    "second", [Reply("", 403), NOT_FOUND, with_main(HTML, "<p>Gwall.</p>")], ids=["403", "404", "short"]
)
@ensureDeferred
async def test_where_second_loads_fail_a_later_check_confirms(scrape, shop, watcher, second):
    await scrape(shop.url)
    shop.pages[TERMS] = lambda request: second if request.headers["Cache-Control"] else EDITED
    assert (await scrape(shop.url)).unread == {TERMS: "unsteady"}
    await scrape(shop.url)
    assert watcher.news() == CHANGED


@ensureDeferred
async def test_two_wordings_by_turns_are_said_to_be_so(scrape, shop, watcher):
    shop.pages[TERMS] = noisy(HTML, "Postage is {}.90 €.".format, cycle([4, 5]))
    await scrape(shop.url)
    assert ((await scrape(shop.url)).unread, watcher.news()) == ({TERMS: "unsteady"}, [])


@pytest.mark.parametrize("sign_of_a_cache", [{"Age": "90"}, {"CF-Cache-Status": "HIT"}])
@ensureDeferred
async def test_the_second_load_gets_past_a_cache_that_ignores_no_cache(scrape, shop, watcher, sign_of_a_cache):
    origin = noisy(HTML, NOISE["timing"], count())
    for _ in range(2):
        cached = Reply(origin(None), headers=sign_of_a_cache)
        shop.pages[TERMS] = lambda request, cached=cached: origin(request) if "?" in request.path else cached
        seen = await scrape(shop.url)
    assert (watcher.news(), seen.kinds) == ([], INFO_PAGES)


@ensureDeferred
async def test_the_second_load_is_a_new_visitors_in_the_same_currency(scrape, shop, watcher):
    visitors, front = count(), shop.pages["/"]

    def terms(request):
        visitor = (request.headers["Cookie"] or "").removeprefix("visitor=")
        return with_line(HTML, f"Ymwelydd rhif {visitor}" if visitor else "Prices are in dollars.")

    shop.pages |= {"/": lambda _: Reply(front, headers={"Set-Cookie": f"visitor={next(visitors)}"}), TERMS: terms}
    for _ in range(2):
        await scrape(shop.url)
    assert (watcher.news(), len(watcher.masks(shop.url))) == ([], 1)


@ensureDeferred
async def test_the_footers_details_are_loaded_twice_too(scrape, serve_site, watcher):
    old, new = (home({f"mailto:{name}@shop.example": f"{name}@shop.example"}) for name in ("hats", "caps"))
    site = serve_site({"/": in_turn(old, new, old, old, new)})
    assert [(await scrape(site.url)).changed for _ in range(3)] == [set(), set(), {"/"}]


@ensureDeferred
async def test_a_footer_that_breaks_off_keeps_its_details(scrape, serve_site, watcher):
    details = "<p>Write to help@tea.example</p><p>Phone +44 20 7946 0958</p>"
    front = home({"/a": "Shipping"}).replace("</footer>", f"{details}</footer>")
    site = serve_site({"/": front, "/a": SHIPPING})
    await scrape(site.url)
    site.pages["/"] = front.partition("<p>Phone")[0]
    assert ((await scrape(site.url)).unread, watcher.news()) == ({"/": "error_output"}, [])
