"""What a Fetcher makes of a response. It holds no Response, whose size Scrapy counts for as long as it lives."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, Self

from cryptography.x509 import load_der_x509_certificate
from scrapy import Request
from scrapy.http import Headers, HtmlResponse, Response
from scrapy.responsetypes import responsetypes
from w3lib.encoding import html_to_unicode

from shopcrawl.clock import now

HTML_TYPES = ("text/html", "application/xhtml+xml")
REDIRECT_STATUSES = frozenset({301, 302, 303, 307, 308})

# Keys of `Request.meta`.
HEADERS_ONLY = "headers_only"
CONTENT_ENCODING = "content_encoding"  # the header, which Scrapy removes as it decompresses
RESPONSE_SECONDS = "response_seconds"
RECEIVED_AT = "received_at"  # for an answer that was kept while its job waited


@dataclass
class Fetched:
    url: str
    status: int
    headers: Headers
    body: bytes = field(repr=False)
    seconds: float = 0.0
    """From the sent request to the last byte: no queueing, back-off or rendering."""
    size: int = 0
    """The length of the body, or its declared length when the body was not asked for."""
    certificate_expires: datetime | None = None
    redirects: list[tuple[str, int]] = field(default_factory=list)
    console_errors: list[str] = field(default_factory=list)
    failed_resources: list[str] = field(default_factory=list)
    """The scripts, frames and data of a rendered page that timed out or met a server error. Text may be missing."""
    unrendered: "Fetched | None" = field(default=None, repr=False)
    """For a rendered page, what the server sent."""
    screenshot: bytes | None = field(default=None, repr=False)
    at: datetime = field(default_factory=now)

    @classmethod
    def of(cls, url: str, request: Request, response: Response) -> Self:
        """`url` is the one asked for, whatever a middleware has made of it."""
        meta, headers = request.meta, response.headers
        if encoding := meta.get(CONTENT_ENCODING):
            headers["Content-Encoding"] = encoding
        if isinstance(response, HtmlResponse) and "Content-Type" not in headers and not meta.get(HEADERS_ONLY):
            headers["Content-Type"] = f"text/html; charset={response.encoding}"
        size = len(response.body)
        if meta.get(HEADERS_ONLY) or request.method == "HEAD":
            size = int(declared) if (declared := headers.get("Content-Length") or b"").isdigit() else 0
        seconds = meta.get(RESPONSE_SECONDS) or meta.get("download_latency", 0.0)
        at = meta.get(RECEIVED_AT) or now()
        return cls(url, response.status, headers, response.body, seconds, size, _expiry(response.certificate), at=at)

    def to_response(self) -> Response:
        kind = responsetypes.from_args(headers=self.headers, url=self.url, body=self.body)
        return kind(self.url, status=self.status, headers=self.headers, body=self.body)

    def header(self, name: str) -> str:
        """The last value of a header, or an empty string."""
        return (self.headers.get(name) or b"").decode("latin-1")

    @cached_property
    def header_text(self) -> str:
        return self.headers.to_string().decode("latin-1")

    @cached_property
    def media_type(self) -> str:
        return self.header("Content-Type").partition(";")[0].strip().lower()

    @property
    def text(self) -> str:
        return self._decoded[1]

    @property
    def encoding(self) -> str:
        return self._decoded[0]

    @cached_property
    def _decoded(self) -> tuple[str, str]:
        return html_to_unicode(self.header("Content-Type"), self.body)

    @property
    def is_html(self) -> bool:
        if self.media_type:
            return self.media_type in HTML_TYPES
        return b"<html" in (start := self.body[:1024].lower()) or b"<!doctype html" in start

    @property
    def has_markup(self) -> bool:
        """Whether a browser would have anything to run."""
        return self.is_html and bool(self.body) and self.status not in REDIRECT_STATUSES

    @property
    def location(self) -> bytes | None:
        """Where a redirect points, as the server wrote it."""
        return (self.headers.get("Location") or None) if self.status in REDIRECT_STATUSES else None


def _expiry(certificate: Any) -> datetime | None:
    """Twisted's handlers give a certificate object, and the others its DER bytes."""
    if not certificate:
        return None
    return _expiry_of(certificate if isinstance(certificate, bytes) else certificate.dump())


@lru_cache(256)
def _expiry_of(der: bytes) -> datetime | None:
    try:
        return load_der_x509_certificate(der).not_valid_after_utc
    except ValueError:  # its parser is stricter than OpenSSL's
        return None
