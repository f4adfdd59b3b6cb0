"""A shop's pages, and each page's versions."""

from collections.abc import Collection
from datetime import datetime
from itertools import product

from sqlalchemy import Connection, case, exists, select, true
from yarl import URL

from shopcrawl.store.pages.documents import documents_of_version
from shopcrawl.store.pages.rows import FEED_KINDS, CurrentText, PageRow, VersionRow, VersionTextRow
from shopcrawl.store.rows import AnySelect, all_rows, first_row, select_fields
from shopcrawl.store.shops.viewer import OPERATOR, Viewer
from shopcrawl.store.tables.shops import COMMON_SPACE, events, pages, shop_keys, versions
from shopcrawl.urls.address import parse_address, site_of

# A version's id, a moment, or None for the default.
Choice = int | datetime | None

# A merge by release 0.1.0 ended a shop's pages with no event.
_IS_LEFT_OUT = pages.c.removed_at.is_not(None) & ~((events.c.kind == "removed") & events.c.by_shop)
_LAST_CHANGE = (
    select(case((_IS_LEFT_OUT, "left_out"), else_=events.c.kind))
    .where(events.c.page_id == pages.c.id, events.c.kind.in_(FEED_KINDS))
    .order_by(events.c.id.desc())
    .limit(1)
    .scalar_subquery()
)
_PAGES = select_fields(
    PageRow,
    pages,
    hash=versions.c.hash,
    last_updated=pages.c.last_read_at,
    last_change=_LAST_CHANGE,
    documents=versions.c.documents,
).join_from(pages, versions, versions.c.id == pages.c.version_id)
_VERSIONS = select_fields(VersionRow, versions)
_TEXTS = select_fields(VersionTextRow, versions, content=versions.c.markdown)
_IS_A_CUSTOMERS = exists().where(shop_keys.c.shop_id == pages.c.shop_id, shop_keys.c.space != COMMON_SPACE)
_IN_ORDER = (pages.c.content_type, pages.c.id)


def shop_pages(connection: Connection, shop_id: str) -> list[PageRow]:
    """Removed pages too, without any text."""
    return _page_rows(connection, _PAGES.where(pages.c.shop_id == shop_id).order_by(*_IN_ORDER))


def current_texts(connection: Connection, shop_id: str) -> list[CurrentText]:
    texts = _PAGES.add_columns(versions.c.markdown.label("content")).order_by(*_IN_ORDER)
    live = texts.where(pages.c.shop_id == shop_id, pages.c.removed_at.is_(None))
    return [
        CurrentText(
            id=page.id,
            url=page.url,
            content_type=page.content_type,
            documents=documents_of_version(connection, page.version_id, page.documents),
            hash=page.hash,
            last_updated=page.last_updated,
            content=page.content,
        )
        for page in connection.execute(live)
    ]


def find_page(connection: Connection, page_id: int, viewer: Viewer = OPERATOR) -> PageRow | None:
    visible = _PAGES.where(viewer.sees(pages))
    return next(iter(_page_rows(connection, visible.where(pages.c.id == page_id))), None)


def pages_at_url(
    connection: Connection, typed: str, viewer: Viewer = OPERATOR, shop_id: str | None = None
) -> list[PageRow]:
    """The viewer's pages that have or once had this URL, or a variant such as one without `www.`.

    There is one for each customer's own shop, and one for all common shops: the one that was read last.
    """
    url = URL(parse_address(typed).url)
    visible = _PAGES.where(viewer.sees(pages), pages.c.shop_id == shop_id if shop_id else true())
    for spellings in ([str(url)], _url_variants(url), _url_variants(url.with_query(None))):
        for table, page_id in ((pages, pages.c.id), (events, events.c.page_id)):
            named = select(page_id).where(table.c.url.in_(spellings)).correlate(None)
            matching = visible.where(pages.c.id.in_(named)).order_by(pages.c.last_read_at.desc())
            common = _page_rows(connection, matching.where(~_IS_A_CUSTOMERS).limit(1))
            own = {page.shop_id: page for page in reversed(_page_rows(connection, matching.where(_IS_A_CUSTOMERS)))}
            if common or own:
                return [*common, *own.values()]
    return []


def page_versions(connection: Connection, page_id: int, limit: int, before: int | None = None) -> list[VersionRow]:
    """The page's distinct texts, newest first, without their content."""
    query = _VERSIONS.where(versions.c.page_id == page_id).order_by(versions.c.id.desc()).limit(limit)
    return all_rows(VersionRow, connection.execute(query if before is None else query.where(versions.c.id < before)))


def find_version(connection: Connection, page_id: int, version_id: int | None) -> VersionTextRow | None:
    by_id = _TEXTS.where(versions.c.page_id == page_id, versions.c.id == version_id)
    return first_row(VersionTextRow, connection.execute(by_id))


def choose_version(connection: Connection, page: PageRow, choice: Choice) -> VersionTextRow | None:
    if isinstance(choice, datetime):
        return None if page.removed_at and page.removed_at <= choice else _version_at(connection, page.id, choice)
    return find_version(connection, page.id, choice or page.version_id)


def choose_versions(
    connection: Connection, page: PageRow, old: Choice, new: Choice
) -> tuple[VersionTextRow | None, VersionTextRow] | None:
    """The older and newer version, or None if a chosen one does not exist. A first version has None as older."""
    newer = choose_version(connection, page, new)
    if newer is None:
        return None
    if old is None:
        return _version_before(connection, page.id, newer.id), newer
    older = choose_version(connection, page, old)
    return (older, newer) if older else None


def _page_rows(connection: Connection, query: AnySelect) -> list[PageRow]:
    found = all_rows(PageRow, connection.execute(query))
    return [
        page._replace(documents=documents_of_version(connection, page.version_id, page.documents)) for page in found
    ]


def _version_at(connection: Connection, page_id: int, moment: datetime) -> VersionTextRow | None:
    """None before the page was found, and while it was removed."""
    past = select(events.c.kind, events.c.new_version_id).where(events.c.page_id == page_id, events.c.at <= moment)
    event = connection.execute(past.order_by(events.c.id.desc()).limit(1)).first()
    return find_version(connection, page_id, event.new_version_id) if event and event.kind != "removed" else None


def _version_before(connection: Connection, page_id: int, version_id: int) -> VersionTextRow | None:
    """The version that this one last replaced. A page can revert to an earlier version, so ids do not give it."""
    replaced = select(events.c.old_version_id).where(
        events.c.page_id == page_id, events.c.new_version_id == version_id, events.c.old_version_id != version_id
    )
    return find_version(connection, page_id, connection.scalar(replaced.order_by(events.c.id.desc()).limit(1)))


def _url_variants(url: URL) -> Collection[str]:
    site = site_of(str(url))
    paths = {path.rstrip("/") for path in (url.raw_path, url.path, url.with_path(url.path.lower()).raw_path)}
    query = f"?{url.raw_query_string}" if url.raw_query_string else ""
    parts = product(("https://", "http://"), ("", "www."), [site], paths, ("", "/"), [query])
    return {"".join(spelling) for spelling in parts}
