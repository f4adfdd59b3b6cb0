"""Keeps `shopcrawl serve` busy and prints what it holds: python -m tests.benchmarks.soak [MINUTES]"""

import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil

from tests.benchmarks.measuring import QuietService, control, empty_store, simulator
from tests.support.service import API_KEY

POLLERS = 32
LISTS = {"url_since": "urls", "link_since": "links", "issue_since": "issues"}
MINUTES = float(sys.argv[1]) if sys.argv[1:] else 20


def every(seconds, step, until):
    while time.monotonic() < until:
        step()
        time.sleep(seconds)


def poller(service, statuses):
    """A client of the live status, which appends what it gets and starts afresh with each crawl."""
    client, held = httpx.Client(base_url=service.url, timeout=60, trust_env=False), dict.fromkeys(LISTS, 0)
    client.post("/api/login", json={"username": "soak", "password": API_KEY})

    def poll():
        reply = client.get("/api/crawl_status", params=held)
        statuses[reply.status_code] += 1
        body = reply.json()
        for count, name in LISTS.items():
            held[count] += len(body.get(name, ()))
        if body.get("status") == "running" and body["stats"]["crawled"] < held["url_since"]:
            held.update(dict.fromkeys(LISTS, 0))

    return poll


def report(service, folder, statuses, start):
    # Runs come and go; what must not grow is what stays.
    runs = {run["pid"] for run in service.runs()}
    lasting = [psutil.Process(service.process.pid), *(each for each in service.descendants() if each.pid not in runs)]
    memory = files = logs = 0
    for process in lasting:
        with suppress(psutil.Error):
            memory, files = memory + process.memory_info().rss, files + process.num_fds()
    for log in folder.rglob("*.log"):
        with suppress(OSError):
            logs += log.stat().st_size if log != service.log_file else 0
    jobs = service.client.get("/health").json()["queue_stats"]
    done = f"{jobs['completed']} completed, {jobs['failed']} failed"
    minute = (time.monotonic() - start) / 60
    print(f"| {minute:.0f} | {memory >> 20} | {files} | {logs >> 10} | {done} | {dict(statuses)} |", flush=True)


with simulator(20, products=100, latency_ms=50) as urls, empty_store() as folder, QuietService(folder) as service:
    statuses, start = Counter(), time.monotonic()
    project = service.client.post("/api/v1/projects", json={"url": urls[0]}).json()["id"]

    def scrape_all():
        control(urls[0], "edit")
        statuses[service.client.post("/api/jobs/batch", json={"urls": urls}).status_code] += 1

    def audit():
        statuses[service.client.post(f"/api/v1/projects/{project}/crawls").status_code] += 1

    steps = [(10, scrape_all), (30, audit), (MINUTES * 6, lambda: report(service, folder, statuses, start))]
    steps += [(1, poller(service, statuses)) for _ in range(POLLERS)]
    print("| Minute | MB | Open files | KB of run logs | Jobs | Replies |\n" + "|---" * 6 + "|")
    with ThreadPoolExecutor(len(steps)) as pool:
        for task in [pool.submit(every, seconds, step, start + MINUTES * 60) for seconds, step in steps]:
            task.result()
    report(service, folder, statuses, start)
