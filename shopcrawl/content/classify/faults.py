"""Recognises a server's error output, an apology and an age check in a page's text."""

import re
from functools import cache
from typing import Any

from shopcrawl.content.patterns import compile_pattern
from shopcrawl.content.wordlists import pattern

_LONGEST_GATE = 1500
_END_OF_A_PAGE = re.compile(rb"</(?:html|body)\s*>", re.IGNORECASE)


@cache
def _expression(name: str) -> re.Pattern[str]:
    return re.compile(pattern(f"faults.{name}"), re.IGNORECASE | re.MULTILINE)


@cache
def _error_line() -> Any:
    """This one searches whole pages, where Python's own engine would try each message at each letter."""
    return compile_pattern(f"(?im)(?:{pattern('faults.error_output')}).*")


def error_output(text: str) -> list[str]:
    """Each message of a failing program, up to the end of its line."""
    return [found[0] for found in _error_line().finditer(text)]


def has_apology(text: str) -> bool:
    return bool(_expression("apology").search(text))


def is_age_check(text: str, path: str) -> bool:
    """For a front page behind which nothing could be read. Shops also ask for an age in a dialog above their pages."""
    return len(text) < _LONGEST_GATE and bool(_expression("age_check").search(f"{text}\n{path}"))


def has_end_tag(source: bytes) -> bool:
    return bool(_END_OF_A_PAGE.search(source))
