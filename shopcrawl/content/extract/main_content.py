"""Extracts a page's main content, without its boilerplate."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from shopcrawl.content.extract.answers import add_declared_answers
from shopcrawl.content.extract.boxes import Box
from shopcrawl.content.extract.captions import read_lone_pictures
from shopcrawl.content.extract.choosing import choose_content
from shopcrawl.content.extract.dropped import DroppedBlock, dropped_blocks
from shopcrawl.content.extract.ignored import NOTHING_IGNORED, Ignored, check_ignored
from shopcrawl.content.extract.opening_links import drop_opening_links
from shopcrawl.content.extract.own_text import with_own_text
from shopcrawl.content.extract.pruning import prune
from shopcrawl.content.extract.reading import read_boxes
from shopcrawl.content.extract.reasons import DropReason
from shopcrawl.content.extract.repeated import without_repeated
from shopcrawl.content.extract.script_dates import script_written_dates
from shopcrawl.content.extract.template import NO_TEMPLATE, ShopTemplate, block_keys
from shopcrawl.content.extract.writing import write_content
from shopcrawl.content.head import base_url

__all__ = ["NOTHING_IGNORED", "Ignored", "MainContent", "Outline", "check_ignored", "cut_main_content"]


class MainContent(NamedTuple):
    """`html` holds only h1-h6, p, br, lists, tables, blockquote, a, b, i and s. `text` has a line for each block."""

    html: str
    text: str


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Boxes form no cycles, yet the garbage collector would go through a page's thousands again and again."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class Outline:
    """A page's blocks, each kept or dropped by what the page alone shows. It leaves the tree as it is."""

    def __init__(
        self, tree: LexborHTMLParser, url: str, ignored: Ignored = NOTHING_IGNORED, *, reads_all: bool = False
    ) -> None:
        """`reads_all` also copies the text of what is surely boilerplate, which only `dropped` needs."""
        self.content = Box("body", {})
        # Each search walks the whole tree, so one serves three purposes.
        found = tree.css("base, script:not([src])")
        self._base_url = base_url(tree, url) if any(node.tag == "base" for node in found) else url
        if tree.body is None:
            return
        with _collector_paused():
            left_out = {node.mem_id for selector in ignored.selectors for node in tree.css(selector)}
            live = set(script_written_dates(tree.body, found))
            self.content = read_boxes(tree.body, left_out, live, reads_all=reads_all)
            if any("json" in (node.attrs.get("type") or "").lower() and "FAQPage" in node.text() for node in found):
                add_declared_answers(self.content, tree)
            prune(self.content)
            choose_content(self.content)
            drop_opening_links(self.content)
            read_lone_pictures(self.content)

    @cached_property
    def keys(self) -> frozenset[int]:
        """What a shop's template is learnt from."""
        return block_keys(self.content)

    @cached_property
    def main(self) -> MainContent:
        return MainContent(*write_content(self.content, self._base_url))

    def main_within(self, template: ShopTemplate, *, is_contact_page: bool) -> MainContent:
        """The main content, given what the shop's other pages show."""
        content = self._within(template, is_contact_page=is_contact_page)
        return self.main if content is self.content else MainContent(*write_content(content, self._base_url))

    def dropped(self, template: ShopTemplate, *, is_contact_page: bool) -> list[DroppedBlock]:
        content = self._within(template, is_contact_page=is_contact_page)
        noise: list[str] = []
        write_content(content, self._base_url, noise)
        return [*dropped_blocks(content), *(DroppedBlock(DropReason.NOISE, "", line) for line in noise)]

    def _within(self, template: ShopTemplate, *, is_contact_page: bool) -> Box:
        if template == NO_TEMPLATE or not self.keys:
            return self.content
        content = with_own_text(self.content, template) if template.is_learnt else self.content
        content = without_repeated(content, template, is_contact_page=is_contact_page)
        return content if content.size else self.content


def cut_main_content(tree: LexborHTMLParser, url: str, ignored: Ignored = NOTHING_IGNORED) -> MainContent:
    return Outline(tree, url, ignored).main
