"""Queues the notifications for a finished job, inside the transaction that finishes it."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection


class Alert(NamedTuple):
    """A shop or page has been unreadable for three checks, or is back after that."""

    kind: Literal["unreadable", "recovered"]
    subject: Literal["shop", "page"]
    url: str
    reason: str | None = None


class Ending(NamedTuple):
    job_id: str
    shop_id: str
    shop_url: str
    sandbox: bool
    status: str
    error: str | None
    event_ids: list[int]
    alerts: list[Alert]


def announce(connection: Connection, ending: Ending) -> None:
    """To be written by its owner."""
