"""How much a page has changed."""

from collections.abc import Collection
from itertools import takewhile
from operator import eq
from typing import TYPE_CHECKING, NamedTuple

from shopcrawl.content.compare.dates import without_dates
from shopcrawl.content.compare.destinations import diversions
from shopcrawl.content.compare.plain import plain_lines
from shopcrawl.content.compare.typography import even_characters, lead_alike, read_alike, reworded_lines
from shopcrawl.kinds import Level

if TYPE_CHECKING:
    from shopcrawl.content.compare.masks import NoiseMask


# Where more text than this has other words, it is not searched for dates or noise.
MOST_SEARCHED_CHARACTERS = 50_000
# A stamp's label, a mask's neighbours and an address's other lines lie this near to an edit.
_CONTEXT_LINES = 8


class Comparison(NamedTuple):
    level: Level


def compare(old_markdown: str, new_markdown: str, masks: Collection["NoiseMask"] = ()) -> Comparison:
    if old_markdown == new_markdown:
        return Comparison("none")
    old_lines, new_lines = map(plain_lines, _edited_parts(old_markdown, new_markdown))
    if not lead_alike(old_lines, new_lines):
        return Comparison("wording")
    for link in diversions(old_lines, new_lines, old_markdown):
        if not any(link.is_like({*mask.seen.split()}) for mask in masks if mask[:2] == ("link", link.label)):
            return Comparison("wording")
    old, new = ([even_characters(line.text) for line in lines] for lines in (old_lines, new_lines))
    if read_alike(old, new):
        return Comparison("cosmetic")
    edited = reworded_lines(old, new)
    if sum(len(line) for line in (*old, *new) if line in edited) > MOST_SEARCHED_CHARACTERS:
        return Comparison("wording")
    if masks:
        # Few pages have masks, and only these need the phone number and VAT tables.
        from shopcrawl.content.compare.masks import without_noise

        old, new = without_noise(old, masks, edited, is_old=True), without_noise(new, masks, edited)
        if read_alike(old, new):
            return Comparison("cosmetic")
    undated = without_dates(old, edited), without_dates(new, edited)
    return Comparison("date" if undated != (old, new) and read_alike(*undated) else "wording")


def _edited_parts(old_markdown: str, new_markdown: str) -> tuple[str, str]:
    """Both texts from a little before their first difference to a little after their last."""
    old, new = ([line for line in markdown.split("\n") if line] for markdown in (old_markdown, new_markdown))
    for _ in ("start", "end"):
        shared = sum(takewhile(bool, map(eq, old, new)))
        old, new = (lines[max(shared - _CONTEXT_LINES, 0) :][::-1] for lines in (old, new))
    return "\n".join(old), "\n".join(new)
