"""A page's links, and the part of the page that each stands in."""

import re
from functools import lru_cache
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from shopcrawl.audit.facts import Flaw, Link, Placement
from shopcrawl.audit.reading.head import Resolve
from shopcrawl.audit.reading.markup import describe, hidden_name, needs_name

MAX_ANCHOR = 200

_LANDMARKS = {
    "main": "main",
    "article": "main",
    "nav": "navigation",
    "navigation": "navigation",
    "header": "header",
    "banner": "header",
    "footer": "footer",
    "contentinfo": "footer",
    "aside": "sidebar",
    "complementary": "sidebar",
}
_CONTAINERS = frozenset({"div", "section", "ul", "td", "table"})
# A whole class or id, so that "has-sidebar" and "card-footer" name nothing.
_NAMED = re.compile(
    r"(?:^|\s)(?:(?:site|page|main|top|global|primary|mobile|mega|left|right|shopify-section)[_-]*)?"
    r"(?:(?P<footer>footer)|(?P<sidebar>side-?bar)|(?P<header>header|masthead)"
    r"|(?P<navigation>nav|navbar|navigation|menu|breadcrumbs?|pagination))"
    r"(?:[_-]*(?:wrap|wrapper|container|inner|links|main|left|right|top|bottom))?(?:\s|$)",
    re.IGNORECASE,
)
_PLACEMENTS: dict[str, Placement] = {
    "": "content",
    "main": "content",
    "header": "navigation",
    "navigation": "navigation",
    "footer": "footer",
    "sidebar": "sidebar",
}


class Links(NamedTuple):
    found: list[Link]
    flaws: dict[Flaw, list[str]]
    unnamed: list[str]


def read_links(tree: LexborHTMLParser, resolve: Resolve, follow_none: bool) -> Links:
    links = Links([], {}, [])
    regions: dict[int, str] = {}
    for node in (*tree.css("a[href]"), *tree.css("area[href]")):
        attributes = node.attributes
        href = attributes["href"] or ""
        url, internal, flaws = resolve(href)
        for flaw in flaws:
            links.flaws.setdefault(flaw, []).append(url if flaw == "session_id" else href)
        if not url:
            continue
        anchor = " ".join(node.text(separator=" ").split()) or hidden_name(node)
        if not anchor and needs_name(node):
            links.unnamed.append(describe(node))
        nofollow = follow_none or ("rel" in attributes and _is_nofollow(attributes["rel"] or ""))
        links.found.append(Link(url, anchor[:MAX_ANCHOR], _PLACEMENTS[_region(node, regions)], nofollow, internal))
    return links


def _is_nofollow(relations: str) -> bool:
    return not {"nofollow", "sponsored", "ugc"}.isdisjoint(relations.lower().replace(",", " ").split())


def _region(link: LexborNode, known: dict[int, str]) -> str:
    """Visits each ancestor once a page, however many links it holds."""
    unknown = []
    node = link.parent
    while node is not None and node.mem_id not in known:
        unknown.append(node)
        node = node.parent
    region = "" if node is None else known[node.mem_id]
    for node in reversed(unknown):
        if (tag := node.tag) in _LANDMARKS:
            region = _within(region, _LANDMARKS[tag])
        elif tag in _CONTAINERS:
            get = node.attributes.get
            if own := _named_region(get("role"), get("id"), get("class")):
                region = _within(region, own)
        known[node.mem_id] = region
    return region


def _within(outer: str, own: str) -> str:
    """A menu in the footer is footer, and the header of an article or a card is content."""
    if outer in ("footer", "sidebar") or (outer == "main" and own in ("header", "footer")):
        return outer
    return outer if own == "main" and outer in ("header", "navigation") else own


@lru_cache(maxsize=4096)
def _named_region(role: str | None, name: str | None, classes: str | None) -> str:
    if role in _LANDMARKS:
        return _LANDMARKS[role]
    match = _NAMED.search(f"{name or ''} {classes or ''}")
    return (match and match.lastgroup) or ""
