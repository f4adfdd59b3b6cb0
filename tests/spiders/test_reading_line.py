import asyncio

from pytest_twisted import ensureDeferred
from scrapy.utils.defer import deferred_from_coro

from shopcrawl.spiders.reading_line import PAGES_A_PASS, ReadingLine


@ensureDeferred
async def test_pages_are_read_by_rank_with_other_work_between_them():
    line, done = ReadingLine(), []
    shops = {name: line.join(is_urgent=name == "single") for name in ("old", "deleted", "young", "single")}

    async def read(name):
        await shops[name]()
        done.append(name)
        asyncio.get_running_loop().call_soon(done.append, "-")

    async def main():
        names = ["young", "young", "deleted", *["old"] * PAGES_A_PASS, "single"]
        tasks = [asyncio.create_task(read(name)) for name in names]
        await asyncio.sleep(0)
        tasks[2].cancel()
        await asyncio.wait(tasks)
        await read("young")

    await deferred_from_coro(main())
    assert [name for name in done if name != "-"] == ["young", "single", *["old"] * PAGES_A_PASS, "young", "young"]
    assert done[2 : PAGES_A_PASS + 3] == ["single", *["old"] * (PAGES_A_PASS - 1), "-"]
