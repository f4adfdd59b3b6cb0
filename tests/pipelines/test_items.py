"""What a user's pipelines and spider middlewares do to an item is what is stored, and is never the shop's change."""

import re
from hashlib import md5, sha256
from itertools import count

import pytest
from pytest_twisted import ensureDeferred
from scrapy.exceptions import DropItem

from shopcrawl import demo
from shopcrawl.items import STAGES
from tests.support.shop import INFO_PAGES

DELIVERY, FAQ = "/pages/delivery", "/pages/faq"


def pipeline(function, order=250):
    """Our stages, and one that returns what `function` makes of the item, or else the item."""

    class Pipeline:
        def process_item(self, item):
            return function(item) or item

    return {"ITEM_PIPELINES": STAGES | {Pipeline: order}}


def sign(item):
    item["content"] += "\n\nChecked."


def raise_price(shop):
    shop.pages[DELIVERY] = shop.pages[DELIVERY].replace("£3.95", "£4.95")


@pytest.mark.parametrize("order", [250, 350])
@ensureDeferred
async def test_edited_content_is_stored_and_only_the_shops_edits_are_changes(scrape, shop, order):
    plain = await scrape(shop.url)
    first, second = [await scrape(shop.url, pipeline(sign, order)) for _ in range(2)]
    page = second.pages[DELIVERY]
    assert page["content"] == plain.pages[DELIVERY]["content"] + "\n\nChecked."
    assert page["hash"] == md5(page["content"].encode()).hexdigest()
    assert (first.by_shop, {kind for kind, _ in first.events}, second.events) == ([], {"reprocessed"}, [])
    raise_price(shop)
    assert (await scrape(shop.url, pipeline(sign, order))).by_shop == [("changed", DELIVERY)]
    without = await scrape(shop.url)
    assert (without.by_shop, without.pages[FAQ]) == ([], plain.pages[FAQ])


@ensureDeferred
async def test_an_edit_that_differs_each_time_is_no_change(scrape, shop):
    numbers = count()
    settings = pipeline(lambda item: item.update(content=f"{item['content']} {next(numbers)}"))
    assert [(await scrape(shop.url, settings)).by_shop for _ in range(2)] == [[], []]


@ensureDeferred
async def test_an_edit_by_the_shop_is_seen_in_the_scrape_that_adds_or_removes_a_pipeline(scrape, shop):
    original = shop.pages[DELIVERY]
    await scrape(shop.url)
    raise_price(shop)
    assert (await scrape(shop.url, pipeline(sign))).changed == {DELIVERY}
    shop.pages[DELIVERY] = original
    assert (await scrape(shop.url)).changed == {DELIVERY}


@ensureDeferred
async def test_a_category_a_hash_and_a_copy_of_the_item_are_taken_as_they_are(scrape, shop):
    def recast(item):
        return dict(item, content_type="terms", hash=sha256(item["content"].encode()).hexdigest(), extra=1)

    found = await scrape(shop.url, pipeline(recast, 350))
    assert (set(found.kinds.values()), len(found.pages[FAQ]["hash"])) == ({"terms"}, 64)
    again = await scrape(shop.url)
    assert (again.kinds, again.by_shop) == (INFO_PAGES, [])


@ensureDeferred
async def test_the_item_carries_its_page_shop_and_job_also_when_nothing_changed(scrape, shop):
    await scrape(shop.url)
    seen = []
    found = await scrape(shop.url, pipeline(lambda item: seen.append((dict(item), item.page.html)), 50))
    assert {(item["shop_id"], item["shop_url"], item["content_type"]) for item, _ in seen} == {
        (found.shop.id, shop.url, None)
    }
    assert {html for _, html in seen} == {shop.pages[path] for path in INFO_PAGES}
    assert len({item["job_id"] for item, _ in seen}) == 1


def drop_faq(item):
    if item["url"].endswith(FAQ):
        raise DropItem("no FAQs, please")


@ensureDeferred
async def test_a_dropped_page_is_named_and_neither_removed_nor_added_later(scrape, shop):
    for settings in (pipeline(drop_faq), None, pipeline(drop_faq), None):
        found = await scrape(shop.url, settings)
        assert found.by_shop == []
        assert (FAQ in found.pages, len(found.pages)) == ((False, 5) if settings else (True, 6))
        if settings:
            assert (found.unread, found.reasons[FAQ]) == ({FAQ: "dropped"}, "A pipeline dropped it: no FAQs, please.")
            assert found.stats["shopcrawl/pages/refused/dropped"] == found.stats["item_dropped_count"] == 1


