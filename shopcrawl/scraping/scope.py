"""Which URLs belong to the shop, and to the language version that was asked for."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from shopcrawl.address import site_of
from shopcrawl.content.languages import language_of, language_prefix
from shopcrawl.content.links import PageLinks

if TYPE_CHECKING:
    from tldextract import TLDExtract

# Services that host one customer's help centre on a subdomain, or its legal texts under an id.
_HOSTED = re.compile(
    r"https?://(?:(?!www\.|support\.|help\.)[\w-]+\."
    r"(?:zendesk\.com|gorgias\.help|freshdesk\.com|helpscoutdocs\.com|reamaze\.com|helpdocs\.io|kustomer\.help)/"
    r"|(?:[\w-]+\.)?(?:iubenda\.com|termly\.io|itrk\.legal|termsfeed\.com|privacypolicies\.com)/.*\d)"
)
_INDEX_FILE = re.compile(r"/(?:index|default)\.(?:html?|php|aspx?)$")
_SHARE_UNDER_A_BASE = 0.8
_SHORTEST_BRAND = 4

_site = lru_cache(4096)(site_of)


@dataclass(frozen=True)
class Scope:
    origin: str
    path: str
    language: str | None
    sites: frozenset[str]
    """The shop's host, and those that it was reached through."""

    @property
    def name(self) -> str:
        return f"{self.path} {self.language or ''}".strip()

    def is_own(self, url: str) -> bool:
        return site(url) in self.sites

    def holds(self, url: str) -> bool:
        """Whether a URL is this shop's and this version's by its form alone, as one from a sitemap must be."""
        return self.is_own(url) and _is_under(url, self.path) and language_of(url) == self.language

    def welcomes(self, url: str) -> bool:
        """Whether a link leads to this version, or to a page that all versions share."""
        if language_of(url) not in (self.language, None):
            return False
        if not self.is_own(url):
            return self.is_related(url)
        return _is_under(url, self.path) or self.path == language_prefix(self.path)

    def is_related(self, url: str) -> bool:
        """Whether a link stays with this business, unlike one to a carrier's or a payment provider's terms."""
        if self.is_own(url) or _HOSTED.match(url):
            return True
        own, other = _domains()(self.origin), _domains()(url)
        if (own.domain, own.suffix) == (other.domain, other.suffix):
            return True
        branded = len(own.domain) >= _SHORTEST_BRAND and own.domain in (other.domain, *other.subdomain.split("."))
        return branded or (is_pdf(url) and "cdn" in other.fqdn)

    def key(self, url: str) -> str:
        """The same for the spellings of one page, also after the shop has moved to another domain."""
        parts = urlsplit(url)
        path = _INDEX_FILE.sub("", unquote(parts.path).lower()).rstrip("/")
        # A file's query only defeats caches.
        query = "" if is_pdf(url) else urlencode(sorted(parse_qsl(parts.query, keep_blank_values=True)))
        return f"{'' if self.is_own(url) else site(url)}{path}?{query}"


def site(url: str) -> str:
    try:
        return _site("/".join(url.partition("?")[0].split("/", 3)[:3]))
    except ValueError:
        return ""


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"


def is_pdf(url: str) -> bool:
    return url.partition("?")[0].lower().endswith(".pdf")


def base_path_of(url: str, links: PageLinks) -> str:
    """The folder that the shop lives in, judged by where one of its pages points."""
    own_site, path = site(url), urlsplit(url).path
    promised = [link for link in links.promised if site(link) == own_site]
    own = [link for link in links.urls if site(link) == own_site]
    folders = _INDEX_FILE.sub("", path).rstrip("/").split("/")
    while promised and len(folders) > 1:
        base = "/".join(folders)
        has_front_page = any(_INDEX_FILE.sub("", urlsplit(link).path).rstrip("/") == base for link in (url, *own))
        if has_front_page and _mostly_under(promised, base) and _mostly_under(own, base):
            return base
        folders.pop()
    return language_prefix(path)


def language_of_home(url: str, links: PageLinks) -> str | None:
    """A front page often names no language, although all the pages that it links to do."""
    if language := language_of(url):
        return language
    own_site = site(url)
    votes = Counter(language_of(link) for link in links.promised if site(link) == own_site)
    return next((language for language, count in votes.items() if count * 2 > votes.total()), None)


def _mostly_under(urls: Collection[str], base: str) -> bool:
    return sum(_is_under(url, base) for url in urls) >= _SHARE_UNDER_A_BASE * len(urls)


def _is_under(url: str, base: str) -> bool:
    return f"{urlsplit(url).path}/".lower().startswith(f"{base.lower()}/")


@cache
def _domains() -> "TLDExtract":
    from tldextract import TLDExtract

    # The private part of the list keeps two shops on one platform's domain apart.
    return TLDExtract(cache_dir=None, suffix_list_urls=(), include_psl_private_domains=True)
