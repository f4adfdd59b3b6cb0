"""What a URL alone says about the page behind it."""

import re
from functools import cache, lru_cache
from typing import NamedTuple
from urllib.parse import unquote, unquote_plus

from shopcrawl.content.languages import language_prefix
from shopcrawl.content.lexicon import Lexicon, words_of
from shopcrawl.content.names import NO_NAME, Name, name_in

# RFC 3986, appendix B. Several times quicker than urlsplit, and it never raises.
_URL = re.compile(r"(?:[^:/?#]+:)?(?://([^/?#]*))?([^?#]*)(?:\?([^#]*))?")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_ASSET = re.compile(r"\.(?:jpe?g|png|gif|webp|avif|svg|ico|css|js|json|xml|rss|atom|zip|mp[34]|docx?|xlsx?)$", re.I)
_DATED = re.compile(r"/20[0-3]\d/[01]?\d/")
_HOME = re.compile(r"/?(?:(?:index|default|home)(?:\.\w+)?)?", re.I)
_PAGE_PARAMETER = re.compile(
    r"(?:^|&)(?:route|controller|dispatch|main_page|page(?:_?(?:id|name))?|pg|p|cid|fdid|id|tab|view|act|action|do|go"
    r"|mode?|module|cl|tpl|content|section|topic|article|type|name|slug|show)=([^&]*[a-z][^&]*)",
    re.I,
)
_CATALOGUE_PARAMETER = re.compile(
    r"(?:^|&)(?:products?_id|id_product|add-to-cart|variant|q|search)=|route=product", re.I
)
_PAGE_FOLDERS = frozenset({"pages", "page", "content", "cms", "info", "about", "hc"})
_MEDIA = frozenset({"image", "images", "img", "video", "videos", "attachment", "taxonomies", "sku", "pdp", "plp"})
_PAGES = frozenset({"page", "pages", "cms", "content", "static", "info"})
_LONGEST_SEGMENT = 400


class Address(NamedTuple):
    host: str
    name: Name = NO_NAME
    is_elsewhere: bool = False  # a product, listing, post, account page or asset
    is_home: bool = False
    is_in_info_section: bool = False


@cache
def _elsewhere() -> Lexicon:
    return Lexicon(["elsewhere"], in_slugs=True)


def read_address(url: str) -> Address:
    host, path, query = _split(url)
    folder, _, last = path.rstrip("/").rpartition("/")
    if (
        any(map(_leads_elsewhere, path.split("/")))
        or ("." in last and _ASSET.search(last))
        or (query and _CATALOGUE_PARAMETER.search(query))
        or ("/20" in folder and _DATED.search(path) and not last.lower().endswith(".pdf"))
    ):
        return Address(host, is_elsewhere=True)
    if not folder and _HOME.fullmatch(path.removeprefix(language_prefix(path))) and not _selects_a_page(query):
        return Address(host, is_home=True)
    name = _name_in_path(path, host)
    for value in _PAGE_PARAMETER.findall(query) if query else ():
        asked = name_in(_label(unquote_plus(value)), host)
        name = asked if asked.fit and asked.fit >= name.fit else name
    return Address(host, name, is_in_info_section=any(map(_is_info_folder, folder.split("/"))))


def is_catalogue_sitemap(url: str) -> bool:
    """Whether the name of a sitemap says that it lists products, categories, posts or images, and no pages."""
    _, path, query = _split(url)
    words = set(words_of(_label(f"{path} {' '.join(_PAGE_PARAMETER.findall(query))}")))
    if not words.isdisjoint(_PAGES):
        # WordPress lists its pages in "wp-sitemap-posts-page-1.xml".
        return "products" in words
    return any(word in _MEDIA or word.removeprefix("sitemap").removesuffix("sitemap") in _elsewhere() for word in words)


def _split(url: str) -> tuple[str, str, str]:
    parts = _URL.match(url)
    host, path, query = parts.groups("") if parts else ("", "", "")
    return host.lower(), path, query


def _label(segment: str) -> str:
    """A path segment as words, without a session id after a semicolon."""
    text = unquote(segment.partition(";")[0])
    return text if text.islower() else _CAMEL_HUMP.sub(" ", text)


def _name_in_path(path: str, host: str) -> Name:
    """The name in the last segment that says anything: "/contact/index.html" is named by its folder."""
    for segment in reversed(path.strip("/").split("/")):
        if "=" not in segment.partition(";")[0] and not (name := name_in(_label(segment), host)).is_blank:
            return name
    return NO_NAME


def _selects_a_page(query: str) -> bool:
    return any(pair and not pair.startswith(("utm_", "lang", "locale", "ref", "currency")) for pair in query.split("&"))


def _leads_elsewhere(segment: str) -> bool:
    return 0 < len(segment) <= _LONGEST_SEGMENT and _is_elsewhere_word(segment)


@lru_cache(maxsize=4096)
def _is_elsewhere_word(segment: str) -> bool:
    return "".join(words_of(unquote(segment).partition(".")[0])) in _elsewhere()


def _is_info_folder(segment: str) -> bool:
    if not segment or segment.lower() in _PAGE_FOLDERS:
        return bool(segment)
    name = name_in(_label(segment))
    return name.is_hub or "legal" in name.topics
