"""Shops, their jobs, their pages, and each page's versions."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Computed,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
    text,
)

from shopcrawl.content.facts.kinds import KEY_FACTS, KINDS
from shopcrawl.kinds import DOCUMENTS
from shopcrawl.store.tables.base import DocumentSet, Id, Moment, NameSet, holds, metadata


def _shop_id() -> Column[str]:
    return Column("shop_id", Text, ForeignKey("shops.id", ondelete="CASCADE"), nullable=False)


def _level_by_kind(context: Any) -> str:
    """For the events that compare no two texts of the shop."""
    return "none" if context.get_current_parameters()["kind"] in ("moved", "reprocessed") else "wording"


def _kinds_of_facts(context: Any) -> list[str]:
    return [fact["kind"] for fact in context.get_current_parameters().get("facts") or ()]


def _list_index(order: str) -> Index:
    """One order of the shop list. It holds all that a filter asks, so that no shop is read only to be left out."""
    return Index(f"shops_listed_by_{order}", *dict.fromkeys(("sandbox", order, "address", "id", *_FILTERED)))


_FILTERED = (
    "merged_into state webshop_type tag_list found_documents missing_documents unreadable_documents stated_facts "
    "return_days country"
).split()
_ADDRESS = (
    "substr(replace(replace(replace(lower(rtrim(url, '/') || base_path), '://www.', '://'), 'https://', ''), "
    "'http://', ''), 1, 255)"
)
_GUESSED = text("level_is_guess")
_RUNNING = text("status = 'running'")

shops = Table(
    "shops",
    metadata,
    Column("id", Text, primary_key=True),
    Column("sandbox", Boolean, nullable=False),  # a test key's shop, scraped from the demo shop
    Column("merged_into", Text, ForeignKey("shops.id", ondelete="CASCADE"), index=True),
    Column("url", Text, nullable=False),
    Column("base_path", Text, nullable=False),
    Column("scope", Text),  # the path or language that the stored pages belong to; null before the first scrape
    Column("sitemap_url", Text),
    Column("webshop_type", Text, nullable=False, default="custom"),
    Column("created_at", Moment, nullable=False),
    Column("updated_at", Moment, nullable=False),
    Column("render", Text, nullable=False, default="auto"),
    Column("ignore_robots_txt", Boolean, nullable=False, default=False),
    Column("corrections", JSON, nullable=False, default={}),
    Column("schedule_enabled", Boolean),  # null until someone asks for a schedule, or switches it off
    Column("frequency", Text, nullable=False, default="weekly"),
    Column("last_modified", Moment),
    Column("next_run_at", Moment),  # null while a job is pending or running
    Column("failed_checks", Integer, nullable=False, default=0),
    Column("state_reason", Text),
    Column("total_scrapes", Integer, nullable=False, default=0),
    Column("total_scrape_ms", BigInteger, nullable=False, default=0),
    Column("total_pages_read", BigInteger, nullable=False, default=0),
    Column("last_scraped_at", Moment),
    Column("urls_found", Integer, nullable=False, default=0),
    Column("state", Text),  # fine, partly_read or failing; null until a job has ended
    Column("state_code", Text),
    Column("state_since", Moment),
    Column("alerted", Text),  # the kind of alert that told of the present failure
    Column("front", Text),  # a sample of the front page's lines, as shops/likeness.py takes it
    Column("last_rules", JSON(none_as_null=True)),  # the ReadingRules of the last result; null for the defaults
    Column("is_accepted", Boolean, nullable=False, default=False),  # the next scrape takes the site as it is
    # Copies for the shop list to filter and sort by. store/shops/summary.py keeps them up to date.
    Column("address", Text, Computed(_ADDRESS), nullable=False),  # in lower case, without the scheme and www
    Column("tag_list", Text, server_default=","),  # such as ",a,b,"; null if they are too long for an index
    Column("found_documents", DocumentSet, nullable=False, server_default="0"),
    Column("missing_documents", DocumentSet, nullable=False, server_default="0"),
    Column("unreadable_documents", DocumentSet, nullable=False, server_default="0"),
    Column("document_count", Integer),  # of those found; null until one was looked for
    Column("stated_facts", NameSet(KEY_FACTS)),  # null until the facts of the present pages were looked for
    Column("return_days", Integer),
    Column("country", Text),
    *map(_list_index, ("created_at", "address", "last_scraped_at", "document_count", "return_days")),
    Index(None, "address", "id"),
    Index(None, "webshop_type", "id"),
    Index(None, "sandbox", "state", "created_at", "id"),
    Index(None, "sandbox", "state_code"),
    Index(None, "sandbox", "state_since"),
    Index(None, "schedule_enabled", "next_run_at"),
)

COMMON_SPACE = ""

# A shop's lookup keys. One that moved to another domain has a key for each.
shop_keys = Table(
    "shop_keys",
    metadata,
    Column("key", Text, primary_key=True),
    Column("sandbox", Boolean, primary_key=True),
    _shop_id(),
    # A shop that a limited key added has a space of its own, named by its id, so others can have the same key.
    Column("space", Text, primary_key=True, server_default=COMMON_SPACE),
    Index(None, "shop_id"),
)

# A shop's tags, each with the user's own ids as that tag is shown them. The empty tag holds the unlimited keys' ids.
shop_tags = Table(
    "shop_tags",
    metadata,
    Column("shop_id", Text, ForeignKey("shops.id", ondelete="CASCADE"), primary_key=True),
    Column("tag", Text, primary_key=True),
    Column("external_id", Text),
    Column("metadata", JSON(none_as_null=True)),
    Index(None, "tag", "shop_id"),
    Index(None, "external_id", "tag"),
)

# The keys of the blocks that a shop's pages repeat, as content/extract/template.py makes them.
shop_templates = Table(
    "shop_templates",
    metadata,
    Column("shop_id", Text, ForeignKey("shops.id", ondelete="CASCADE"), primary_key=True),
    Column("site_wide", JSON, nullable=False),
    Column("shared", JSON, nullable=False),
    Column("is_learnt", Boolean, nullable=False),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", Text, primary_key=True),
    _shop_id(),
    Column("sandbox", Boolean, nullable=False),
    Column("url", Text, nullable=False),  # the address as submitted
    Column("status", Text, nullable=False),
    Column("run_id", Text),
    Column("tries", Integer, nullable=False, default=0),
    Column("created_at", Moment, nullable=False),
    Column("updated_at", Moment, nullable=False),
    Column("started_at", Moment),
    Column("completed_at", Moment),
    Column("error", Text),
    Column("error_code", Text),
    Column("scrape_time_ms", Integer),
    Column("urls_found", Integer),
    # A StoredResult: the pages that the job read, and those that it could not.
    Column("result", JSON(none_as_null=True)),
    Column("priority", Integer, nullable=False, server_default="1"),  # a Priority; the lowest goes first
    Column("not_before", Moment),  # while a pending job waits for a server
    Column("wait_reason", Text),  # from its first wait until it ends
    Index("jobs_in_queue_order", "status", "not_before", "priority", "created_at"),
    Index(None, "sandbox", "created_at", "id"),
    Index(None, "shop_id", "created_at", "id"),
    Index(None, "shop_id", "status"),
    Index(None, "status", "created_at"),
    Index(None, "status", "sandbox"),
    Index("one_running_job_a_shop", "shop_id", unique=True, sqlite_where=_RUNNING),
)

# Finished jobs are counted as they finish, so that the statistics never scan the jobs.
job_counts = Table(
    "job_counts",
    metadata,
    Column("sandbox", Boolean, primary_key=True),
    Column("status", Text, primary_key=True),
    Column("part", Integer, primary_key=True),  # see store/turns.py
    Column("jobs", BigInteger, nullable=False),
)

# The same for the shops of each tag, kept by store/shops/tag_counts.py.
tag_job_counts = Table(
    "tag_job_counts",
    metadata,
    Column("tag", Text, primary_key=True),
    Column("sandbox", Boolean, primary_key=True),
    Column("status", Text, primary_key=True),
    Column("part", Integer, primary_key=True),
    Column("jobs", BigInteger, nullable=False),
)

pages = Table(
    "pages",
    metadata,
    Column("id", Id, primary_key=True),
    _shop_id(),
    Column("url", Text, nullable=False),
    Column("content_type", Text, nullable=False),
    Column("version_id", BigInteger),  # the latest; no foreign key, as versions point here
    Column("changed", Boolean, nullable=False),
    Column("pinned", Boolean, nullable=False, default=False),  # as of the last reading
    Column("last_read_at", Moment, nullable=False),
    Column("removed_at", Moment),
    Column("stale_since", Moment),
    Column("reason", Text),
    Column("failed_checks", Integer, nullable=False, default=0),
    # What lets the next scrape skip work: a digest of the main content, and the HTTP validators.
    Column("fingerprint", Text),
    Column("etag", Text),
    Column("last_modified", Text),
    Column("recipe", Text, nullable=False),  # the extractor version, the user's rules and the template of the last read
    Column("incomplete", Text),  # why some text may be missing, as of the last reading
    Column("problem_code", Text),  # of the last check, if it failed
    Column("problem_since", Moment),  # the first of the checks in a row that gave this code
    Column("doubted_text", Text),  # a digest of the text that the last check saw, and did not record
    Index(None, "shop_id"),
    Index(None, "url"),  # a hash index on PostgreSQL, whose B-tree entries are too small for the longest URLs
    sqlite_autoincrement=True,
)

# What differed between two loads of a page. One that the user has undone stays, so that it is not learnt again.
noise_masks = Table(
    "noise_masks",
    metadata,
    Column("id", Id, primary_key=True),
    Column("page_id", Id, ForeignKey("pages.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("mask", JSON, nullable=False),
    Column("learnt_at", Moment, nullable=False),
    Column("undone_at", Moment),
    sqlite_autoincrement=True,
)

versions = Table(
    "versions",
    metadata,
    Column("id", Id, primary_key=True),
    Column("page_id", Id, ForeignKey("pages.id", ondelete="CASCADE"), nullable=False),
    Column("hash", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("markdown", Text, nullable=False),
    Column("source_url", Text, nullable=False),
    Column("source_type", Text, nullable=False),
    Column("source", LargeBinary, nullable=False),  # see pages/packing.py
    Column("documents", DocumentSet),  # as of the last reading; null until an upgrade has filled it in
    UniqueConstraint("page_id", "hash"),
    sqlite_autoincrement=True,
)

# Each page's timeline. Ids rise in commit order, so they serve as the feed's cursor.
events = Table(
    "events",
    metadata,
    Column("id", Id, primary_key=True),
    _shop_id(),
    Column("sandbox", Boolean, nullable=False),
    Column("page_id", Id, ForeignKey("pages.id", ondelete="CASCADE"), nullable=False),
    Column("job_id", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("kind", Text, nullable=False),  # added, changed, removed, moved or reprocessed
    Column("by_shop", Boolean, nullable=False),  # false for a first scrape, a correction or a new extractor
    Column("url", Text, nullable=False),
    Column("content_type", Text, nullable=False),
    Column("old_version_id", BigInteger),
    Column("new_version_id", BigInteger),
    Column("facts", JSON, nullable=False, default=[]),
    Column("level", Text, nullable=False, default=_level_by_kind),  # none, cosmetic, date or wording
    Column("level_is_guess", Boolean, nullable=False, default=False),  # until an upgrade has compared the texts
    Column("documents", DocumentSet),  # of the old text and of the new; null as in `versions`
    Column("moved_facts", NameSet(KINDS), nullable=False, default=_kinds_of_facts, server_default="0"),
    Index(None, "sandbox", "id"),
    Index(None, "sandbox", "at", "id"),
    Index(None, "sandbox", "by_shop", "id"),
    Index(None, "sandbox", "level", "id"),
    Index("events_with_a_guessed_level", "id", sqlite_where=_GUESSED),
    Index(None, "shop_id", "id"),
    Index(None, "page_id", "id"),
    Index(None, "url"),  # a hash index on PostgreSQL, whose B-tree entries are too small for the longest URLs
    sqlite_autoincrement=True,
)

# An index for each document and each kind of fact, so that the feed finds a rare one at once.
# Each holds all that the feed asks, its own column too. Otherwise SQLite prefers an index of all events.
for _column, _names in ((events.c.documents, DOCUMENTS), (events.c.moved_facts, KINDS)):
    for _name in _names:
        _where = holds(_column, _name)
        _key = events.c[(*dict.fromkeys(("sandbox", "id", "by_shop", "level", "kind", "documents", _column.name)),)]
        Index(f"events_with_{_column.name}_{_name}", *_key, sqlite_where=_where)
