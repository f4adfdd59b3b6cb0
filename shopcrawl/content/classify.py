from typing import Literal

from selectolax.lexbor import LexborHTMLParser

from shopcrawl.content.links import link_category
from shopcrawl.content.main_content import MainContent
from shopcrawl.kinds import Category

LegalTopic = Literal["terms", "privacy", "returns"]


def classify(tree: LexborHTMLParser, url: str, main: MainContent, promised: Category | None = None) -> Category | None:
    return link_category(url) or promised


def classify_text(url: str, text: str, promised: Category | None = None) -> Category | None:
    return link_category(url, text[:80]) or promised


def legal_topics(url: str, title: str) -> set[LegalTopic]:
    topics: tuple[LegalTopic, ...] = ("terms", "privacy", "returns")
    return {topic for topic in topics if topic in f"{url} {title}".lower()}
