"""Shops whose next scrape has come."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, select, true

from shopcrawl.clock import now
from shopcrawl.store.queue import queue_job
from shopcrawl.store.tables.shops import shops


def due_shops(connection: Connection, most: int) -> Sequence[Row[Any]]:
    due = select(shops.c.id, shops.c.url, shops.c.sandbox).where(
        shops.c.schedule_enabled == true(), shops.c.next_run_at <= now(), shops.c.merged_into.is_(None)
    )
    return connection.execute(due.order_by(shops.c.next_run_at).limit(most)).all()


def queue_due_shops(connection: Connection, most: int) -> int:
    """Queueing a shop clears its due time in the same transaction, so no other instance queues it again."""
    due = due_shops(connection, most)
    for shop in due:
        queue_job(connection, shop.id, shop.url, sandbox=shop.sandbox)
    return len(due)
