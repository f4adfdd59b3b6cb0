"""Lets the number of shops that a run scrapes at once follow the CPU and the memory that are free."""

import asyncio
from time import process_time
from typing import Any

import psutil

from shopcrawl.shops.limits import FEWEST_SHOPS_AT_ONCE, MOST_SHOPS_AT_ONCE, SHOPS_AT_ONCE, SHOPS_IN_A_LARGE_RUN

_TICK_SECONDS = 0.05
# A timer that fires later than this had to wait for work: the run's own, or another process's.
_LATE_SECONDS = 0.01
# A run that has used more of a tick than this is no idle one, though the timer was on time.
_BUSY_SECONDS = _TICK_SECONDS / 3
# About three times as many shops a second as one core finishes, so that a burst of answers cannot swamp it.
_STEP = 4
_LARGEST_GROWING_RUN = 220 << 20
_LEAST_FREE_MEMORY = 256 << 20


def next_limit(limit: int, taken: int, *, is_busy: bool, run_bytes: int, has_grown: bool, free_bytes: int) -> int:
    if free_bytes < _LEAST_FREE_MEMORY:
        return FEWEST_SHOPS_AT_ONCE
    if run_bytes > _LARGEST_GROWING_RUN:
        # A process seldom shrinks, but uses again what it has freed.
        wanted = max(limit - _STEP * has_grown, SHOPS_IN_A_LARGE_RUN)
    else:
        wanted = limit if is_busy else min(limit, taken) + _STEP
    return min(max(wanted, SHOPS_AT_ONCE), MOST_SHOPS_AT_ONCE)


class Slots:
    """A limit that falls stops no job: it only holds back the next ones."""

    def __init__(self) -> None:
        self.taken = 0
        self._limit = SHOPS_AT_ONCE
        self._has_changed = asyncio.Event()

    @property
    def free(self) -> int:
        return max(self._limit - self.taken, 0)

    def take(self, task: asyncio.Task[Any]) -> None:
        """Until the task ends."""
        self.taken += 1
        task.add_done_callback(self._give_back)

    async def wait(self) -> None:
        while not self.free:
            self._has_changed.clear()
            await self._has_changed.wait()

    async def sit_out(self, seconds: float) -> None:
        """Sleep in a task that has a slot, which others may use meanwhile."""
        self.taken -= 1
        self._has_changed.set()
        try:
            await asyncio.sleep(seconds)
            await self.wait()
        finally:
            self.taken += 1

    async def adjust(self) -> None:
        """Runs until it is cancelled."""
        clock, process = asyncio.get_running_loop().time, psutil.Process()
        largest = 0
        while True:
            due, cpu = clock() + _TICK_SECONDS, process_time()
            await asyncio.sleep(_TICK_SECONDS)
            lag, size = clock() - due, process.memory_info().rss
            self._limit = next_limit(
                self._limit,
                self.taken,
                is_busy=lag > _LATE_SECONDS or process_time() - cpu > _BUSY_SECONDS,
                run_bytes=size,
                has_grown=size > largest,
                free_bytes=psutil.virtual_memory().available,
            )
            largest = max(largest, size)
            self._has_changed.set()

    def _give_back(self, _: asyncio.Task[Any]) -> None:
        self.taken -= 1
        self._has_changed.set()
