"""A whole-site crawl with crawl4ai over plain HTTP, its fastest way: with_crawl4ai.py URL"""

import asyncio
import json
import sys

from crawl4ai import AsyncWebCrawler, BFSDeepCrawlStrategy, CacheMode, CrawlerRunConfig
from crawl4ai.async_crawler_strategy import AsyncHTTPCrawlerStrategy


async def main(url):
    config = CrawlerRunConfig(
        deep_crawl_strategy=BFSDeepCrawlStrategy(max_depth=100),
        cache_mode=CacheMode.BYPASS,
        semaphore_count=16,
        mean_delay=0,
        max_range=0,
        stream=True,
        verbose=False,
    )
    async with AsyncWebCrawler(crawler_strategy=AsyncHTTPCrawlerStrategy()) as crawler:
        pages = sum([result.success async for result in await crawler.arun(url, config=config)])
    print(json.dumps({"pages": pages}))


asyncio.run(main(sys.argv[1]))
