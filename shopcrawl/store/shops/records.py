"""Finding, making and changing shops."""

from collections.abc import Sequence
from uuid import uuid4

from sqlalchemy import Connection, bindparam, insert, select, update

from shopcrawl.clock import now
from shopcrawl.kinds import Frequency
from shopcrawl.shops.own_ids import SentIds
from shopcrawl.store.rows import all_rows, first_row
from shopcrawl.store.shops.directory import ShopDirectory
from shopcrawl.store.shops.rows import ShopRow
from shopcrawl.store.shops.tags import held_ids, submit_ids
from shopcrawl.store.shops.viewer import OPERATOR, Viewer
from shopcrawl.store.tables.shops import COMMON_SPACE, shop_keys, shops
from shopcrawl.store.turns import lock_shop
from shopcrawl.urls.address import Address, enclosing_keys

_BY_ID = select(shops).where(shops.c.id == bindparam("id"))
_BY_KEY = select(shops).join(shop_keys).where(*(column == bindparam(column.name) for column in shop_keys.primary_key))
_UPDATE = update(shops).where(shops.c.id == bindparam("shop"))


def find_shop(connection: Connection, shop_id: str, viewer: Viewer = OPERATOR) -> ShopRow | None:
    """The shop with this id. For a shop that was merged, the one that it was merged into."""
    shop = _follow_merges(connection, shop_id)
    if shop is None or shop.sandbox != viewer.sandbox:
        return None
    return shop if viewer.tag is None or viewer.tag in held_ids(connection, [shop.id])[shop.id] else None


def get_shop(connection: Connection, shop_id: str) -> ShopRow:
    """As `find_shop`, for an id that comes from another row, such as a job's."""
    shop = _follow_merges(connection, shop_id)
    assert shop, "a foreign key keeps the shop"
    return shop


def find_shop_by_key(
    connection: Connection, key: str, *, sandbox: bool = False, space: str = COMMON_SPACE
) -> ShopRow | None:
    return first_row(ShopRow, connection.execute(_BY_KEY, {"key": key, "sandbox": sandbox, "space": space}))


def shops_at_address(connection: Connection, typed: str, viewer: Viewer = OPERATOR) -> list[ShopRow]:
    """The common shop at this address, and those that limited keys added. The longest matching base path wins."""
    visible = select(shops).join(shop_keys).where(viewer.sees(shop_keys)).order_by(shops.c.created_at)
    for key in enclosing_keys(typed):
        if found := all_rows(ShopRow, connection.execute(visible.where(shop_keys.c.key == key))):
            return found
    return []


def key_space(connection: Connection, shop_id: str) -> str:
    """A shop knows of no shop in another space, even at the address that it moves to."""
    space: str = connection.scalars(select(shop_keys.c.space).where(shop_keys.c.shop_id == shop_id).limit(1)).one()
    return space


def ensure_shop(connection: Connection, address: Address, ids: Sequence[SentIds] = ()) -> str:
    """The id of the shop at this address, outside the sandbox. A new shop is created, and the ids are saved on it."""
    directory = ShopDirectory(connection, [address], OPERATOR)
    if not (shop_id := directory.find(address, [tag for each in ids for tag in each.tags or ()])):
        shop_id, moment = str(uuid4()), now()
        row = {"id": shop_id, "sandbox": False, "url": address.url, "base_path": address.base_path}
        connection.execute(insert(shops), row | {"created_at": moment, "updated_at": moment})
        connection.execute(insert(shop_keys), directory.add(address, shop_id))
    if ids:
        lock_shop(connection, shop_id)
        submit_ids(connection, [(shop_id, each) for each in ids])
    return shop_id


def frequency_of(shop: ShopRow, suggested: Frequency | None = None) -> Frequency:
    """The scrape frequency: the user's correction, or else the one that the sitemap suggests."""
    frequency: Frequency = shop.corrections.get("frequency") or suggested or shop.frequency
    return frequency


def update_shop(connection: Connection, shop_id: str, **columns: object) -> None:
    connection.execute(_UPDATE, {"shop": shop_id, "updated_at": now(), **columns})


def _follow_merges(connection: Connection, shop_id: str) -> ShopRow | None:
    shop = first_row(ShopRow, connection.execute(_BY_ID, {"id": shop_id}))
    return _follow_merges(connection, shop.merged_into) if shop and shop.merged_into else shop
