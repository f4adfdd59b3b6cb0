"""What an export of one shop holds."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, select, union

from shopcrawl.store.pages.history import current_texts
from shopcrawl.store.shops.tags import own_ids
from shopcrawl.store.tables.shops import events, pages


def exported_pages(connection: Connection, shop_id: str, limit: str | None = None) -> list[dict[str, Any]]:
    """Each page's latest text, with the shop's own ids as someone with this tag limit is shown them."""
    ids = own_ids(connection, [shop_id], limit)[shop_id]
    return [{**page, **ids} for page in current_texts(connection, shop_id)]


def live_pages(connection: Connection, shop_id: str) -> list[tuple[str, str]]:
    """The category and URL of each page that is not removed, whether or not it can be read today."""
    live = select(*pages.c["content_type", "url"]).where(pages.c.shop_id == shop_id, pages.c.removed_at.is_(None))
    return [(category, url) for category, url in connection.execute(live)]


def urls_ever(connection: Connection, shop_id: str) -> list[str]:
    """Each URL that one of the shop's pages has or had."""
    both = (select(table.c.url).where(table.c.shop_id == shop_id) for table in (pages, events))
    return list(connection.scalars(union(*both)))


def urls_of_others(connection: Connection, shop_id: str, urls: Collection[str]) -> set[str]:
    """Those of the URLs at which another shop has a page, as language versions that share an imprint do."""
    live = select(pages.c.url).where(pages.c.url.in_(urls), pages.c.shop_id != shop_id, pages.c.removed_at.is_(None))
    return set(connection.scalars(live)) if urls else set()
