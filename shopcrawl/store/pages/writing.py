"""Writes what one scrape adds to the history of a shop's pages."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select, update

from shopcrawl.content.compare.changes import describe_change
from shopcrawl.content.compare.levels import compare
from shopcrawl.content.facts.kinds import Clues
from shopcrawl.content.hashing import hash_of
from shopcrawl.content.snapshots import Snapshot, recipe_of
from shopcrawl.errors import Code, UnreadableError
from shopcrawl.shops.attribution import is_same_under, like_for_like, may_differ_by_itself, says_the_same
from shopcrawl.shops.findings import EDITED, Findings, KnownPage, Reading, ReadingRules, UnreadPage
from shopcrawl.store.pages.captures import find_capture, save_capture
from shopcrawl.store.pages.noise import page_masks, remember_masks
from shopcrawl.store.pages.packing import pack
from shopcrawl.store.pages.rows import EventKind
from shopcrawl.store.pages.sources import open_version
from shopcrawl.store.tables.shops import events, jobs, pages, versions
from shopcrawl.store.turns import take_turn

_ADD_PAGE = insert(pages).returning(pages.c.id)
_ADD_VERSION = insert(versions).returning(versions.c.id)
_ADD_EVENT = insert(events).returning(events.c.id)
_UPDATE_PAGE = update(pages).where(pages.c.id == bindparam("page"))
_UPDATE_VERSION = update(versions).where(versions.c.id == bindparam("version"))
_SAME_VERSION = select(versions.c.id).where(
    versions.c.page_id == bindparam("page"), versions.c.hash == bindparam("md5")
)


class HistoryWriter:
    def __init__(
        self,
        connection: Connection,
        findings: Findings,
        *,
        is_baseline: bool,
        last_rules: ReadingRules,
        clues: Sequence[Clues],
        at: datetime,
        **owners: object,
    ) -> None:
        """`owners` are the columns that tie an event to its shop and job. A baseline's new pages are no change."""
        self.connection = connection
        self.ignored = findings.ignored
        self.template = findings.template
        self.has_user_stages = findings.has_user_stages
        self.render = findings.rules.render
        self.recipe = recipe_of(self.ignored, self.template, self.render) + (EDITED if self.has_user_stages else "")
        self.gaps = findings.gaps
        self.is_baseline = is_baseline
        self.last_rules = last_rules
        self.has_new_rules = findings.rules.differ_from(last_rules)
        self.clues = clues
        self.at = at
        self.owners = owners
        self.new_events: list[dict[str, object]] = []

    def record_reading(self, reading: Reading) -> tuple[int, bool]:
        """The page's version after this scrape, and whether the shop has changed it."""
        known = reading.known
        state = {
            "url": reading.url,
            "content_type": reading.content_type,
            "last_read_at": self.at,
            "fingerprint": reading.fingerprint,
            "etag": reading.etag,
            "last_modified": reading.last_modified,
            "recipe": known.recipe if known and reading.is_unmodified else self.recipe,
            "incomplete": reading.incomplete,
            "pinned": reading.lead == "pin",
            "failed_checks": 0,
            **dict.fromkeys(("removed_at", "stale_since", "reason", "problem_code", "problem_since", "doubted_text")),
        }
        if known:
            page_id = known.id
        else:
            new_page = {"shop_id": self.owners["shop_id"], "changed": False}
            page_id = self.connection.execute(_ADD_PAGE, state | new_page).scalar_one()
        if reading.noise:
            remember_masks(self.connection, page_id, reading.noise, self.at)
        version_id, changed = (
            self._compare(known, reading) if known and not known.removed_at else self._add(page_id, reading)
        )
        self.connection.execute(_UPDATE_PAGE, state | {"page": page_id, "version_id": version_id, "changed": changed})
        if known and (version_id, reading.documents) != (known.version_id, known.documents):
            self.connection.execute(_UPDATE_VERSION, {"version": version_id, "documents": reading.documents})
        return version_id, changed

    def record_failure(self, page: KnownPage, unread: UnreadPage, *, is_of_the_shop: bool) -> None:
        """A failure of the whole shop has an alert of its own, and does not count towards the page's."""
        problem = unread.problem
        # A page that the user's pipeline dropped was read well, and must raise no alert.
        failed_checks = 0 if problem.code == Code.DROPPED else page.failed_checks + (not is_of_the_shop)
        failure: dict[str, object] = {"changed": False, "reason": problem.message, "failed_checks": failed_checks}
        since = page.problem_since if page.problem_code == problem.code else self.at
        failure |= {"problem_code": problem.code, "problem_since": since, "doubted_text": unread.doubted_text}
        self.connection.execute(_UPDATE_PAGE, {"page": page.id, "stale_since": page.stale_since or self.at, **failure})

    def record_removal(self, page: KnownPage, *, by_shop: bool) -> None:
        self.connection.execute(_UPDATE_PAGE, {"page": page.id, "removed_at": self.at, "changed": False})
        self._event("removed", page.id, page, page.version_id, None, by_shop=by_shop)

    def add_events(self) -> list[int]:
        """Insert the scrape's events, and return their ids."""
        if self.new_events:
            take_turn(self.connection, "events")
        # One statement takes only rows with the same columns.
        alike = groupby(self.new_events, dict.keys)
        return [event_id for _, rows in alike for event_id in self.connection.scalars(_ADD_EVENT, list(rows))]

    def unseen(self) -> list[str]:
        """The kinds of link list that no scrape has read in full yet."""
        return sorted(gap for gap in self.gaps if self.is_baseline or gap in self._last_result["unseen"])

    @cached_property
    def _last_result(self) -> dict[str, Any]:
        completed = select(jobs.c.result).where(jobs.c.shop_id == self.owners["shop_id"], jobs.c.status == "completed")
        last = self.connection.scalar(completed.order_by(jobs.c.created_at.desc()).limit(1))
        return last or {"unread": [], "unseen": []}

    def _add(self, page_id: int, reading: Reading) -> tuple[int, bool]:
        version_id = self._version_of(page_id, reading)
        is_of_the_user = self.has_new_rules or reading.lead == "pin"
        by_shop = not (self.is_baseline or is_of_the_user or reading.was_there or self._was_there_before(reading))
        self._event("added", page_id, reading, None, version_id, by_shop=by_shop)
        return version_id, by_shop

    def _was_there_before(self, reading: Reading) -> bool:
        """A page that the user had left out, or that earlier scrapes could not read or could not see, is not new."""
        if reading.known:
            removal = select(events.c.by_shop).where(events.c.page_id == reading.known.id).order_by(events.c.id.desc())
            return self.connection.scalar(removal.limit(1)) is False
        # Behind a blank front page, the sitemap and the hubs are seldom the shop's own either.
        if any(lead in self._last_result["unseen"] and lead not in self.gaps for lead in (reading.lead, "front")):
            return True
        unread = self._last_result["unread"]
        return any(
            page["url"] == reading.url and page["code"] not in (Code.NOT_FOUND, Code.SOFT_404) for page in unread
        )

    def _compare(self, known: KnownPage, reading: Reading) -> tuple[int, bool]:
        if reading.moved:
            self._event("moved", known.id, reading, known.version_id, known.version_id)
        is_read_alike = known.recipe == self.recipe and not self.has_user_stages
        if reading.hash != known.hash and (not is_read_alike or may_differ_by_itself(reading, known)):
            known = self._reprocess(known, reading)
        if reading.hash == known.hash:
            return known.version_id, False
        version_id = self._version_of(known.id, reading)
        masks, _ = page_masks(self.connection, known.id)
        change = describe_change(known.markdown, reading.markdown, reading.url, masks, self.clues)
        more = {"level": change.level, "facts": change.facts, "documents": known.documents + reading.documents}
        self._event("changed", known.id, reading, known.version_id, version_id, **more)
        return version_id, True

    def _reprocess(self, known: KnownPage, reading: Reading) -> KnownPage:
        """Redo the stored version as it would come out today, so that only the shop's own edits differ from it."""
        try:
            old = open_version(self.connection, known.version_id, reading.content_type, self.ignored, self.template)
            capture = find_capture(self.connection, known.version_id)
            old, alike = like_for_like(old, capture, reading, self.render, self.template)
            markdown = old.markdown
        except UnreadableError:
            return known
        former = self.last_rules.ignored
        if (
            says_the_same(alike, known, markdown)
            or (former != self.ignored and is_same_under(former, self.template, alike, old))
            or (alike is not reading and not self._is_reworded(known, markdown, alike))
        ):
            redone = known._replace(
                version_id=self._version_of(known.id, reading), markdown=reading.markdown, hash=reading.hash
            )
        elif self.has_user_stages or markdown == known.markdown:
            return known
        else:
            version_id = self._version(known.id, markdown, hash_of(markdown), old, known)
            redone = known._replace(version_id=version_id, markdown=markdown, hash=hash_of(markdown))
        self._event("reprocessed", known.id, reading, known.version_id, redone.version_id, by_shop=False)
        return redone

    def _is_reworded(self, known: KnownPage, old: str, served: Reading) -> bool:
        """Beside the text that a browser adds, a new date or a counter would pass for a new wording."""
        assert served.snapshot, "only a page that was read has a served form"
        masks, _ = page_masks(self.connection, known.id)
        return compare(old, served.snapshot.markdown, masks).level == "wording"

    def _version_of(self, page_id: int, reading: Reading) -> int:
        if reading.snapshot:
            return self._version(page_id, reading.markdown, reading.hash, reading.snapshot, reading)
        assert reading.known, "a page with no snapshot is as the store has it"
        return reading.known.version_id

    def _version(self, page_id: int, markdown: str, md5: str, snapshot: Snapshot, page: Reading | KnownPage) -> int:
        may_exist = isinstance(page, KnownPage) or page.known
        if may_exist and (same := self.connection.scalar(_SAME_VERSION, {"page": page_id, "md5": md5})):
            return int(same)
        text = {
            "page_id": page_id,
            "hash": md5,
            "markdown": markdown,
            "created_at": self.at,
            "documents": page.documents,
        }
        source = pack(snapshot.source)
        origin = {"source": source, "source_type": snapshot.source_type, "source_url": snapshot.url}
        version_id = int(self.connection.execute(_ADD_VERSION, text | origin).scalar_one())
        if snapshot.capture:
            save_capture(self.connection, version_id, snapshot.capture)
        return version_id

    def _event(
        self, kind: EventKind, page_id: int, page: Reading | KnownPage, old: int | None, new: int | None, **more: object
    ) -> None:
        what = {"kind": kind, "page_id": page_id, "url": page.url, "content_type": page.content_type, "by_shop": True}
        row = self.owners | what | {"at": self.at, "old_version_id": old, "new_version_id": new}
        row |= {"documents": page.documents} | more
        self.new_events.append(row)
