"""Everything that is done with shops, on saved ones."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

import httpx

from shopcrawl import compare, read_page
from shopcrawl.store.jobs.views import GROUPS
from tests.benchmarks.measuring import QuietService, control
from tests.support.receiver import Receiver
from tests.support.service import free_port, wait_for
from tests.support.site import Site

COMMANDS = """
    shops; shops --missing returns --json; shops --out shops.xlsx; changes; changes --out changes.xlsx; diff {url}
    history {url}; show {url}; evidence {url} --out page.wacz; pages {shop}; facts {shop}; export {shop} --out pages
    explain {shop}; explain {shop} {url}; noise {shop}; sections; search days; search returns days --any
    correct {shop} --ignore-selector .promotion; ids {shop} --tag first; headers {shop}; notify list; keys list
"""
READS = """
    /api/jobs /api/jobs/{job} /api/shops /api/shops?missing=returns&count=true /api/shops/export
    /api/shops/export?format=xlsx /api/shops/{id} /api/shops/{id}/results /api/shops/{id}/pages /api/shops/{id}/facts
    /api/shops/{id}/export /api/shops/{id}/corrections /api/shops/{id}/noise /api/shops/{id}/coverage
    /api/shops/{id}/explain /api/shops/{id}/explain/page?url={url} /api/changes /api/changes?fact=return_window
    /api/changes.atom /api/changes/export /api/changes/export?format=xlsx /api/pages/{page} /api/pages/{page}/events
    /api/pages/{page}/versions /api/pages/{page}/diff /api/pages/{page}/diff?format=text /api/pages/{page}/evidence
    /api/sections /api/search?q=days /api/search?q=returns+days&match=any /api/endpoints /health /readyz /metrics
""".split()
SCREENS = """
    #/shops #/shops/{id} #/shops/{id}/coverage #/shops/{id}/facts #/shops/{id}/changes #/shops/{id}/scrapes
    #/shops/{id}/settings #/pages/{page} #/pages/{page}/diff #/pages/{page}/history #/changes #/search?q=days
    #/notifications #/service
""".split()


@contextmanager
def saved_shops(folder, scale):
    command = [sys.executable, "-m", "tests.benchmarks.features.saved_shops", folder, str(scale), str(free_port())]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()
        finally:
            process.terminate()


def time_shops(watch, saved, scale):
    with saved_shops(saved, scale) as urls, Site({"/hook": (receiver := Receiver())}) as site:
        (watch.folder / "shops.txt").write_text("\n".join(urls))
        scrape = "scrape --from shops.txt --render never --json"
        watch.command(scrape, "scrape --from, first")
        watch.command(scrape, "scrape --from, unchanged")
        watch.command("notify add {hook}", hook=f"{site.url}/hook")
        control(urls[0], "edit")
        results = map(json.loads, watch.command(scrape, "scrape --from, edited").splitlines())
        result = next(line["result"] for line in results if line["url"].rstrip("/") == urls[0])
        edited = [page for group in GROUPS.values() for page in result[group] if page["changed"]]
        page = max(edited, key=lambda page: len(page["content"]))
        watch.command("notify send")
        assert receiver.accepted
        watch.command("scrape {shop} --render never", shop=urls[0])
        for line in filter(None, map(str.strip, COMMANDS.replace("\n", ";").split(";"))):
            watch.command(line, shop=urls[0], url=page["url"])
        _time_library(watch, page)
        _time_service(watch, urls, page["url"])
        watch.command("delete {shop} --yes", shop=urls[0])


def _time_library(watch, page):
    html, text = httpx.get(page["url"], trust_env=False).content, page["content"]
    watch.best("Python", "read_page", lambda: read_page(html, page["url"]).markdown)
    watch.best("Python", "compare", lambda: compare(text, text.replace("e", "a", 50)).level)


def _time_service(watch, urls, url):
    with QuietService(watch.folder) as service:
        client = service.client

        def batch():
            client.post("/api/jobs/batch", json={"urls": urls, "render": "never"}).raise_for_status()
            wait_for(lambda: not _unfinished(client), seconds=600, pause=0.1)

        watch.once("API", "POST /api/jobs/batch, unchanged, to its end", batch)
        job = watch.once("API", "POST /api/jobs, to its end", lambda: service.finished(service.submit(urls[0])))
        pages = client.get(f"/api/shops/{job['shop_id']}/pages").json()["pages"]
        page_id = next(page["id"] for page in pages if page["url"] == url)
        names = {"job": job["job_id"], "id": job["shop_id"], "page": page_id, "url": url}
        wait_for(lambda: not service.runs())
        for path in READS:
            watch.get(service, path, **names)
        watch.screens(service, SCREENS, **names)
        with watch.agent(os.environ) as call:
            call("list_shops")
            for tool in ("list_pages", "get_facts"):
                call(tool, shop=urls[0])
            for tool in ("read_page", "get_diff"):
                call(tool, page=url)
            call("search", query="how many days for returns")
            call("get_changes")
            call("scrape_shop", url=urls[0])
        shop_ids = [
            shop["id"] for shop in client.get("/api/shops?limit=200").json()["shops"] if shop["id"] != names["id"]
        ]
        watch.send(service, "POST", "/api/shops/bulk", {"action": "tag", "shop_ids": shop_ids, "tags": ["all"]})
        watch.send(service, "PATCH", "/api/shops/{id}/corrections", {"ignore_selectors": [".offer"]}, **names)
        watch.send(service, "DELETE", "/api/shops/{id}", id=shop_ids[0])


def _unfinished(client):
    stats = client.get("/health").json()["queue_stats"]
    return stats["pending"] + stats["running"]
