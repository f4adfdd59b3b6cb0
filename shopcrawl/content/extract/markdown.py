"""Turns main content into Markdown."""

import re

from shopcrawl.content.extract.ignored import NOTHING_IGNORED, Ignored, remove_patterns
from shopcrawl.content.extract.main_content import MainContent

# Raise this whenever the same HTML starts to give other Markdown: stored versions are then redone from their source.
EXTRACTOR_VERSION = 3

_BLANK_LINES = re.compile(r"\n(?: *\n){2,}")


def to_markdown(main: MainContent, ignored: Ignored = NOTHING_IGNORED) -> str:
    # Slow to import, and most commands convert nothing.
    from shopcrawl.content.extract.converter import CONVERTER

    markdown = CONVERTER.convert_main(main.html)
    if ignored.patterns:
        markdown = _BLANK_LINES.sub("\n\n", remove_patterns(markdown, ignored.patterns))
    return markdown.strip()
