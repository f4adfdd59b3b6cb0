"""Turns a URL into a snapshot, or into the reason why there is none."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from http import HTTPStatus
from typing import NamedTuple

from shopcrawl.content.capture import Capture
from shopcrawl.content.classify.obstacles import find_obstacle
from shopcrawl.content.classify.scripts import embedded_document, needs_browser
from shopcrawl.content.classify.url_signals import route_of
from shopcrawl.content.extract.ignored import Ignored
from shopcrawl.content.head import base_url, find_in_head, parse_refresh
from shopcrawl.content.page import Page
from shopcrawl.content.snapshots import Pdf, Snapshot
from shopcrawl.errors import Code, Problem, UnreadableError
from shopcrawl.fetching.fetched import Fetched
from shopcrawl.fetching.fetcher import Fetcher
from shopcrawl.kinds import Category, RenderMode
from shopcrawl.urls.normalise import absolute_url

_STATUS_NAMES = {status.value: status.phrase for status in HTTPStatus}
_MOST_REFRESHES = 3
_LONGEST_REFRESH_SECONDS = 5


class Read(NamedTuple):
    url: str
    snapshot: Snapshot | None
    """None when the server says that nothing has changed."""
    etag: str | None = None
    last_modified: str | None = None
    unloaded: Sequence[str] = ()
    """What a rendered page asked for in vain."""
    gap: Problem | None = None
    """Why some of the text is still missing, though the rest can be stored."""


class Reader:
    def __init__(
        self,
        fetcher: Fetcher,
        render: RenderMode,
        ignored: Ignored,
        reads_in_full: bool,
        wait_for_cpu: Callable[[], Awaitable[None]],
    ) -> None:
        """With `reads_in_full`, even an unchanged page is downloaded and handed to the pipelines."""
        self.fetcher = fetcher
        self.render = render
        self.ignored = ignored
        self.reads_in_full = reads_in_full
        self._wait_for_cpu = wait_for_cpu
        self.wants_screenshot: Callable[[Page], bool] = lambda _: False
        """Asked of each rendered page, since a screenshot costs far more than parsing the page twice."""

    def close(self) -> None:
        self.fetcher.close()
        # The examiner refers back to this reader. That cycle would keep the shop's pages until a full collection.
        self.wants_screenshot = lambda _: False

    async def read(self, url: str, promised: Category | None, conditions: Mapping[str, str] | None = None) -> Read:
        """Raises UnreadableError for anything but the page's own content."""
        fetched = await self.fetcher.get(url, headers=conditions)
        if conditions and fetched.status == HTTPStatus.NOT_MODIFIED:
            # Behind a redirect may lie another page, of which the validators say nothing.
            return await self.read(url, promised) if fetched.redirects else Read(fetched.url, None)
        await self._wait_for_cpu()
        if pdf := self._pdf(fetched, promised):
            return _validated(fetched, pdf)
        fetched, page = await self.settle(fetched, promised)
        if route_of(url):
            return await self._read_rendered(fetched, promised, url[url.index("#") :])
        if embedded := embedded_document(page.tree, page.url, page.main.text):
            snapshot = await self._embedded(embedded, promised)
            return Read(page.url, snapshot) if snapshot else await self._read_rendered(fetched, promised)
        if self.wants_browser(page):
            return await self._read_rendered(fetched, promised)
        return await self._fill_gap(fetched, page) if page.gap else _validated(fetched, page)

    async def settle(self, fetched: Fetched, promised: Category | None = None) -> tuple[Fetched, Page]:
        """The page in an answer, or the one that it sends browsers on to."""
        for _ in range(_MOST_REFRESHES):
            page = self._page(fetched, promised)
            target = _refresh_target(page)
            if target in (None, page.url):
                return fetched, page
            fetched = await self.fetcher.get(str(target))
        raise UnreadableError(Code.REDIRECT_LOOP, f"{fetched.url} keeps sending browsers on to other pages.")

    def wants_browser(self, page: Page) -> bool:
        return self.render == "always" or needs_browser(page.tree, page.main.text)

    async def rendered(
        self, fetched: Fetched, promised: Category | None = None, fragment: str = ""
    ) -> tuple[Page, list[str]]:
        """The page as a browser shows it, and what it could not load."""
        if self.render == "never":
            raise UnreadableError(Code.NEEDS_BROWSER, "The page shows its text only in a browser, and render is never.")
        wanted = partial(self._is_worth_a_screenshot, promised)
        answer = await self.fetcher.render(
            fetched.url + fragment, fetched=fetched, reads_all=True, screenshot_if=wanted
        )
        page = self._page(answer, promised)
        page.is_rendered = True
        return page, answer.failed_resources

    def _is_worth_a_screenshot(self, promised: Category | None, answer: Fetched) -> bool:
        try:
            return self.wants_screenshot(self._page(answer, promised))
        except UnreadableError:
            return False

    async def _read_rendered(self, fetched: Fetched, promised: Category | None, fragment: str = "") -> Read:
        page, unloaded = await self.rendered(fetched, promised, fragment)
        if unloaded and needs_browser(page.tree, page.main.text):
            raise incomplete(unloaded)
        gap = None
        if page.gap and (page.gap.is_evident or unloaded):
            cause = incomplete(unloaded).problem.message if unloaded else "A browser shows no more."
            gap = Problem(Code.RENDER_FAILED, f"{page.gap.sign} {cause}")
        return Read(fetched.url + fragment, page, unloaded=unloaded, gap=gap)

    async def _fill_gap(self, fetched: Fetched, page: Page) -> Read:
        """Unlike an empty shell, a page with a gap is worth keeping even if the browser cannot help."""
        try:
            read = await self._read_rendered(fetched, page.promised)
            if isinstance(read.snapshot, Page) and 2 * len(read.snapshot.main.text) >= len(page.main.text):
                return read
            problem = Problem(Code.RENDER_FAILED, "In a browser, its scripts remove most of the text.")
        except UnreadableError as error:
            problem = error.problem
        code = Code.NEEDS_BROWSER if problem.code == Code.NEEDS_BROWSER else Code.RENDER_FAILED
        cause = "Render is never." if self.render == "never" else problem.message
        return Read(fetched.url, page, gap=Problem(code, f"{page.incomplete} {cause}"))

    async def _embedded(self, url: str, promised: Category | None) -> Snapshot | None:
        """None if the snapshot needs a browser."""
        try:
            fetched = await self.fetcher.get(url)
            if pdf := self._pdf(fetched, promised):
                return pdf
            _, page = await self.settle(fetched, promised)
        except UnreadableError as error:
            # The page itself is still there, so this must not read as a removal.
            raise UnreadableError(Code.EMBED_FAILED, f"The page takes its text from {url}. {error}") from None
        return None if needs_browser(page.tree, page.main.text) else page

    def _pdf(self, fetched: Fetched, promised: Category | None) -> Pdf | None:
        """Servers often send a PDF under another type, so its bytes decide."""
        if fetched.status == HTTPStatus.OK and b"%PDF-" in fetched.body[:1024] and not fetched.body.startswith(b"<"):
            pdf = Pdf(fetched.body, fetched.url, promised=promised, ignored=self.ignored)
            pdf.capture = _capture(fetched, pdf)
            return pdf
        return None

    def _page(self, fetched: Fetched, promised: Category | None) -> Page:
        status = fetched.status
        page = None
        if fetched.is_html:
            page = Page(fetched.text, fetched.url, promised=promised, ignored=self.ignored, encoding=fetched.encoding)
        obstacle = page and find_obstacle(page.tree, page.html, page.url, status, fetched.header_text, page.main.text)
        if obstacle and (status == HTTPStatus.OK or obstacle.code != Code.SOFT_404):
            raise UnreadableError(*obstacle)
        if status not in (HTTPStatus.OK, HTTPStatus.NON_AUTHORITATIVE_INFORMATION):
            code = Code.NOT_FOUND if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE) else Code.HTTP_ERROR
            raise UnreadableError(code, f"The server answered {status} {_STATUS_NAMES.get(status, '')}".strip() + ".")
        if page is None:
            raise UnreadableError(
                Code.UNSUPPORTED_TYPE, f"The answer is {fetched.media_type or 'untyped'}, not a page."
            )
        page.capture = _capture(fetched, page)
        return page


