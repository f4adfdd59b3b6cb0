"""The order in which a scrape looks for a shop's pages."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from shopcrawl.clock import now, timestamp
from shopcrawl.content.classify.platforms import UNKNOWN, known_paths
from shopcrawl.content.extract.details import has_contact_details
from shopcrawl.content.extract.template import ShopTemplate
from shopcrawl.content.hashing import hash_of
from shopcrawl.errors import Code, Problem, UnreadableError
from shopcrawl.kinds import Document
from shopcrawl.shops.candidates import OUT_OF_TIME, Candidate, Candidates
from shopcrawl.shops.corrections import Corrections
from shopcrawl.shops.examiner import Examiner
from shopcrawl.shops.findings import Findings, KnownPage, Lead
from shopcrawl.shops.following import HUB_LEVELS, LinkFollower, has_footer_links
from shopcrawl.shops.home import Home
from shopcrawl.shops.last_search import REFUSAL_LIFE, LastSearch
from shopcrawl.shops.reader import Reader
from shopcrawl.shops.reconcile import reconcile
from shopcrawl.shops.recording import Recorder
from shopcrawl.shops.review import Review
from shopcrawl.shops.sightings import Sighting, Suggestion, named_links, ranked_link
from shopcrawl.shops.sitemap_search import SitemapSearch
from shopcrawl.shops.sought import absent_core_documents, core_of, missing_documents
from shopcrawl.shops.surplus import drop_surplus
from shopcrawl.shops.verdicts import SearchRecord

_LINKS_OF_A_SPLASH_PAGE = 4
# After any other failure of a hub page, its links are unknown.
_PERMANENT_FAILURES = frozenset(
    {Code.OTHER_KIND, Code.EMPTY_PAGE, Code.NOT_FOUND, Code.SOFT_404, Code.BLOCKED_BY_ROBOTS, Code.TOO_MANY_PAGES}
    | {Code.NOT_NEEDED, Code.MERGED}
)
_SITEMAP, _GUESS, _RENDERED_FRONT = Sighting("sitemap"), Sighting("guess"), Sighting("rendered_front")


class PageSearch:
    def __init__(
        self,
        reader: Reader,
        home: Home,
        known: Sequence[KnownPage],
        corrections: Corrections,
        template: ShopTemplate,
        record: SearchRecord | None,
    ) -> None:
        self.reader = reader
        self.home = home
        self.scope = home.scope
        self.platform = home.platform or UNKNOWN
        self.live = [page for page in known if not page.removed_at]
        self.last = LastSearch(None if home.is_other_version else record, home.scope)
        self.candidates = Candidates(home, known, corrections)
        self.follower = LinkFollower(home, self.candidates)
        self.examiner = Examiner(reader, home, self.candidates, template)
        self.sitemaps = SitemapSearch(reader.fetcher, home.scope, self.platform)
        self.findings = Findings(home.url, home.scope.name, home.platform, reader.ignored, home.is_other_version)
        self._front = _RENDERED_FRONT if home.page and home.page.is_rendered else Sighting("front")
        self._no_rendering_until = self.last.no_rendering_until
        self._is_finished = False

    async def run(self, deadline: float, review: Review) -> Findings:
        """Whatever has been read by the deadline is kept. Raises UnreadableError if nothing of the shop could be."""
        self._propose_first()
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                await self._search()
                self._is_finished = True
        findings = self.findings
        await review.set_aside_damage(self.live, deadline)
        drop_surplus(self.candidates, self.home)
        findings.has_learnt = self.examiner.learn_template()
        findings.template = self.examiner.template
        if self.home.page and not any(map(_gives_contact_details, self.candidates)):
            self.examiner.read_footer(self.home.page)
        findings.gaps = self._gaps()
        findings.urls_found = len(self.follower.urls.union(self.sitemaps.entries))
        reconcile(findings, self.candidates, self.home, self.live)
        await review.look_twice(findings)
        if self.home.problem and not findings.readings:
            raise UnreadableError(*self.home.problem)
        self.sitemaps.fill_in(findings, had_one=self.home.sitemap is not None)
        self._record()
        return findings

    def _propose_first(self) -> None:
        home, scope = self.home, self.scope
        self.follower.follow(home.links, self._front)
        if home.is_blank:
            self.follower.sources.remove(self._front)
        if typed := home.typed_page:
            self.follower.follow(typed.all_links, Sighting("typed", typed.url))
            if typed.content_type and scope.accepts_link(typed.url):
                self.candidates.propose(Suggestion(typed.url, typed.content_type, Sighting("typed")))
        self.candidates.propose_known(
            page for page in self.live if not home.is_other_version or scope.contains(page.url)
        )
        if not home.links.promised and len(home.links.urls) <= _LINKS_OF_A_SPLASH_PAGE:
            # The shop may lie behind an "Enter" link.
            for url in sorted(filter(scope.contains, home.links.urls)):
                self.candidates.propose(Suggestion(url, None, self._front, is_hub=True))

    async def _search(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self.sitemaps.run(self.home.sitemap))
            await self.examiner.read_waiting()
            # The documents are named, and remembered, while the sitemap's parts are on their way.
            self._missing()
        for url, category in self.sitemaps.promised.items():
            self.candidates.propose(Suggestion(url, category, _SITEMAP))
        self.follower.rank(ranked_link(link, _SITEMAP) for link in self.sitemaps.others())
        if self.sitemaps.is_complete:
            self.follower.sources.add(_SITEMAP)
        await self._follow_links()
        if self._may_draw_its_footer():
            await self._render_front()
            await self._follow_links()
        while links := self.follower.further.take(self._missing()):
            self._try(links)
            await self._follow_links()
        for fallback in (self._misplaced_entries, self._known_paths, self._links_to_other_versions):
            if absent := absent_core_documents(self.candidates):
                self._try(link for link in fallback() if link.documents & absent)
                await self.examiner.read_waiting()
        self.follower.follow_downloads()
        await self.examiner.read_waiting()

    async def _follow_links(self) -> None:
        for _ in range(HUB_LEVELS):
            await self.examiner.read_waiting()
            self.follower.follow_hubs()
        await self.examiner.read_waiting()
        self.follower.follow_texts(self._missing())
        await self.examiner.read_waiting()
        if core_of(missing := self._missing()):
            self.follower.follow_inner_pages(missing)
            await self.examiner.read_waiting()
            self.follower.follow_hubs()
            await self.examiner.read_waiting()

    def _missing(self) -> set[Document]:
        return missing_documents(self.candidates)

    def _try(self, links: Iterable[Suggestion]) -> None:
        """Propose links that promise little, unless the server has had enough, or they were refused lately."""
        if self.reader.fetcher.refusal_by(self.scope.origin):
            return
        missing = self._missing()
        for link in links:
            sign = hash_of(repr((link.seen.text, self.sitemaps.last_modified(link.url), self.reader.render)))[:8]
            if refusal := self.last.refusal_of(link.url, sign, missing):
                self.candidates.pass_over(link, refusal)
            else:
                self.candidates.propose(link, sign)

    def _may_draw_its_footer(self) -> bool:
        page = self.home.page
        if not page or page.is_rendered or self.reader.render == "never" or has_footer_links(self.home.links):
            return False
        if _RENDERED_FRONT.origin in self.last.record["lists"]:
            return not self._no_rendering_until
        return "<script" in page.html.lower() and bool(core_of(self._missing()))

    async def _render_front(self) -> None:
        with suppress(UnreadableError):
            page, unloaded = await self.reader.rendered(await self.reader.fetcher.get(self.home.url))
            links = page.all_links
            if links.seen.keys() - self.home.links.urls:
                self.follower.follow(links, _RENDERED_FRONT)
            elif not any(map(self.scope.is_own, unloaded)):
                self.follower.sources.add(_RENDERED_FRONT)
                self._no_rendering_until = timestamp(now() + REFUSAL_LIFE)

    def _misplaced_entries(self) -> Iterator[Suggestion]:
        return (Suggestion(url, category, _GUESS) for url, category in self.sitemaps.misplaced.items())

    def _known_paths(self) -> Iterator[Suggestion]:
        for category, paths in known_paths(self.platform).items():
            yield from (Suggestion(f"{self.scope.origin}{self.scope.path}/{path}", category, _GUESS) for path in paths)

    def _links_to_other_versions(self) -> Iterator[Suggestion]:
        """Terms in another language are better than none."""
        links = named_links(self.home.links, self._front)
        return (link for link in links if link.category and self.scope.is_related(link.url))

    def _gaps(self) -> set[Lead]:
        gaps: set[Lead] = {"front", "hub"} if self.home.is_blank else set()
        if not self.sitemaps.is_complete:
            gaps.add("sitemap")
        if any(map(_is_unread_hub, self.candidates)):
            gaps.add("hub")
        return gaps

    def _record(self) -> None:
        for candidate in self.candidates:
            if reading := candidate.reading:
                reading.documents = candidate.documents
                reading.was_there |= not (reading.known or self.last.is_added_by_shop(candidate, self.candidates))
        recorder = Recorder(self.candidates, self.last, self.follower.sources)
        self.findings.search = recorder.record(self._no_rendering_until)
        self.findings.blind_spot = self._blind_spot()

    def _blind_spot(self) -> Problem | None:
        if not self._is_finished:
            return OUT_OF_TIME
        if problem := self.home.problem:
            return problem._replace(message=f"The front page, which may link to it, cannot be read. {problem.message}")
        for hub in filter(_is_unread_hub, self.candidates):
            return Problem(hub.problem.code, f"{hub.url}, which may link to it, cannot be read. {hub.problem.message}")
        return self.reader.fetcher.refusal_by(self.scope.origin)


def _is_unread_hub(candidate: Candidate) -> bool:
    return candidate.is_hub and not candidate.reading and candidate.problem.code not in _PERMANENT_FAILURES


def _gives_contact_details(candidate: Candidate) -> bool:
    """A stored contact page counts even if it fails today, so that the footer does not replace it meanwhile."""
    if reading := candidate.reading:
        source = reading.snapshot or reading.known
        return reading.content_type == "contacts" and source is not None and has_contact_details(source.markdown)
    stored = candidate.live
    return stored is not None and stored.content_type == "contacts" and has_contact_details(stored.markdown)
