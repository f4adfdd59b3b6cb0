"""What a user has asked to leave out of one shop's pages."""

from time import monotonic
from typing import NamedTuple

import regex
from selectolax.lexbor import LexborHTMLParser, SelectolaxError

from shopcrawl.kinds import UnreadableError

MAX_RULE_LENGTH = 500
PATTERN_SECONDS = 1.0


class Ignored(NamedTuple):
    """CSS selectors of elements to drop from the page, and regular expressions to drop from its Markdown."""

    selectors: tuple[str, ...] = ()
    patterns: tuple[str, ...] = ()


NOTHING_IGNORED = Ignored()


def check_ignored(ignored: Ignored) -> None:
    """Raise ValueError, with a sentence for the user, for a selector or pattern that cannot be used."""
    for rule in (*ignored.selectors, *ignored.patterns):
        if not rule.strip() or len(rule) > MAX_RULE_LENGTH:
            raise ValueError(f"A selector or pattern must have 1 to {MAX_RULE_LENGTH} characters.")
    for selector in ignored.selectors:
        try:
            LexborHTMLParser("").css(selector)
        except SelectolaxError:
            raise ValueError(f"{selector!r} is not a valid CSS selector.") from None
    for pattern in ignored.patterns:
        try:
            regex.compile(pattern, regex.MULTILINE)
        except regex.error as error:
            raise ValueError(f"{pattern!r} is not a valid regular expression: {error}.") from None


def remove_patterns(markdown: str, patterns: tuple[str, ...]) -> str:
    """All patterns together get PATTERN_SECONDS; past that the page is refused, since half-removed text would alarm."""
    deadline = monotonic() + PATTERN_SECONDS
    for pattern in patterns:
        try:
            markdown = regex.sub(pattern, "", markdown, flags=regex.MULTILINE, timeout=max(deadline - monotonic(), 0))
        except TimeoutError:
            message = f"The ignore pattern {pattern!r} takes too long on this page. Simplify it."
            raise UnreadableError("slow_pattern", message) from None
    return markdown
