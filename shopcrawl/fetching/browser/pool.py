"""The run's browser, as a Scrapy extension."""

import asyncio
from typing import TYPE_CHECKING, Self

from scrapy import signals
from scrapy.crawler import Crawler

from shopcrawl.errors import Code, UnreadableError
from shopcrawl.fetching.browser.executable import find_chromium
from shopcrawl.fetching.browser.places import Places
from shopcrawl.fetching.browser.source import Source
from shopcrawl.fetching.fetched import Fetched
from shopcrawl.fetching.run_config import config_of
from shopcrawl.urls.target import origin_of

if TYPE_CHECKING:
    from shopcrawl.fetching.browser.chromium import Chromium

HOW_TO_INSTALL = (
    "This page needs a browser, and no Chromium was found. Install it (`apt install chromium` on Debian, "
    "`brew install --cask chromium` on macOS), or set SHOPCRAWL_CHROMIUM to the path of Chromium or Chrome."
)


class Browser:
    """Starts Chromium for the first page that needs it, and again after a crash."""

    def __init__(self, crawler: Crawler) -> None:
        self.crawler = crawler
        self._executable = find_chromium(config_of(crawler))
        self._places = Places()
        self._starting = asyncio.Lock()
        self._chromium: Chromium | None = None
        crawler.signals.connect(self.close, signals.spider_closed)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def render(self, url: str, source: Source) -> Fetched:
        async with self._places.taken(origin_of(url)):
            chromium = await self._running_chromium()
            try:
                return await chromium.render(url, source)
            except UnreadableError:
                if chromium.is_running:
                    raise
            # Another page may have caused the crash, so this one gets a second chance.
            chromium = await self._running_chromium()
            return await chromium.render(url, source)

    async def close(self) -> None:
        async with self._starting:
            if self._chromium:
                await self._chromium.close()

    async def _running_chromium(self) -> "Chromium":
        if self._executable is None:
            raise UnreadableError(Code.NEEDS_BROWSER, HOW_TO_INSTALL)
        # Shielded, since a start that is cut short would leave a browser that nobody closes.
        started = await asyncio.shield(self._ensure_started(str(self._executable)))
        if not started.is_running:
            raise UnreadableError(Code.RENDER_FAILED, f"The browser {self._executable} could not be started.")
        return started

    async def _ensure_started(self, executable: str) -> "Chromium":
        from shopcrawl.fetching.browser.chromium import Chromium

        async with self._starting:
            if self._chromium is None or not self._chromium.is_running:
                if self._chromium:
                    await self._chromium.close()
                self._chromium = Chromium(self.crawler, executable)
                await self._chromium.start()
            return self._chromium
