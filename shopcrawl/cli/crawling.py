"""Runs a spider inside a command."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from scrapy.crawler import AsyncCrawlerProcess
from scrapy.settings import Settings


def run_spider(name: str, handlers: Mapping[object, Callable[..., Any]], **spider_arguments: Any) -> str:
    """Run until the spider closes, and return the reason. `handlers` maps Scrapy signals to their receivers."""
    settings = Settings()
    settings.setmodule("shopcrawl.settings", "project")
    settings.set("SPIDER_MODULES", [f"shopcrawl.spiders.{name}"], "cmdline")
    # The command speaks for itself; the log adds only faults, unless SHOPCRAWL_LOG_LEVEL asks for DEBUG.
    if settings["LOG_LEVEL"] != "DEBUG":
        settings.set("LOG_LEVEL", "ERROR", "cmdline")
    process = AsyncCrawlerProcess(settings)
    # Records below that level need not even be made.
    logging.getLogger().setLevel(settings["LOG_LEVEL"])
    logging.getLogger("scrapy").setLevel(settings["LOG_LEVEL"])
    crawler = process.create_crawler(name)
    for signal, handler in handlers.items():
        crawler.signals.connect(handler, signal)
    crawl = process.crawl(crawler, **spider_arguments)
    process.start()
    if crawl.done() and not crawl.cancelled():
        crawl.result()
    return str(crawler.stats.get_value("finish_reason", "shutdown"))
