import json
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from shopcrawl.cli.app import app
from tests.support.audits import Gate, chain, page
from tests.support.service import SHOPCRAWL, wait_for
from tests.support.site import Reply


def shopcrawl(*arguments, stdin=""):
    return subprocess.run([SHOPCRAWL, *arguments], input=stdin, capture_output=True, text=True, check=False)


def stored(url, *arguments):
    return CliRunner().invoke(app, ["audit-report", url, *arguments])


def test_the_summary_the_files_and_the_exit_code(serve_site, tmp_path):
    site = serve_site(chain(1) | {"/": page("[b]\x1b[2J", "/p1")})
    done = shopcrawl("audit", site.url, "--out", "report", "--threshold", "words_min=3", "--fail-on", "error")
    assert (done.returncode, done.stderr) == (0, "")
    assert "URLs: 2. Issues: 0 errors" in done.stdout
    assert "[b]" in done.stdout
    assert "\x1b" not in done.stdout
    assert "thin_content" not in done.stdout
    assert {file.name for file in (tmp_path / "report").iterdir()} == {
        "pages.csv",
        "links.csv",
        "issues.csv",
        "sitemap.xml",
    }

    again = stored(site.url, "--json", "--fail-on", "warning")
    report = json.loads(again.stdout)
    assert (again.exit_code, report["total_urls"], len(report["issues"])) == (1, 2, report["total_issues"])
    assert {"url", "type", "category", "issue", "details"} <= set(report["issues"][0])


def test_the_password_comes_from_standard_input(serve_site):
    site = serve_site()
    site.fallback = lambda handler: (
        page("Home") if handler.headers["Authorization"] == "Basic YTpi" else Reply(status=401)
    )
    refused = shopcrawl("audit", site.url, "--user", "a", stdin="wrong\n")
    assert (refused.returncode, "status 401" in refused.stderr) == (1, True)
    assert shopcrawl("audit", site.url, "--user", "a", stdin="b\r\n").returncode == 0


def test_ctrl_c_stops_with_a_report_and_a_killed_crawl_gives_way(serve_site, monkeypatch):
    monkeypatch.setenv("SHOPCRAWL_LEASE_SECONDS", "4")
    site = serve_site(chain(2) | {"/p1": page("The home page", "/p2"), "/p2": Gate("")})
    for runs, ending in enumerate((signal.SIGKILL, signal.SIGINT), 1):
        process = subprocess.Popen([SHOPCRAWL, "audit", site.url, "--json"], stdout=subprocess.PIPE, text=True)
        wait_for(lambda runs=runs: site.paths.count("/p2") == runs)
        process.send_signal(ending)
        output = process.communicate()[0]
    report = json.loads(output)
    assert (process.returncode, report["total_urls"], report["crawling"]) == (130, 2, False)
    assert "duplicate_title" in {issue["type"] for issue in report["issues"]}


def test_a_site_is_not_crawled_twice_at_once(serve_site):
    gate = Gate(page("The home page"))
    site = serve_site({"/": gate})
    with subprocess.Popen([SHOPCRAWL, "audit", site.url], stdout=subprocess.DEVNULL) as first:
        wait_for(gate.reached.is_set)
        second = shopcrawl("audit", site.url)
        gate.opened.set()
    assert (first.returncode, second.returncode) == (0, 1)
    assert "is being crawled" in second.stderr


def test_scrapy_crawl_writes_an_item_for_each_url(serve_site, tmp_path):
    hub = {"/": page("The home page", *chain(300))}
    site = serve_site(chain(300) | hub)
    command = [sys.executable, "-m", "scrapy", "crawl", "audit", "-a", f"url={site.url}", "-O", "out.jsonl"]
    subprocess.run(command, check=True)
    items = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert sorted(item["url"] for item in items) == sorted(site.url + path for path in site.pages)
    assert (items[0]["title"], items[0]["status_code"], items[0]["internal_links"]) == ("The home page", 200, 301)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["audit", "not an address"], "not a web address"),
        (["audit", "shop.example", "--concurrency", "0"], "concurrency"),
        (["audit", "shop.example", "--threshold", "colour=1"], "thresholds.colour"),
        (["audit", "shop.example", "--user", "ann:secret"], "name alone"),
        (["audit-report", "shop.example"], "no report"),
    ],
)
def test_bad_input_gets_a_sentence(arguments, message):
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code
    assert message in result.stderr
