"""Looks twice before a new wording is recorded: at the shop as a whole, and at each page that differs."""

import asyncio
from collections.abc import Coroutine, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from shopcrawl.content.compare.likeness import survives
from shopcrawl.errors import Code, Problem, UnreadableError
from shopcrawl.shops.candidates import OTHER_KIND, OUT_OF_TIME, Candidate
from shopcrawl.shops.edits import Doubt, Edit, Edits, OpenStored, digest_of
from shopcrawl.shops.examiner import Examiner
from shopcrawl.shops.findings import Findings, KnownPage, UnreadPage
from shopcrawl.shops.outages import SEVERAL, Shape
from shopcrawl.shops.second_look import SecondLook

_ALIKE = Doubt(Problem(Code.TEXT_LOST, "The page has lost its text, and shows the same as others."), needs_days=True)
# A search that has used up the shop's time still leaves this much for second loads.
_LEAST_SECONDS = 10


class Review:
    def __init__(self, examiner: Examiner, open_stored: OpenStored, front: str | None, *, is_accepted: bool) -> None:
        """`front` is the stored FrontSample. Once the user has accepted the site as it is, nothing is doubted."""
        self._examiner = examiner
        self._edits = Edits(open_stored, examiner.reader.render)
        self._front = front
        self._is_accepted = is_accepted
        self._believed: set[Candidate] = set()
        self._arriving = asyncio.Lock()
        self._deadline = 0.0

    async def set_aside_damage(self, live: Sequence[KnownPage], deadline: float) -> None:
        """Before the template is learnt, which damage must not enter. Raises UnreadableError for an outage."""
        self._deadline = max(deadline, asyncio.get_running_loop().time() + _LEAST_SECONDS)
        if self._is_accepted:
            return
        examiner = self._examiner
        for candidate in filter(_has_become_another_page, examiner.candidates):
            examiner.refuse(candidate, OTHER_KIND)
        shape = Shape(examiner.home, [*examiner.candidates], live, await self._edited(), self._front)
        if problem := shape.outage():
            raise UnreadableError(*problem)
        await _all(self._check_damage(candidate, edit, shape) for candidate, edit in shape.unmerged)

    async def look_twice(self, findings: Findings) -> None:
        """Once it is settled which stored page each reading continues."""
        await _all(self._confirm(candidate, edit, findings) for candidate, edit in await self._edited())

    async def _edited(self) -> list[tuple[Candidate, Edit]]:
        examiner = self._examiner
        return [
            (candidate, edit)
            for candidate in examiner.candidates
            if candidate.reading and (edit := await self._edits.of(candidate.reading, examiner.template))
        ]

    async def _check_damage(self, candidate: Candidate, edit: Edit, shape: Shape) -> None:
        first = candidate.snapshot
        assert first, "an edited page has been read"
        doubt = edit.damage(first) or (_ALIKE if candidate in shape.alike else None)
        if doubt is None:
            return
        if len(shape.struck) >= SEVERAL:
            doubt = doubt._replace(needs_days=True)
        if edit.is_believed(doubt, first):
            self._believed.add(candidate)
            return
        again = await self._load(candidate, edit)
        second = again.snapshot if again.reading else None
        if second and not edit.damage(second) and digest_of(second) != digest_of(first):
            self._examiner.take_over(candidate, again)
        else:
            self._examiner.refuse(candidate, doubt.problem)
            candidate.doubted_text = digest_of(first)

    async def _confirm(self, candidate: Candidate, edit: Edit, findings: Findings) -> None:
        reading, first = candidate.reading, candidate.snapshot
        assert reading and first, "an edited page has been read"  # noqa: PT018
        doubt = await SecondLook(edit, reading, partial(self._load, candidate, edit)).doubt()
        if doubt and not (self._is_accepted or candidate in self._believed or edit.is_believed(doubt, first)):
            known = edit.known
            findings.readings = [each for each in findings.readings if each is not reading]
            findings.unread.append(UnreadPage(known.url, known.content_type, doubt.problem, known, digest_of(first)))
            self._examiner.refuse(candidate, doubt.problem)

    async def _load(self, candidate: Candidate, edit: Edit) -> Candidate:
        again = replace(candidate, known=edit.known, snapshot=None, reading=None, problem=OUT_OF_TIME)
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._deadline), self._arriving:
                await self._examiner.begin_new_visit()
            async with asyncio.timeout_at(self._deadline):
                await self._examiner.examine_again(
                    again, is_footer=bool(candidate.reading and candidate.reading.is_footer)
                )
        return again


def _has_become_another_page(candidate: Candidate) -> bool:
    """Nothing links to it, the classifier refuses it, and its text is gone."""
    reading, known = candidate.reading, candidate.live
    if not (reading and reading.is_refused and reading.snapshot and known and candidate.lead == "store"):
        return False
    return reading.fingerprint != known.fingerprint and not survives(known.markdown, reading.snapshot.markdown)


async def _all(steps: Iterable[Coroutine[Any, Any, None]]) -> None:
    async with asyncio.TaskGroup() as group:
        for step in steps:
            group.create_task(step)
