"""How fast one host is asked, and when a request is tried again."""

import asyncio
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from time import monotonic

from shopcrawl.fetching import limits
from shopcrawl.fetching.fetched import Fetched

# The seconds before each retry. A host that asks us to slow down gets more patience than a broken one.
FAILURE_WAITS = (0.2, 0.6)
THROTTLE_WAITS = {429: (0.5, 1.0, 2.0, 4.0), 503: (0.5, 1.0)}
TRANSIENT_STATUSES = frozenset({408, 500, 502, 504, 520, 522, 524})

FIRST_GAP_SECONDS = 0.05
# A 503 is as often one broken page as an overloaded host, so it slows the other pages less.
LONGEST_GAP_SECONDS = {429: 2.0, 503: 0.25}
RECOVERY = 0.9


class Pace:
    """Spaces the requests to one host: by its Crawl-delay, and further while it answers 429 or 503."""

    def __init__(self) -> None:
        self.crawl_delay = 0.0
        self._gap = 0.0
        self._last_start = float("-inf")
        self._paused_until = 0.0
        self._queue = asyncio.Lock()

    async def admit(self, slots: asyncio.Semaphore) -> None:
        """Wait for this host's turn and acquire a slot. No slot is held while waiting, so other hosts go on."""
        async with self._queue:
            while True:
                if (wait := self._next_start() - monotonic()) > 0:
                    await asyncio.sleep(wait)
                await slots.acquire()
                if self._next_start() <= monotonic():
                    break
                slots.release()
            self._last_start = monotonic()

    def adapt(self, answer: Fetched, wait: float) -> None:
        """Slow down after a refusal, whose retry is due in `wait` seconds, and speed up after any other answer."""
        if answer.status not in LONGEST_GAP_SECONDS:
            self._gap = self._gap * RECOVERY if self._gap > FIRST_GAP_SECONDS / 4 else 0.0
            return
        now = monotonic()
        # Requests that were under way together are refused together, and count as one refusal.
        if now >= self._paused_until:
            self._gap = min(max(2 * self._gap, FIRST_GAP_SECONDS), LONGEST_GAP_SECONDS[answer.status])
        if answer.status == 429 or answer.header("Retry-After"):
            self._paused_until = max(self._paused_until, now + wait)

    def _next_start(self) -> float:
        return max(self._paused_until, self._last_start + max(self.crawl_delay, self._gap))


def retry_wait(answer: Fetched, attempt: int) -> float | None:
    """The seconds to wait before asking again, or None when this answer stands. The first attempt is 0."""
    waits = FAILURE_WAITS if answer.status in TRANSIENT_STATUSES else THROTTLE_WAITS.get(answer.status, ())
    if attempt >= len(waits):
        return None
    asked = retry_after_seconds(answer.header("Retry-After"))
    return max(asked, waits[attempt]) if asked <= limits.RETRY_AFTER_SECONDS else None


def retry_after_seconds(value: str) -> float:
    """Retry-After holds seconds or a date. Anything else asks for no wait."""
    try:
        if value.strip().replace(".", "", 1).isdecimal():
            return float(value)
        moment = parsedate_to_datetime(value)
    except (ValueError, OverflowError):
        return 0.0
    return max(0.0, (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
