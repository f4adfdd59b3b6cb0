"""Why a shop's pages are as they are: its coverage, its verdicts, and the blocks dropped from a stored page."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Connection
from typing_extensions import TypedDict

from shopcrawl.errors import Code
from shopcrawl.shops.corrections import Corrections
from shopcrawl.shops.coverage import DocumentCoverage
from shopcrawl.shops.verdicts import OUTCOMES, Verdict, WhereSeen
from shopcrawl.store.pages.coverage import shop_coverage
from shopcrawl.store.pages.history import pages_at_url, shop_pages
from shopcrawl.store.pages.rows import PageRow
from shopcrawl.store.pages.sources import open_version
from shopcrawl.store.pages.templates import template_of
from shopcrawl.store.pages.verdicts import search_record
from shopcrawl.store.shops.corrections import page_url, same_page
from shopcrawl.store.shops.rows import ShopRow

Correction = Literal["pin", "exclude", "undo", "ignore_robots_txt"]

UNSEEN = "The last scrape saw no link to this page, or none that seemed to lead to a wanted one. Pin it to add it."


class ShownVerdict(Verdict):
    """`correction` is what would change the outcome, and `rule` the URL of the pin or exclusion that it has now."""

    page_id: int | None
    incomplete: str | None
    correction: Correction | None
    rule: str | None


class ShopExplanation(TypedDict):
    """The verdicts are those of the last scrape that completed. `error` says why the shop is failing, if it is."""

    shop_id: str
    url: str
    scraped_at: datetime | None
    error: str | None
    coverage: list[DocumentCoverage]
    verdicts: list[ShownVerdict]


class DroppedEntry(TypedDict):
    code: str
    reason: str
    element: str
    text: str


class PageExplanation(ShownVerdict):
    dropped: list[DroppedEntry]


def explain_shop(connection: Connection, shop: ShopRow) -> ShopExplanation:
    verdicts = _verdicts(connection, shop, shop_pages(connection, shop.id))
    return ShopExplanation(
        shop_id=shop.id,
        url=shop.url,
        scraped_at=shop.last_scraped_at,
        error=shop.state_reason if shop.state == "failing" else None,
        coverage=shop_coverage(connection, shop.id),
        verdicts=sorted(verdicts, key=lambda verdict: OUTCOMES.index(verdict["outcome"])),
    )


def explain_page(connection: Connection, shop: ShopRow, typed: str) -> PageExplanation | None:
    """None if the URL has no verdict and no stored page. Raises ValueError if `typed` is no address or path."""
    url, pages = page_url(shop, typed), shop_pages(connection, shop.id)
    verdicts = _verdicts(connection, shop, pages)
    asked = (each for each in verdicts if same_page(each["url"]) == same_page(url))
    answered = (each for each in verdicts if each["fetched"] and same_page(each["fetched"]["url"]) == same_page(url))
    verdict = next(asked, None) or next(answered, None)
    if verdict is None and (page := next(iter(pages_at_url(connection, url, shop_id=shop.id)), None)):
        # It has moved, or was removed before the last scrape.
        verdict = next((each for each in verdicts if each["page_id"] == page.id), None)
        verdict = verdict or _shown(_of_stored(page), page, {})
    if verdict is None:
        return None
    page = next((page for page in pages if page.id == verdict["page_id"]), None)
    return {**verdict, "dropped": _dropped(connection, shop, page) if page else []}


def _verdicts(connection: Connection, shop: ShopRow, pages: list[PageRow]) -> list[ShownVerdict]:
    record, corrections = search_record(connection, shop.id), Corrections(**shop.corrections)
    rules = {same_page(url): url for url in (*corrections.pinned, *corrections.excluded)}
    stored = {same_page(page.url): page for page in sorted(pages, key=lambda page: not page.removed_at)}
    verdicts = record["verdicts"] if record else [_of_stored(page) for page in pages if not page.removed_at]
    return [_shown(verdict, stored.get(same_page(verdict["url"])), rules) for verdict in verdicts]


def _shown(verdict: Verdict, page: PageRow | None, rules: dict[str, str]) -> ShownVerdict:
    rule = rules.get(same_page(verdict["url"]))
    return {
        **verdict,
        "page_id": page.id if page else None,
        "incomplete": page.incomplete if page and verdict["outcome"] == "kept" else None,
        "correction": _correction(verdict, has_rule=rule is not None),
        "rule": rule,
    }


def _correction(verdict: Verdict, *, has_rule: bool) -> Correction | None:
    if verdict["code"] == Code.BLOCKED_BY_ROBOTS:
        return "ignore_robots_txt"
    if has_rule:
        return "undo"
    if verdict["outcome"] in ("kept", "unreadable"):
        return "exclude"
    return None if verdict["outcome"] == "not_found" or verdict["code"] == Code.DROPPED else "pin"


def _of_stored(page: PageRow) -> Verdict:
    """For a page that the last scrape's verdicts do not cover."""
    earlier = "An earlier release kept it. The next scrape says why."
    return Verdict(
        url=page.url,
        outcome="not_opened" if page.removed_at else "unreadable" if page.stale_since else "kept",
        code=None,
        reason="It is no longer stored, and nothing links to it." if page.removed_at else page.reason or earlier,
        content_type=page.content_type,
        documents=page.documents,
        seen=WhereSeen(origin="store", page=None, text=None, place=None),
        fetched=None,
        signals=[],
        remembered_until=None,
    )


def _dropped(connection: Connection, shop: ShopRow, page: PageRow) -> list[DroppedEntry]:
    """Worked out from the page's source, and never stored."""
    ignored, template = Corrections(**shop.corrections).ignored, template_of(connection, shop.id)
    snapshot = open_version(connection, page.version_id, page.content_type, ignored, template)
    return [
        DroppedEntry(code=block.reason.value, reason=block.reason.sentence, element=block.element, text=block.text)
        for block in snapshot.dropped_blocks()
    ]
