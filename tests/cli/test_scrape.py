import gzip
import json
import os
import signal
import subprocess
import sys
import threading
import zlib
from hashlib import md5
from pathlib import Path

import pytest

from shopcrawl.config import load_config
from shopcrawl.store.jobs.counts import job_stats
from shopcrawl.store.jobs.views import GROUPS
from shopcrawl.store.shops.records import find_shop_by_key
from tests.support.commands import command_path, run
from tests.support.shop import INFO_PAGES, demo_pages
from tests.support.site import Reply, redirect
from tests.support.store import open_database


@pytest.fixture
def shop(serve_site):
    return serve_site(demo_pages())


def lines(finished):
    return {line["url"]: line for line in map(json.loads, finished.stdout.splitlines())}


def stored(query, *arguments):
    database = open_database(load_config())
    with database.read() as connection:
        found = query(connection, *arguments)
    database.close()
    return found


def test_the_demo_writes_its_pages_and_leaves_the_users_store_alone():
    finished = run("shopcrawl", "demo", "--out", "pages")
    assert (finished.returncode, finished.stderr) == (0, "")
    assert "1 shipping, 1 contacts, 3 terms, 1 faq" in finished.stdout
    [delivery] = Path("pages").glob("*/shipping/*.md")
    assert "| United Kingdom | £3.95 | Tracked post |" in delivery.read_text(encoding="utf-8")
    assert not Path(os.environ["SHOPCRAWL_DATA_DIR"]).exists()


def test_a_bad_shop_gives_its_reason_and_stops_no_other(shop, serve_site, database):
    broken = serve_site({"/": Reply("", 500)})
    finished = run("shopcrawl", "scrape", "not a url", broken.url, shop.url, "--json")
    found = lines(finished)
    assert finished.returncode == 1
    assert "not a web address" in found["not a url"]["error"]
    assert (found[broken.url]["status"], found[broken.url]["error_code"]) == ("failed", "http_error")
    pages = [page for group in GROUPS.values() for page in found[shop.url]["result"][group]]
    assert [page["changed"] for page in pages] == [False] * len(INFO_PAGES)
    assert all(page["hash"] == md5(page["content"].encode()).hexdigest() for page in pages)


def test_scrapy_crawl_gives_an_item_a_page(shop):
    for expected in ([], [f"{shop.url}/pages/delivery"]):
        assert run("scrapy", "crawl", "shop", "-a", f"url={shop.url}", "-O", "out.jsonl").returncode == 0
        items = [json.loads(line) for line in Path("out.jsonl").read_text(encoding="utf-8").splitlines()]
        assert {item["url"].removeprefix(shop.url): item["content_type"] for item in items} == INFO_PAGES
        assert list(items[0]) == [
            "url",
            "content_type",
            "content",
            "hash",
            "changed",
            "shop_id",
            "shop_url",
            "job_id",
            "incomplete",
            "documents",
        ]
        assert [item["url"] for item in items if item["changed"]] == expected
        shop.pages["/pages/delivery"] = shop.pages["/pages/delivery"].replace("£3.95", "£4.95")


def test_a_private_host_is_refused_from_a_list_and_through_a_redirect(shop, serve_site):
    typed = serve_site({"/": redirect(shop.url)}, "127.0.0.2")
    Path("shops.csv").write_text(f"Name\tURL\r\nTea\t{shop.url}\r\n", encoding="utf-16")
    found = lines(run("shopcrawl", "scrape", typed.url, "--from", "shops.csv", "--json"))
    assert [found[site.url]["error_code"] for site in (shop, typed)] == ["private_address"] * 2
    assert shop.paths == []


def test_options_stay_with_the_shop_only_if_it_is_watched(shop):
    for watch in ([], ["--watch"]):
        run("shopcrawl", "scrape", shop.url, "--ignore-robots-txt", *watch, check=True)
        row = stored(find_shop_by_key, shop.url.removeprefix("http://"))
        assert (row.schedule_enabled, row.ignore_robots_txt) == ((True, True) if watch else (None, False))


