"""Scrapy's download handler for http and https. All use of the stock aiohttp handler's private API is here.

It adds the address guard, SOCKS proxies, tolerance for malformed responses and incomplete certificate chains, and
connections for each Fetcher.
"""

import asyncio
import resource
import ssl
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache, partial
from pathlib import Path
from time import monotonic
from typing import Any

import aiohttp
from aiohttp.connector import Connection
from scrapy import Request
from scrapy.core.downloader.handlers._aiohttp import AiohttpDownloadHandler, _ClientResponse
from scrapy.crawler import Crawler
from scrapy.http import Response
from scrapy.settings import BaseSettings, Settings
from scrapy.utils._download_handlers import get_proxy_headers, make_response
from scrapy.utils._ssl import _make_ssl_context
from yarl import URL

from shopcrawl.errors import Code, UnreadableError
from shopcrawl.fetching import limits
from shopcrawl.fetching.connector import SocksConnector, TolerantConnector
from shopcrawl.fetching.extension import FetchingExtension
from shopcrawl.fetching.failures import download_error
from shopcrawl.fetching.fetched import RESPONSE_SECONDS
from shopcrawl.fetching.guard import is_literal
from shopcrawl.fetching.intermediates import (
    IS_FOR_ISSUER,
    ChainKeeper,
    download_issuer,
    find_intermediates,
    incomplete_chain,
    seconds_until,
)
from shopcrawl.fetching.middlewares.proxy import proxy_with_login
from shopcrawl.fetching.run_config import config_of
from shopcrawl.fetching.ticket import session_closed, ticket_of
from shopcrawl.fetching.tls import trusting
from shopcrawl.urls.proxies import EXPECTED, SOCKS_SCHEMES, parse_proxy

OPEN_FILES = 10240
_COMPLETED_CHAINS = 64
_TLS_SETTINGS = (
    "DOWNLOAD_VERIFY_CERTIFICATES",
    "DOWNLOAD_TLS_MIN_VERSION",
    "DOWNLOAD_TLS_MAX_VERSION",
    "DOWNLOADER_CLIENT_TLS_CIPHERS",
)


class _TimedResponse(_ClientResponse):
    sent_at = 0.0

    async def start(self, connection: Connection) -> aiohttp.ClientResponse:
        self.sent_at = monotonic()
        return await super().start(connection)


