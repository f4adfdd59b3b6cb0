"""Orders the CPU work of a run's shops."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from heapq import heappop, heappush
from itertools import count

# About one shop's. With one page a pass, the turns between parsing and network code cost a tenth more CPU.
PAGES_A_PASS = 8

_Rank = tuple[bool, int]


class ReadingLine:
    """Lets a few pages be read in each pass of the event loop: a single job's first, and then the oldest shop's.

    Otherwise all shops move in step. Their pages fill the memory together, and then they all wait for the network.
    """

    def __init__(self) -> None:
        self._waiting: list[tuple[_Rank, int, asyncio.Future[None]]] = []
        self._numbers = count()
        self._is_busy = False

    def join(self, *, is_urgent: bool) -> Callable[[], Awaitable[None]]:
        """For a shop. Gives what it awaits before it reads a page."""
        return partial(self._wait, (not is_urgent, next(self._numbers)))

    async def _wait(self, rank: _Rank) -> None:
        loop = asyncio.get_running_loop()
        if not self._is_busy:
            self._is_busy = True
            loop.call_soon(self._call_next)
            return
        turn = loop.create_future()
        heappush(self._waiting, (rank, next(self._numbers), turn))
        await turn

    def _call_next(self) -> None:
        called = 0
        while self._waiting and called < PAGES_A_PASS:
            if not (turn := heappop(self._waiting)[2]).cancelled():
                turn.set_result(None)
                called += 1
        self._is_busy = bool(called)
        if called:
            asyncio.get_running_loop().call_soon(self._call_next)