def test_an_interrupt_ends_the_job_as_cancelled(shop):
    asked = threading.Event()
    shop.pages["/pages/faq"] = lambda request: asked.set() or request.rfile.read(1) or None
    with subprocess.Popen([command_path("shopcrawl"), "scrape", shop.url], stdout=subprocess.DEVNULL) as process:
        assert asked.wait(60)
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130
    assert stored(job_stats) == {"total": 1, "pending": 0, "running": 0, "completed": 0, "failed": 1}


def drip(request):
    request.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n")
    for _ in range(300):
        request.wfile.write(b" ")
        threading.Event().wait(0.2)


def gigabyte_of_gzip():
    """One flushed block of a megabyte, repeated; no reader gets as far as the missing checksum."""
    compressor = zlib.compressobj(9, wbits=-15)
    block = compressor.compress(bytes(2**20)) + compressor.flush(zlib.Z_FULL_FLUSH)
    return gzip.compress(b"")[:10] + block * 1024


def test_broken_shops_end_with_their_reasons_among_healthy_ones(serve_site, monkeypatch):
    monkeypatch.setenv("SHOPCRAWL_ALLOW_NETWORKS", "127.0.0.1/32")
    monkeypatch.setenv("SHOPCRAWL_REQUEST_SECONDS", "10")
    faults = [
        ("timeout", lambda request: request.rfile.read(1) or None),
        ("timeout", drip),
        ("redirect_loop", redirect("/")),
        ("too_deep", "<div>" * 100_000),
        ("too_large", Reply(gigabyte_of_gzip(), headers={"Content-Encoding": "gzip"})),
    ]
    expected = {serve_site({"/": answer}).url: code for code, answer in faults}
    expected |= {serve_site(demo_pages()).url: None for _ in range(50)}
    command = [command_path("shopcrawl"), "scrape", "--from", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        process.stdin.write("\n".join(expected))
        process.stdin.close()
        found = [json.loads(line) for line in process.stdout]
        peak_kilobytes = os.wait4(process.pid, 0)[2].ru_maxrss
    assert {line["url"]: line["error_code"] for line in found} == expected
    assert all(len(line["result"]["terms_of_conditions"]) == 3 for line in found if not line["error"])
    assert peak_kilobytes < 1_000_000 or sys.platform != "linux"


def test_help_loads_neither_scrapy_nor_sqlalchemy():
    imports = run("shopcrawl", "--help", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "typer" in imports
    assert not {"scrapy", "sqlalchemy"} & {line.rpartition("|")[2].strip() for line in imports.splitlines()}


def test_the_out_folder_follows_a_move_and_keeps_what_is_unreadable_or_not_ours(shop, tmp_path):
    def names():
        run("shopcrawl", "scrape", shop.url, "--out", str(tmp_path / "out"))
        return {file.stem.rpartition("-")[0] or file.stem for file in tmp_path.glob("out/*/*/*.md")}

    before = names()
    (next(tmp_path.glob("out/*/shipping")) / "notes.md").touch()
    shop.pages |= {"/shipping": shop.pages["/pages/delivery"], "/pages/delivery": redirect("/shipping")}
    shop.pages["/pages/faq"] = Reply("", 403)
    assert names() == before - {"delivery"} | {"shipping", "notes"}


@pytest.mark.parametrize("has_out", [True, False], ids=["in this scrape", "in an earlier one"])
def test_a_removed_page_that_is_still_linked_loses_its_file_and_is_listed_once(shop, has_out):
    run("shopcrawl", "scrape", shop.url, "--out", "out")
    [file] = Path("out").glob("*/faq/*.md")
    copy = file.with_name("faq-20260101.md")
    copy.write_bytes(file.read_bytes())
    del shop.pages["/pages/faq"]
    printed = run("shopcrawl", "scrape", shop.url, *(["--out", "out"] if has_out else [])).stdout
    assert [line.split()[1] for line in printed.splitlines() if "/pages/faq" in line] == ["removed"]
    if not has_out:
        run("shopcrawl", "scrape", shop.url, "--out", "out")
    assert list(file.parent.iterdir()) == [copy]


def test_a_reader_that_leaves_early_causes_no_traceback(shop):
    command = [command_path("shopcrawl"), "scrape", shop.url, f"{shop.url}/", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdout.close()
        assert "Traceback" not in process.stderr.read()
