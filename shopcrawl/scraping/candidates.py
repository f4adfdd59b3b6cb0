"""The pages that a scrape asks for, and what came of each."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from shopcrawl.content.cutting.targets import stable_target
from shopcrawl.content.documents import Document, FooterContacts, recipe_of
from shopcrawl.content.page import Page
from shopcrawl.corrections import Corrections
from shopcrawl.findings import KnownPage, Reading
from shopcrawl.kinds import Category, Problem, UnreadableError
from shopcrawl.scraping.home import Home
from shopcrawl.scraping.reader import Read, Reader

logger = logging.getLogger(__name__)

MOST_PAGES_A_CATEGORY = 30
MOST_HUBS = 6
OVER_THE_LIMIT = Problem(
    "too_many_pages", f"Only {MOST_PAGES_A_CATEGORY} pages of one kind are read. Pin it to add it."
)
OUT_OF_TIME = Problem("shop_timeout", "The time for this shop (SHOPCRAWL_SHOP_SECONDS) ran out.")

# What brought a page up: the user, the shop's links or sitemap, an earlier scrape, or a platform's habits.
Lead = Literal["pin", "link", "store", "guess"]


@dataclass
class Candidate:
    url: str
    promised: Category | None
    lead: Lead
    known: KnownPage | None
    is_hub: bool = False
    asked: bool = False
    document: Document | None = None
    reading: Reading | None = None
    problem: Problem | None = OUT_OF_TIME


class Candidates:
    def __init__(self, reader: Reader, home: Home, known: Iterable[KnownPage], corrections: Corrections) -> None:
        self.reader = reader
        self.home = home
        self.scope = home.scope
        self.recipe = recipe_of(reader.ignored)
        # Live pages come last, and so win over a removed one at the same URL.
        self.known = {self.scope.key(page.url): page for page in sorted(known, key=lambda page: not page.removed_at)}
        self.excluded = {self.scope.key(url) for url in corrections.excluded}
        self.all: dict[str, Candidate] = {}
        self._front_keys = {
            self.scope.key(url) for url in (home.url, self.scope.origin, home.page and home.page.url) if url
        }
        self._admitted: Counter[Category | None] = Counter()
        self.propose(corrections.pinned, "pin")

    def propose(self, promised: Mapping[str, Category], lead: Lead = "link") -> None:
        for url, category in promised.items():
            self._add(url, category, lead)

    def propose_hubs(self, urls: Iterable[str]) -> None:
        for url in urls:
            if candidate := self._add(url, None, "link"):
                candidate.is_hub = True

    def propose_known(self, pages: Iterable[KnownPage]) -> None:
        """A stored page is read again even if nothing links to it: only its own answer can remove it."""
        self.propose({page.url: page.content_type for page in pages if page.source_type != "footer"}, "store")

    async def read_waiting(self) -> None:
        async with asyncio.TaskGroup() as group:
            for candidate in self.all.values():
                if not candidate.asked:
                    candidate.asked = True
                    group.create_task(self._read(candidate))

    def add_footer_contacts(self, page: Page) -> None:
        key = self.scope.key(self.home.url)
        contacts = FooterContacts(page.html, page.url, ignored=page.ignored)
        if contacts.content_type and key not in self.excluded and key not in self.all:
            candidate = self.all[key] = Candidate(self.home.url, "contacts", "link", self.known.get(key), problem=None)
            candidate.reading = self._reading(candidate, Read(self.home.url, contacts))

    def _add(self, url: str, promised: Category | None, lead: Lead) -> Candidate | None:
        url = stable_target(url, url) or url
        key = self.scope.key(url)
        if key in self.excluded or (key in self._front_keys and lead in ("link", "guess")):
            return None
        if candidate := self.all.get(key):
            candidate.promised = candidate.promised or promised
            if (candidate.lead, lead) == ("store", "link"):
                candidate.lead = lead
            return candidate
        candidate = Candidate(url, promised, lead, self.known.get(key))
        self._admitted[promised] += 1
        beyond = self._admitted[promised] - (MOST_PAGES_A_CATEGORY if promised else MOST_HUBS)
        if beyond > 0 and lead != "pin" and not candidate.known:
            if beyond > 1:
                return None
            # The first page past the limit is reported, and stands for the rest.
            candidate.asked, candidate.problem = True, OVER_THE_LIMIT
        self.all[key] = candidate
        return candidate

    async def _read(self, candidate: Candidate) -> None:
        try:
            read = await self.reader.read(candidate.url, candidate.promised, self._conditions(candidate))
            read = read._replace(url=stable_target(read.url, read.url) or read.url)
            candidate.document = read.document
            self._check_substance(candidate, read)
            candidate.reading, candidate.problem = self._reading(candidate, read), None
        except UnreadableError as error:
            candidate.problem = error.problem
        except Exception:
            logger.exception("Could not process %s", candidate.url)
            candidate.problem = Problem("internal_error", "shopcrawl failed on this page; the log has the details.")
        if isinstance(candidate.document, Page):
            candidate.document.drop_tree()

    def _conditions(self, candidate: Candidate) -> dict[str, str]:
        known = candidate.known
        if not known or known.recipe != self.recipe or candidate.is_hub or self.reader.render == "always":
            return {}
        if known.etag:
            return {"If-None-Match": known.etag}
        return {"If-Modified-Since": known.last_modified} if known.last_modified else {}

    def _check_substance(self, candidate: Candidate, read: Read) -> None:
        page, front = read.document, self.home.page
        if not isinstance(page, Page):
            return
        is_front = self.scope.key(read.url) in self._front_keys or (front and page.fingerprint == front.fingerprint)
        if is_front and candidate.lead != "pin":
            raise UnreadableError("soft_404", "The address leads to the shop's front page.")
        only_heading = "\n" not in page.main.text.strip() and page.main.html.startswith("<h")
        # A contact page may well be a heading and a form.
        if not page.main.text.strip() or (only_heading and not page.tree.css_first("form textarea")):
            raise UnreadableError("empty_page", "The page has no text.")

    def _reading(self, candidate: Candidate, read: Read) -> Reading | None:
        known = candidate.known or self.known.get(self.scope.key(read.url))
        document, pinned = read.document, candidate.lead == "pin"
        if document is None:
            assert known, "only a known page is asked for with conditions"
            read = read._replace(etag=known.etag, last_modified=known.last_modified)
        fingerprint = document.fingerprint if document else known and known.fingerprint
        category: Category | None
        if known and (known.fingerprint, known.recipe) == (fingerprint, self.recipe):
            document, category = None, known.content_type
        else:
            category = document.content_type if document else None
        category = candidate.promised if pinned else category
        if category is None or self.scope.key(read.url) in self.excluded:
            return None
        return Reading(
            read.url, category, fingerprint or "", document, known, read.etag, read.last_modified, pinned=pinned
        )
