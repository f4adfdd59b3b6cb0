"""Loads a page with a new wording again, to tell an edit from noise and from a passing fault."""

from collections.abc import Awaitable, Callable

from shopcrawl.content.snapshots import Snapshot
from shopcrawl.errors import Code, Problem
from shopcrawl.shops.candidates import Candidate
from shopcrawl.shops.edits import Doubt, Edit
from shopcrawl.shops.findings import Reading

_BY_TURNS = Doubt(Problem(Code.UNSTEADY, "The page shows the stored wording and another by turns."), needs_days=True)
# One of three rotating lines shows this many times in a row once in 243 tries.
_MOST_LOADS_OF_A_NEWCOMER = 5


class SecondLook:
    """Gives the reading its noise and, where the first load was at fault, the text of a later one."""

    def __init__(self, edit: Edit, reading: Reading, load: Callable[[], Awaitable[Candidate]]) -> None:
        assert reading.snapshot, "an edited page has been read"
        self._edit = edit
        self._reading = reading
        self._first = reading.snapshot
        self._load = load

    async def doubt(self) -> Doubt | None:
        again = await self._watch_newcomers(await self._load())
        doubt = await self._judge(again) if again and self._edit.is_reworded(self._first) else None
        self._reading.noise = [*self._edit.learnt, *self._reading.noise]
        return doubt

    async def _watch_newcomers(self, again: Candidate) -> Candidate | None:
        """Load until each new line in a rotating place has given way to another, or is seen to stay.

        Returns the load by which the rest of the page is judged, or None if a later load has settled all of it.
        """
        edit, loads, last = self._edit, 0, again
        newcomers = edit.newcomers(self._first)
        if not newcomers:
            return again
        while last.snapshot and last.reading and not edit.damage(last.snapshot):
            newcomers.check(last.snapshot.markdown)
            loads += 1
            if not newcomers or loads == _MOST_LOADS_OF_A_NEWCOMER:
                edit.learnt = newcomers.masks()
                if newcomers or not edit.is_reworded(self._first) or edit.is_reworded(last.snapshot):
                    return again
                # The newcomer is on trial. It is not stored, so that the next check looks at it again.
                self._reading.take_text_of(last.reading)
                return None
            last = await self._load()
        return last

    async def _judge(self, again: Candidate) -> Doubt | None:
        edit = self._edit
        second, reading = again.snapshot, again.reading
        if second is None or reading is None:
            return _unconfirmed(again.problem)
        if not edit.is_reworded(second):
            return await self._after_the_stored_wording(second, reading)
        if (damage := edit.damage(second)) and not edit.damage(self._first):
            return _unconfirmed(damage.problem)
        if damage and self._reading.is_footer:
            # The footer is read only after the other pages' damage has been set aside.
            return damage
        await self._after_a_new_wording(second, reading)
        return None

    async def _after_the_stored_wording(self, second: Snapshot, of_second: Reading) -> Doubt | None:
        """A third load tells a passing fault from noise, which would differ again."""
        edit = self._edit
        third, _ = await self._third() or (second, of_second)
        noise = edit.new_masks(second, third)
        if edit.agree(self._first, third) and edit.known.problem_code != Code.UNSTEADY:
            # An edit that has reached only some of the shop's servers looks so too, and a mask would hide it for good.
            noise = [mask for mask in noise if mask.kind == "values"]
        self._reading.noise = noise
        if edit.is_reworded(third, noise):
            return _BY_TURNS
        self._reading.take_text_of(of_second)
        return None

    async def _after_a_new_wording(self, second: Snapshot, of_second: Reading) -> None:
        edit, first, reading = self._edit, self._first, self._reading
        reading.noise = edit.new_masks(first, second)
        if reading.is_footer and second.markdown == first.markdown:
            # The front page was first read before it could be known to need a screenshot.
            reading.take_text_of(of_second)
        counters = [mask for mask in reading.noise if mask.kind == "values"]
        if edit.agree(first, second, counters) or not edit.is_reworded(first, reading.noise):
            return
        # A change is about to be recorded, and the two loads differ on what it is.
        if last := await self._third():
            third, of_third = last
            noise = edit.new_masks(second, third)
            if not edit.is_reworded(third, counters):
                reading.noise = counters
                reading.take_text_of(of_third)
            elif edit.agree(second, third, noise):
                reading.noise = noise
                reading.take_text_of(of_second)

    async def _third(self) -> tuple[Snapshot, Reading] | None:
        """None if it fails or is damaged."""
        last = await self._load()
        if last.snapshot is None or last.reading is None or self._edit.damage(last.snapshot):
            return None
        return last.snapshot, last.reading


def _unconfirmed(problem: Problem) -> Doubt:
    return Doubt(
        Problem(Code.UNSTEADY, f"The page has a new wording, which a second load did not confirm. {problem.message}")
    )
