"""`shopcrawl scrape` with several processes."""

import json
import os
import signal
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
from sqlalchemy import select

from shopcrawl.store.jobs.counts import job_stats
from shopcrawl.store.tables.shops import jobs
from tests.shops.pages import shop_with
from tests.support.commands import command_path, run
from tests.support.shop import demo_pages


def test_each_row_is_scraped_once_by_one_of_the_runs(serve_site, database, monkeypatch):
    monkeypatch.setenv("SHOPCRAWL_ALLOW_NETWORKS", "127.0.0.0/8")
    shop, closed = serve_site(shop_with()), serve_site({"/robots.txt": "User-agent: *\nDisallow: /"})
    # More than the runs start with.
    rows = [f"{closed.url},/s{number}" for number in range(70)]
    Path("shops.csv").write_text("\n".join(["url,base_path", *rows, f"{shop.url},"]))
    finished = run("shopcrawl", "scrape", "--from", "shops.csv", "--runs", 2, "--json", "--out", "pages")
    lines = [json.loads(line) for line in finished.stdout.splitlines()]
    assert (finished.returncode, sorted(line["row"] for line in lines)) == (1, list(range(2, 73)))
    assert [line["url"] for line in lines if line["status"] == "completed"] == [shop.url]
    assert len(list(Path("pages").glob("*/*/*.md"))) == 6
    with database.read() as connection:
        run_ids = connection.scalars(select(jobs.c.run_id)).all()
    assert (len(run_ids), len(set(run_ids))) == (71, 2)


@pytest.fixture
def two_waiting_runs(serve_site):
    @contextmanager
    def started():
        asked = threading.Semaphore(0)
        pages = shop_with() | {"/faq": lambda request: asked.release() or request.rfile.read(1) or None}
        command = [command_path("shopcrawl"), "scrape", serve_site(pages).url, serve_site(pages).url, "--runs", "2"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, process_group=0) as process:
            assert asked.acquire(timeout=90)
            assert asked.acquire(timeout=90)
            yield process

    return started


def test_ctrl_c_cancels_the_jobs_of_all_runs(two_waiting_runs, store):
    with two_waiting_runs() as process:
        os.killpg(process.pid, signal.SIGINT)
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 130
    with store.read() as connection:
        assert job_stats(connection) == {"total": 2, "pending": 0, "running": 0, "completed": 0, "failed": 2}


def test_no_run_outlives_a_killed_command(two_waiting_runs):
    with two_waiting_runs() as process:
        assert len(psutil.Process(process.pid).children()) == 2
        process.kill()
        # The runs have this pipe too, so it ends only with them.
        assert process.communicate(timeout=20)[1] == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_the_runs_stop_when_their_results_cannot_be_written(serve_site, store):
    # Their results are more than the pipes between the processes hold.
    urls = [serve_site(demo_pages()).url for _ in range(40)]
    command = [command_path("shopcrawl"), "scrape", *urls, "--json", "--runs", "2"]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, timeout=90, check=False)
    assert done.returncode != 0
    assert b"No space left" in done.stderr
    with store.read() as connection:
        assert job_stats(connection)["running"] == 0
