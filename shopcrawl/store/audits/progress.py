"""What a run reads back of a crawl, to resume it or to write its report."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Row, Table, func, select

from shopcrawl.store.audits.packing import unpack_records
from shopcrawl.store.database import Database
from shopcrawl.store.tables.audits import crawl_issues, crawl_links, crawl_pages, crawl_records, crawl_urls


def next_link_id(connection: Connection, crawl_id: int) -> int:
    return connection.scalar(select(func.max(crawl_links.c.id) + 1).where(crawl_links.c.crawl_id == crawl_id)) or 0


def details_of_type(connection: Connection, crawl_id: int, issue_type: str) -> list[str]:
    return list(connection.scalars(select(crawl_issues.c.details).filter_by(crawl_id=crawl_id, type=issue_type)))


def stored_urls(database: Database, crawl_id: int) -> Iterator[Row[Any]]:
    return _rows(database, crawl_urls, crawl_id, 5000, "id", "url", "role", "depth", "in_sitemap", "done", "status")


def stored_links(database: Database, crawl_id: int) -> Iterator[Row[Any]]:
    return _rows(database, crawl_links, crawl_id, 5000, "id", "target_id")


def stored_pages(database: Database, crawl_id: int) -> Iterator[Row[Any]]:
    return _rows(database, crawl_pages, crawl_id, 1000, "position", "url_id", "kind", "depth", "links")


def stored_records(database: Database, crawl_id: int) -> Iterator[bytes]:
    for batch in _rows(database, crawl_records, crawl_id, 20, "batch", "records"):
        yield from unpack_records(batch.records)


def _rows(database: Database, table: Table, crawl_id: int, at_once: int, key: str, *others: str) -> Iterator[Row[Any]]:
    """All of a crawl's rows in a table, in short transactions and with few of them in memory."""
    query = select(*table.c[key, *others]).filter_by(crawl_id=crawl_id).order_by(table.c[key]).limit(at_once)
    last = -1
    while True:
        with database.read() as connection:
            rows = connection.execute(query.where(table.c[key] > last)).all()
        yield from rows
        if len(rows) < at_once:
            return
        last = rows[-1][0]
