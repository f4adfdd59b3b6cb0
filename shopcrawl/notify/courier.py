"""Delivers the outbox."""

from shopcrawl.config import Config
from shopcrawl.store.database import Database


def deliver_due(config: Config, database: Database) -> int:
    return 0
