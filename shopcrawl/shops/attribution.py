"""Tells a difference that the shop made from one that comes from our rules, the user's or a new address."""

from dataclasses import replace

from shopcrawl.content.capture import Capture
from shopcrawl.content.classify.faults import error_output
from shopcrawl.content.compare.plain import plain_text
from shopcrawl.content.extract.ignored import Ignored
from shopcrawl.content.extract.template import ShopTemplate
from shopcrawl.content.page import Page
from shopcrawl.content.rereading import lacks_only_unstored, only_adds
from shopcrawl.content.snapshots import Snapshot, as_served, is_by_this_extractor, render_option_of, reopen
from shopcrawl.errors import UnreadableError
from shopcrawl.kinds import RenderMode
from shopcrawl.shops.findings import KnownPage, Reading
from shopcrawl.urls.target import origin_of


def says_the_same(reading: Reading, known: KnownPage, reread: str) -> bool:
    """`reread` is the stored source as today's rules make it."""
    new = reading.snapshot
    if new is None or reading.fingerprint == known.fingerprint or new.markdown == reread:
        return True
    if reading.is_footer != (known.source_type == "footer"):
        return True  # The user has pinned the front page, or no longer does.
    if _at(reading.url, known.url, reread) == _at(reading.url, known.url, new.markdown):
        return True
    # A gap was filled, or a newer browser opens more of the page.
    is_newly_opened = known.incomplete not in (None, reading.incomplete) or not is_by_this_extractor(known.recipe)
    if isinstance(new, Page) and new.is_rendered and is_newly_opened and only_adds(reread, new.markdown):
        return True
    if _is_mended(reread, new.markdown):
        return True
    return not known.is_edited and lacks_only_unstored(reread, new.markdown, known.markdown)


def is_same_under(ignored: Ignored, template: ShopTemplate, reading: Reading, old: Snapshot) -> bool:
    """Whether the page is unchanged under the rules of the last scrape. What they hid may have changed since."""
    assert reading.snapshot, "only a page that was read differs"
    texts = set()
    for snapshot in (old, reading.snapshot):
        again = reopen(snapshot.source_type, snapshot.source, snapshot.url, ignored)
        try:
            again.use_template(template, reading.content_type)
            texts.add(again.markdown)
        except UnreadableError:
            return False
    return len(texts) == 1


def like_for_like(
    old: Snapshot, capture: Capture | None, reading: Reading, render: RenderMode, template: ShopTemplate
) -> tuple[Snapshot, Reading]:
    """The stored snapshot, whose response is `capture`, and today's reading, in a form that can be compared.

    If a new render option is why only one of the two was rendered, that one is taken as the server sent it.
    """
    new, former = reading.snapshot, render_option_of(reading.known.recipe) if reading.known else render
    if former == render or new is None or new.capture is None:
        return old, reading
    if capture is None and former == "always":
        # Release 0.1.0 kept no response. What the text has merely lost is put down to the browser.
        return new if only_adds(new.markdown, old.markdown) else old, reading
    was_rendered = capture is not None and capture.is_rendered
    if new.capture.is_rendered and not was_rendered:
        return old, replace(reading, snapshot=_served(new, new.capture, reading, template))
    if capture and was_rendered and not new.capture.is_rendered:
        return _served(old, capture, reading, template), reading
    return old, reading


def _served(rendered: Snapshot, capture: Capture, reading: Reading, template: ShopTemplate) -> Snapshot:
    """An empty shell says nothing that could be compared, so the rendered page stands for it."""
    served = as_served(rendered, capture)
    try:
        served.use_template(template, reading.content_type)
        return served if served.markdown.strip() else rendered
    except UnreadableError:
        return rendered


def may_differ_by_itself(reading: Reading, known: KnownPage) -> bool:
    """Whether the stored text can differ under the very same rules, with no edit."""
    is_other_source = reading.is_footer != (known.source_type == "footer")
    has_moved = origin_of(reading.url) != origin_of(known.url)
    return bool(known.incomplete or is_other_source or has_moved or error_output(plain_text(known.markdown)))


def _at(url: str, former_url: str, markdown: str) -> str:
    """With the shop's links to itself at its present origin."""
    return markdown.replace(f"{origin_of(former_url)}/", f"{origin_of(url)}/")


def _is_mended(old: str, new: str) -> bool:
    """Whether the stored text was one with a server's error output, and the new one is that text without it."""
    kept = plain_text(old)
    errors = error_output(kept)
    if not errors or error_output(plain_text(new)):
        return False
    was_cut_off = kept.endswith(errors[-1])
    for error in errors:
        kept = kept.replace(error, "")
    return only_adds(kept, new) and (was_cut_off or only_adds(new, kept))
