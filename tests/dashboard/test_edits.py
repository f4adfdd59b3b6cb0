"""A form loses nothing that was typed, and changes nothing that was not."""

from playwright.sync_api import expect

from tests.support.browser import browser_test, follow, log_in, open_dashboard, press
from tests.support.scrapes import store_scrape

SHOP = "https://tea.example"
PAGES = {"/faq": ("faq", "# Questions")}


@browser_test
def test_metadata_keeps_long_numbers_and_any_name(service, store):
    path = f"/api/shops/{store_scrape(store, SHOP, PAGES).shop_id}"
    service.client.patch(path, json={"metadata": {"account": 2**60 + 1, "plan": "gold"}})
    with open_dashboard(service) as page:
        log_in(page)
        follow(page, "tea.example")
        follow(page, "Settings")
        box = page.get_by_label("Metadata")
        box.fill(box.input_value().replace('"plan": "gold"', f'"constructor": {2**60 + 3}'))
        press(page, "Save")
        expect(page.get_by_text("Saved.")).to_be_visible()
    assert service.client.get(path).json()["shop"]["metadata"] == {"account": 2**60 + 1, "constructor": 2**60 + 3}


@browser_test
def test_a_pattern_keeps_the_spaces_at_its_ends(service, store):
    path = f"/api/shops/{store_scrape(store, SHOP, PAGES).shop_id}/corrections"
    service.client.patch(path, json={"ignore_patterns": [r" \d+ sold "]})
    service.client.post("/api/v1/projects", json={"url": SHOP, "exclude": ["sale "]})
    with open_dashboard(service) as page:
        log_in(page)
        follow(page, "tea.example")
        follow(page, "Settings")
        page.get_by_label("Your id").fill("m-1")
        press(page, "Save")
        expect(page.locator(".about")).to_contain_text("m-1")
        page.goto("/#/audits/1/settings")
        page.get_by_label("Schedule").select_option("Weekly")
        press(page, "Save")
        expect(page.get_by_text("Crawled weekly")).to_be_visible()
    assert service.client.get(path).json()["ignore_patterns"] == [r" \d+ sold "]
    assert service.client.get("/api/v1/projects/1").json()["exclude"] == ["sale "]


@browser_test
def test_an_audits_settings_show_what_is_stored_after_a_save(service):
    service.client.post("/api/v1/projects", json={"url": SHOP, "urls_text": "tea.example/old"})
    with open_dashboard(service) as page:
        log_in(page)
        expect(page.locator(".heading")).to_be_visible()
        page.goto("/#/audits/1/settings")
        page.get_by_label("Read only these URLs").fill("tea.example/new")
        service.client.patch("/api/v1/projects/1", json={"max_pages": 7})
        press(page, "Save")
        expect(page.get_by_label("Most pages")).to_have_value("7")
        expect(page.get_by_label("Read only these URLs")).to_have_value(f"{SHOP}/new")
        page.get_by_label("Most pages").fill("")
        page.get_by_label("Schedule").select_option("Weekly")
        press(page, "Save")
        expect(page.get_by_text("Crawled weekly")).to_be_visible()
    assert service.client.get("/api/v1/projects/1").json()["max_pages"] is None


@browser_test
def test_a_half_typed_endpoint_outlasts_the_removal_of_another(service, serve_site):
    url = serve_site().url
    service.client.post("/api/endpoints", json={"url": f"{url}/old"})
    with open_dashboard(service) as page:
        log_in(page)
        follow(page, "Notifications")
        page.get_by_label("URL").fill(f"{url}/new")
        press(page, "Remove…")
        press(page, "Remove")
        expect(page.get_by_text("Nobody is notified yet")).to_be_visible()
        expect(page.get_by_label("URL")).to_have_value(f"{url}/new")
