"""Calendars, lists and numbered pages that always offer one more."""

import re
from collections import Counter
from datetime import UTC, datetime
from functools import lru_cache

from shopcrawl.audit.facts import Page
from shopcrawl.audit.url_kinds import origin_of, split_query

# How many pages a series may have that bring no new links, or neither new links nor new words.
LIST_WITHOUT_LINKS = 200
LIST_WITHOUT_WORDS = 20
# Other numbered pages get more room, since plain product pages may differ only in their figures.
OTHERS_WITHOUT_WORDS = 1000
FIRST_YEAR = 1990
YEARS_AHEAD = 5

_CREDIT_FOR_BEING_LISTED = 50

_MONTH = r"(?<![a-z])(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(?:r?uary|ch|il|[ey]|ust|t?ember|ober)?(?![a-z])"
_COUNTING = re.compile(rf"(?:(?<=[=/])-)?[0-9]+|{_MONTH}", re.IGNORECASE)
_DATE = re.compile(
    rf"(?<![0-9a-z])((?:19|2[01])[0-9]{{2}})(?:[-/]|%2F)(?:(?:0?[1-9]|1[0-2])(?![0-9a-z])|{_MONTH})"
    r"|[?&][\w%]*(?:year|date|month|week|day|ym)[\w%]*=((?:19|2[01])[0-9]{2})(?:[0-9]{2}){0,2}(?![0-9])",
    re.IGNORECASE,
)
_NO_DIGITS = b"0123456789"


def wording(page: Page) -> int:
    """The same for texts that differ only in their figures, such as a counter or a date."""
    return hash(page.text.content.encode(errors="replace").translate(None, _NO_DIGITS))


class Series:
    """Judges by what pages bring, not by how many there are, so that a long list of real items is read whole."""

    def __init__(self) -> None:
        self._seen: set[int] = set()
        self._without_links: Counter[str] = Counter()
        self._without_words: Counter[str] = Counter()
        self._exhausted: set[str] = set()

    def observe(self, page: Page) -> None:
        shape, year = _shape(page.url)
        if shape == page.url or page.structured.product:
            return
        query = split_query(page.url)
        series = f"{query.resource} {query.options}" if query.page and not year else shape
        elsewhere = frozenset(link.url for link in page.links if not _continues(link.url, shape, year))
        new_links, new_words = self._is_new(series, elsewhere), self._is_new(series, elsewhere, wording(page))
        if new_links:
            return
        self._without_links[series] += 1
        self._without_words[series] += not new_words
        if query.page or year:
            done = self._without_links[series] > LIST_WITHOUT_LINKS or self._without_words[series] > LIST_WITHOUT_WORDS
        else:
            done = not new_words and self._without_words[series] > OTHERS_WITHOUT_WORDS
        if done:
            self._exhausted.add(page.url)

    def trap(self, url: str, source_url: str) -> str | None:
        (shape, year), (target_shape, target_year) = _shape(source_url), _shape(url)
        if not _continues(url, shape, year):
            # Pages that lists lead to are a catalogue, however alike they are.
            if target_shape in self._without_words and not target_year and not split_query(url).page:
                self._without_words[target_shape] -= _CREDIT_FOR_BEING_LISTED
            return None
        if source_url in self._exhausted:
            return f"Pages like {shape} go on without anything new."
        if target_shape == shape and year and target_year not in (0, year) and _out_of_time(target_year):
            return f"The calendar at {shape} goes on without end."
        return None

    def _is_new(self, *parts: object) -> bool:
        known = len(self._seen)
        self._seen.add(hash(parts))
        return len(self._seen) > known


def _continues(url: str, shape: str, year: int) -> bool:
    """A calendar goes on through all of its views: days, weeks and months."""
    other_shape, other_year = _shape(url)
    return other_shape == shape or bool(year and other_year)


def _out_of_time(year: int) -> bool:
    return not FIRST_YEAR <= year <= datetime.now(UTC).year + YEARS_AHEAD


@lru_cache(maxsize=4096)
def _shape(url: str) -> tuple[str, int]:
    """The URL with N for whatever counts, and its year if it holds a date."""
    origin = origin_of(url)
    rest = url[len(origin) :]
    date = _DATE.search(rest)
    return origin + _COUNTING.sub("N", rest), int(date[1] or date[2]) if date else 0
