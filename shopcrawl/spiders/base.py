"""What both spiders share: a run's row in the store, kept alive under a lease."""

import asyncio
from collections.abc import AsyncIterator
from multiprocessing import parent_process
from typing import Any
from uuid import uuid4

from scrapy import Spider
from scrapy.settings import BaseSettings

from shopcrawl.config import load_config
from shopcrawl.errors import describe
from shopcrawl.fetching.extension import FetchingExtension
from shopcrawl.items import STAGES
from shopcrawl.spiders.garbage_collection import raise_gc_threshold
from shopcrawl.spiders.pause_sharing import adopt_pauses, share_pauses
from shopcrawl.store.async_store import AsyncStore
from shopcrawl.store.database import Database, database_url
from shopcrawl.store.inline_store import InlineStore
from shopcrawl.store.lease import Lease
from shopcrawl.store.opening import migrate
from shopcrawl.store.runs import end_run

# A signal, sent with `url` when a run takes up a shop or a site. scrapyd's console shows it.
work_started = object()

_USERS_COMPONENTS = (
    "ADDONS",
    "DOWNLOADER_MIDDLEWARES",
    "EXTENSIONS",
    "SPIDER_MIDDLEWARES",
)
# These pass a Fetcher's requests on untouched, at the cost of a fiftieth of an audit's time.
_IDLE_MIDDLEWARES = (
    ".BrowserMiddleware",
    ".MetaRefreshMiddleware",
    ".OffsiteMiddleware",
    ".RedirectMiddleware",
    ".RobotsTxtMiddleware",
    ".UriUserInfoMiddleware",
)


class LeasedSpider(Spider):
    """Subclasses do their work in `work`, where they await their requests and the passage of their items."""

    has_short_queries = False

    def __init__(self, _job: str | None = None, **arguments: Any) -> None:
        """scrapyd passes its job id as `_job`."""
        if arguments:
            raise ValueError(f"Unknown spider argument: {', '.join(arguments)}")
        super().__init__()
        raise_gc_threshold()
        self.config = load_config()
        self.under_scrapyd = _job is not None
        database = Database(database_url(self.config))
        self.store = (InlineStore if self.has_short_queries and not database.is_postgres else AsyncStore)(database)
        self.lease = Lease(self.store, _job or uuid4().hex, self.config.lease_seconds)
        if not self.under_scrapyd:
            # A person is told at once that the database is down. A node's run waits for it.
            migrate(self.store.database)
        self._error: str | None = None
        self._tasks: list[asyncio.Task[None]] = []

    @classmethod
    def update_settings(cls, settings: BaseSettings) -> None:
        super().update_settings(settings)
        # Default: 5 MB. It would stop all shops' requests while one shop's sitemap is being read.
        settings.set("RESPONSE_MAX_ACTIVE_SIZE", 0, "default")
        # A user's component may make requests of its own, and then both chains stay whole.
        if not any(settings[name] for name in _USERS_COMPONENTS) and set(settings["ITEM_PIPELINES"]) <= set(STAGES):
            chain = settings["DOWNLOADER_MIDDLEWARES_BASE"]
            needed = {path: order for path, order in chain.items() if not path.endswith(_IDLE_MIDDLEWARES)}
            settings.set("DOWNLOADER_MIDDLEWARES_BASE", needed, "spider")
            settings.set("SPIDER_MIDDLEWARES_BASE", {}, "spider")

    async def work(self) -> None:
        raise NotImplementedError

    async def start(self) -> AsyncIterator[Any]:
        if self.under_scrapyd:
            # As a query, so that it is retried until the database is up.
            await self.store.read(lambda _: migrate(self.store.database))
        await self.lease.begin(self.name)
        paces = FetchingExtension.of(self.crawler).paces
        await adopt_pauses(self.store, paces)
        duties = (self.work(), self.lease.hold(), share_pauses(self.store, paces))
        self._tasks = [asyncio.create_task(duty) for duty in duties]
        try:
            done, _ = await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
        except Exception as error:
            self._error = describe(error)
            raise
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
        return
        yield  # makes this the generator that Scrapy expects

    async def closed(self, reason: str) -> None:
        try:
            if self._tasks:
                await asyncio.wait(self._tasks)
            await self.wind_up(reason)
        finally:
            cancelled = reason == "shutdown"
            # A run that a node forked counts as cancelled only once the node reports that its process is gone.
            if not (cancelled and self.under_scrapyd and parent_process()):
                # One attempt only: if the database is down, the lease runs out by itself.
                await asyncio.to_thread(self._end_run, cancelled=cancelled)
            self.store.close()

    async def wind_up(self, reason: str) -> None:
        """Called after `work` has ended, however it did, while the run still has its row."""

    def announce(self, url: str) -> None:
        self.crawler.signals.send_catch_log(work_started, url=url)

    def _end_run(self, *, cancelled: bool) -> None:
        with self.store.database.write() as connection:
            end_run(connection, self.lease.run_id, cancelled=cancelled, error=self._error)
