import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser

from shopcrawl.kinds import Category

_WORDS: dict[Category, str] = {
    "shipping": "shipping|delivery",
    "contacts": "contact",
    "terms": "terms|privacy|refund|returns",
    "faq": "faq",
}


class PageLinks(NamedTuple):
    promised: dict[str, Category]
    hubs: list[str]
    urls: set[str]


def find_links(tree: LexborHTMLParser, url: str) -> PageLinks:
    links = PageLinks({}, [], set())
    for anchor in tree.css("a[href]"):
        with suppress(ValueError):
            target = urljoin(url, anchor.attributes["href"]).partition("#")[0]
            if target.startswith("http"):
                links.urls.add(target)
                if category := link_category(target, anchor.text()):
                    links.promised[target] = category
    return links


def link_category(url: str, text: str = "") -> Category | None:
    return next((name for name, words in _WORDS.items() if re.search(words, f"{url} {text}", re.I)), None)


def is_catalogue_sitemap(url: str) -> bool:
    return "product" in url or "collection" in url