def incomplete(unloaded: Sequence[str]) -> UnreadableError:
    return UnreadableError(Code.RENDER_FAILED, f"The page could not load {unloaded[0]}.")


def _capture(fetched: Fetched, snapshot: Snapshot) -> Capture:
    served = fetched.unrendered or fetched
    body = None if served.body == snapshot.source else served.body
    is_rendered = fetched.unrendered is not None
    return Capture(served.url, served.at, served.status, served.header_text, is_rendered, body, fetched.screenshot)


def _validated(fetched: Fetched, snapshot: Snapshot) -> Read:
    """Validators are kept only where they vouch for the text, which those of a script's shell do not."""
    etag, last_modified = (fetched.header(name) for name in ("ETag", "Last-Modified"))
    # A date as recent as the answer could hide a second edit within the same second.
    if last_modified == fetched.header("Date"):
        last_modified = ""
    return Read(fetched.url, snapshot, _plain(etag), _plain(last_modified))


def _plain(value: str) -> str | None:
    return value if value and value.isascii() and value.isprintable() else None


def _refresh_target(page: Page) -> str | None:
    meta = find_in_head(page.tree, "meta[http-equiv=refresh i]:not(noscript meta)")
    refresh = parse_refresh(meta.attributes.get("content") or "") if meta else None
    if refresh is None or refresh.seconds > _LONGEST_REFRESH_SECONDS:
        return None
    return absolute_url(refresh.href, base_url(page.tree, page.url))
