import asyncio
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from time import monotonic

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest_twisted import ensureDeferred

from shopcrawl.fetching.pacing import retry_after_seconds
from tests.support.site import Reply


def in_turn(*replies):
    waiting = list(replies)
    return lambda _: waiting.pop(0)


@pytest.mark.parametrize("failure", [Reply(status=502), Reply(status=503), Reply(status=429), None])
@ensureDeferred
async def test_a_passing_failure_is_retried(get, serve_site, no_back_off, failure):
    assert (await get(serve_site({"/": in_turn(failure, failure, "Hi")}).url)).text == "Hi"


@pytest.mark.parametrize(
    ("reply", "tries"),
    [
        (Reply(status=404), 1),
        (Reply(status=500), 3),
        (Reply(status=429), 5),
        (Reply(status=503, headers={"Retry-After": 3600}), 1),
    ],
)
@ensureDeferred
async def test_a_lasting_status_is_returned(get, serve_site, no_back_off, reply, tries):
    site = serve_site({"/": reply})
    assert ((await get(site.url)).status, site.paths.count("/")) == (reply.status, tries)


@ensureDeferred
async def test_retry_after_pauses_that_host_and_no_other(fetching, serve_site):
    busy = serve_site({"/": Reply(status=429, headers={"Retry-After": 25}), "/next": "Hi"})
    other = serve_site({"/": "Hi"})

    async def work(fetcher):
        refused = asyncio.create_task(fetcher.get(busy.url))
        while "/" not in busy.paths:
            await asyncio.sleep(0.01)
        await fetcher.get(other.url)
        held = asyncio.create_task(fetcher.get(busy.url + "/next"))
        for _ in range(5):
            await fetcher.get(other.url)
        return refused.cancel(), held.cancel()

    assert await fetching(work, concurrency=1) == (True, True)
    assert busy.paths == ["/robots.txt", "/"]


@ensureDeferred
async def test_waiting_is_not_counted_as_the_servers_time(get, serve_site):
    site = serve_site({"/": in_turn(Reply(status=503, headers={"Retry-After": 1}), "Hi")})
    started = monotonic()
    answer = await get(site.url)
    assert monotonic() - started - answer.seconds >= 1


@ensureDeferred
async def test_crawl_delay_spaces_requests(fetching, serve_site):
    site = serve_site({"/robots.txt": "User-agent: *\nCrawl-delay: 0.3", "/": "Hi"})

    async def work(fetcher):
        started = monotonic()
        await asyncio.gather(*(fetcher.get(site.url) for _ in range(3)))
        return monotonic() - started

    assert await fetching(work) >= 0.9


def test_retry_after_may_be_a_date():
    in_an_hour = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    assert retry_after_seconds(in_an_hour) == pytest.approx(3600, abs=60)
    assert retry_after_seconds("Wed, 21 Oct 2015 07:28:00 GMT") == 0


@given(st.text())
def test_any_retry_after_gives_a_wait(value):
    assert retry_after_seconds(value) >= 0