class HttpHandler(AiohttpDownloadHandler):
    experimental = False
    lazy = False

    def __init__(self, crawler: Crawler) -> None:
        # The stock handler would open one unguarded session for all requests.
        super(AiohttpDownloadHandler, self).__init__(crawler)
        self._config = config_of(crawler)
        self._guard = FetchingExtension.of(crawler).guard
        # By Fetcher, then by route: a SOCKS proxy's URL, "proxy" for any HTTP proxy, or "direct".
        self._clients: defaultdict[int | None, dict[URL | str, aiohttp.ClientSession]] = defaultdict(dict)
        # By host and port, the certificates that a server leaves out.
        self._intermediates: dict[str | None, str] = {}
        self._closing: set[asyncio.Task[None]] = set()
        crawler.signals.connect(self._close_clients, session_closed)
        _allow_many_connections()

    async def download_request(self, request: Request) -> Response:
        if not (ticket := ticket_of(request)):
            return await super().download_request(request)
        ticket.start_transfer()
        try:
            return await super().download_request(request)
        finally:
            ticket.end_transfer()

    async def close(self) -> None:
        for session in list(self._clients):
            self._close_clients(session)
        await asyncio.gather(*self._closing)

    @asynccontextmanager
    async def _make_request(self, request: Request, timeout: float) -> AsyncIterator[_ClientResponse]:
        host = request.url
        try:
            url = URL(request.url, encoded=True)
            host, proxy = url.raw_host or "", _proxy_of(request)
            if proxy or is_literal(host):
                # The connector asks the guard only for a name that it connects to itself.
                async with asyncio.timeout(timeout):
                    await self._guard.addresses(host, url.port or 0)
            async with await self._open(request, url, proxy, timeout) as response:
                assert isinstance(response, _TimedResponse)
                yield response
                request.meta[RESPONSE_SECONDS] = monotonic() - response.sent_at
        except (aiohttp.ClientError, OSError, ValueError, UnreadableError) as error:
            raise download_error(error, request, host)  # noqa: B904 (it sets a cause that quotes no password)

    async def _read_response(self, response: _ClientResponse, request: Request) -> Response:
        if request.method == "HEAD" or response.status == 304:
            # These declare a length and have no body, so no size limit applies.
            return make_response(**self._build_base_response_args(response, request, self._extract_headers(response)))
        return await super()._read_response(response, request)

    async def _open(self, request: Request, url: URL, proxy: URL | None, timeout: float) -> Any:
        deadline = monotonic() + timeout
        try:
            return await self._send(request, url, proxy, timeout)
        except aiohttp.ClientConnectorCertificateError as error:
            if request.meta.get(IS_FOR_ISSUER) or not (chain := incomplete_chain(error.certificate_error)):
                raise
            download = partial(download_issuer, self.download_request, request, deadline)
            if not (found := await find_intermediates(chain, download, self._config.ca_bundle)):
                raise
        self._intermediates[url.host_port_subcomponent] = found
        return await self._send(request, url, proxy, seconds_until(deadline))

    def _send(self, request: Request, url: URL, proxy: URL | None, timeout: float) -> Any:
        is_socks = proxy is not None and proxy.scheme in SOCKS_SCHEMES
        http_proxy = None if is_socks else proxy
        headers, proxy_headers = self._utf8_request_headers(request), get_proxy_headers(request)
        if http_proxy and url.scheme == "http":
            headers += proxy_headers
        intermediates = self._intermediates.get(url.host_port_subcomponent, "")
        is_secure = url.scheme == "https" or (http_proxy is not None and http_proxy.scheme == "https")
        return self._client(request, proxy if proxy and is_socks else "proxy" if proxy else "direct").request(
            request.method,
            url,
            headers=headers,
            data=request.body or None,
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(total=timeout),
            proxy=http_proxy,
            proxy_headers=dict(proxy_headers) if http_proxy and proxy_headers else None,
            ssl=download_tls_context(self.crawler.settings, self._config.ca_bundle, intermediates)
            if is_secure
            else True,
        )

    def _client(self, request: Request, route: URL | str) -> aiohttp.ClientSession:
        ticket = ticket_of(request)
        clients = self._clients[ticket.session if ticket else None]
        if route not in clients:
            clients[route] = aiohttp.ClientSession(
                connector=self._connector(route),
                cookie_jar=aiohttp.DummyCookieJar(),
                auto_decompress=False,
                response_class=_TimedResponse,
                skip_auto_headers=("Accept", "Accept-Encoding", "Content-Type", "User-Agent"),
                max_line_size=limits.HEADER_BYTES,
                max_field_size=limits.HEADER_BYTES,
                max_headers=limits.HEADER_LINES,
            )
        return clients[route]

    def _connector(self, route: URL | str) -> TolerantConnector:
        options = {
            # The operator chose the proxy, so it may be private.
            "resolver": aiohttp.ThreadedResolver() if route == "proxy" else self._guard,
            "use_dns_cache": route == "proxy",
            "limit": 0,
            "local_addr": self._bind_address,
            "keepalive_timeout": self._keepalive_timeout or None,
            "force_close": not self._keepalive_timeout,
        }
        return SocksConnector(route, **options) if isinstance(route, URL) else TolerantConnector(**options)

    def _close_clients(self, session: int | None) -> None:
        for client in self._clients.pop(session, {}).values():
            self._closing.add(task := asyncio.ensure_future(client.close()))
            task.add_done_callback(self._closing.discard)


def download_tls_context(settings: BaseSettings, ca_bundle: Path | None, intermediates: str = "") -> ssl.SSLContext:
    return _tls_context(tuple(settings[name] for name in _TLS_SETTINGS), ca_bundle, intermediates)


@lru_cache(_COMPLETED_CHAINS)
def _tls_context(values: tuple[Any, ...], ca_bundle: Path | None, intermediates: str) -> ssl.SSLContext:
    context = trusting(_make_ssl_context(Settings(dict(zip(_TLS_SETTINGS, values, strict=True)))), ca_bundle)
    context.sslobject_class = ChainKeeper
    if intermediates:
        # Without this flag a chain must go on to a root, so an intermediate is never trusted for itself.
        context.verify_flags &= ~ssl.VERIFY_X509_PARTIAL_CHAIN
        context.load_verify_locations(cadata=intermediates)
    return context


def _proxy_of(request: Request) -> URL | None:
    try:
        return parse_proxy(proxy_with_login(request) or "") if request.meta.get("proxy") else None
    except ValueError:
        raise UnreadableError(Code.INVALID_PROXY, f'meta["proxy"] {EXPECTED}.') from None


def _allow_many_connections() -> None:
    """Hundreds of shops at once need more sockets than the usual soft limit of 256 or 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < OPEN_FILES:
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
