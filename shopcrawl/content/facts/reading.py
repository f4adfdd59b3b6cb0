"""A page as lines and sentences, and the facts found in them."""

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from shopcrawl.content.sections import heading_level, plain_text

Kind = Literal["email", "phone", "address", "vat_id", "return_window", "free_shipping", "delivery_time", "faq"]

# A longer run without a full stop is a list or a dump, in which words far apart say nothing of each other.
LONGEST_SENTENCE = 600
# A full stop after a short word is more likely an abbreviation's: "ca. 3", "Tel. 030", "St. Louis".
_SENTENCE_END = re.compile(r"(?:(?<=[^\s.]{4}[.!?])|(?<=\b(?:us|it)\.))\s+(?=[^\sa-z\d(+])|(?<=。)")


class Fact(NamedTuple):
    kind: Kind
    value: str
    sentence: str
    details: dict[str, Any]


class Line(NamedTuple):
    markdown: str
    text: str
    heading: str  # the nearest above, or for a table's row its header


def read_lines(markdown: str) -> list[Line]:
    lines: list[Line] = []
    heading = header = ""
    for source in markdown.split("\n"):
        if source.startswith("| ---") and lines:
            header = lines[-1].text
        elif text := plain_text(source).strip("| "):
            lines.append(Line(source, text, header if source.startswith("|") else heading))
            heading = text if heading_level(source) else heading
    return lines


def sentences(line: Line) -> Iterator[str]:
    return (sentence for sentence in _SENTENCE_END.split(line.text) if len(sentence) <= LONGEST_SENTENCE)


def sentence_at(text: str, start: int, end: int) -> str:
    """The sentence around this part of a line, or as much of it as is near."""
    reach = LONGEST_SENTENCE // 2
    first = (text.find(" ", start - reach, start) + 1 or start) if start > reach else 0
    last = max(text.rfind(" ", end, end + reach), end) if end + reach < len(text) else len(text)
    first = max((stop.end() for stop in _SENTENCE_END.finditer(text, first, start + 1)), default=first)
    stop = _SENTENCE_END.search(text, end, last)
    return text[first : stop.start() if stop else last]
