"""Single requests under one identity: a user agent, cookies and perhaps a password."""

import asyncio
from base64 import b64encode
from collections.abc import Mapping
from itertools import count
from typing import Any

from scrapy import Request
from scrapy.core.engine import EngineState
from scrapy.crawler import Crawler
from scrapy.exceptions import CloseSpider
from scrapy.http.request import NO_CALLBACK

from shopcrawl.demo import DEMO_URL
from shopcrawl.errors import Code, UnreadableError
from shopcrawl.fetching import limits
from shopcrawl.fetching.caches import NO_CACHE
from shopcrawl.fetching.failures import explain, is_too_large, too_large
from shopcrawl.fetching.fetched import Fetched
from shopcrawl.fetching.middlewares.cookies import GIVEN_COOKIES, jar_of
from shopcrawl.fetching.secret_headers import SecretHeaders
from shopcrawl.fetching.ticket import TICKET, Ticket, session_closed
from shopcrawl.urls.address import site_of
from shopcrawl.urls.target import Target, parse_target

SiteCredentials = tuple[str, str, str]

# A site's own hosts are few. Connections to further ones, such as those of external links, are not kept open.
KEPT_ORIGINS = 32
BROWSER_SLOT = "browser"
# Sent as they are, these would get a 304 into the cache, in the place of the page.
_CONDITIONS = ("If-None-Match", "If-Modified-Since")
# The Fetcher follows redirects and applies robots.txt itself, hop by hop and with each shop's own choice.
_META = {"dont_redirect": True, "dont_obey_robotstxt": True, "verbatim_url": True}
CANCELLATION_SECONDS = 5
_CLOSING = (EngineState.SPIDER_CLOSING, EngineState.STOPPING, EngineState.STOPPED)

_numbers = count(1)


class Session:
    def __init__(
        self,
        crawler: Crawler,
        headers: Mapping[str, str],
        site_headers: tuple[str, Mapping[str, str]] | None,
        credentials: SiteCredentials | None,
        meta: Mapping[str, Any],
        sandbox: bool,
        secret_headers: SecretHeaders | None,
    ) -> None:
        """`site_headers` is a URL, and the headers that go to its site alone."""
        self.number = next(_numbers)
        self.has_cookies = False
        self._crawler = crawler
        self._headers = _titled(headers)
        self._site, self._site_headers = (
            (site_of(site_headers[0]), _titled(site_headers[1])) if site_headers else ("", {})
        )
        self._secrets = secret_headers
        self._secrets_need_tls = bool(secret_headers and secret_headers.needs_tls)
        self._authorization = _basic_authorization(*credentials) if credentials else {}
        self._meta = {**_META, "cookiejar": jar_of(self.number), **meta}
        self._sandbox = sandbox
        self._is_cached = crawler.settings.getbool("HTTPCACHE_ENABLED")
        self._kept_origins: set[str] = set()
        self._slots = crawler.engine.downloader.per_slot_settings
        # As under scrapy-playwright, a page's scripts are not delayed one by one.
        at_once = limits.OPEN_PAGES * limits.PAGE_REQUESTS_AT_ONCE
        self._slots.setdefault(BROWSER_SLOT, {"concurrency": at_once, "delay": 0})

    async def send(
        self,
        target: Target,
        ticket: Ticket,
        method: str = "GET",
        headers: Mapping[str, str] | None = None,
        body: bytes = b"",
        meta: Mapping[str, Any] | None = None,
    ) -> Fetched:
        """Pass one request through Scrapy's downloader, with its middlewares and their retries."""
        if self._sandbox and target.origin != DEMO_URL:
            raise UnreadableError(Code.PRIVATE_ADDRESS, f"Only the demo shop, {DEMO_URL}, may be read here.")
        sent = self._headers_for(target, headers)
        all_meta = {**self._meta, **self._slot_of(target), TICKET: ticket, **(meta or {})}
        if "Cookie" in sent:
            all_meta[GIVEN_COOKIES] = sent.pop("Cookie")
        request = Request(target.url, NO_CALLBACK, method, sent, body, meta=all_meta, dont_filter=True)
        try:
            response = await self._crawler.engine.download_async(request)
        except Exception as error:
            if isinstance(error, CloseSpider):
                self._closing = asyncio.ensure_future(self._crawler.engine.close_spider_async(reason=error.reason))
            if isinstance(error, CloseSpider) or self._crawler.engine.state in _CLOSING:
                # The caller's cancellation is on its way. A failure raised before it would be stored as the site's.
                await asyncio.sleep(CANCELLATION_SECONDS)
            if failure := self._failure(error, request, target):
                raise failure from None
            raise
        finally:
            ticket.void()
        self._secrets_need_tls |= self._is_owed_secrets(target) and target.origin.startswith("https:")
        self.has_cookies = self.has_cookies or b"Set-Cookie" in response.headers
        return Fetched.of(target.url, response.request or request, response)

    def start_afresh(self) -> None:
        """No later request may be answered from a cache, Scrapy's own included."""
        self._headers |= NO_CACHE
        self._meta["dont_cache"] = True

    def close(self) -> None:
        self._crawler.signals.send_catch_log(session_closed, session=self.number)

    def _failure(self, error: Exception, request: Request, target: Target) -> UnreadableError | None:
        if is_too_large(error):
            default = self._crawler.settings.getint("DOWNLOAD_MAXSIZE")
            return too_large(target.url, request.meta.get("download_maxsize", default))
        return explain(error, request, target.host)

    def _slot_of(self, target: Target) -> dict[str, str]:
        """Scrapy's slot is the host's. Shops on several ports of one host are as separate as those on several hosts."""
        if _has_port(target.origin) and target.host not in self._slots:
            return {"download_slot": target.origin.partition("//")[2]}
        return {}

    def _is_owed_secrets(self, target: Target) -> bool:
        """Once the site has answered over https, no link or redirect gets them sent in the clear."""
        if not self._secrets or (self._secrets_need_tls and target.origin.startswith("http:")):
            return False
        return site_of(target.origin) == site_of(self._secrets.url)

    def _headers_for(self, target: Target, own: Mapping[str, str] | None) -> dict[str, str]:
        is_site = self._site_headers and self._site == site_of(target.origin)
        headers = self._headers | (self._site_headers if is_site else {}) | _titled(own or {})
        if self._secrets and self._is_owed_secrets(target):
            headers |= self._secrets.headers
        if target.origin in self._authorization:
            headers["Authorization"] = self._authorization[target.origin]
        if len(self._kept_origins) < KEPT_ORIGINS:
            self._kept_origins.add(target.origin)
        elif target.origin not in self._kept_origins:
            headers["Connection"] = "close"
        for name in _CONDITIONS if self._is_cached else ():
            headers.pop(name, None)
        return headers


def _has_port(origin: str) -> bool:
    return origin.rpartition(":")[2].isdigit()


def _titled(headers: Mapping[str, str]) -> dict[str, str]:
    return {name.title(): value for name, value in headers.items()}


def _basic_authorization(origin: str, username: str, password: str) -> dict[str, str]:
    return {parse_target(origin).origin: "Basic " + b64encode(f"{username}:{password}".encode()).decode()}
