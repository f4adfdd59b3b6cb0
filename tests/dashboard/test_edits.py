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
