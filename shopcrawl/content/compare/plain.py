"""Stored Markdown as the lines that a visitor reads.

A CommonMark parser would keep the asterisks of `**Returns:**Within`, which stored versions hold, and lose the numbers
typed before clauses.
"""

import html
import re
from typing import NamedTuple
from urllib.parse import unquote

BULLET = "• "
CELL_BREAK = "\t"

_RULE = re.compile(r"[-*_=`~ ]{3,}|(?=.*\|)(?=.*--)[-:| ]+")
# A plus before a number is a sign, as in "+ 2.00 EUR".
_OPENING = re.compile(r"(?:> ?|(?P<bullet>[-*•] +|\+ +(?![\d€$£]))|(?P<heading>#{1,6}(?: +|$))|\s)*+")
_LINK = re.compile(r'\\.|!?\[((?:\\.|[^\[\]\\])*+)\]\(((?:[^()\s]|\([^()\s]*+\))*+)(?: "[^"]*+")?\)')
_AUTOLINK = re.compile(r"<((?:https?://|[\w.+-]++@)[^\s<>]++)>")
_STRUCK = re.compile(r"~~([^~]++)~~")
_MARK = re.compile(
    r"(?=[\\&*<_`])(?:\\(?P<escaped>[!-/:-@\[-`{-~])|(?P<entity>&#?\w++;)|(?P<space><br ?/?>)"
    r"|(?P<kept>(?<=\s)\*(?=\s)|(?<=\d)\*(?=\d)|(?<=[^\W_])_++(?=[^\W_]))|[*_`]+)"
)
_ANY_MARK = re.compile(r"[\\&*<\[_`~]")
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_CONTACT_SCHEMES = ("mailto", "tel", "sms", "whatsapp", "viber", "skype", "tg")


class ContactLink(NamedTuple):
    label: str
    target: str

    @property
    def is_shown(self) -> bool:
        """Whether the label says what the target is. A number may be shown without its country's prefix."""
        if "@" in self.target:
            return self.target in self.label.lower()
        shown = re.sub(r"\D", "", self.label.replace("(0)", "")).lstrip("0")
        return len(shown) > 2 and self.target.replace(".", "").endswith(shown)


class PlainLine(NamedTuple):
    text: str
    is_heading: bool = False
    is_table_row: bool = False
    contact_links: tuple[ContactLink, ...] = ()
    web_links: tuple[tuple[str, str], ...] = ()
    """The label and the URL of each."""


def plain_lines(markdown: str) -> list[PlainLine]:
    """Without blank lines and rules. A link to an address or a number that its label does not show is spelled out."""
    return [line for line in map(_plain_line, markdown.split("\n")) if line.text]


def plain_text(markdown: str) -> str:
    return "\n".join(map(shown_text, plain_lines(markdown)))


def shown_text(line: PlainLine) -> str:
    return " · ".join(cell or "–" for cell in line.text.split(CELL_BREAK))


def _plain_line(source: str) -> PlainLine:
    source = source.strip().replace(CELL_BREAK, " ")
    if not source or _RULE.fullmatch(source):
        return PlainLine("")
    opening = _OPENING.match(source)
    assert opening, "the pattern may be empty"
    links: list[ContactLink] = []
    web_links: list[tuple[str, str]] = []
    text = source[opening.end() :]
    is_row = text.startswith("|")
    cells = _CELL_BORDER.split(text[1:]) if is_row else [text]
    text = CELL_BREAK.join(_inline(cell, links, web_links) for cell in cells).rstrip()
    bullet = BULLET if opening["bullet"] and text else ""
    return PlainLine(bullet + text, bool(opening["heading"]), is_row, tuple(links), tuple(web_links))


def _inline(source: str, links: list[ContactLink], web_links: list[tuple[str, str]]) -> str:
    def label_of(found: re.Match[str]) -> str:
        if found[2] is None:
            return found[0]
        label = found[1].replace("↗", "")
        if not (target := _contact_target(found[2])):
            if found[2].lower().startswith(("http://", "https://")):
                web_links.append((_MARK.sub(_unmarked, label), found[2]))
            return label
        links.append(link := ContactLink(_MARK.sub(_unmarked, label), target))
        return label if link.is_shown else f"{label} ({target})"

    if not _ANY_MARK.search(source):
        return " ".join(source.split())
    text = _STRUCK.sub(r"[struck out: \1]", _AUTOLINK.sub(r"\1", _LINK.sub(label_of, source)))
    return " ".join(_MARK.sub(_unmarked, text).split())


def _contact_target(href: str) -> str:
    scheme, _, target = unquote(href).lower().partition(":")
    if scheme == "mailto":
        return target.partition("?")[0].rstrip(". ")
    if scheme == "tel":
        return re.sub(r"[-/() ]", "", target)
    return target if scheme in _CONTACT_SCHEMES else ""


def _unmarked(mark: re.Match[str]) -> str:
    return mark["escaped"] or mark["kept"] or html.unescape(mark["entity"] or "") or (" " if mark["space"] else "")
