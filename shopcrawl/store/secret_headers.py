"""The secret headers of shops and audit projects. Only a spider reads their values."""

from sqlalchemy import Column, Connection, Table, bindparam, delete, insert, select
from typing_extensions import TypedDict

from shopcrawl.fetching.secret_headers import SecretHeaders
from shopcrawl.store.audits.rows import ProjectRow
from shopcrawl.store.pages.exporting import urls_ever
from shopcrawl.store.shops.rows import ShopRow
from shopcrawl.store.tables.audits import crawls
from shopcrawl.store.tables.fetching import project_headers, shop_headers
from shopcrawl.urls.address import site_of

Owner = ShopRow | ProjectRow


class HeaderNames(TypedDict):
    """The values are never shown."""

    site: str | None
    names: list[str]


def _table_of(owner: Owner) -> Table:
    return shop_headers if isinstance(owner, ShopRow) else project_headers


def _owner_id(table: Table) -> Column[object]:
    return table.primary_key.columns[0]


_OF_OWNER = {
    table: select(*table.c["url", "headers"]).where(_owner_id(table) == bindparam("owner"))
    for table in (shop_headers, project_headers)
}
_STARTS = select(crawls.c.start_url).where(crawls.c.project_id == bindparam("project"), crawls.c.start_url.is_not(None))


def secret_headers_of(connection: Connection, owner: Owner) -> SecretHeaders | None:
    if not (row := connection.execute(_OF_OWNER[_table_of(owner)], {"owner": owner.id}).first()):
        return None
    secure_sites = {site_of(url) for url in _urls_read(connection, owner) if url.startswith("https:")}
    return SecretHeaders(row.url, row.headers, site_of(row.url) in secure_sites)


def _urls_read(connection: Connection, owner: Owner) -> list[str]:
    """Not a typed address, whose scheme may be a guess. Not only the last, as whoever blocks https can decide that."""
    if isinstance(owner, ShopRow):
        return [] if owner.scope is None else [owner.url, *urls_ever(connection, owner.id)]
    return list(connection.scalars(_STARTS, {"project": owner.id}))


def header_names(connection: Connection, owner: Owner) -> HeaderNames:
    stored = secret_headers_of(connection, owner)
    return {"site": site_of(stored.url), "names": sorted(stored.headers)} if stored else {"site": None, "names": []}


def replace_secret_headers(connection: Connection, owner: Owner, headers: dict[str, str]) -> None:
    table = _table_of(owner)
    connection.execute(delete(table).where(_owner_id(table) == owner.id))
    if headers:
        connection.execute(insert(table), {_owner_id(table).name: owner.id, "url": owner.url, "headers": headers})
