import asyncio

from pytest_twisted import ensureDeferred
from scrapy.utils.defer import deferred_from_coro

from shopcrawl.spiders.reading_line import ReadingLine


@ensureDeferred
async def test_pages_are_read_by_rank_with_other_work_between_them():
    line, done = ReadingLine(), []
    shops = {name: line.join(is_urgent=name == "single") for name in ("old", "deleted", "young", "single")}

    async def read(name):
        await shops[name]()
        done.append(name)
        asyncio.get_running_loop().call_soon(done.append, "-")

    async def main():
        tasks = [asyncio.create_task(read(name)) for name in ("young", "young", "old", "deleted", "single", "old")]
        await asyncio.sleep(0)
        tasks[3].cancel()
        await asyncio.wait(tasks)

    await deferred_from_coro(main())
    assert " ".join(done) == "young - single - old - old - young -"
    assert not line.is_busy
