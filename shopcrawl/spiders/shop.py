"""Scrapes shops: those that it is given, or else the jobs that wait in the queue."""

import asyncio
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from typing import Any

from scrapy import signals
from scrapy.exceptions import CloseSpider
from scrapy.http import Response
from twisted.python.failure import Failure

from shopcrawl.clock import now, timestamp
from shopcrawl.errors import Code, Problem, UnreadableError, describe
from shopcrawl.fetching.attempt import PostponedError
from shopcrawl.fetching.guard import allow_typed_url
from shopcrawl.shops.findings import Findings
from shopcrawl.shops.order import Order, OrderOptions, OrderOutcome, order_done, order_waits
from shopcrawl.spiders.base import LeasedSpider
from shopcrawl.spiders.fact_finding import facts_after
from shopcrawl.spiders.item_flow import ITEM, ItemFlow
from shopcrawl.spiders.open_job import OpenJob, pending_page
from shopcrawl.spiders.scraping import ShopScraper
from shopcrawl.spiders.slots import Slots
from shopcrawl.store.faults import refusal_in
from shopcrawl.store.jobs.endings import held_job
from shopcrawl.store.jobs.queue import claim_address, claim_job, claim_jobs, is_unfinished, running_jobs
from shopcrawl.store.jobs.results import save_failure, save_result
from shopcrawl.store.jobs.rows import JobRow
from shopcrawl.store.jobs.waiting import requeue_job
from shopcrawl.store.runs import end_expired_runs
from shopcrawl.urls.address import InvalidAddressError, parse_address

POLL_SECONDS = 0.05
IDLE_SECONDS = 1.0
TAKEN_AWAY = Problem(Code.TAKEN_AWAY, "The shop was deleted, or its job went to another run.")
INTERNAL_ERROR = Problem(Code.INTERNAL_ERROR, "shopcrawl failed on this shop; the run's log has the details.")


