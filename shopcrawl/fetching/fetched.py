"""What a server answered."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from scrapy.http import Headers
from w3lib.encoding import html_to_unicode

HTML_TYPES = ("text/html", "application/xhtml+xml")
REDIRECT_STATUSES = frozenset({301, 302, 303, 307, 308})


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

    def header(self, name: str) -> str:
        """The last value of a header, or an empty string."""
        return (self.headers.get(name) or b"").decode("latin-1")

    @cached_property
    def header_text(self) -> str:
        return self.headers.to_string().decode("latin-1")

    @cached_property
    def media_type(self) -> str:
        return self.header("Content-Type").partition(";")[0].strip().lower()

    @cached_property
    def text(self) -> str:
        return html_to_unicode(self.header("Content-Type"), self.body)[1]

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
