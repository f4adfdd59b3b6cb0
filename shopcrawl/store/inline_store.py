"""The store for a run whose queries are all short."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate

from sqlalchemy import Connection

from shopcrawl.store.async_store import AsyncStore, P, T
from shopcrawl.store.database import OUTAGES

_TRIES = 20
_PAUSE_SECONDS = 0.001


class InlineStore(AsyncStore):
    """Asks SQLite on the loop itself, which does other work while another run writes.

    That spares each query the hand-over to a thread, and the loop its sleep on the lock. The threads take over when
    the database fails or stays locked.
    """

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        with suppress(*OUTAGES), self.database.read() as connection:
            return query(connection, *args, **kwargs)
        return await super().read(query, *args, **kwargs)

    async def write_shared(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        with suppress(*OUTAGES):
            for _ in range(_TRIES):
                with self.database.write_if_free() as connection:
                    if connection:
                        return query(connection, *args, **kwargs)
                await asyncio.sleep(_PAUSE_SECONDS)
        return await super().write_shared(query, *args, **kwargs)
