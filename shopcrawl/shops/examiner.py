"""Reads the candidates, and decides of each whether it is one of the four kinds of page."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from shopcrawl.content.classify.scripts import MAX_INTRO_LENGTH
from shopcrawl.content.compare.likeness import survives
from shopcrawl.content.extract.template import ShopTemplate, learn
from shopcrawl.content.page import Page
from shopcrawl.content.snapshots import FooterContacts, Snapshot, recipe_of, without_template
from shopcrawl.errors import Code, Problem, UnreadableError
from shopcrawl.shops.candidates import OTHER_KIND, Candidate, Candidates
from shopcrawl.shops.entry_page import read_entry_page
from shopcrawl.shops.findings import LINKED, KnownPage, Reading
from shopcrawl.shops.home import Home
from shopcrawl.shops.losses import check_for_loss
from shopcrawl.shops.reader import Read, Reader
from shopcrawl.urls.address import Address
from shopcrawl.urls.file_types import is_pdf
from shopcrawl.urls.normalise import without_tracking

logger = logging.getLogger(__name__)

_INTERNAL_ERROR = Problem(Code.INTERNAL_ERROR, "shopcrawl failed on this page; the log has the details.")
_PASSING_FAILURES = (
    Code.HTTP_ERROR,
    Code.TIMEOUT,
    Code.CONNECTION_ERROR,
    Code.SHOP_TIMEOUT,
    Code.RENDER_FAILED,
    Code.THROTTLED,
)
LEADS_TO_EXCLUDED = Problem(Code.OTHER_KIND, "The address leads to a page that is excluded.")


class Examiner:
    def __init__(self, reader: Reader, home: Home, candidates: Candidates, template: ShopTemplate) -> None:
        self.reader = reader
        self.home = home
        self.candidates = candidates
        self.template = template
        self._rules = recipe_of(reader.ignored, render=reader.render)
        self._stored_recipe = recipe_of(reader.ignored, template, reader.render)
        self._pages_read: list[tuple[Candidate, Read]] = []
        self._is_new_visit = False
        reader.wants_screenshot = self._may_be_a_new_version

    async def read_waiting(self) -> None:
        async with asyncio.TaskGroup() as group:
            for candidate in self.candidates:
                if not candidate.asked:
                    candidate.asked = True
                    group.create_task(self._examine(candidate))

    def read_footer(self, front: Page) -> None:
        contacts = FooterContacts.of(front)
        if contacts.content_type and (candidate := self.candidates.add_footer()):
            candidate.snapshot = contacts
            with _noting_failure(candidate):
                self._judge(candidate, Read(candidate.url, contacts))

    async def begin_new_visit(self) -> None:
        """From now on pages are loaded in full, past caches, and by a visitor whom the shop has not seen."""
        if not self._is_new_visit:
            self._is_new_visit = True
            if self.reader.fetcher.start_afresh():
                # The front page's cookies may choose the language or the currency.
                with suppress(UnreadableError):
                    await self.reader.fetcher.get(self.home.url)

    async def examine_again(self, copy: Candidate, *, is_footer: bool) -> None:
        """Load a page once more, into a copy of its candidate."""
        if not is_footer:
            return await self._examine(copy)
        with _noting_failure(copy):
            front = await read_entry_page(self.reader, Address(self.home.page.url if self.home.page else copy.url))
            if front.page is None:
                raise UnreadableError(*front.problem or _INTERNAL_ERROR)
            copy.snapshot = FooterContacts.of(front.page)
            self._judge(copy, Read(copy.url, copy.snapshot))
        return None

    def take_over(self, candidate: Candidate, copy: Candidate) -> None:
        """A second load stands for the first."""
        candidate.snapshot, candidate.reading = copy.snapshot, copy.reading
        others = ((each, read) for each, read in self._pages_read if each is not candidate)
        self._pages_read = [(candidate if each is copy else each, read) for each, read in others]

    def refuse(self, candidate: Candidate, problem: Problem) -> None:
        """A page that was read is not kept after all, and nothing is learnt from it."""
        candidate.reading, candidate.problem = None, problem
        self._pages_read = [(each, read) for each, read in self._pages_read if each is not candidate]

    async def _examine(self, candidate: Candidate) -> None:
        with _noting_failure(candidate):
            read = await self._read(candidate)
            candidate.snapshot = read.snapshot
            if candidate.page:
                self._check_substance(candidate, candidate.page, read)
            self._judge(candidate, read)
            if candidate.page:
                self._pages_read.append((candidate, read))
        if candidate.page:
            candidate.page.drop_tree()

    async def _read(self, candidate: Candidate) -> Read:
        """A URL is asked for without its session id and tracking, and as it was linked if it turns out to need them."""
        plain = without_tracking(candidate.url)
        try:
            read = await self.reader.read(plain, candidate.promised, self._conditions(candidate))
        except UnreadableError as error:
            if moved := self.home.at_present_site(candidate.url):
                return await self.reader.read(moved, candidate.promised)
            if plain == candidate.url or error.problem.code not in (Code.HTTP_ERROR, Code.NOT_FOUND, Code.SOFT_404):
                raise
            return await self.reader.read(candidate.url, candidate.promised)
        if self.home.is_front(read.url) and (moved := self.home.at_present_site(candidate.url)):
            # A former domain often sends all its visitors to the new front page.
            read = await self.reader.read(moved, candidate.promised)
        return read._replace(url=without_tracking(read.url))

    def learn_template(self) -> bool:
        """Whether comparing the pages shows more of the shop's template. If so, they are judged again with it."""
        front = self.home.page
        # One page under two URLs repeats nothing.
        kept = {page.main: page.outline.keys for each in self.candidates if (page := each.page) and each.reading}
        others = {page.main: page.outline.keys for each in self.candidates if (page := each.page) and _is_other(each)}
        home = front.outline.keys if front else frozenset()
        unseen = sum(map(_is_unseen, self.candidates))
        learnt = learn(self.template, home, [*kept.values()], [others[main] for main in others.keys() - kept], unseen)
        if learnt == self.template:
            return False
        self.template = learnt
        for candidate, read in [each for each in self._pages_read if each[0].reading]:
            with _noting_failure(candidate):
                candidate.reading = None
                self._judge(candidate, read)
            if candidate.page:
                candidate.page.drop_tree()
        return True

    def _may_be_a_new_version(self, page: Page) -> bool:
        if known := self.candidates.known_at(page.url):
            page.use_template(self.template, known.content_type)
            return page.fingerprint != known.fingerprint
        candidate = self.candidates.at(page.url)
        return bool(page.content_type or (candidate and candidate.pin))

    def _conditions(self, candidate: Candidate) -> dict[str, str]:
        known = candidate.known
        if not known or not self._is_judged_alike(known, candidate) or candidate.is_hub:
            return {}
        if self._is_new_visit or self.reader.render == "always" or known.recipe != self._stored_recipe:
            return {}
        if known.etag:
            return {"If-None-Match": known.etag}
        return {"If-Modified-Since": known.last_modified} if known.last_modified else {}

    def _is_judged_alike(self, known: KnownPage, candidate: Candidate) -> bool:
        """Whether the same fingerprint, which already reflects the template, means the stored text and category."""
        is_same = without_template(known.recipe) == self._rules and known.pinned == (candidate.lead == "pin")
        return is_same and not self.reader.reads_in_full

    def _check_substance(self, candidate: Candidate, page: Page, read: Read) -> None:
        front, text = self.home.page, page.main.text.strip()
        is_front = self.home.is_front(read.url) or (front and page.main == front.main)
        if is_front and candidate.lead != "pin":
            raise UnreadableError(Code.SOFT_404, "The address leads to the shop's front page.")
        if read.gap or read.unloaded:
            if known := candidate.live:
                page.use_template(self.template, known.content_type)
            check_for_loss(page, read, known, self.home.scope)
        only_heading = "\n" not in text and page.main.html.startswith("<h")
        # A contact page may well be a heading and a form.
        if not text or (only_heading and not page.tree.css_first("form textarea")):
            raise UnreadableError(*read.gap or (Code.EMPTY_PAGE, "The page has no text."))

    def _judge(self, candidate: Candidate, read: Read) -> None:
        known, snapshot = candidate.known or self.candidates.known_at(read.url), read.snapshot
        if snapshot is None:
            assert known, "only a known page is asked for with conditions"
            read = read._replace(etag=known.etag, last_modified=known.last_modified)
        elif known and self._is_judged_alike(known, candidate):
            snapshot.use_template(self.template, known.content_type)
            snapshot = None if snapshot.fingerprint == known.fingerprint else snapshot
        category = snapshot.content_type if snapshot else known and known.content_type
        category = candidate.promised if candidate.lead == "pin" else category
        if not category and read.gap and candidate.promised and _is_introduction(snapshot):
            # The missing text may be what would tell the page's kind.
            raise UnreadableError(*read.gap)
        if self.candidates.excludes(read.url):
            raise UnreadableError(*LEADS_TO_EXCLUDED)
        if is_refused := not category:
            if not (known and snapshot and self._is_still_there(known, snapshot, read.url)):
                raise UnreadableError(*OTHER_KIND)
            # It may have become a list of links. With no validators and a fingerprint apart, each scrape follows them.
            category, candidate.is_hub, read = known.content_type, True, read._replace(etag=None, last_modified=None)
        assert category, "a page with none has been refused"
        if snapshot:
            snapshot.use_template(self.template, category)
        if snapshot and snapshot.ignored.patterns:
            # A pattern that is too slow must fail this page here, and not the whole job in a pipeline.
            _ = snapshot.markdown
        fingerprint = snapshot.fingerprint if snapshot else known and known.fingerprint
        lead = "hub" if candidate.is_hub and not candidate.promised else candidate.lead
        candidate.reading = Reading(
            read.url, category, fingerprint or "", snapshot, known, read.etag, read.last_modified, lead
        )
        candidate.reading.incomplete = read.gap.message if read.gap else None
        candidate.reading.is_unmodified = read.snapshot is None
        if is_refused:
            candidate.reading.is_refused = True
            candidate.reading.fingerprint += " refused"

    def _is_still_there(self, known: KnownPage, snapshot: Snapshot, url: str) -> bool:
        """A stored page is kept whatever the classifier now says, unless it leads to another page."""
        if known.removed_at or known.pinned or known.source_type == "footer":
            return False
        return self.home.scope.key(url) == self.home.scope.key(known.url) or survives(known.markdown, snapshot.markdown)


def _is_introduction(snapshot: Snapshot | None) -> bool:
    return isinstance(snapshot, Page) and len(snapshot.main.text) < MAX_INTRO_LENGTH


def _is_other(candidate: Candidate) -> bool:
    """A page of another kind shows the template too. A copy of the front page or of an error page does not."""
    return not (candidate.reading or candidate.live) and candidate.problem.code in (Code.OTHER_KIND, Code.EMPTY_PAGE)


def _is_unseen(candidate: Candidate) -> bool:
    """Whether it is probably one of the shop's pages, whose blocks this scrape could not compare."""
    if candidate.reading:
        return candidate.reading.is_unmodified and not is_pdf(candidate.url)
    is_linked = candidate.promised is not None and candidate.lead in LINKED
    return candidate.live is not None or (is_linked and candidate.problem.code in _PASSING_FAILURES)


@contextmanager
def _noting_failure(candidate: Candidate) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        candidate.problem = error.problem
    except Exception:
        logger.exception("Could not process %s", candidate.url)
        candidate.problem = _INTERNAL_ERROR
