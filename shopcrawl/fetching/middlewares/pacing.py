"""Each server's budget, and the back-off between RetryMiddleware's retries."""

import asyncio
from time import time
from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response
from scrapy.utils.httpobj import urlparse_cached

from shopcrawl.errors import UnreadableError
from shopcrawl.fetching import limits
from shopcrawl.fetching.attempt import Attempt, attempt_of
from shopcrawl.fetching.budget.servers import Server, server_at
from shopcrawl.fetching.budget.turns import Turns
from shopcrawl.fetching.extension import FetchingExtension
from shopcrawl.fetching.failures import download_error
from shopcrawl.fetching.middlewares.guard import CHECKED_ADDRESSES
from shopcrawl.fetching.pacing import THROTTLE_WAITS, back_off_seconds, retry_after_seconds
from shopcrawl.fetching.run_config import config_of
from shopcrawl.fetching.ticket import Ticket, ticket_of
from shopcrawl.urls.target import DEFAULT_PORTS, origin_of

_WAIT = "back_off_seconds"


class PacingMiddleware:
    """Stands next to the downloader, so that it sees every response first and no cached one waits."""

    def __init__(self, crawler: Crawler) -> None:
        settings, shared = crawler.settings, FetchingExtension.of(crawler)
        # Scrapy applies CONCURRENT_REQUESTS only to what comes from its scheduler, and a Fetcher's requests do not.
        most = settings.getint("CONCURRENT_REQUESTS")
        self._run_slots = [asyncio.Semaphore(most)] if most else []
        self._has_own_retry_times = bool(settings.getpriority("RETRY_TIMES"))
        self._concurrency = settings.getint("CONCURRENT_REQUESTS_PER_DOMAIN")
        self._guard, self._paces = shared.guard, shared.paces
        self._turns = Turns(shared.paces, config_of(crawler).requests_per_address)
        self._under_way: dict[Request, tuple[Server, Ticket]] = {}

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_request(self, request: Request) -> Response | None:
        if urlparse_cached(request).scheme not in DEFAULT_PORTS:
            return None
        own, attempt = ticket_of(request), attempt_of(request)
        ticket = own or Ticket(0, None, concurrency=self._concurrency)
        ticket.release()
        if attempt and ticket.slots:
            if kept := attempt.progress.replay(request):
                if kept.status in THROTTLE_WAITS:
                    request.meta["dont_retry"] = True
                return kept
            attempt.check_open(origin_of(request.url))
        if (wait := request.meta.pop(_WAIT, 0)) and request.meta.get("retry_times"):
            await ticket.sleep(wait)
        server = await self._server_of(request)
        if ticket.slots:
            await self._turns.admit(server, ticket, attempt, (ticket.slots, *self._run_slots))
        elif own:
            await self._turns.acquire(server, ticket, None, self._run_slots)
        else:
            await self._turns.admit(server, ticket, None, ())
        self._under_way[request] = server, ticket
        ticket.hold(lambda: self._under_way.pop(request, None))
        return None

    async def process_response(self, request: Request, response: Response) -> Response:
        if request not in self._under_way:
            return response
        server, ticket = self._under_way[request]
        ticket.release()
        if not ticket.slots and ticket_of(request):
            return response
        attempt = attempt_of(request) if ticket.slots else None
        if request.meta.get("is_robotstxt_request"):
            # The Crawl-delay that it may name counts from here.
            self._paces.note_start(server.origin)
        if response.status in THROTTLE_WAITS:
            await self._note_refusal(request, response, server, ticket, attempt)
            return response
        self._paces.note_answer(server, ticket.paced_by)
        if response.status >= 400:
            self._plan_retry(request, response, limits.RETRY_AFTER_SECONDS)
        if attempt and response.status < 500 and response.status != 408:
            attempt.progress.keep(request, response)
        return response

    def process_exception(self, request: Request, exception: Exception) -> None:
        if request in self._under_way:
            self._under_way[request][1].release()
        elif ticket := ticket_of(request):
            ticket.release()
        request.meta[_WAIT] = back_off_seconds(None, request.meta.get("retry_times", 0))

    async def _server_of(self, request: Request) -> Server:
        url = urlparse_cached(request)
        host = url.hostname or ""
        try:
            port = url.port or DEFAULT_PORTS[url.scheme]
            if not (addresses := request.meta.get(CHECKED_ADDRESSES) or self._guard.known_addresses(host, port)):
                async with asyncio.timeout(request.meta.get("download_timeout")):
                    addresses = await self._guard.addresses(host, port)
        except (UnreadableError, TimeoutError, ValueError) as error:
            raise download_error(error, request, host)  # noqa: B904 (it sets the cause)
        # Name servers give a host's addresses in changing order.
        return server_at(origin_of(request.url), min(addresses, key=lambda address: (":" in address, address)))

    async def _note_refusal(
        self, request: Request, response: Response, server: Server, ticket: Ticket, attempt: Attempt | None
    ) -> None:
        is_limit, may_retry = response.status == 429, not request.meta.get("dont_retry")
        longest = limits.JOB_WAIT_SECONDS if attempt and is_limit else limits.RETRY_AFTER_SECONDS
        asked, wait = self._plan_retry(request, response, longest)
        if asked > longest:
            self._paces.note_refusal(server, response.status, 0.0, 0.0)
            if attempt and is_limit:
                attempt.closed_origins.add(server.origin)
            return
        self._paces.note_refusal(
            server, response.status, wait if is_limit or asked else 0.0, asked if is_limit else 0.0
        )
        tries = request.meta.get("retry_times", 0) + 1 if is_limit else 1
        if attempt and asked and may_retry and tries * max(asked, 1) >= limits.HOLD_SECONDS:
            await attempt.retry_later(ticket, request, server.origin, time() + wait)
            request.meta["dont_retry"] = True
            attempt.progress.keep(request, response)

    def _plan_retry(self, request: Request, response: Response, longest: float) -> tuple[float, float]:
        """Note how long a retry is to wait, should RetryMiddleware make one. Returns Retry-After and that wait."""
        asked = retry_after_seconds((response.headers.get("Retry-After") or b"").decode("latin-1"))
        if asked > longest:
            request.meta["dont_retry"] = True
        elif response.status == 429 and not self._has_own_retry_times:
            request.meta.setdefault("max_retry_times", len(THROTTLE_WAITS[429]))
        wait = request.meta[_WAIT] = max(asked, back_off_seconds(response.status, request.meta.get("retry_times", 0)))
        return asked, wait
