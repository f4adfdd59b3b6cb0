"""The order in which a scrape looks for a shop's pages."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from shopcrawl.clock import now
from shopcrawl.content.cutting.details import has_contact_details
from shopcrawl.content.links import PageLinks
from shopcrawl.content.page import Page
from shopcrawl.content.platforms import UNKNOWN, known_paths
from shopcrawl.corrections import Corrections
from shopcrawl.findings import Findings, KnownPage, Unread
from shopcrawl.kinds import CATEGORIES, Category, UnreadableError
from shopcrawl.schedule import choose_frequency
from shopcrawl.scraping.candidates import OUT_OF_TIME, Candidate, Candidates
from shopcrawl.scraping.home import Home
from shopcrawl.scraping.reader import Reader
from shopcrawl.scraping.reconcile import reconcile
from shopcrawl.scraping.scope import site
from shopcrawl.scraping.sitemap_search import SitemapFinds, search_sitemaps

HUB_LEVELS = 2


class Visit:
    def __init__(self, reader: Reader, home: Home, known: Sequence[KnownPage], corrections: Corrections) -> None:
        self.reader = reader
        self.home = home
        self.scope = home.scope
        self.platform = home.platform or UNKNOWN
        self.candidates = Candidates(reader, home, known, corrections)
        self.live = [page for page in known if not page.removed_at]
        self.sitemaps = SitemapFinds()
        self.links = list(home.links)

    async def run(self, deadline: float, *, last_scope: str | None, last_sitemap: str | None) -> Findings:
        """Whatever has been read by the deadline is kept. Raises UnreadableError if nothing of the shop could be."""
        same_scope = last_scope == self.scope.name
        for links in self.links:
            self._propose(links, self.scope.welcomes)
        self.candidates.propose_known(page for page in self.live if same_scope or self.scope.holds(page.url))
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                await self._search(self.home.typed_sitemap or last_sitemap)
        if self.home.page and not any(map(_gives_contact_details, self.candidates.all.values())):
            self.candidates.add_footer_contacts(self.home.page)
        findings = self._findings(same_scope)
        if self.home.problem and not findings.readings:
            raise UnreadableError(*self.home.problem)
        return findings

    async def _search(self, sitemap_url: str | None) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(
                search_sitemaps(self.sitemaps, self.reader.fetcher, self.scope, self.platform, sitemap_url)
            )
            await self.candidates.read_waiting()
        self.candidates.propose(self.sitemaps.promised)
        await self._follow_hubs()
        for last_resort in (self._links_of_found_pages, self._known_paths, self._links_to_other_versions):
            if missing := self._missing():
                leads = {url: category for url, category in last_resort() if category in missing}
                self.candidates.propose(leads, "guess" if last_resort == self._known_paths else "link")
                await self.candidates.read_waiting()

    async def _follow_hubs(self) -> None:
        followed: set[str] = set()
        for _ in range(HUB_LEVELS):
            for hub in [each for each in self.candidates.all.values() if _is_hub(each) and each.url not in followed]:
                followed.add(hub.url)
                assert isinstance(hub.document, Page)
                self.links.append(hub.document.all_links)
                self._propose(hub.document.all_links, self._welcomes_from(hub.document))
            await self.candidates.read_waiting()

    def _propose(self, links: PageLinks, welcome: Callable[[str], bool]) -> None:
        self.candidates.propose({url: category for url, category in links.promised.items() if welcome(url)})
        self.candidates.propose_hubs(filter(welcome, links.hubs))

    def _welcomes_from(self, page: Page) -> Callable[[str], bool]:
        """A help centre that the shop sent us to may link within itself."""
        if self.scope.is_own(page.url):
            return self.scope.welcomes
        return lambda url: site(url) == site(page.url) or self.scope.holds(url)

    def _missing(self) -> set[Category]:
        """A stored page that fails today still fills its category: a stand-in would come and go as a change."""
        missing = set(CATEGORIES)
        for candidate in self.candidates.all.values():
            known, problem = candidate.known, candidate.problem
            if candidate.reading:
                missing.discard(candidate.reading.content_type)
            elif known and not known.removed_at and problem and problem.code != "not_found":
                missing.discard(known.content_type)
        return missing

    def _links_of_found_pages(self) -> Iterable[tuple[str, Category]]:
        for candidate in self.candidates.all.values():
            if candidate.reading and isinstance(page := candidate.document, Page) and self.scope.is_own(page.url):
                yield from (link for link in page.links.items() if self.scope.welcomes(link[0]))

    def _known_paths(self) -> Iterable[tuple[str, Category]]:
        for category, paths in known_paths(self.platform).items():
            yield from ((f"{self.scope.origin}{self.scope.path}/{path.lstrip('/')}", category) for path in paths)

    def _links_to_other_versions(self) -> Iterable[tuple[str, Category]]:
        """Terms in another language are better than none."""
        return (link for link in self.home.links[0].promised.items() if self.scope.is_related(link[0]))

    def _findings(self, same_scope: bool) -> Findings:
        findings = Findings(self.home.url, self.scope.name, self.home.platform, self.reader.ignored, self.sitemaps.url)
        findings.urls_found = len(set(self.sitemaps.entries).union(*(links.urls for links in self.links)))
        reconcile(findings, self.candidates.all.values(), self.scope)
        self._settle_unasked(findings, same_scope)
        self._choose_frequency(findings)
        return findings

    def _settle_unasked(self, findings: Findings, same_scope: bool) -> None:
        """Stored pages that were no candidates: excluded ones, another version's, or a footer's details."""
        settled = {reading.known.id for reading in findings.readings if reading.known}
        settled |= {candidate.known.id for candidate in self.candidates.all.values() if candidate.known}
        for page in self.live:
            if page.id in settled:
                continue
            if page.source_type != "footer" or not same_scope or self.scope.key(page.url) in self.candidates.excluded:
                findings.retired.append(page)
            elif self.home.page:
                findings.removed.append(page)
            else:
                findings.unread.append(Unread(page.url, page.content_type, self.home.problem or OUT_OF_TIME, page))

    def _choose_frequency(self, findings: Findings) -> None:
        entries = self.sitemaps.entries
        by_key = {self.scope.key(url): entries[url] for url in self.sitemaps.promised}
        found = (entries.get(page.url) or by_key.get(self.scope.key(page.url)) for page in findings.readings)
        kept = [entry for entry in found if entry]
        findings.last_modified = max((entry.lastmod for entry in kept if entry.lastmod), default=None)
        findings.frequency = choose_frequency((entry.changefreq for entry in kept), findings.last_modified, now())


def _is_hub(candidate: Candidate) -> bool:
    """A link that promised a page and led to none has often led to a list of them."""
    return isinstance(candidate.document, Page) and (candidate.is_hub or not (candidate.reading or candidate.problem))


def _gives_contact_details(candidate: Candidate) -> bool:
    """A stored contact page counts even if it fails today, so that no footer stands in for it meanwhile."""
    if reading := candidate.reading:
        category, source = reading.content_type, reading.document or reading.known
    elif candidate.known and not candidate.known.removed_at:
        category, source = candidate.known.content_type, candidate.known
    else:
        return False
    return category == "contacts" and source is not None and has_contact_details(source.markdown)
