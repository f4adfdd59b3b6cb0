"""No failure passes unseen, or for a success."""

from playwright.sync_api import expect

from tests.support.browser import browser_test, follow, log_in, open_dashboard, press
from tests.support.commands import run
from tests.support.scrapes import store_scrape

PAGES = {"/faq": ("faq", "# Questions")}
OUTAGE = {"error": "The database is unreachable. Try again.", "code": "database_unavailable"}


@browser_test
def test_a_failure_is_shown_after_its_form_has_gone(service):
    with open_dashboard(service, refusals=[503]) as page:
        held = []
        log_in(page)
        follow(page, "Add shops")
        page.route("**/api/jobs", lambda route: held.append(route))
        page.get_by_label("Shop address").fill("tea.example")
        press(page, "Add shop")
        follow(page, "Changes")
        expect(page.get_by_text("No changes yet")).to_be_visible()
        held[0].fulfill(status=503, json=OUTAGE)
        expect(page.locator("#toast")).to_contain_text("The database is unreachable.")


@browser_test
def test_a_gateways_refusal_in_json_is_no_success(service, store):
    shop = store_scrape(store, "https://tea.example", PAGES).shop_id
    with open_dashboard(service, refusals=[502]) as page:
        log_in(page)
        follow(page, "tea.example")
        follow(page, "Settings")
        press(page, "Delete shop…")
        refusal = {"status": 502, "json": {"message": "Bad gateway"}}
        page.route(f"**/api/shops/{shop}", lambda route: route.fulfill(**refusal))
        press(page, "Delete")
        expect(page.get_by_role("dialog")).to_contain_text("The server gave no usable answer (502).")


@browser_test
def test_the_graph_can_be_tried_again(service, serve_site):
    run("shopcrawl", "audit", serve_site({"/": "<title>Home</title>"}).url)
    with open_dashboard(service, refusals=[503]) as page:
        log_in(page)
        expect(page.locator(".heading")).to_be_visible()
        page.route("**/api/visualization_data?*", lambda route: route.fulfill(status=503, json=OUTAGE), times=1)
        page.goto("/#/audits/1/graph")
        press(page, "Try again")
        expect(page.get_by_role("img", name="Link graph of 1 page")).to_be_visible()


@browser_test
def test_an_audit_that_read_nothing_is_not_called_free_of_issues(service, serve_site):
    run("shopcrawl", "audit", serve_site({"/robots.txt": "User-agent: *\nDisallow: /"}).url)
    with open_dashboard(service) as page:
        log_in(page)
        follow(page, "Audits")
        expect(page.locator("[data-label=Issues]")).to_have_text("–")


@browser_test
def test_a_list_that_ends_before_the_page_is_not_called_empty(service, store):
    for text in ("# Questions\n\nWe sell tea.", "# Questions\n\nWe sell mugs and no tea."):
        store_scrape(store, "https://tea.example", {"/faq": ("faq", text)})
    service.client.post("/api/v1/projects", json={"url": "https://tea.example"})
    with open_dashboard(service) as page:
        log_in(page)
        expect(page.locator(".heading")).to_be_visible()
        for view in ("shops?offset=50", "audits?offset=50", "search?q=tea&offset=50", "changes?before=1"):
            page.goto(f"/#/{view}")
            follow(page, "Go to its start")
            expect(page.locator("tbody tr, .entries li")).to_have_count(1)
