"""What an edit of a page amounts to."""

from typing import Any, NamedTuple


class Change(NamedTuple):
    minor: bool
    facts: list[dict[str, Any]]


def describe_change(old_markdown: str, new_markdown: str, url: str) -> Change:
    return Change(minor=False, facts=[])
