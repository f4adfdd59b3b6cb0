"""Masks for a page's noise: what differs between two loads made seconds apart."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from shopcrawl.content.compare.alignment import align, gaps
from shopcrawl.content.compare.calendar_words import TOKEN
from shopcrawl.content.compare.destinations import diversions
from shopcrawl.content.compare.plain import plain_lines
from shopcrawl.content.compare.terms import VALUE, has_timing, keeps_facts, loose_values, states_no_terms
from shopcrawl.content.compare.typography import even_characters, reworded_lines
from shopcrawl.content.hashing import checksum_of

# Evened text spells this as three dots, so it never comes from the page.
SLOT = "…"
MOST_MASKS = 20
# Two loads that differ in more lines than this are two pages.
MOST_NOISY_LINES = 50
MOST_ROTATING_LINES = 3
LONGEST_NOISY_LINE = 500
_MOST_REMEMBERED = 200
_ON_TRIAL = "?"
_ANCHOR_LENGTH = 60
_FEWEST_LETTERS = 3
_LONGEST_QUIZ = 80
_CLAUSE = re.compile(r"\S.*?(?:[.,;!?](?= )|[。、|·•]| -(?= (?!\w+ ?[=?]))|$)")
_LABEL = re.compile(r"[^:]{1,40}: ")


class NoiseMask(NamedTuple):
    """Plain values, so `NoiseMask(**stored)` undoes `mask._asdict()`. `str(mask)` says what it covers."""

    kind: Literal["values", "lines", "link"]
    text: str  # with … for what varies; a link's label
    after: str | None = None  # the start of the line above; empty at the top of the page, None for anywhere
    before: str | None = None
    lines: int = 1
    seen: str = ""  # what has come and gone between two loads, parted by blanks: lines' checksums, or a link's signs
    steady: str = ""  # the checksums of new lines that every load showed

    @property
    def place(self) -> "NoiseMask":
        return self._replace(seen="", steady="")

    def joined(self, later: "NoiseMask") -> "NoiseMask":
        """With what later loads showed in the same place."""
        return self._replace(
            seen=_remembered(self.seen, later.seen, later.steady),
            steady=_remembered(self.steady, later.steady, later.seen),
        )

    def __str__(self) -> str:
        if self.kind == "link":
            return f"the target of the link “{self.text}”"
        what = f"“{self.text}”" if self.text != SLOT or self.kind == "values" else "the text"
        places = [f"{side} “{line}”" for side, line in (("after", self.after), ("before", self.before)) if line]
        return f"{what} {' and '.join(places)}".rstrip()


def find_noise(first_markdown: str, second_markdown: str) -> list[NoiseMask]:
    """Masks for the differences that state no terms. Any other difference gets none."""
    first, second = _lines_of(first_markdown), _lines_of(second_markdown)
    edited = reworded_lines(first, second)
    if sum(line in edited for line in (*first, *second)) > 2 * MOST_NOISY_LINES:
        return []
    masks = [*_value_masks(first, second, edited)]
    masks += _line_masks(without_noise(first, masks, edited), without_noise(second, masks, edited))
    for link in diversions(plain_lines(first_markdown), plain_lines(second_markdown), first_markdown):
        masks.append(NoiseMask("link", link.label, seen=" ".join(sorted(link.signs))))
    return [*dict.fromkeys(masks)][:MOST_MASKS]


def without_noise(
    lines: Sequence[str], masks: Collection[NoiseMask], edited: Collection[str], *, is_old: bool = False
) -> list[str]:
    """The lines with … in the masked places. What now states a term there stays as it is.

    A new line is noise only if it has been seen to rotate. An old one cannot be loaded again, and is noise unless it
    has been seen to stay.
    """
    result = list(lines)
    indexes = [index for index, line in enumerate(lines) if line in edited]
    if len(indexes) > MOST_NOISY_LINES:
        return result
    places = {(mask.text, mask.after) for mask in masks if mask.kind == "values"}
    for index in indexes if places else ():
        for clause, template in reversed([*_templates(lines, index)]):
            if places & {(template, None), (template, _anchor(lines, index - 1))}:
                result[index] = result[index][: clause.start()] + template + result[index][clause.end() :]
    seen = {checksum for mask in masks for checksum in mask.seen.split()}
    steady = {checksum for mask in masks for checksum in mask.steady.split()}
    for mask in masks:
        for index in _open_to_rotation(lines, mask):
            checksum = _checksum(lines[index])
            if lines[index] not in edited or (checksum not in steady if is_old else checksum in seen):
                result[index] = mask.text
    return result


class Newcomers:
    """The lines in masked places that no earlier load has shown. Only further loads tell whether they rotate."""

    def __init__(self, old_markdown: str, new_markdown: str, masks: Collection[NoiseMask]) -> None:
        old, new = {*map(_checksum, _lines_of(old_markdown))}, _lines_of(new_markdown)
        self._old = old
        self._shown = {mask: {_checksum(new[at]) for at in _open_to_rotation(new, mask)} for mask in masks}
        self._staying = {mask: shown - old - {*mask.seen.split()} for mask, shown in self._shown.items()}
        self._rotating: defaultdict[NoiseMask, set[str]] = defaultdict(set)

    def __bool__(self) -> bool:
        """Whether every load so far has shown one of them."""
        return any(self._staying.values())

    def check(self, markdown: str) -> None:
        """Take note of a further load. One that lacks the place itself says nothing about it."""
        lines = _lines_of(markdown)
        for mask, staying in self._staying.items():
            if staying and (place := _rotating_place(lines, mask)):
                shown = {_checksum(lines[index]) for index in place}
                self._rotating[mask] |= shown ^ self._shown[mask]
                staying.intersection_update(shown)

    def masks(self) -> list[NoiseMask]:
        """What the loads have shown, for each place that had a newcomer."""
        return [
            mask._replace(seen=" ".join(sorted(self._seen_in(mask))), steady=" ".join(sorted(self._staying[mask])))
            for mask in self._rotating
        ]

    def _seen_in(self, mask: NoiseMask) -> set[str]:
        """A line that gave way to known ones alone may be an edit that some of the shop's servers still lack.

        It is on trial, and is noise only once a later check has seen it give way too.
        """
        rotating, known = self._rotating[mask], {*mask.seen.split()} | self._old
        if rotating - self._shown[mask] - known:
            return rotating
        return {each if not known.isdisjoint((each, _ON_TRIAL + each)) else _ON_TRIAL + each for each in rotating}


def _lines_of(markdown: str) -> list[str]:
    return [even_characters(line.text) for line in plain_lines(markdown)]


def _checksum(line: str) -> str:
    """Without its values, which a mask of their own may cover."""
    letters = "".join(filter(str.isalpha, VALUE.sub("", line))).casefold()
    return checksum_of(letters)


def _remembered(earlier: str, later: str, disproved: str) -> str:
    outdated = {*later.split(), *disproved.split()}
    kept = [each for each in earlier.split() if each not in outdated]
    return " ".join([*kept, *later.split()][-_MOST_REMEMBERED:])


def _open_to_rotation(lines: Sequence[str], mask: NoiseMask) -> Iterator[int]:
    place = _rotating_place(lines, mask) if mask.kind == "lines" else ()
    return (index for index in place if _may_rotate(lines, index, mask.text.removesuffix(SLOT)))


def _value_masks(first: Sequence[str], second: Sequence[str], edited: set[str]) -> Iterator[NoiseMask]:
    steady = {VALUE.sub(SLOT, clause) for line in {*first} - edited for clause in _CLAUSE.findall(line)}
    seen: list[defaultdict[NoiseMask, list[str]]] = [defaultdict(list), defaultdict(list)]
    for lines, said in zip((first, second), seen, strict=True):
        for index in (index for index, line in enumerate(lines) if line in edited):
            for clause, template in _templates(lines, index):
                is_distinct = sum(map(str.isalpha, template)) >= _FEWEST_LETTERS and template not in steady
                mask = NoiseMask("values", template, None if is_distinct else _anchor(lines, index - 1))
                # The count beside a server's timing varies too, though two loads may agree on it.
                said[mask].append(lines[index] if has_timing(lines[index]) else clause[0])
    return (mask for mask, clauses in seen[0].items() if seen[1].get(mask, clauses) != clauses)


def _templates(lines: Sequence[str], index: int) -> Iterator[tuple[re.Match[str], str]]:
    """Each clause that has loose values, and its text with … for them."""
    line = lines[index]
    if len(line) > LONGEST_NOISY_LINE or not VALUE.search(line):
        return
    values = loose_values(line, _above(lines, index))
    for clause in _CLAUSE.finditer(line):
        template = clause[0]
        for value in reversed(values):
            if clause.start() <= value.start and value.stop <= clause.end():
                template = template[: value.start - clause.start()] + SLOT + template[value.stop - clause.start() :]
        if SLOT in template and keeps_facts(lines, index, line[: clause.start()] + template + line[clause.end() :]):
            yield clause, template


def _line_masks(first: Sequence[str], second: Sequence[str]) -> Iterator[NoiseMask]:
    pairs = align(first, second)
    # A page that keeps only its title has been replaced, as by an error.
    if len(pairs) < 2:
        return
    for old, new in gaps(pairs, len(first), len(second)):
        if not 0 < len(old) == len(new) <= MOST_ROTATING_LINES:
            continue
        label = _LABEL.match(first[old.start]) if len(old) == 1 else None
        kept = label[0] if label and second[new.start].startswith(label[0]) else ""
        mask = NoiseMask("lines", kept + SLOT, _anchor(first, old.start - 1), _anchor(first, old.stop), len(old))
        texts = (
            " ".join(lines[gap.start : gap.stop]).removeprefix(kept) for lines, gap in ((first, old), (second, new))
        )
        if _are_unrelated(*texts) and all(
            _rotating_place(lines, mask) == gap and all(_may_rotate(lines, index, kept) for index in gap)
            for lines, gap in ((first, old), (second, new))
        ):
            shown = [*first[old.start : old.stop], *second[new.start : new.stop]]
            yield mask._replace(seen=" ".join(sorted({*map(_checksum, shown)})))


def _are_unrelated(first: str, second: str) -> bool:
    """A line that keeps most of its words was edited. A form's quiz keeps them too."""
    if all(len(text) <= _LONGEST_QUIZ and text.endswith(("?", "=")) for text in (first, second)):
        return True
    words = [{word for word in TOKEN.findall(text.lower()) if word.isalnum()} for text in (first, second)]
    return 2 * len(words[0] & words[1]) <= min(map(len, words)) and words[0] != words[1]


def _rotating_place(lines: Sequence[str], mask: NoiseMask) -> range:
    """Empty unless exactly one place fits."""
    starts = [
        start
        for start in range(len(lines) - mask.lines + 1)
        if _anchor(lines, start - 1) == mask.after and _anchor(lines, start + mask.lines) == mask.before
    ]
    return range(starts[0], starts[0] + mask.lines) if len(starts) == 1 else range(0)


def _may_rotate(lines: Sequence[str], index: int, label: str) -> bool:
    line = lines[index]
    if len(line) > LONGEST_NOISY_LINE or not line.startswith(label):
        return False
    return states_no_terms(line.removeprefix(label), label or _above(lines, index)) and keeps_facts(lines, index, label)


def _above(lines: Sequence[str], index: int) -> str:
    return lines[index - 1][-_ANCHOR_LENGTH:] if index else ""


def _anchor(lines: Sequence[str], index: int) -> str:
    """Without its values, as the neighbour may be a counter."""
    return VALUE.sub(SLOT, lines[index][:LONGEST_NOISY_LINE])[:_ANCHOR_LENGTH] if 0 <= index < len(lines) else ""
