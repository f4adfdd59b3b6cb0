"""One page: its text at any time, its versions, and the difference between two."""

from datetime import datetime
from typing import Literal

from falcon import Request, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection
from typing_extensions import TypedDict

from api.frame.endpoint import Endpoint
from api.frame.errors import bad_input, not_found
from api.frame.inputs import Count, Limited, Positive
from api.frame.replies import send_stream
from api.frame.services import Resource
from shopcrawl.content.compare.diff import diff, hunks, text_diff
from shopcrawl.content.compare.levels import compare
from shopcrawl.kinds import Category, Document, Level
from shopcrawl.shops.evidence import FailedCheck
from shopcrawl.store.date_ranges import Until
from shopcrawl.store.pages.checks import failed_check
from shopcrawl.store.pages.evidence import find_evidence
from shopcrawl.store.pages.history import choose_version, choose_versions, find_page, page_versions
from shopcrawl.store.pages.periods import shown_since
from shopcrawl.store.pages.rows import LastChange, PageRow, VersionRow, VersionTextRow

WACZ = "application/wacz"


class Page(TypedDict):
    id: int
    shop_id: str
    url: str
    content_type: Category
    version_id: int
    hash: str
    changed: bool
    last_updated: datetime
    removed_at: datetime | None
    stale_since: datetime | None
    reason: str | None
    incomplete: str | None
    last_change: LastChange
    documents: list[Document]


class Version(TypedDict):
    id: int
    hash: str
    created_at: datetime


class PageVersionText(TypedDict):
    page: Page
    version: Version
    content: str
    failed_check: FailedCheck | None


class VersionList(TypedDict):
    versions: list[Version]


class Span(TypedDict):
    text: str
    changed: bool


class DiffRow(TypedDict):
    kind: Literal["same", "changed", "added", "removed"]
    old: list[Span]
    new: list[Span]
    is_heading: bool


class ComparedVersion(Version):
    since: datetime


class Difference(TypedDict):
    page: Page
    old: ComparedVersion | None
    new: ComparedVersion
    level: Level
    hunks: list[list[DiffRow]]


class TextQuery(BaseModel):
    version: Positive | None = None
    at: Until | None = Field(default=None, description="The text as it was on this date or at this time")


class VersionsQuery(Limited):
    before: Positive | None = Field(default=None, description="The id of the last version already listed")


class DiffQuery(BaseModel):
    old: Positive | None = Field(default=None, description="A version; by default the one that `new` replaced")
    new: Positive | None = Field(default=None, description="A version; by default the latest")
    old_at: Until | None = None
    new_at: Until | None = None
    context: Count | None = Field(default=None, description="Unchanged lines around each change; by default all")
    event: Positive | None = Field(default=None, description="The event whose times `since` gives, if a step recurs")
    format: Literal["markdown", "text"] = Field(default="markdown", description="`text` has no marks or link targets")


def page_or_404(connection: Connection, req: Request, page_id: int) -> PageRow:
    if page := find_page(connection, page_id, req.context.caller.viewer):
        return page
    raise not_found("page")


class PageHistory(Resource):
    @Endpoint("read", query=TextQuery, reply=PageVersionText)
    def on_get(self, req: Request, resp: Response, page_id: int, query: TextQuery) -> object:
        """A page's text: the latest, one version, or as of a date."""
        with self.database.read() as connection:
            page = page_or_404(connection, req, page_id)
            choice = _one_of(query.version, query.at)
            version, failure = choose_version(connection, page, choice), failed_check(connection, page, choice)
        if version is None:
            raise not_found("version")
        return {
            "page": page._asdict(),
            "version": _summary(version),
            "content": version.content,
            "failed_check": failure,
        }

    @Endpoint("read", query=TextQuery, media_types=(WACZ,))
    def on_get_evidence(self, req: Request, resp: Response, page_id: int, query: TextQuery) -> None:
        """A web archive of the same text, with the response that it came from and the checks that saw it."""
        with self.database.read() as connection:
            evidence = find_evidence(
                connection, page_or_404(connection, req, page_id), _one_of(query.version, query.at)
            )
        if evidence is None:
            raise not_found("version")
        # Its libraries take 9 MB, and most services never need them.
        from shopcrawl.shops.web_archive import web_archive

        send_stream(resp, [web_archive(evidence)], WACZ, evidence.file_name)

    @Endpoint("read", query=VersionsQuery, reply=VersionList)
    def on_get_versions(self, req: Request, resp: Response, page_id: int, query: VersionsQuery) -> object:
        """A page's distinct texts, newest first."""
        with self.database.read() as connection:
            page_or_404(connection, req, page_id)
            versions = page_versions(connection, page_id, query.limit, query.before)
        return {"versions": [_summary(version) for version in versions]}

    @Endpoint("read", query=DiffQuery, reply=Difference)
    def on_get_diff(self, req: Request, resp: Response, page_id: int, query: DiffQuery) -> object:
        """The word-level difference between two versions, by default the last two."""
        with self.database.read() as connection:
            page = page_or_404(connection, req, page_id)
            chosen = choose_versions(
                connection, page, _one_of(query.old, query.old_at), _one_of(query.new, query.new_at)
            )
            if chosen is None:
                raise not_found("version")
            old, new = chosen
            old_since, new_since = shown_since(
                connection, page_id, old, new, new_choice=query.new_at, event_id=query.event
            )
        texts = old.content if old else "", new.content
        found = hunks((text_diff if query.format == "text" else diff)(*texts), query.context)
        return {
            "page": page._asdict(),
            "old": {**_summary(old), "since": old_since} if old else None,
            "new": {**_summary(new), "since": new_since},
            "level": compare(*texts).level,
            "hunks": [[row.as_json() for row in hunk] for hunk in found],
        }


def _one_of(version_id: int | None, moment: datetime | None) -> int | datetime | None:
    if version_id and moment:
        raise bad_input("Name a version by its id or by a date, not by both.")
    return version_id or moment


def _summary(version: VersionRow | VersionTextRow) -> Version:
    return {"id": version.id, "hash": version.hash, "created_at": version.created_at}
