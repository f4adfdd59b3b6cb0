"""What happened to pages, over all shops or for one shop or page."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, select

from shopcrawl.clock import timestamp
from shopcrawl.content.diff import excerpt
from shopcrawl.store.history import find_version
from shopcrawl.store.tables.shops import events, shops

FEED_KINDS = ("added", "changed", "removed")

_earlier = events.alias("earlier")
_FIRST_JOB = select(_earlier.c.job_id).where(_earlier.c.shop_id == events.c.shop_id).order_by(_earlier.c.id).limit(1)
_EVENTS = select(
    *(column for column in events.c if column.name != "sandbox"),
    select(shops.c.url).where(shops.c.id == events.c.shop_id).scalar_subquery().label("shop_url"),
    (events.c.job_id == _FIRST_JOB.scalar_subquery()).label("first_scrape"),
)


class Selection(NamedTuple):
    """Which events to list. One page's list also holds its moves and reprocessed texts."""

    sandbox: bool = False
    shop_id: str | None = None
    page_id: int | None = None
    by_shop: bool | None = None
    date_from: datetime | None = None
    date_to: datetime | None = None
    before: int | None = None
    after: int | None = None


def list_events(connection: Connection, selection: Selection, limit: int) -> list[Row[Any]]:
    """Oldest first when `after` is given, else newest first."""
    order = events.c.id.desc() if selection.after is None else events.c.id.asc()
    return list(connection.execute(_EVENTS.where(*_conditions(selection)).order_by(order).limit(limit)))


def shop_edits(connection: Connection, event_ids: Sequence[int]) -> list[Row[Any]]:
    edits = _EVENTS.where(events.c.id.in_(event_ids), events.c.by_shop, events.c.kind.in_(FEED_KINDS))
    return list(connection.execute(edits.order_by(events.c.id)))


def event_record(event: Row[Any]) -> dict[str, Any]:
    """An event as the command line and webhooks give it."""
    return event._asdict() | {"at": timestamp(event.at)}


def event_excerpt(connection: Connection, event: Row[Any]) -> list[str]:
    if event.kind != "changed":
        return []
    old = find_version(connection, event.page_id, event.old_version_id)
    new = find_version(connection, event.page_id, event.new_version_id)
    return excerpt(old.content, new.content) if old and new else []


def _conditions(selection: Selection) -> list[ColumnElement[bool]]:
    conditions = [events.c.sandbox == selection.sandbox]
    conditions.append(events.c.page_id == selection.page_id if selection.page_id else events.c.kind.in_(FEED_KINDS))
    if selection.shop_id:
        conditions.append(events.c.shop_id == selection.shop_id)
    if selection.by_shop is not None:
        conditions.append(events.c.by_shop == selection.by_shop)
    if selection.before is not None:
        conditions.append(events.c.id < selection.before)
    if selection.after is not None:
        conditions.append(events.c.id > selection.after)
    # Times rise with ids, so a date also becomes a bound on the id, where the scan of the index starts or stops.
    edge = select(_earlier.c.id).where(_earlier.c.sandbox == selection.sandbox).limit(1)
    if selection.date_from:
        first = edge.where(_earlier.c.at >= selection.date_from).order_by(_earlier.c.at, _earlier.c.id)
        conditions.append(events.c.id >= first.scalar_subquery())
    if selection.date_to:
        last = edge.where(_earlier.c.at <= selection.date_to).order_by(_earlier.c.at.desc(), _earlier.c.id.desc())
        conditions.append(events.c.id <= last.scalar_subquery())
    return conditions
