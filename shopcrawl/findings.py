"""What one scrape of a shop found, on its way from the spider to the store."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from shopcrawl.content.documents import Document
from shopcrawl.content.ignored import Ignored
from shopcrawl.kinds import Category, Frequency, Problem


class KnownPage(NamedTuple):
    """A page as the store has it."""

    id: int
    url: str
    content_type: Category
    version_id: int
    markdown: str
    hash: str
    source_type: str
    recipe: str
    fingerprint: str | None
    etag: str | None
    last_modified: str | None
    failed_checks: int
    stale_since: datetime | None
    removed_at: datetime | None


@dataclass
class Reading:
    """A page that was read and is kept. With no document, it is as the store has it."""

    url: str
    content_type: Category
    fingerprint: str
    document: Document | None = None
    known: KnownPage | None = None
    etag: str | None = None
    last_modified: str | None = None
    moved: bool = False
    pinned: bool = False
    # Set by the pipelines.
    markdown: str = ""
    hash: str = ""


class Unread(NamedTuple):
    url: str
    content_type: Category
    problem: Problem
    known: KnownPage | None = None


@dataclass
class Findings:
    shop_url: str
    scope: str
    platform: str | None
    ignored: Ignored
    sitemap_url: str | None = None
    urls_found: int = 0
    frequency: Frequency = "weekly"
    last_modified: datetime | None = None
    readings: list[Reading] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    removed: list[KnownPage] = field(default_factory=list)
    retired: list[KnownPage] = field(default_factory=list)
    """Pages that the user no longer asks for, which the shop has not removed."""
