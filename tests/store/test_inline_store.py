import asyncio
import sqlite3
import threading

import pytest
from pytest_twisted import ensureDeferred
from scrapy.utils.defer import deferred_from_coro
from sqlalchemy import URL

from shopcrawl.store.database import Database
from shopcrawl.store.inline_store import InlineStore
from shopcrawl.store.opening import migrate
from shopcrawl.store.runs import begin_run, live_runs


@pytest.fixture
def store(tmp_path):
    store = InlineStore(Database(URL.create("sqlite", database=str(tmp_path / "store.db"))))
    migrate(store.database)
    yield store
    store.close()


def begin(connection):
    begin_run(connection, "run", "shop", 60)
    return threading.current_thread()


@ensureDeferred
async def test_a_free_database_is_written_on_the_loop(store):
    assert await deferred_from_coro(store.write_shared(begin)) is threading.current_thread()
    with store.database.read() as connection:
        assert len(live_runs(connection)) == 1
        assert connection.exec_driver_sql("PRAGMA busy_timeout").scalar() > 1000


@pytest.mark.parametrize("locked_seconds", [0, 0.5])
@ensureDeferred
async def test_the_loop_goes_on_while_another_process_writes(store, locked_seconds):
    other = sqlite3.connect(store.database.file, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")

    async def main():
        write = asyncio.create_task(store.write_shared(begin))
        await asyncio.sleep(locked_seconds)
        before = await store.read(live_runs)
        other.close()
        await write
        return len(before), len(await store.read(live_runs))

    assert await deferred_from_coro(main()) == (0, 1)


@ensureDeferred
async def test_a_write_that_fails_leaves_nothing(store):
    def fail(connection):
        begin(connection)
        raise KeyError

    with pytest.raises(KeyError):
        await deferred_from_coro(store.write_shared(fail))
    assert await deferred_from_coro(store.read(live_runs)) == []
