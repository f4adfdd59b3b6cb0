"""Reads all of a page's facts from one parse."""

from selectolax.lexbor import LexborHTMLParser

from shopcrawl.audit.facts import Page, Reply, Text
from shopcrawl.audit.reading import trade
from shopcrawl.audit.reading.analytics import read_analytics
from shopcrawl.audit.reading.embeds import read_embeds
from shopcrawl.audit.reading.head import base_url, read_head
from shopcrawl.audit.reading.links import read_links
from shopcrawl.audit.reading.markup import read_headings, read_markup
from shopcrawl.audit.reading.structured import read_structured
from shopcrawl.audit.reading.text import main_region, read_text
from shopcrawl.audit.thresholds import Thresholds
from shopcrawl.audit.url_kinds import is_later_page
from shopcrawl.audit.urls import Resolver
from shopcrawl.content.nesting import parse_html
from shopcrawl.content.obstacles import find_obstacle
from shopcrawl.content.scripts import needs_browser
from shopcrawl.kinds import Problem

# Walls, error pages and empty shells say little, so a longer page is spared the search for them.
_OBSTACLE_MAX_WORDS = 200
_SHELL = Problem("needs_browser", "The page is empty until its scripts run.")


def read_facts(reply: Reply, resolver: Resolver, limits: Thresholds) -> Page:
    """Raises UnreadableError for a page that nests too deeply to be parsed."""
    url, html = reply.url, reply.html or ""
    tree = parse_html(html)
    resolve = resolver.on(base_url(tree, url))
    region = main_region(tree)
    text = read_text(region)
    obstacle = _obstacle(tree, reply, text)
    head = read_head(tree, reply, resolve)
    structured = read_structured(tree)
    buy_buttons = trade.count_buy_buttons(region)
    shows_product = trade.shows_product(url, head, buy_buttons)
    about_product = shows_product or structured.product is not None
    topics = set() if obstacle or about_product else trade.read_topics(tree, url, next(iter(head.titles), ""))

    # From here on the tree loses what visitors do not see.
    tree.strip_tags(["noscript"])
    embeds = read_embeds(tree, resolve, reply.secure)
    tree.strip_tags(["script", "style"])
    links = read_links(tree, resolve, "nofollow" in head.robots)
    has_offers = bool(structured.product and structured.product.offers)
    return Page(
        reply=reply,
        head=head,
        headings=read_headings(tree),
        text=text,
        links=links.found,
        link_flaws=links.flaws,
        images=embeds.images,
        assets=embeds.assets,
        insecure_embeds=embeds.insecure,
        markup=read_markup(tree, resolve, links.unnamed, limits.dom_max_depth),
        structured=structured,
        analytics=read_analytics(html),
        obstacle=obstacle,
        topics=topics,
        sells=has_offers or shows_product or buy_buttons > 0 or trade.links_to_cart(links.found),
        shows_product=shows_product,
        paginated=is_later_page(url, head.pagination.get("prev", "")),
    )


def find_wall(reply: Reply) -> Problem | None:
    """What stands behind a refusal, such as a bot wall's 403."""
    tree = parse_html(reply.html or "")
    return _find_obstacle(tree, reply, read_text(main_region(tree)))


def _obstacle(tree: LexborHTMLParser, reply: Reply, text: Text) -> Problem | None:
    if text.words > _OBSTACLE_MAX_WORDS:
        return None
    return _find_obstacle(tree, reply, text) or (_SHELL if needs_browser(tree, text.content) else None)


def _find_obstacle(tree: LexborHTMLParser, reply: Reply, text: Text) -> Problem | None:
    headers = "\r\n".join(f"{name}: {value}" for name, value in reply.headers.items())
    return find_obstacle(tree, reply.html or "", reply.url, reply.status, headers, text.content)
