"""Scrapy's download handler for pages that need a browser."""

from scrapy import Request
from scrapy.core.downloader.handlers.base import BaseDownloadHandler
from scrapy.http import Response

from shopcrawl.kinds import UnreadableError


class BrowserHandler(BaseDownloadHandler):
    lazy = True

    async def download_request(self, request: Request) -> Response:
        raise UnreadableError("needs_browser", "This page needs a browser.")
