"""Finds a shop's front page from whichever of its addresses was typed."""

from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode, urlsplit

from shopcrawl.address import Address
from shopcrawl.content.languages import language_of, language_prefix
from shopcrawl.content.links import PageLinks
from shopcrawl.content.page import Page
from shopcrawl.content.platforms import detect_platform
from shopcrawl.fetching.entry import open_entry
from shopcrawl.fetching.fetched import Fetched
from shopcrawl.kinds import Problem, UnreadableError
from shopcrawl.scraping.reader import Reader
from shopcrawl.scraping.scope import Scope, base_path_of, language_of_home, origin_of, site

# After these the shop's other pages may still be readable. After any other, asking on would be rude or useless.
_OF_THE_PAGE_ALONE = frozenset(
    {"http_error", "not_found", "soft_404", "blocked_by_robots", "unsupported_type", "redirect_loop"}
    | {"needs_browser", "render_failed", "too_large", "too_deep"}
)
_PERMANENT = (301, 308)


@dataclass
class Home:
    url: str
    """Where later scrapes start."""
    scope: Scope
    page: Page | None = None
    problem: Problem | None = None
    platform: str | None = None
    moved_to: str | None = None
    """The host that the typed one has left for, for good."""
    typed_sitemap: str | None = None
    links: list[PageLinks] = field(default_factory=list)


@dataclass
class _Door:
    url: str
    fetched: Fetched | None = None
    page: Page | None = None
    problem: Problem | None = None
    links: PageLinks = field(default_factory=lambda: PageLinks({}, [], set()))


async def find_home(reader: Reader, address: Address) -> Home:
    if address.base_path:
        address = address._replace(url=origin_of(address.url) + address.base_path + "/")
    entry = await _knock(reader, address)
    base = address.base_path or base_path_of(entry.url, entry.links)
    front_url = origin_of(entry.url) + base + "/" + _language_query(entry.url)
    front = entry
    if not _is_front(address.url) and entry.url.rstrip("/") != front_url.rstrip("/"):
        front = await _knock(reader, Address(front_url, address.scheme_typed or entry.fetched is not None))
        base = address.base_path or base_path_of(front.url, front.links)
    origin, sites = origin_of(front.url), frozenset({site(address.url), site(front.url)})
    scope = Scope(origin, base, language_of_home(front.url, front.links), sites)
    stays = site(front.url) == site(address.url)
    has_moved = not stays and base in (address.base_path, language_prefix(base)) and _has_left_for_good(entry, front)
    return Home(
        url=(origin + base + "/" + _language_query(front.url)).rstrip("/") if stays or has_moved else address.url,
        scope=scope,
        page=front.page,
        problem=None if entry.page else front.problem,
        platform=detect_platform(front.fetched.text, front.fetched.header_text) if front.fetched else None,
        moved_to=site(front.url) if has_moved else None,
        typed_sitemap=entry.url if entry.problem and entry.problem.code == "unsupported_type" else None,
        links=[front.links] if front is entry else [front.links, entry.links],
    )


async def _knock(reader: Reader, address: Address) -> _Door:
    door = _Door(address.url)
    try:
        door.fetched = await open_entry(reader.fetcher, address)
        door.url = door.fetched.url
        fetched, door.page = await reader.settle(door.fetched)
        door.url, door.links = fetched.url, door.page.all_links
        if reader.wants_browser(door.page) and (reader.render == "always" or not door.links.promised):
            door.page = None
            door.page = await reader.rendered(fetched)
        elif not door.links.promised and door.page.tree.css_first("script"):
            # A script may draw the footer. If not, or with no browser, the sitemap may still name the pages.
            with suppress(UnreadableError):
                door.page = await reader.rendered(fetched)
    except UnreadableError as error:
        if error.problem.code not in _OF_THE_PAGE_ALONE:
            raise
        door.problem = error.problem
    if door.page:
        door.links = door.page.all_links
        door.page.drop_tree()
    return door


def _is_front(url: str) -> bool:
    path = urlsplit(url).path.rstrip("/")
    query = urlsplit(url).query
    return path == language_prefix(path) and query in ("", _language_query(url)[1:])


def _language_query(url: str) -> str:
    """The part of a query that chooses the language."""
    pairs = [pair for pair in parse_qsl(urlsplit(url).query) if language_of(f"?{urlencode([pair])}")]
    return f"?{urlencode(pairs)}" if pairs else ""


def _has_left_for_good(entry: _Door, front: _Door) -> bool:
    """A temporary redirect, or one to a page of a marketplace or a social network, does not make two shops one."""
    if entry.fetched is None or front.page is None or not _is_front(front.url):
        return False
    return all(status in _PERMANENT for url, status in entry.fetched.redirects if site(url) != site(front.url))
