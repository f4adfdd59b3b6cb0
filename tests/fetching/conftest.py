import asyncio

import pytest
from scrapy import Spider
from scrapy.crawler import CrawlerRunner
from scrapy.settings import Settings

from shopcrawl.fetching import guard, pacing
from shopcrawl.fetching.fetcher import Fetcher
from shopcrawl.kinds import UnreadableError


@pytest.fixture(autouse=True)
def local_network(own_settings, monkeypatch):
    """127.0.0.1 and 127.0.0.2 stand for the web. Other loopback addresses stand for private hosts."""
    monkeypatch.setenv("SHOPCRAWL_ALLOW_NETWORKS", "127.0.0.1/32,127.0.0.2/32")
    monkeypatch.setattr(guard, "_typed_hosts", set())


@pytest.fixture
def no_back_off(monkeypatch):
    for status, waits in pacing.THROTTLE_WAITS.items():
        monkeypatch.setitem(pacing.THROTTLE_WAITS, status, (0.0,) * len(waits))


@pytest.fixture
def fetching():
    """Run `async def work(fetcher)` in a spider under the project's settings. Give back its result, or its Problem."""

    async def run(work, **options):
        results = []

        async def guarded(crawler):
            fetcher = Fetcher(crawler, **options)
            fetcher.crawler = crawler
            try:
                return await work(fetcher)
            except UnreadableError as error:
                return error.problem
            finally:
                fetcher.close()

        class WorkSpider(Spider):
            name = "work"

            async def start(self):
                results.append(asyncio.create_task(guarded(self.crawler)))
                await asyncio.wait(results)
                for item in ():
                    yield item

        settings = Settings()
        settings.setmodule("shopcrawl.settings")
        settings.update({"ITEM_PIPELINES": {}, "SPIDER_MODULES": []})
        await CrawlerRunner(settings).crawl(WorkSpider)
        return results[0].result()

    return run


@pytest.fixture
def get(fetching):
    return lambda url, **options: fetching(lambda fetcher: fetcher.get(url, **options))
