"""Refuses a page that nests too deeply, before the parser, whose time grows with the square of the depth, sees it."""

import re
from collections import Counter

from selectolax.lexbor import LexborHTMLParser

from shopcrawl.kinds import UnreadableError

MAX_DEPTH = 5000

# Comments and raw text are matched whole, so that markup inside them does not count.
_TAG = re.compile(
    r"<(?:!--.*?(?:-->|\Z)|(script|style|textarea)\b.*?(?:</\1|\Z)|(/?)([a-z][^\s/<>]*+)([^<>]*+))",
    re.DOTALL | re.IGNORECASE,
)
# Elements that are void, or that the next of their kind closes.
_NEVER_PILE_UP = frozenset(
    "a area base body br col colgroup dd dt embed form head hr html img input li link meta option p param source "
    "tbody td tfoot th thead tr track wbr".split()
)
_INLINE = frozenset("b big code em font i label nobr s small span strike strong sub sup tt u".split())


def parse_html(html: str) -> LexborHTMLParser:
    check_nesting(html)
    return LexborHTMLParser(html)


def check_nesting(html: str) -> None:
    if html.count("<") > MAX_DEPTH and _nests_too_deeply(html):
        raise UnreadableError("too_deep", f"The page nests more than {MAX_DEPTH:,} elements inside each other.")


def _nests_too_deeply(html: str) -> bool:
    stack: list[str] = []
    open_now: Counter[str] = Counter()
    for tag in _TAG.finditer(html):
        _, closes, name, attributes = tag.groups("")
        name = name.lower()
        if not name or name in _NEVER_PILE_UP:
            continue
        if not closes:
            if not (open_now["svg"] and attributes.endswith("/")):
                stack.append(name)
                open_now[name] += 1
                if len(stack) > MAX_DEPTH:
                    return True
        # An end tag also closes what was left open inside it, but an inline one cannot close a block.
        elif open_now[name] and (name not in _INLINE or stack[-1] in _INLINE):
            while (closed := stack.pop()) != name:
                open_now[closed] -= 1
            open_now[name] -= 1
    return False
