"""One job, from its row to its findings."""

import asyncio
from contextlib import closing
from functools import partial

from scrapy.crawler import Crawler
from sqlalchemy import Connection

from shopcrawl.content.extract.ignored import Ignored
from shopcrawl.content.extract.template import ShopTemplate
from shopcrawl.demo import DEMO_URL
from shopcrawl.errors import Code, UnreadableError
from shopcrawl.fetching.attempt import ATTEMPT, Attempt, PostponedError
from shopcrawl.fetching.fetcher import Fetcher
from shopcrawl.fetching.secret_headers import SecretHeaders
from shopcrawl.shops.corrections import Corrections
from shopcrawl.shops.edits import StoredPage
from shopcrawl.shops.findings import Findings, KnownPage, ReadingRules
from shopcrawl.shops.likeness import FrontSample
from shopcrawl.shops.order import OrderOptions
from shopcrawl.shops.reader import Reader
from shopcrawl.shops.review import Review
from shopcrawl.shops.search import PageSearch
from shopcrawl.shops.verdicts import SearchRecord
from shopcrawl.spiders.identity import Identity
from shopcrawl.spiders.reading_line import ReadingLine
from shopcrawl.spiders.warm_up import warming_up
from shopcrawl.store.async_store import AsyncStore
from shopcrawl.store.jobs.priority import Priority
from shopcrawl.store.jobs.rows import JobRow
from shopcrawl.store.jobs.views import find_job
from shopcrawl.store.jobs.waiting import keep_progress, progress_of
from shopcrawl.store.pages.captures import find_capture
from shopcrawl.store.pages.known import known_pages
from shopcrawl.store.pages.noise import page_masks
from shopcrawl.store.pages.sources import stored_snapshot
from shopcrawl.store.pages.templates import template_of
from shopcrawl.store.pages.verdicts import search_record
from shopcrawl.store.secret_headers import secret_headers_of
from shopcrawl.store.shops.moving import keys_of
from shopcrawl.store.shops.records import get_shop
from shopcrawl.store.shops.rows import ShopRow
from shopcrawl.urls.address import Address, parse_address

_MOST_HANDOVERS = 3


class ShopScraper:
    def __init__(
        self, crawler: Crawler, store: AsyncStore, options: OrderOptions, *, seconds: float, has_user_stages: bool
    ) -> None:
        """`seconds` is the time for each shop. Waiting for the database does not count against it."""
        self._crawler = crawler
        self._store = store
        self._options = options
        self._line = ReadingLine()
        self._seconds = seconds
        self._has_user_stages = has_user_stages

    async def scrape(self, job: JobRow) -> Findings:
        """Raises UnreadableError when nothing of the shop can be read, or what answers is not the shop.

        Raises PostponedError, with its progress stored, when the job has to wait for a server.
        """
        packed = await self._store.read(progress_of, job.id) if job.wait_reason else None
        attempt = Attempt(packed, self._seconds, is_urgent=job.priority == Priority.SINGLE)
        try:
            async with attempt.running():
                return await self._follow_handovers(job, attempt)
        except PostponedError as wait:
            await self._store.write_shared(
                keep_progress, job.id, job.run_id or "", wait.reason, attempt.progress.pack()
            )
            raise

    async def _follow_handovers(self, job: JobRow, attempt: Attempt) -> Findings:
        for _ in range(_MOST_HANDOVERS):
            if findings := await self._scrape(job, attempt):
                return findings
            handed_over = await self._store.read(find_job, job.id)
            job = handed_over or job
        raise UnreadableError(Code.REDIRECT_LOOP, "The address leads to another shop at each request.")

    async def _scrape(self, job: JobRow, attempt: Attempt) -> Findings | None:
        """None if the job has gone to another shop."""
        shop, keys, secrets = await self._store.read(_stored_shop, job.shop_id)
        clock, options, corrections = asyncio.get_running_loop().time, self._options, Corrections(**shop.corrections)
        address = Address(DEMO_URL) if job.sandbox else parse_address(job.url, shop.base_path)
        ignores_robots = shop.ignore_robots_txt if options.ignore_robots_txt is None else options.ignore_robots_txt
        rules = ReadingRules(*corrections.ignored, options.render or shop.render, ignores_robots)
        meta = {"shop_id": shop.id, "shop_url": shop.url, "job_id": job.id, ATTEMPT: attempt}
        fetcher = Fetcher(
            self._crawler,
            site_url=address.url,
            obey_robots=not ignores_robots,
            secret_headers=secrets,
            sandbox=job.sandbox,
            meta=meta,
        )
        wait_for_cpu = self._line.join(is_urgent=attempt.is_urgent)
        reader = Reader(fetcher, rules.render, rules.ignored, self._has_user_stages, wait_for_cpu)
        with closing(reader), warming_up(is_new_shop=shop.scope is None):
            reader.wants_screenshot = lambda _front: shop.scope is None
            deadline = clock() + self._seconds
            identity = Identity(self._store, job, shop, keys, deadline)
            if (home := await identity.find_home(reader, address)) is None:
                return None
            seconds_left = deadline - clock()
            known, template, record = await self._store.read(_stored_pages, shop.id)
            search = PageSearch(reader, home, known, corrections, template, record)
            search.findings.rules = rules
            open_stored = partial(self._open_stored, rules.ignored)
            review = Review(search.examiner, open_stored, shop.front, is_accepted=shop.is_accepted)
            findings = await search.run(clock() + seconds_left, review)
        await identity.follow_move(home, corrections, search.candidates)
        findings.shop_id, findings.has_user_stages = shop.id, self._has_user_stages
        findings.front, findings.front_problem = FrontSample.take(home), home.problem
        findings.refusals = [candidate.problem.code for candidate in search.candidates if not candidate.reading]
        if job.sandbox:
            findings.shop_url = shop.url
        return findings

    async def _open_stored(self, ignored: Ignored, page: KnownPage) -> StoredPage:
        return await self._store.read(_stored_page, ignored, page)


def _stored_shop(connection: Connection, shop_id: str) -> tuple[ShopRow, set[str], SecretHeaders | None]:
    shop = get_shop(connection, shop_id)
    return shop, keys_of(connection, shop.id), secret_headers_of(connection, shop)


def _stored_page(connection: Connection, ignored: Ignored, page: KnownPage) -> StoredPage:
    snapshot = stored_snapshot(connection, page.version_id, ignored)
    return StoredPage(snapshot, find_capture(connection, page.version_id), *page_masks(connection, page.id))


def _stored_pages(connection: Connection, shop_id: str) -> tuple[list[KnownPage], ShopTemplate, SearchRecord | None]:
    return known_pages(connection, shop_id), template_of(connection, shop_id), search_record(connection, shop_id)
