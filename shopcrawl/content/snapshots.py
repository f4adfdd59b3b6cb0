"""The kinds of source that become stored Markdown: a page, a PDF, or the contact details in a footer."""

import re
from functools import cached_property
from hashlib import md5
from typing import Self

from w3lib.encoding import html_to_unicode

from shopcrawl.content.capture import Capture, header_pairs
from shopcrawl.content.classify.category import judge_text
from shopcrawl.content.classify.documents import documents_in
from shopcrawl.content.classify.verdict import PageVerdict
from shopcrawl.content.extract.dropped import DroppedBlock, ignored_passages
from shopcrawl.content.extract.ignored import NOTHING_IGNORED, Ignored, remove_patterns
from shopcrawl.content.extract.main_content import MainContent
from shopcrawl.content.extract.markdown import EXTRACTOR_VERSION, to_markdown
from shopcrawl.content.extract.template import NO_TEMPLATE, ShopTemplate
from shopcrawl.content.hashing import hash_of
from shopcrawl.content.page import Page
from shopcrawl.kinds import Category, Document, RenderMode


class FooterContacts(Page):
    source_type = "footer"

    @classmethod
    def of(cls, front: Page) -> Self:
        contacts = cls(front.html, front.url, ignored=front.ignored)
        contacts.capture = front.capture
        return contacts

    @cached_property
    def main(self) -> MainContent:
        # Slow to import, and only a shop with no contact page needs it.
        from shopcrawl.content.extract.footer_contacts import cut_contact_details

        return cut_contact_details(self.tree, self.url)

    @cached_property
    def verdict(self) -> PageVerdict:
        if self.main.text:
            return PageVerdict("contacts", "The front page gives contact details.")
        return PageVerdict(None, "The front page gives no contact details.")

    def use_template(self, template: ShopTemplate, category: Category) -> None:
        """The details are taken from the very blocks that a template drops."""

    def dropped_blocks(self) -> list[DroppedBlock]:
        return ignored_passages(to_markdown(self.main), self.ignored)


class Pdf:
    source_type = "pdf"
    capture: Capture | None = None

    def __init__(
        self, source: bytes, url: str, *, promised: Category | None = None, ignored: Ignored = NOTHING_IGNORED
    ) -> None:
        self.source = source
        self.url = url
        self.promised = promised
        self.ignored = ignored

    @cached_property
    def markdown(self) -> str:
        return remove_patterns(self._whole_markdown, self.ignored.patterns)

    @cached_property
    def _whole_markdown(self) -> str:
        # Few shops publish PDFs, and the others need not load the library.
        from shopcrawl.content.extract.pdf import pdf_to_markdown

        return pdf_to_markdown(self.source)

    def use_template(self, template: ShopTemplate, category: Category) -> None:
        """A PDF has none of the shop's template."""

    def dropped_blocks(self) -> list[DroppedBlock]:
        return ignored_passages(self._whole_markdown, self.ignored)

    @cached_property
    def verdict(self) -> PageVerdict:
        return judge_text(self.url, self.markdown, self.promised)

    @property
    def content_type(self) -> Category | None:
        return self.verdict.category

    @cached_property
    def documents(self) -> list[Document]:
        category = self.content_type
        return documents_in(self.markdown, self.url, category, self.verdict.names) if category else []

    @cached_property
    def fingerprint(self) -> str:
        return md5(self.source, usedforsecurity=False).hexdigest()


Snapshot = Page | Pdf


def reopen(source_type: str, source: bytes, url: str, ignored: Ignored) -> Snapshot:
    """A stored version's source, to be read by today's extractor."""
    if source_type == Pdf.source_type:
        return Pdf(source, url, ignored=ignored)
    kind = FooterContacts if source_type == FooterContacts.source_type else Page
    return kind(source.decode(), url, ignored=ignored)


def as_served(rendered: Snapshot, capture: Capture) -> Snapshot:
    """A rendered page as it was before its scripts ran."""
    if capture.body is None:
        return rendered
    headers = {name.lower(): value for name, value in header_pairs(capture.headers)}
    _, html = html_to_unicode(headers.get("content-type"), capture.body)
    return reopen(rendered.source_type, html.encode(errors="replace"), rendered.url, rendered.ignored)


def recipe_of(ignored: Ignored, template: ShopTemplate = NO_TEMPLATE, render: RenderMode = "auto") -> str:
    """The extractor version, ignore rules, render option and template. Only equal recipes can be compared."""
    rules = "" if ignored == NOTHING_IGNORED else f" {hash_of(repr(ignored))}"
    rules += "" if render == "auto" else f" render:{render}"
    blocks = repr((sorted(template.site_wide), sorted(template.shared), template.is_learnt))
    return f"{EXTRACTOR_VERSION}{rules}" + ("" if template == NO_TEMPLATE else f" template:{hash_of(blocks)}")


def without_template(recipe: str) -> str:
    return re.sub(r" template:\w+", "", recipe)


def render_option_of(recipe: str) -> str:
    found = re.search(r" render:(\w+)", recipe)
    return found[1] if found else "auto"


def is_by_this_extractor(recipe: str) -> bool:
    return recipe.partition(" ")[0] == str(EXTRACTOR_VERSION)
