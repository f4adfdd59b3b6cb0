"""The masks for each page's noise."""

from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update
from typing_extensions import TypedDict

from shopcrawl.clock import now
from shopcrawl.store.tables.shops import noise_masks, pages

if TYPE_CHECKING:
    from shopcrawl.content.compare.masks import NoiseMask

_OF_PAGE = select(noise_masks).where(noise_masks.c.page_id == bindparam("page")).order_by(noise_masks.c.id)


class ShownMask(TypedDict):
    id: int
    page_id: int
    url: str
    covers: str
    learnt_at: datetime
    undone_at: datetime | None


def page_masks(connection: Connection, page_id: int) -> tuple[list["NoiseMask"], list["NoiseMask"]]:
    """Those in force, and those that the user has undone."""
    rows = connection.execute(_OF_PAGE, {"page": page_id}).all()
    return [_mask(row.mask) for row in rows if not row.undone_at], [_mask(row.mask) for row in rows if row.undone_at]


def remember_masks(connection: Connection, page_id: int, masks: Sequence["NoiseMask"], moment: datetime) -> None:
    """A mask for a place that has one adds to it. Past the limit, the oldest are forgotten."""
    from shopcrawl.content.compare.masks import MOST_MASKS

    for mask in masks:
        rows = connection.execute(_OF_PAGE, {"page": page_id}).all()
        if row := next((row for row in rows if _mask(row.mask).place == mask.place), None):
            joined = _mask(row.mask).joined(mask)._asdict()
            connection.execute(update(noise_masks).where(noise_masks.c.id == row.id).values(mask=joined))
        else:
            connection.execute(insert(noise_masks), {"page_id": page_id, "mask": mask._asdict(), "learnt_at": moment})
    in_force = [row.id for row in connection.execute(_OF_PAGE, {"page": page_id}) if not row.undone_at]
    connection.execute(delete(noise_masks).where(noise_masks.c.id.in_(in_force[:-MOST_MASKS])))


def shop_masks(connection: Connection, shop_id: str) -> list[ShownMask]:
    return _shown(connection, (pages.c.shop_id == shop_id) & pages.c.removed_at.is_(None))


def shown_masks(connection: Connection, page_id: int) -> list[ShownMask]:
    return _shown(connection, pages.c.id == page_id)


def undo_mask(connection: Connection, mask_id: int, *, is_undone: bool = True) -> None:
    """Or put it back in force. It stays on record, so that it is not learnt again."""
    undone_at = func.coalesce(noise_masks.c.undone_at, now()) if is_undone else None
    connection.execute(update(noise_masks).where(noise_masks.c.id == mask_id).values(undone_at=undone_at))


def _shown(connection: Connection, which: ColumnElement[bool]) -> list[ShownMask]:
    listed = select(noise_masks, pages.c.url).join(pages).where(which).order_by(pages.c.id, noise_masks.c.id)
    return [
        ShownMask(
            id=row.id,
            page_id=row.page_id,
            url=row.url,
            covers=str(_mask(row.mask)),
            learnt_at=row.learnt_at,
            undone_at=row.undone_at,
        )
        for row in connection.execute(listed)
    ]


def _mask(stored: dict[str, Any]) -> "NoiseMask":
    # Few pages have masks, and only these need the tables of facts.
    from shopcrawl.content.compare.masks import NoiseMask

    return NoiseMask(**stored)
