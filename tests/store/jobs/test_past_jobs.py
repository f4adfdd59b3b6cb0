"""A job that was packed away answers as it did before."""

from datetime import timedelta
from uuid import uuid4

from sqlalchemy import func, insert, select

from shopcrawl.clock import now
from shopcrawl.errors import Problem
from shopcrawl.store import listing
from shopcrawl.store.access.reach import reach
from shopcrawl.store.deleting import delete_old_jobs, delete_shop
from shopcrawl.store.jobs.counts import job_stats
from shopcrawl.store.jobs.views import find_job, list_jobs, scrape_history
from shopcrawl.store.pages.checks import checks_that_saw, failed_check
from shopcrawl.store.pages.history import choose_version, pages_at_url
from shopcrawl.store.pages.views import pages_within
from shopcrawl.store.shops.viewer import OPERATOR, Viewer
from shopcrawl.store.tables.past_jobs import all_jobs, job_outcomes, past_jobs
from shopcrawl.store.tables.shops import jobs
from tests.store.test_dumps import restored  # noqa: F401
from tests.support.scrapes import store_scrape
from tests.support.store import stored_bytes

SHOP = "https://tea.example"
OLD, NEW = ({"/terms": ("terms", f"Return within {days} days."), "/faq": ("faq", "# FAQ")} for days in (30, 14))
CHECKS = [OLD, OLD, OLD, Problem("timeout", "No answer."), OLD, NEW, NEW, NEW]


def check_often(database, **options):
    """Each job's row as it was when the job had just ended."""
    rows = []
    for pages in CHECKS:
        job_id = store_scrape(database, SHOP, pages, **options).job_id
        with database.read() as connection:
            rows.append(find_job(connection, job_id, sandbox=options.get("sandbox", False)))
    return rows


def sizes(connection):
    return [connection.scalar(select(func.count()).select_from(table)) for table in (jobs, past_jobs, job_outcomes)]


def test_every_job_is_found_whole_and_in_its_place(database, monkeypatch):
    monkeypatch.setattr(listing, "BATCH_ROWS", 3)
    rows = check_often(database)
    newest = [job.id for job in reversed(rows)]
    with database.read() as connection:
        assert sizes(connection) == [2, 6, 3]
        assert [find_job(connection, job.id) for job in rows] == rows
        assert [find_job(connection, other) for other in (str(uuid4()), "no id")] == [None, None]
        assert [job.id for job in scrape_history(connection, rows[0].shop_id, 5, 1)] == newest[1:6]
        assert job_stats(connection) == {"total": 8, "pending": 0, "running": 0, "completed": 7, "failed": 1}
        # A recheck has no event, and still counts as a reading of its day.
        at = rows[1].completed_at
        assert [page.last_read_at for page in pages_within(connection, rows[0].shop_id, at, at)] == [at, at]
    for limit, offset in [(None, 0), (4, 0), (None, 2), (2, 5), (5, 8)]:
        assert [job.id for job in list_jobs(database, OPERATOR, limit, offset)] == newest[offset:][:limit]


def test_evidence_names_each_check_that_saw_a_text(database):
    rows = check_often(database)
    with database.read() as connection:
        [page] = pages_at_url(connection, f"{SHOP}/terms")
        version = choose_version(connection, page, rows[1].completed_at)
        assert [check["job_id"] for check in checks_that_saw(connection, page, version)] == [
            rows[n].id for n in (0, 1, 2, 4)
        ]
        failures = [failed_check(connection, page, job.completed_at) for job in rows]
        assert [position for position, failure in enumerate(failures) if failure] == [3]


def test_only_its_own_viewer_sees_it(database):
    viewers = {
        Viewer(tag="acme"): check_often(database, limit="acme"),
        Viewer(True): check_often(database, sandbox=True),
    }
    for viewer in (*viewers, Viewer(tag="other")):
        own = [job.id for job in reversed(viewers.get(viewer, []))]
        assert [job.id for job in list_jobs(database, viewer, None, 0)] == own
        with database.read() as connection:
            assert job_stats(connection, viewer)["total"] == len(own)
            every = [job.id for rows in viewers.values() for job in reversed(rows)]
            assert [job_id for job_id in every if reach(connection, viewer, "job_id", job_id)] == own


def test_retention_and_deletion_take_it_too(database):
    rows = check_often(database, limit="acme")
    with database.write() as connection:
        assert [delete_old_jobs(connection, rows[5].created_at, 3) for _ in range(3)] == [3, 2, 0]
        assert (sizes(connection), job_stats(connection)["total"]) == ([1, 2, 2], 3)
        assert job_stats(connection, Viewer(tag="acme"))["total"] == 3
        delete_shop(connection, rows[0].shop_id)
        assert (sizes(connection), job_stats(connection)["total"]) == ([0, 0, 0], 0)


def test_an_upgraded_store_keeps_its_jobs_and_their_counts(restored):  # noqa: F811
    with restored.read() as connection:
        before = [find_job(connection, job_id) for job_id in connection.scalars(select(jobs.c.id)).all()]
        assert job_stats(connection)["total"] == len(before) > 0
    for _ in range(3):
        store_scrape(restored, before[0].url, OLD)
    with restored.read() as connection:
        assert [find_job(connection, job.id) for job in before] == before
        assert job_stats(connection)["total"] == connection.scalar(select(func.count()).select_from(all_jobs))


def test_an_unchanged_recheck_stores_at_most_300_bytes(database):
    """It leaves one row in one table. Copies of that row give its size, with the indexes."""
    check_often(database)
    with database.read() as connection:
        before = {table: len(connection.execute(table.select()).all()) for table in jobs.metadata.sorted_tables}
    store_scrape(database, SHOP, NEW)
    store_scrape(database, SHOP, NEW)
    with database.read() as connection:
        added = {table.name: len(connection.execute(table.select()).all()) - rows for table, rows in before.items()}
        model = connection.execute(select(*past_jobs.c[1:]).limit(1)).mappings().one()
    # A run serves many jobs, and its row goes after a week.
    assert {name: rows for name, rows in added.items() if rows} == {"past_jobs": 2, "runs": 2}
    empty, start = stored_bytes(database), now()
    copies = [{**model, "id": str(uuid4()), "created_at": start + timedelta(seconds=n)} for n in range(3000)]
    with database.write() as connection:
        connection.execute(insert(past_jobs), copies)
    assert (stored_bytes(database) - empty) / len(copies) <= 300
