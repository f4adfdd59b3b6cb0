"""Runs and their leases. Whatever a run has claimed goes back to the queue when its lease runs out."""

from datetime import timedelta
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from shopcrawl.clock import now
from shopcrawl.kinds import Problem
from shopcrawl.store.endings import fail_job
from shopcrawl.store.queue import running_jobs
from shopcrawl.store.tables.runs import runs
from shopcrawl.store.tables.shops import jobs

MOST_TRIES = 3
CANCELLED = Problem("cancelled", "The run was cancelled.")
DIED = Problem("process_died", f"The scraping process died on each of {MOST_TRIES} tries.")


def begin_run(connection: Connection, run_id: str, spider: str, lease_seconds: float, node: str | None = None) -> None:
    """Make the run's row, unless the dispatcher has."""
    if connection.scalar(select(runs.c.id).where(runs.c.id == run_id)) is None:
        lease_until = now() + timedelta(seconds=lease_seconds)
        row = {"id": run_id, "spider": spider, "node": node, "created_at": now(), "lease_until": lease_until}
        connection.execute(insert(runs), row)


def renew_lease(connection: Connection, run_id: str, lease_seconds: float) -> Row[Any] | None:
    """The run's row, or None once the run has been given up."""
    renewal = update(runs).where(runs.c.id == run_id, runs.c.ended_at.is_(None))
    lease_until = now() + timedelta(seconds=lease_seconds)
    return connection.execute(renewal.values(lease_until=lease_until).returning(runs)).first()


def end_run(connection: Connection, run_id: str, *, cancelled: bool = False) -> None:
    """Settle the jobs that a run leaves unfinished."""
    ending = update(runs).where(runs.c.id == run_id, runs.c.ended_at.is_(None)).values(ended_at=now())
    draining = connection.scalar(ending.returning(runs.c.draining))
    for job in running_jobs(connection, run_id):
        if cancelled and not draining:
            fail_job(connection, job, CANCELLED, shop_at_fault=False)
        elif job.tries >= MOST_TRIES and not draining:
            fail_job(connection, job, DIED, shop_at_fault=False)
        else:
            again = {"status": "pending", "run_id": None, "tries": job.tries - bool(draining), "updated_at": now()}
            connection.execute(update(jobs).where(jobs.c.id == job.id).values(again))


def end_expired_runs(connection: Connection) -> None:
    expired = select(runs.c.id).where(runs.c.ended_at.is_(None), runs.c.lease_until < now())
    for run_id in connection.scalars(expired).all():
        end_run(connection, run_id)
