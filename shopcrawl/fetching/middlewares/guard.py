"""The address guard for download handlers other than ours, which has it built in."""

import asyncio
from collections.abc import Sequence
from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.http import Response
from scrapy.resolver import CachingThreadedResolver
from scrapy.settings import BaseSettings
from scrapy.utils.httpobj import urlparse_cached
from scrapy.utils.misc import load_object
from twisted.internet.defer import Deferred, succeed

from shopcrawl.errors import UnreadableError
from shopcrawl.fetching.failures import download_error
from shopcrawl.fetching.guard import DNS_CACHE_NAMES, Guard
from shopcrawl.fetching.handler import HttpHandler
from shopcrawl.fetching.run_config import config_of
from shopcrawl.urls.target import DEFAULT_PORTS

CHECKED_ADDRESSES = "checked_addresses"

# The address of each name that has passed the guard. One for the process, as Twisted's resolver is.
_checked: dict[str, str] = {}


class GuardMiddleware:
    """Checks a host before the request, and the address that answered after it."""

    def __init__(self, crawler: Crawler) -> None:
        self._guard = Guard(config_of(crawler).allow_networks)
        self._seconds = crawler.settings.getfloat("DNS_TIMEOUT")
        self._guarded_schemes = guarded_schemes(crawler.settings)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        if (
            guarded_schemes(crawler.settings) == set(DEFAULT_PORTS)
            and not crawler.settings["DOWNLOAD_HANDLERS_BY_NAME"]
        ):
            raise NotConfigured
        return cls(crawler)

    async def process_request(self, request: Request) -> None:
        request.meta.pop(CHECKED_ADDRESSES, None)
        if self._needs_check(request):
            host = urlparse_cached(request).hostname or ""
            addresses = request.meta[CHECKED_ADDRESSES] = await self._check(request, host)
            _checked.pop(host, None)
            if len(_checked) >= DNS_CACHE_NAMES:
                del _checked[next(iter(_checked))]
            # Twisted's client takes one address, and only one of IPv4.
            _checked[host] = min(addresses, key=lambda address: ":" in address)

    async def process_response(self, request: Request, response: Response) -> Response:
        # A client with a resolver of its own may have got another answer than the guard did.
        if response.ip_address and not request.meta.get("proxy") and self._needs_check(request):
            await self._check(request, str(response.ip_address))
        return response

    def _needs_check(self, request: Request) -> bool:
        scheme = request.url.partition(":")[0]
        return scheme in DEFAULT_PORTS and request.meta.get("download_handler", scheme) not in self._guarded_schemes

    async def _check(self, request: Request, host: str) -> list[str]:
        url = urlparse_cached(request)
        try:
            async with asyncio.timeout(self._seconds):
                return await self._guard.addresses(host, url.port or DEFAULT_PORTS[url.scheme], all_or_none=True)
        except (UnreadableError, TimeoutError) as error:
            raise download_error(error, request, host)  # noqa: B904 (it sets the cause)


class CheckedNamesResolver(CachingThreadedResolver):
    """Gives Twisted's clients the address that the guard has checked, since a second look-up may answer differently."""

    def getHostByName(self, name: str, timeout: Sequence[int] = ()) -> Deferred[str]:  # noqa: N802
        return succeed(_checked[name]) if name in _checked else super().getHostByName(name, timeout)


def guarded_schemes(settings: BaseSettings) -> set[str]:
    """The schemes that our own handler serves."""
    handlers = settings.getwithbase("DOWNLOAD_HANDLERS")
    return {scheme for scheme in DEFAULT_PORTS if handlers[scheme] and load_object(handlers[scheme]) is HttpHandler}
