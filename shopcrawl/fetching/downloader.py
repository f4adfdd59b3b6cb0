"""Scrapy's downloader without its queues."""

from typing import Any

from scrapy import Request, Spider
from scrapy.core.downloader import Downloader
from scrapy.crawler import Crawler
from scrapy.utils.defer import deferred_from_coro
from twisted.internet.defer import Deferred


class DirectDownloader(Downloader):
    """Hands each request straight to its handler, since every Fetcher paces its own hosts.

    Cancelling the caller then cancels the download itself, which a queued request would outlive.
    """

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._downloads: set[Deferred[Any]] = set()

    def fetch(self, request: Request, spider: Spider | None = None) -> Deferred[Any]:
        download = deferred_from_coro(self.middleware.download_async(self.handlers.download_request_async, request))
        self._downloads.add(download)
        return download.addBoth(self._forget, download)

    async def stop(self) -> int:
        """Drop the downloads under way. Scrapy asks for this on a second interrupt."""
        downloads = list(self._downloads)
        for download in downloads:
            download.cancel()
        return len(downloads)

    def _forget(self, result: object, download: Deferred[Any]) -> object:
        self._downloads.discard(download)
        return result
