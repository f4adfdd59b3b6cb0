"""The text that `shopcrawl scrape` prints for people."""

from collections import defaultdict
from collections.abc import Iterator

from shopcrawl.cli.stored import describe_state
from shopcrawl.errors import Code
from shopcrawl.shops.order import OrderOutcome
from shopcrawl.shops.verdicts import ROBOTS_SWITCH
from shopcrawl.store.jobs.reports import JobReport
from shopcrawl.store.jobs.views import GROUPS
from shopcrawl.store.shops.corrections import same_page

# With more shops than this, only pages that need attention get a line.
MOST_SHOPS_IN_FULL = 10


class Summary:
    def __init__(self, shops: int) -> None:
        self.shops = shops
        self.completed = self.failed = self.pages = self.changes = 0

    @property
    def unfinished(self) -> int:
        return self.shops - self.completed - self.failed

    def count(self, report: JobReport | None) -> None:
        if report is None:
            self.failed += 1
            return
        pages = [page for group in GROUPS.values() for page in report.result[group]]
        self.completed += 1
        self.pages += len(pages)
        self.changes += sum(event.by_shop and event.kind != "moved" for event in report.events)

    def describe(self, outcome: OrderOutcome, report: JobReport | None) -> str:
        if report is None:
            row = f"Row {outcome.row}, " if outcome.row else ""
            return f"{row}{outcome.url}: failed. {outcome.problem.message if outcome.problem else ''}"
        counts = ", ".join(f"{len(report.result[group])} {category}" for category, group in GROUPS.items())
        lines = [f"{report.shop.url} ({report.shop.webshop_type}): {counts}"]
        if report.shop.state != "fine":
            lines.append(f"  {describe_state(report.shop)}")
        lines += [f"  {category:<9}{state:<11}{about}" for category, state, about in self._pages(report)]
        lines += [f"  {line}" for line in _lacking(report)]
        return "\n".join(lines)

    def totals(self) -> str:
        shops = f"{_count(self.completed, 'shop')} scraped" + (f", {self.failed} failed" if self.failed else "")
        return f"{shops}: {_count(self.pages, 'page')} stored, {_count(self.changes, 'change')}."

    def _pages(self, report: JobReport) -> Iterator[tuple[str, str, str]]:
        kinds = {event.url: event.kind for event in report.events if event.kind != "reprocessed"}
        for category, group in GROUPS.items():
            for page in report.result[group]:
                if page["changed"] or self.shops <= MOST_SHOPS_IN_FULL:
                    yield category, kinds.get(page["url"], "unchanged"), page["url"]
                if "incomplete" in page:
                    yield category, "incomplete", f"{page['url']}  {page['incomplete']}"
        for event in report.events:
            if event.kind == "removed":
                yield event.content_type, "removed" if event.by_shop else "left out", event.url
        # The link to a page that has just been removed is often still there.
        removed = {same_page(event.url) for event in report.events if event.kind == "removed"}
        for page in report.result["unread"]:
            if same_page(page["url"]) not in removed:
                yield page["content_type"], "unreadable", f"{page['url']}  {page['reason']}"


def _lacking(report: JobReport) -> Iterator[str]:
    """The documents that the scrape did not get. `shopcrawl explain` has the rest of the table."""
    lacking: defaultdict[str, list[str]] = defaultdict(list)
    for entry in report.coverage:
        lacking["closed" if entry["code"] == Code.BLOCKED_BY_ROBOTS else entry["state"]].append(entry["document"])
    for state in ("missing", "unreadable"):
        if lacking[state]:
            yield f"{state} documents: {', '.join(lacking[state])}"
    if lacking["closed"] or any(page["code"] == Code.BLOCKED_BY_ROBOTS for page in report.result["unread"]):
        closed = ", ".join(lacking["closed"]) or "some pages"
        yield f"The shop's robots.txt closes {closed} to crawlers, and shopcrawl obeys it. {ROBOTS_SWITCH}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
