"""Whether the site that answers today is the shop that is stored."""

from collections.abc import Iterable, Sequence
from urllib.parse import urlsplit

from shopcrawl.content.compare.likeness import survives
from shopcrawl.content.extract.details import EMAIL, PHONE
from shopcrawl.content.hashing import checksum_of
from shopcrawl.content.page import Page
from shopcrawl.shops.candidates import Candidate
from shopcrawl.shops.findings import KnownPage
from shopcrawl.shops.home import Home

_SAMPLE_SIZE = 12
_LAST_DIGITS = 7


class FrontSample:
    """Checksums of a few of a front page's lines and links, by which a later scrape knows the page."""

    def __init__(self, stored: str) -> None:
        promised, lines, links = stored.split("|")
        self.had_promised_links = promised != "0"
        self.had_text = bool(lines)
        self._lines, self._links = lines.split(), links.split()

    @staticmethod
    def take(home: Home) -> str | None:
        if home.page is None:
            return None
        lines, links = (" ".join(sorted(marks)[:_SAMPLE_SIZE]) for marks in (_lines(home.page), _links(home)))
        return f"{len(home.links.promised)}|{lines}|{links}"

    def keeps_text(self, front: Page) -> bool:
        """Lines count by their length."""
        today = _lines(front)
        lengths = {line: int(line.partition(":")[2]) for line in self._lines}
        return 2 * sum(length for line, length in lengths.items() if line in today) >= sum(lengths.values()) > 0

    def keeps_links(self, home: Home) -> bool:
        return 2 * len(_links(home).intersection(self._links)) >= len(self._links) > 2


def shows_stored_pages(live: Sequence[KnownPage], candidates: Sequence[Candidate], front: Page) -> bool:
    """Whether today's pages have the text of any stored page, or one of the shop's addresses or phone numbers."""
    readings = [each.reading for each in candidates if each.reading]
    if any(reading.known and reading.fingerprint == reading.known.fingerprint for reading in readings):
        return True
    texts = [reading.snapshot.markdown for reading in readings if reading.snapshot]
    stored_details = _details(page.markdown for page in live if page.content_type == "contacts")
    if stored_details & _details([*texts, front.html]):
        return True
    return any(survives(page.markdown, text) for page in live if page.source_type != "footer" for text in texts)


def own_paths(home: Home) -> set[str]:
    """Where on its own site the front page links to, besides itself and the pages that we keep."""
    origin, promised = home.scope.origin, home.links.promised
    urls = (url for url in home.links.urls if url.startswith(origin) and url not in promised)
    return {url[len(origin) :].partition("?")[0].rstrip("/") for url in urls} - {urlsplit(home.url).path.rstrip("/")}


def _lines(front: Page) -> set[str]:
    return {f"{checksum_of(line)}:{len(line)}" for line in front.main.text.split("\n") if line}


def _links(home: Home) -> set[str]:
    return set(map(checksum_of, own_paths(home)))


def _details(texts: Iterable[str]) -> set[str]:
    text = "\n".join(texts)
    phones = ("".join(filter(str.isdigit, phone))[-_LAST_DIGITS:] for phone in PHONE.findall(text))
    return {*map(str.lower, EMAIL.findall(text)), *phones}
