"""The proxy of requests that name none."""

from base64 import b64decode
from typing import Self
from urllib.parse import quote
from urllib.request import getproxies, proxy_bypass

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.utils.httpobj import urlparse_cached

from shopcrawl.fetching.run_config import config_of
from shopcrawl.urls.proxies import check_proxy_variables, parse_proxy


class DefaultProxyMiddleware:
    """Makes SHOPCRAWL_PROXY the default of `meta["proxy"]`, and reads `all_proxy`, which HttpProxyMiddleware omits."""

    def __init__(self, configured: str | None, variables: dict[str, str]) -> None:
        self._configured = configured and str(parse_proxy(configured))
        self._variables = variables

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        variables = {}
        if crawler.settings.getbool("HTTPPROXY_ENABLED"):
            check_proxy_variables()
            variables = getproxies()
        proxy = config_of(crawler).proxy
        if not proxy and "all" not in variables:
            raise NotConfigured
        return cls(proxy.get_secret_value() if proxy else None, variables)

    def process_request(self, request: Request) -> None:
        url = urlparse_cached(request)
        if self._configured:
            request.meta.setdefault("proxy", self._configured)
        elif url.scheme not in self._variables and not proxy_bypass(url.hostname or ""):
            request.meta.setdefault("proxy", str(parse_proxy(self._variables["all"])))


def proxy_with_login(request: Request) -> str | None:
    """A request's proxy, with the user name and password that HttpProxyMiddleware has moved to a header."""
    proxy: str | None = request.meta.get("proxy")
    scheme, _, token = (request.headers.get("Proxy-Authorization") or b"").partition(b" ")
    # A later middleware may have changed the proxy, and the header is then another proxy's password.
    if not proxy or scheme != b"Basic" or "@" in proxy or request.meta.get("_auth_proxy", proxy) != proxy:
        return proxy
    user, _, password = b64decode(token).decode("latin-1").partition(":")
    proxy_scheme, _, host = proxy.rpartition("//")
    return f"{proxy_scheme or 'http:'}//{quote(user, safe='')}:{quote(password, safe='')}@{host}"


def may_use_proxy(crawler: Crawler) -> bool:
    """Whether the environment names a proxy, or a user's middleware might."""
    has_variable = crawler.settings.getbool("HTTPPROXY_ENABLED") and getproxies().keys() & {"http", "https", "all"}
    return bool(has_variable) or any(crawler.settings["DOWNLOADER_MIDDLEWARES"].values())
