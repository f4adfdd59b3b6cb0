"""Turns main content into Markdown."""

import re
from textwrap import indent

from bs4 import Tag
from markdownify import ATX, MarkdownConverter

from shopcrawl.content.ignored import NOTHING_IGNORED, Ignored, remove_patterns
from shopcrawl.content.main_content import MainContent

# Raise this whenever the same HTML starts to give other Markdown: stored versions are then redone from their source.
EXTRACTOR_VERSION = 1

_MARKUP = re.compile(r"[\\`*\[\]]|<(?=[^\s\d=])|&(?=#?\w+;)|~(?=~)|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_MARKER = re.compile(r"(?:#{1,6}(?: |$)|>|[-=]+$)")
_BLANK_LINES = re.compile(r"\n(?: *\n){2,}")


def escape_text(text: str) -> str:
    """Keep a site's text from being read as Markdown or HTML, with no more backslashes than that takes."""
    text = _MARKUP.sub(lambda found: "&lt;" if found[0] == "<" else f"\\{found[0]}", text)
    return f"\\{text}" if _BLOCK_MARKER.match(text) else text


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: set[str]) -> str:
        return escape_text(text).replace("|", r"\|") if "td" in parent_tags else escape_text(text)

    def convert_br(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return "<br>" if "td" in parent_tags else "  \n"

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        # The stock method counts earlier items for each number, which takes quadratic time.
        marker = f"{el['value']}. " if el.has_attr("value") else "- "
        return f"{marker}{indent(text.strip(), ' ' * len(marker)).lstrip()}\n"


_CONVERTER = _Converter(heading_style=ATX, autolinks=False, table_infer_header=True, bs4_options="lxml")


def to_markdown(main: MainContent, ignored: Ignored = NOTHING_IGNORED) -> str:
    markdown = _CONVERTER.convert(main.html)
    if ignored.patterns:
        markdown = _BLANK_LINES.sub("\n\n", remove_patterns(markdown, ignored.patterns))
    return markdown.strip()