class ShopSpider(LeasedSpider):
    name = "shop"
    has_short_queries = True

    def __init__(
        self,
        url: str | None = None,
        orders: Iterable[Order] | None = None,
        queued_job: str | None = None,
        _job: str | None = None,
        **options: Any,
    ) -> None:
        """`orders` and `queued_job`, an id, are for callers in Python; `scrapy crawl` and scrapyd pass `url`."""
        super().__init__(_job)
        self.options = OrderOptions(**options)
        self.orders = orders if url is None else [Order(url, typed_by_hand=not self.under_scrapyd)]
        self.queued_job = queued_job
        if self.orders is None and not (queued_job or self.under_scrapyd):
            raise ValueError("Name a shop: scrapy crawl shop -a url=shop.example")
        self._scraping: dict[str, asyncio.Timeout] = {}
        self._slots = Slots()
        self._failed_orders = 0

    @cached_property
    def _flow(self) -> ItemFlow:
        return ItemFlow(self.crawler)

    @cached_property
    def _scraper(self) -> ShopScraper:
        seconds, is_customised = self.config.shop_seconds, self._flow.is_customised
        return ShopScraper(self.crawler, self.store, self.options, seconds=seconds, has_user_stages=is_customised)

    async def work(self) -> None:
        self.crawler.signals.connect(_note_drop, signals.item_dropped)
        self.crawler.signals.connect(_note_error, signals.item_error)
        self.crawler.signals.connect(_note_middleware_error, signals.spider_error)
        async with asyncio.TaskGroup() as group:
            helpers = [group.create_task(each) for each in (self._stop_jobs_taken_away(), self._slots.adjust())]
            if self.orders is not None:
                await self._serve_orders(iter(self.orders))
            else:
                await (self._serve_job(self.queued_job) if self.queued_job else self._serve_queue())
            for helper in helpers:
                helper.cancel()
        if self._failed_orders:
            raise CloseSpider("shop_failed", error=True)

    async def _serve_queue(self) -> None:
        clock = asyncio.get_running_loop().time
        busy_at = clock()
        async with asyncio.TaskGroup() as group:
            while True:
                room = 0 if self.lease.draining else self._slots.free
                for job in await self.store.write_shared(claim_jobs, self.lease.run_id, room) if room else ():
                    self._slots.take(group.create_task(self._do(job)))
                if self._slots.taken:
                    busy_at = clock()
                elif clock() - busy_at > IDLE_SECONDS:
                    return
                await asyncio.sleep(POLL_SECONDS)

    async def _serve_job(self, job_id: str) -> None:
        while await self.store.read(is_unfinished, job_id):
            await self.store.write(end_expired_runs)
            for job in await self.store.write(claim_job, self.lease.run_id, job_id):
                await self._do(job)
                return
            await asyncio.sleep(0.25)

    async def _serve_orders(self, orders: Iterator[Order]) -> None:
        async with asyncio.TaskGroup() as group:
            for order in orders:
                self._slots.take(group.create_task(self._serve_order(order)))
                # Other runs draw on the same orders, so the next is taken only when it can start.
                await self._slots.wait()

    async def _serve_order(self, order: Order) -> None:
        try:
            job = await self._claim(order)
        except InvalidAddressError as error:
            outcome = OrderOutcome(order.url, None, Problem(Code.INVALID_ADDRESS, str(error)), order.row)
            self.logger.warning("%s", error)
        else:
            outcome = OrderOutcome(order.url, job.id, await self._do(job), order.row)
        self._failed_orders += outcome.problem is not None
        await self.crawler.signals.send_catch_log_async(order_done, outcome=outcome, spider=self)

    async def _claim(self, order: Order) -> JobRow:
        address = parse_address(order.url, order.base_path or self.options.base_path)
        if order.typed_by_hand:
            allow_typed_url(address.url)
        run_id, kept = self.lease.run_id, self.options.kept_with_shop()
        claim = partial(claim_address, run_id=run_id, address=address, typed=order.url.strip(), ids=order.ids, **kept)
        while not (job := await self.store.write_shared(claim)):
            # The run that holds this shop may be dead, with no service around to notice.
            await self.store.write(end_expired_runs)
            await asyncio.sleep(0.25)
        return job

    async def _do(self, job: JobRow) -> Problem | None:
        while True:
            try:
                return await self._attempt(job)
            except PostponedError as wait:
                until, reason = wait.until, wait.reason
            self.logger.info("Job %s on %s waits until %s: %s", job.id, job.url, timestamp(until), reason)
            self.crawler.stats.inc_value("shopcrawl/jobs/postponed")
            if self.orders is None and not self.queued_job:
                await self.store.write_shared(requeue_job, job.id, self.lease.run_id, until)
                return None
            # An order stays with this run, which alone has its options and its right to a typed address.
            self.crawler.signals.send_catch_log(order_waits, url=job.url, until=until, reason=reason)
            await self._slots.sit_out((until - now()).total_seconds())
            if not (held := await self.store.read(held_job, job.id, self.lease.run_id)):
                return TAKEN_AWAY
            job = held

    async def _attempt(self, job: JobRow) -> Problem | None:
        self.logger.info("Job %s starts on %s", job.id, job.url)
        self.announce(job.url)
        try:
            async with asyncio.timeout(None) as self._scraping[job.id]:
                findings = await self._scraper.scrape(job)
            self._scraping.pop(job.id, None)
            save = partial(self._save, job)
            problem = None if await OpenJob(job.id, findings.shop_id, findings).run(self._flow, save) else TAKEN_AWAY
        except PostponedError:
            raise
        except TimeoutError:
            problem = TAKEN_AWAY
        except UnreadableError as error:
            problem = error.problem
        except Exception as error:  # noqa: BLE001 - _problem_behind logs it
            self._scraping.pop(job.id, None)
            problem = await self._problem_behind(error, job)
        finally:
            self._scraping.pop(job.id, None)
        self.crawler.stats.inc_value(f"shopcrawl/jobs/failed/{problem.code}" if problem else "shopcrawl/jobs/completed")
        if problem:
            self.logger.warning("Job %s failed on %s: %s", job.id, job.url, problem.message)
            await self.store.write_shared(save_failure, job.id, self.lease.run_id, problem)
        return problem

    async def _problem_behind(self, error: Exception, job: JobRow) -> Problem:
        # Any query may fail on a shop that has just been deleted.
        if not await self.store.read(held_job, job.id, self.lease.run_id):
            return TAKEN_AWAY
        self.logger.error("Job %s failed on %s", job.id, job.url, exc_info=error)
        return refusal_in(error) or INTERNAL_ERROR

    async def _save(self, job: JobRow, findings: Findings) -> dict[str, bool] | None:
        facts = await facts_after(self.store, findings)
        changed = await self.store.write_shared(save_result, job.id, self.lease.run_id, findings, facts)
        if changed is not None:
            unread = len(findings.unread) + len(findings.dropped)
            self.logger.info("Job %s read %d pages of %s; %d unread", job.id, len(changed), job.url, unread)
            count = self.crawler.stats.inc_value
            count("shopcrawl/pages/kept", len(changed))
            count("shopcrawl/pages/changed", sum(changed.values()))
            for reading in findings.readings:
                count(f"shopcrawl/pages/kept/{reading.content_type}")
            for code in (*findings.refusals, *(page.problem.code for page in findings.dropped)):
                count("shopcrawl/pages/refused")
                count(f"shopcrawl/pages/refused/{code}")
        return changed

    async def _stop_jobs_taken_away(self) -> None:
        while True:
            await asyncio.sleep(0.5)
            under_way = set(self._scraping)
            held = {job.id for job in await self.store.read(running_jobs, self.lease.run_id)}
            for job_id in (under_way - held) & self._scraping.keys():
                self._scraping.pop(job_id).reschedule(0)


def _note_drop(item: Any, exception: BaseException) -> None:
    if page := pending_page(item):
        page.refuse(f"A pipeline dropped it: {str(exception).rstrip('.') or 'it gave no reason'}.")


def _note_error(failure: Failure, item: Any) -> None:
    """An error in any stage before the store fails the whole job, so that no half of a result is stored."""
    page = pending_page(item)
    if page and failure.value and not page.is_settled.is_set():
        page.error = RuntimeError(f"The item of {page.reading.url} failed with {describe(failure.value)}")
        page.is_settled.set()


def _note_middleware_error(failure: Failure, response: Response | None) -> None:
    if response is not None:
        _note_error(failure, response.meta.get(ITEM))
