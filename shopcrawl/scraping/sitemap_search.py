"""What a shop's sitemaps say about its information pages."""

from dataclasses import dataclass, field

from shopcrawl.content.languages import language_of
from shopcrawl.content.links import is_catalogue_sitemap, link_category
from shopcrawl.content.platforms import known_sitemaps
from shopcrawl.fetching.fetcher import Fetcher
from shopcrawl.fetching.sitemap_walk import walk_sitemaps
from shopcrawl.kinds import Category, Problem, UnreadableError
from shopcrawl.scraping.scope import Scope
from shopcrawl.sitemaps import SitemapEntry

MOST_SITEMAP_FILES = 12
# Where a sitemap is when robots.txt names none.
_USUAL_PATHS = ("/sitemap.xml", "/sitemap_index.xml")


@dataclass
class SitemapFinds:
    url: str | None = None
    """The first sitemap that could be read."""
    entries: dict[str, SitemapEntry] = field(default_factory=dict)
    promised: dict[str, Category] = field(default_factory=dict)
    problems: dict[str, Problem] = field(default_factory=dict)


async def search_sitemaps(
    finds: SitemapFinds, fetcher: Fetcher, scope: Scope, platform: str, given: str | None
) -> None:
    """Fill `finds` as files arrive, so that a search that runs out of time has not been in vain."""

    def wanted(url: str) -> bool:
        return not is_catalogue_sitemap(url) and language_of(url) in (scope.language, None)

    try:
        listed = [*filter(wanted, (await fetcher.robots(scope.origin)).sitemaps)]
    except UnreadableError:
        listed = []
    bases = dict.fromkeys([scope.origin + scope.path, scope.origin])
    guesses = [[base + path] for path in (*_USUAL_PATHS, *known_sitemaps(platform)) for base in bases]
    for urls in ([given, *listed] if given else listed, *guesses):
        untried = [url for url in urls if url not in finds.problems]
        walk = walk_sitemaps(fetcher, untried, wanted=wanted, most_files=MOST_SITEMAP_FILES, problems=finds.problems)
        async for url, sitemap in walk:
            finds.url = finds.url or url
            for entry in sitemap.entries:
                finds.entries[entry.url] = entry
                if (category := link_category(entry.url)) and scope.holds(entry.url):
                    finds.promised[entry.url] = category
        if finds.url or any(problem.code == "timeout" for problem in finds.problems.values()):
            break
