"""Jobs on their way from submitted to running."""

from datetime import datetime
from typing import Any, NamedTuple
from uuid import uuid4

from sqlalchemy import Connection, Row, bindparam, exists, insert, select, update

from shopcrawl.address import Address, parse_address
from shopcrawl.clock import now
from shopcrawl.store.job_counts import UNFINISHED
from shopcrawl.store.shops import ensure_shop, update_shop
from shopcrawl.store.tables.shops import jobs

_twin = jobs.alias("twin")
CLAIMABLE = (jobs.c.status == "pending") & ~exists().where(
    _twin.c.shop_id == jobs.c.shop_id, _twin.c.status == "running"
)
_UNFINISHED_OF_SHOP = select(jobs.c.status, jobs.c.id).where(
    jobs.c.shop_id == bindparam("shop"), jobs.c.status.in_(UNFINISHED)
)
_START = (
    update(jobs)
    .where(jobs.c.id == bindparam("job"))
    .values(status="running", tries=jobs.c.tries + 1)
    .returning(jobs.c.id, jobs.c.shop_id, jobs.c.sandbox, jobs.c.url, jobs.c.run_id)
)


class Submitted(NamedTuple):
    job_id: str
    shop_id: str


def submit_job(
    connection: Connection, typed: str, *, base_path: str | None = None, sandbox: bool = False, **options: object
) -> Submitted:
    """Queue a scrape, or name the one that already waits. `options` are columns that stay with the shop."""
    shop_id = ensure_shop(connection, parse_address(typed, base_path), scheduled=True, sandbox=sandbox)
    return Submitted(queue_job(connection, shop_id, typed.strip(), sandbox=sandbox, **options), shop_id)


def queue_job(connection: Connection, shop_id: str, url: str, *, sandbox: bool = False, **options: object) -> str:
    update_shop(connection, shop_id, next_run_at=None, **options)
    if waiting := _unfinished(connection, shop_id).get("pending"):
        return waiting
    job_id, moment = str(uuid4()), now()
    row = {"id": job_id, "shop_id": shop_id, "sandbox": sandbox, "url": url, "status": "pending"}
    connection.execute(insert(jobs), row | {"created_at": moment, "updated_at": moment})
    return job_id


def claim_jobs(connection: Connection, run_id: str, most: int) -> list[Row[Any]]:
    """Give a run the jobs that have waited longest."""
    oldest = select(jobs.c.id, jobs.c.shop_id).where(CLAIMABLE).order_by(jobs.c.created_at).limit(most)
    # A job that came back from a dead run can wait beside a newer one of its shop.
    first_of_shop: dict[str, str] = {}
    for job in connection.execute(oldest):
        first_of_shop.setdefault(job.shop_id, job.id)
    return [_start(connection, job_id, run_id) for job_id in first_of_shop.values()]


def claim_address(
    connection: Connection, run_id: str, address: Address, typed: str, **options: object
) -> Row[Any] | None:
    """Start a job for a run that was given this address. None while another run scrapes the same shop."""
    shop_id = ensure_shop(connection, address, scheduled=False)
    if "running" in _unfinished(connection, shop_id):
        return None
    return _start(connection, queue_job(connection, shop_id, typed, **options), run_id, url=typed)


def running_jobs(connection: Connection, run_id: str) -> list[Row[Any]]:
    return list(connection.execute(select(jobs).where(jobs.c.status == "running", jobs.c.run_id == run_id)))


def _unfinished(connection: Connection, shop_id: str) -> dict[str, str]:
    return {job.status: job.id for job in connection.execute(_UNFINISHED_OF_SHOP, {"shop": shop_id})}


def _start(connection: Connection, job_id: str, run_id: str, **columns: str) -> Row[Any]:
    moment = now()
    started = {"job": job_id, "run_id": run_id, "started_at": moment, "updated_at": moment}
    return connection.execute(_START, started | columns).one()


def oldest_pending_seconds(connection: Connection) -> float:
    """How long the job at the head of the queue has waited. 0 when none waits."""
    oldest = select(jobs.c.created_at).where(CLAIMABLE).order_by(jobs.c.created_at).limit(1)
    created_at: datetime | None = connection.scalar(oldest)
    return max((now() - created_at).total_seconds(), 0) if created_at else 0
