"""Scrapy's download handler for http and https."""

import resource

from scrapy import Request
from scrapy.core.downloader.handlers.base import BaseDownloadHandler
from scrapy.crawler import Crawler
from scrapy.exceptions import NotSupported
from scrapy.http import Response

from shopcrawl.fetching.fetched import Fetched

OPEN_FILES = 10240


class FetchedResponse(Response):
    """Carries a Fetched through the engine."""

    __slots__ = ("fetched",)

    def __init__(self, fetched: Fetched) -> None:
        super().__init__(fetched.url, fetched.status)
        self.fetched = fetched


class HttpHandler(BaseDownloadHandler):
    """Sends a request over the connections of the Fetcher that made it."""

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        _allow_many_connections()

    async def download_request(self, request: Request) -> Response:
        if "client" not in request.meta:
            raise NotSupported("Requests are made through shopcrawl.fetching.fetcher.Fetcher, which guards them.")
        fetched = await request.meta["client"].send(request, request.meta["body_limit"])
        self.crawler.stats.inc_value("downloader/response_count")
        return FetchedResponse(fetched)


def _allow_many_connections() -> None:
    """Hundreds of shops at once need more sockets than the usual soft limit of 256 or 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < OPEN_FILES:
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
