"""The secret headers of shops and audit projects. Only a spider reads their values."""

from sqlalchemy import Column, Connection, Table, bindparam, delete, insert, select
from typing_extensions import TypedDict

from shopcrawl.fetching.secret_headers import SecretHeaders
from shopcrawl.store.audits.rows import ProjectRow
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
_LAST_START = (
    select(crawls.c.start_url)
    .where(crawls.c.project_id == bindparam("project"), crawls.c.start_url.is_not(None))
    .order_by(crawls.c.id.desc())
    .limit(1)
)


def secret_headers_of(connection: Connection, owner: Owner) -> SecretHeaders | None:
    row = connection.execute(_OF_OWNER[_table_of(owner)], {"owner": owner.id}).first()
    return SecretHeaders(row.url, row.headers, _last_read_at(connection, owner).startswith("https:")) if row else None


def _last_read_at(connection: Connection, owner: Owner) -> str:
    """Empty until the site has been read, as the scheme of a typed address may be a guess."""
    if isinstance(owner, ShopRow):
        return "" if owner.scope is None else owner.url
    return connection.scalar(_LAST_START, {"project": owner.id}) or ""


def header_names(connection: Connection, owner: Owner) -> HeaderNames:
    stored = secret_headers_of(connection, owner)
    return {"site": site_of(stored.url), "names": sorted(stored.headers)} if stored else {"site": None, "names": []}


def replace_secret_headers(connection: Connection, owner: Owner, headers: dict[str, str]) -> None:
    table = _table_of(owner)
    connection.execute(delete(table).where(_owner_id(table) == owner.id))
    if headers:
        connection.execute(insert(table), {_owner_id(table).name: owner.id, "url": owner.url, "headers": headers})
