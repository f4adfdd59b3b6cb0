"""An audit with Crawlee's ParselCrawler that keeps the stock Scrapy spider's fields: with_crawlee.py URL"""

import asyncio
import json
import sys

from crawlee import ConcurrencySettings
from crawlee.crawlers import ParselCrawler
from crawlee.storage_clients import MemoryStorageClient


async def main(url):
    # Storage in memory and full concurrency from the start are its fastest settings.
    crawler = ParselCrawler(
        storage_client=MemoryStorageClient(),
        concurrency_settings=ConcurrencySettings(min_concurrency=16, desired_concurrency=16, max_concurrency=16),
        respect_robots_txt_file=True,
        configure_logging=False,
    )

    @crawler.router.default_handler
    async def page(context):
        css = context.selector.css
        await context.push_data(
            {
                "url": context.request.url,
                "title": css("title::text").get(),
                "description": css("meta[name=description]::attr(content)").get(),
                "headings": {level: css(f"{level} ::text").getall() for level in ("h1", "h2", "h3")},
                "words": len(" ".join(css("body ::text").getall()).split()),
                "json_ld": css("script[type='application/ld+json']::text").getall(),
                "images": [dict(image.attrib) for image in css("img")],
                "links": [(link.attrib["href"], link.xpath("string()").get()) for link in css("a[href]")],
            }
        )
        await context.enqueue_links()

    print(json.dumps({"pages": (await crawler.run([url])).requests_finished}))


asyncio.run(main(sys.argv[1]))
