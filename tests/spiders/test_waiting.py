"""Shops whose server asks them to wait."""

from collections import Counter
from itertools import pairwise
from time import monotonic, time

import pytest
from pytest_twisted import ensureDeferred
from scrapy.crawler import CrawlerRunner

from shopcrawl.clock import now
from shopcrawl.config import load_config
from shopcrawl.fetching import limits
from shopcrawl.fetching.attempt import Attempt
from shopcrawl.fetching.budget import pace
from shopcrawl.fetching.budget.servers import Paces, server_at
from shopcrawl.fetching.budget.table import table_in
from shopcrawl.shops.limits import SHOPS_AT_ONCE
from shopcrawl.shops.order import Order, order_done
from shopcrawl.spiders import scraping
from shopcrawl.spiders import shop as shop_spider
from shopcrawl.store.jobs.submitting import Submission, submit_jobs
from shopcrawl.store.jobs.views import find_job
from shopcrawl.store.jobs.waiting import keep_progress
from shopcrawl.store.pages.captures import find_capture
from shopcrawl.store.pages.known import known_pages
from shopcrawl.store.shops.viewer import OPERATOR
from shopcrawl.urls.address import parse_address
from tests.support.commands import run
from tests.support.edge import Edge
from tests.support.settings import project_settings
from tests.support.shop import INFO_PAGES, page
from tests.support.site import Reply


def refusal(seconds):
    return Reply("Too many requests", 429, "text/plain", {"Retry-After": seconds})


@pytest.fixture
def short_waits(monkeypatch):
    """A refusal is waited for in the queue, and is over in half a second."""
    monkeypatch.setattr(limits, "HOLD_SECONDS", 0.05)
    monkeypatch.setattr(pace, "LOWEST_RATE", 50)
    monkeypatch.setitem(pace.LONGEST_GAP_SECONDS, 429, 0.01)


@pytest.fixture
def crawl(store, monkeypatch):
    """Gives the jobs of the addresses, in the order in which they ended. Without any, it serves the queue."""
    monkeypatch.setenv("SHOPCRAWL_ALLOW_NETWORKS", "127.0.0.0/8")
    monkeypatch.setattr(shop_spider, "IDLE_SECONDS", 0.1)

    async def run_spider(*urls, run_id=None):
        ended = []

        def note(outcome):
            ended.append(outcome.job_id)

        runner = CrawlerRunner(project_settings())
        crawler = runner.create_crawler("shop")
        crawler.signals.connect(note, order_done)
        await runner.crawl(crawler, orders=[*map(Order, urls)] or None, _job=run_id)
        return jobs_of(store, ended)

    return run_spider


def submit(store, *urls):
    with store.write() as connection:
        submitted = submit_jobs(connection, [Submission(url, parse_address(url)) for url in urls], OPERATOR)
    return [job.job_id for job in submitted]


def jobs_of(store, job_ids):
    with store.read() as connection:
        return [find_job(connection, job_id) for job_id in job_ids]


def is_whole(job):
    return job.status == "completed" and (len(job.result["pages"]), job.result["unread"]) == (len(INFO_PAGES), [])


@ensureDeferred
async def test_all_shops_behind_an_edge_end_whole(crawl, serve_site, monkeypatch):
    monkeypatch.setattr(limits, "HOLD_SECONDS", 0.5)
    edge = Edge(burst=60, rate=60, retry_after=1)
    jobs = await crawl(*(edge.shop(serve_site).url for _ in range(40)))
    assert [is_whole(job) for job in jobs] == [True] * 40
    assert edge.refused < 0.15 * edge.answered


@ensureDeferred
async def test_time_behind_other_shops_sends_a_job_back_before_it_is_up(crawl, serve_site, monkeypatch):
    monkeypatch.setattr(scraping, "Attempt", lambda packed, _, **options: Attempt(packed, 0.3, **options))
    edge, waits = Edge(burst=1000, rate=0, retry_after=0), []
    monkeypatch.setattr(scraping, "keep_progress", lambda *args: waits.append(args[3]) or keep_progress(*args))
    paces = Paces(table_in(load_config().data_dir))
    for origin in ("http://a.example", "http://b.example"):
        paces.note_refusal(server_at(origin, "127.0.0.1"), 429, pause=0.01, asked=0.01)
    with paces.table.edit("127.0.0.0/24", pace.Pace) as learnt:
        learnt.rate, learnt.window, learnt.refused_at = 25, 600, time()
    jobs = await crawl(*(edge.shop(serve_site).url for _ in range(4)))
    assert all(map(is_whole, jobs))
    assert waits
    assert all(reason.startswith("Other shops") for reason in waits)


@pytest.mark.parametrize(("host", "is_single"), [("127.0.0.1", True), ("127.0.0.2", False)])
@ensureDeferred
async def test_shops_that_wait_hold_up_no_other(crawl, store, serve_site, host, is_single):
    closed = Edge(burst=0, rate=0, retry_after=600)
    healthy = Edge(burst=100, rate=0, retry_after=0).shop(serve_site, host=host)
    urls = [closed.shop(serve_site).url for _ in range(SHOPS_AT_ONCE + 4)]
    waiting = submit(store, *urls)
    await crawl(run_id="first")
    healthy_id, *_ = submit(store, healthy.url, *([] if is_single else urls))
    await crawl(run_id="second")
    assert is_whole(*jobs_of(store, [healthy_id]))
    assert {(job.status, job.tries, bool(job.not_before)) for job in jobs_of(store, waiting)} == {("pending", 0, True)}
    assert closed.refused <= 17


