import asyncio

import pytest
from scrapy import Spider
from scrapy.crawler import CrawlerRunner
from scrapy.settings import Settings


@pytest.fixture
def run_spider(monkeypatch):
    """Run `async def work(crawler)` as a spider under the project's settings, and give back what it returns."""
    monkeypatch.setenv("SHOPCRAWL_ALLOW_NETWORKS", "127.0.0.1/32,127.0.0.2/32")

    async def run(work):
        outcome = asyncio.get_event_loop().create_future()

        class WorkSpider(Spider):
            name = "work"

            async def start(self):
                task = asyncio.create_task(work(self.crawler))
                await asyncio.wait([task])
                outcome.set_result(task)
                return
                yield

        settings = Settings()
        settings.setmodule("shopcrawl.settings")
        settings.update({"ITEM_PIPELINES": {}, "SPIDER_MODULES": []})
        await CrawlerRunner(settings).crawl(WorkSpider)
        return outcome.result().result()

    return run
