"""Spider processes."""

from sqlalchemy import Boolean, Column, Index, Table, Text

from shopcrawl.store.tables.base import Moment, metadata

runs = Table(
    "runs",
    metadata,
    Column("id", Text, primary_key=True),  # also scrapyd's job id
    Column("spider", Text, nullable=False),
    Column("node", Text),  # null for a run that the dispatcher did not start
    Column("created_at", Moment, nullable=False),
    Column("lease_until", Moment, nullable=False),
    Column("draining", Boolean, nullable=False, default=False),
    Column("ended_at", Moment),
    Index(None, "ended_at"),
)
