"""Scrapy's downloader without its queues."""

from typing import Any

from scrapy import Request, Spider
from scrapy.core.downloader import Downloader
from scrapy.http import Response
from scrapy.utils.defer import deferred_from_coro
from twisted.internet.defer import Deferred


class DirectDownloader(Downloader):
    """Hands each request straight to its handler, since every Fetcher paces its own hosts.

    Cancelling the caller then cancels the download itself, which a queued request would outlive.
    """

    def fetch(self, request: Request, spider: Spider | None = None) -> Deferred[Any]:
        return deferred_from_coro(self._fetch(request))

    async def _fetch(self, request: Request) -> Response | Request:
        return await self.middleware.download_async(self.handlers.download_request_async, request)
