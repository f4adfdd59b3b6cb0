"""Signs requests with Web Bot Auth, if a key is configured."""

from collections.abc import Callable
from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from shopcrawl.fetching.run_config import config_of

# A retry or a redirect copies the request's headers, and needs a new signature.
_IS_SIGNED = "is_signed_by_shopcrawl"


class SigningMiddleware:
    """Comes after the wait for a turn, which a signature might not outlast."""

    def __init__(self, headers_for: Callable[[str], dict[str, str]]) -> None:
        self._headers_for = headers_for

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        if not (config := config_of(crawler)).signing_key:
            raise NotConfigured
        # Only a run that signs pays for the import.
        from shopcrawl.fetching.signing import BotSigner

        signer = BotSigner.from_config(config)
        assert signer
        return cls(signer.request_headers)

    def process_request(self, request: Request) -> None:
        """A signature that the request has already, such as a merchant's for their shop, is left alone."""
        if request.url.startswith("http") and (request.meta.get(_IS_SIGNED) or "Signature" not in request.headers):
            request.meta[_IS_SIGNED] = True
            request.headers.update(self._headers_for(request.url))