@ensureDeferred
async def test_another_node_keeps_the_pause(crawl, store, serve_site, monkeypatch, tmp_path):
    edge = Edge(burst=0, rate=0, retry_after=600)
    submit(store, edge.shop(serve_site).url, edge.shop(serve_site).url)
    await crawl(run_id="first")
    monkeypatch.setenv("SHOPCRAWL_DATABASE_URL", str(store.engine.url))
    monkeypatch.setenv("SHOPCRAWL_DATA_DIR", str(tmp_path / "other node"))
    later, refused = submit(store, edge.shop(serve_site).url, edge.shop(serve_site).url), edge.refused
    await crawl(run_id="second")
    assert edge.refused == refused
    assert all("asked for a pause" in job.wait_reason for job in jobs_of(store, later))


@ensureDeferred
async def test_a_shop_goes_on_where_it_was_refused_with_its_cookies(scrape, shop, short_waits):
    answered, cookies, asked = Counter(), set(), []

    def three_at_a_time(reply):
        def answer(request):
            asked.append(request.path)
            if len(asked) % 4 == 0:
                return refusal(0.1)
            answered[request.path] += 1
            if request.path in INFO_PAGES:
                cookies.add(request.headers["Cookie"])
            return reply(request) if callable(reply) else reply

        return answer

    shop.pages["/"] = Reply(shop.pages["/"], headers={"Set-Cookie": "currency=EUR"})
    shop.pages = {path: three_at_a_time(reply) for path, reply in shop.pages.items()}
    seen = await scrape(shop.url, {"CONCURRENT_REQUESTS_PER_DOMAIN": 1})
    assert (seen.kinds, seen.unread, cookies) == (INFO_PAGES, {}, {"currency=EUR"})
    assert seen.stats["shopcrawl/jobs/postponed"] >= 2
    assert answered["/robots.txt"] == answered["/"] == 1


@ensureDeferred
async def test_a_kept_answer_is_evidence_of_when_it_arrived(scrape, shop, store, short_waits):
    faq, asked_at = shop.pages["/pages/faq"], []

    def refuse_once(_):
        asked_at.append(now())
        return faq if len(asked_at) > 1 else refusal(0.1)

    shop.pages["/pages/faq"] = refuse_once
    seen = await scrape(shop.url, {"CONCURRENT_REQUESTS_PER_DOMAIN": 1})
    before = shop.paths[: shop.paths.index("/pages/faq")]
    with store.read() as connection:
        captures = [find_capture(connection, known.version_id) for known in known_pages(connection, seen.shop.id)]
    early = {capture.url.removeprefix(shop.url) for capture in captures if capture.at < asked_at[0]}
    assert early == INFO_PAGES.keys() & before != set()


@ensureDeferred
async def test_a_page_that_stays_refused_costs_only_itself(scrape, shop, short_waits):
    shop.pages["/pages/faq"] = refusal(0.1)
    seen = await scrape(shop.url, {"CONCURRENT_REQUESTS_PER_DOMAIN": 1})
    assert (seen.unread, len(seen.pages)) == ({"/pages/faq": "http_error"}, len(INFO_PAGES) - 1)
    assert shop.paths.count("/pages/faq") == limits.URL_REFUSALS


@pytest.mark.parametrize(("seconds", "tries"), [(0.1, limits.URL_REFUSALS), (86400, 1)])
@ensureDeferred
async def test_a_shop_that_stays_refused_fails_with_no_path_guessed(scrape, serve_site, short_waits, seconds, tries):
    site = serve_site({"/robots.txt": "User-agent: *"})
    site.fallback = refusal(seconds)
    assert "429" in (await scrape(site.url)).problem.message
    assert site.paths == ["/robots.txt", *["/"] * tries]


@ensureDeferred
async def test_what_was_not_looked_for_after_a_refusal_is_not_missing(scrape, serve_site):
    contact = page("Contact", "<p>Write to help@shop.example, or call +44 20 7946 0958.</p>")
    site = serve_site({"/": page("Home", links={"/contact": "Contact"}), "/contact": contact})
    site.pages["/sitemap.xml"] = Reply(status=429)
    seen = await scrape(site.url, {"RETRY_ENABLED": False, "CONCURRENT_REQUESTS_PER_DOMAIN": 1})
    assert set(site.paths) == {"/robots.txt", "/", "/contact", "/sitemap.xml"}
    assert (seen.coverage["shipping"]["state"], seen.coverage["shipping"]["code"]) == ("unreadable", "throttled")


def test_the_command_says_what_a_shop_waits_for(shop):
    front, refusals = shop.pages["/"], [refusal(limits.HOLD_SECONDS)]
    shop.pages["/"] = lambda _: refusals.pop() if refusals else front
    done = run("shopcrawl", "scrape", shop.url)
    assert done.returncode == 0
    assert f"{shop.url} waits until" in done.stderr
    assert "has asked for a pause" in done.stderr


def test_processes_share_a_crawl_delay(serve_site):
    asked, delay = [], 0.1

    def answer(request):
        asked.append(monotonic())
        return (
            page("Contact", "<p>Write to help@shop.example.</p>") if request.path.endswith("/") else Reply(status=404)
        )

    site = serve_site({"/robots.txt": f"User-agent: *\nCrawl-delay: {delay}\nDisallow: /\nAllow: /*/$"})
    site.fallback = answer
    run("shopcrawl", "scrape", "--runs", 2, *(f"{site.url}/seller-{name}/" for name in "abcdef"))
    assert len(asked) >= 6
    assert sum(later - earlier for earlier, later in pairwise(asked)) > 0.7 * delay * (len(asked) - 1)
