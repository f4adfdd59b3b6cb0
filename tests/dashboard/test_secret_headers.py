from playwright.sync_api import expect

from tests.support.browser import browser_test, log_in, open_dashboard, press
from tests.support.scrapes import store_scrape

SHOP = "https://tea.example"


@browser_test
def test_they_are_set_named_and_removed(service, store):
    shop_id = store_scrape(store, SHOP, {}).shop_id
    project_id = service.client.post("/api/v1/projects", json={"url": SHOP}).json()["id"]
    with open_dashboard(service) as page:
        log_in(page)
        expect(page.locator(".heading")).to_be_visible()
        for address in (f"/#/shops/{shop_id}/settings", f"/#/audits/{project_id}/settings"):
            page.goto(address)
            expect(
                page.get_by_role("button", name=f"Delete {'shop' if 'shops' in address else 'audit'}")
            ).to_be_visible()
            press(page, "Set headers…")
            page.get_by_role("textbox", name="Headers").fill("s3cret")
            press(page, "Store")
            expect(page.get_by_text("Write one “Name: value” on each line.")).to_be_visible()
            page.get_by_role("textbox", name="Headers").fill('signature: s3cret\nSignature-Agent: "https://a.example"')
            press(page, "Store")
            expect(page.get_by_text("Sent to tea.example alone: Signature, Signature-Agent")).to_be_visible()
            expect(page.get_by_role("dialog")).to_have_count(0)
            press(page, "Remove headers")
            expect(page.get_by_text("None. A site's owner may give you some")).to_be_visible()