@pytest.mark.parametrize("order", [50, 250])
@pytest.mark.parametrize("is_linked", [True, False], ids=["linked", "at the platform's usual path"])
@ensureDeferred
async def test_the_documents_of_a_dropped_page_are_not_missing(scrape, shop, order, is_linked):
    def drop_privacy(item):
        if item["url"].endswith("/privacy-policy"):
            raise DropItem("not wanted")

    if not is_linked:
        del shop.pages["/sitemap.xml"]
        for path in demo.PAGES:
            shop.pages[path] = re.sub(r"<a [^>]*privacy-policy.*?</a>", "", shop.pages[path])
        shop.pages["/"] += "<script>Shopify.theme = {}; // cdn.shopify.com</script>"
    found = await scrape(shop.url, pipeline(drop_privacy, order))
    assert (found.verdicts["/policies/privacy-policy"]["seen"]["origin"] != "guess") == is_linked
    assert [found.coverage["privacy"][name] for name in ("state", "code")] == ["unreadable", "dropped"]
    assert found.coverage["warranty"]["state"] == "missing"


@ensureDeferred
async def test_a_drop_after_the_store_changes_nothing(scrape, shop):
    assert (await scrape(shop.url, pipeline(drop_faq, 500))).kinds == INFO_PAGES


@pytest.mark.parametrize(
    ("stage", "reason"),
    [("Classify", "content_type"), ("Markdown", "no text"), ("Store", "StorePipeline"), ("Hash", "")],
)
@ensureDeferred
async def test_a_missing_stage_ends_cleanly(scrape, shop, stage, reason):
    whole = await scrape(shop.url)
    found = await scrape(shop.url, {"ITEM_PIPELINES": {path: n for path, n in STAGES.items() if stage not in path}})
    assert found.events == []
    if reason:
        assert (found.pages, found.unread) == ({}, dict.fromkeys(INFO_PAGES, "dropped"))
        assert reason in found.reasons[FAQ]
    else:
        assert found.pages == whole.pages
    assert (await scrape(shop.url)).events == []


@pytest.mark.parametrize("replacement", [{"note": "another item"}, "no item at all"])
@ensureDeferred
async def test_an_item_that_is_swapped_for_a_foreign_one_ends_cleanly(scrape, shop, replacement):
    found = await scrape(shop.url, pipeline(lambda item: item["url"].endswith(FAQ) and replacement, 50))
    assert (len(found.pages), found.unread) == (5, {FAQ: "dropped"})


class Failing:
    def process_item(self, item):
        return 1 / 0 if item["url"].endswith(FAQ) else item

    async def process_spider_output(self, response, result):
        async for item in result:
            yield self.process_item(item)


@pytest.mark.parametrize(
    "settings", [{"ITEM_PIPELINES": STAGES | {Failing: 250}}, {"SPIDER_MIDDLEWARES": {Failing: 500}}]
)
@ensureDeferred
async def test_an_error_on_one_item_stores_nothing_of_the_job(scrape, shop, settings):
    await scrape(shop.url)
    raise_price(shop)
    assert (await scrape(shop.url, settings)).problem.code == "internal_error"
    assert (await scrape(shop.url)).changed == {DELIVERY}


@ensureDeferred
async def test_a_spider_middleware_sees_each_item_with_its_response(scrape, shop):
    class Filter:
        async def process_spider_output(self, response, result):
            async for item in result:
                if "Frequently" not in response.css("title::text").get():
                    yield item
                    yield {"foreign": True}

    found = await scrape(shop.url, {"SPIDER_MIDDLEWARES": {Filter: 500}})
    assert (len(found.pages), found.unread, found.stats["item_scraped_count"]) == (5, {FAQ: "dropped"}, 10)


@ensureDeferred
async def test_the_documents_that_an_item_names_are_stored(scrape, shop):
    def rename(item):
        if item["url"].endswith(FAQ):
            item["documents"].append("warranty")
        elif item["url"].endswith(DELIVERY):
            item["documents"] = "shipping"

    seen = await scrape(shop.url, pipeline(rename))
    assert ("warranty" in seen.documents[FAQ], seen.coverage["warranty"]["state"]) == (True, "found")
    assert (seen.unread, seen.verdicts[DELIVERY]["code"]) == ({DELIVERY: "dropped"}, "dropped")
    assert "warranty" not in (await scrape(shop.url)).documents[FAQ]
