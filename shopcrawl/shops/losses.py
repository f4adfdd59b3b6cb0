"""Keeps text that could not be loaded from passing for an edit."""

from shopcrawl.content.extract.details import has_contact_details
from shopcrawl.content.page import Page
from shopcrawl.content.rereading import only_adds
from shopcrawl.content.snapshots import is_by_this_extractor
from shopcrawl.errors import Code, Problem, UnreadableError
from shopcrawl.shops.findings import KnownPage
from shopcrawl.shops.patience import has_lasted
from shopcrawl.shops.reader import Read, incomplete
from shopcrawl.shops.scope import ShopScope

_LEAST_SHARE_OF_STORED_TEXT = 0.9
_LEAST_NEW_TEXT = 400
_OF_A_GAP = (Code.RENDER_FAILED, Code.NEEDS_BROWSER)


def check_for_loss(page: Page, read: Read, known: KnownPage | None, scope: ShopScope) -> None:
    """Raises UnreadableError if the page may lack text that the stored one has, or has next to none."""
    if known is None:
        # Most files that fail, such as trackers, supply no text.
        says_little = len(page.main.text) < _LEAST_NEW_TEXT and not has_contact_details(page.main.text)
        if says_little and not read.gap and any(map(scope.is_related, read.unloaded)):
            raise incomplete(read.unloaded)
        return
    is_believed = known.problem_code in _OF_A_GAP and has_lasted(known.problem_since)
    if read.gap and _gap_took_text(page, read.gap, known):
        # With no browser to ask, checking again shows nothing new.
        if not is_believed or not (page.is_rendered or known.incomplete):
            raise UnreadableError(*read.gap)
    elif read.unloaded and not is_believed:
        lacks_own_file = any(map(scope.is_related, read.unloaded))
        if _has_shrunk(page, known) or (lacks_own_file and _has_only_lost(page, known)):
            raise incomplete(read.unloaded)


def _gap_took_text(page: Page, gap: Problem, known: KnownPage) -> bool:
    is_read_as_before = known.incomplete == gap.message and gap.code == Code.NEEDS_BROWSER
    if is_read_as_before or not is_by_this_extractor(known.recipe) or known.fingerprint == page.fingerprint:
        return False
    return _has_only_lost(page, known) or _has_shrunk(page, known)


def _has_only_lost(page: Page, known: KnownPage) -> bool:
    return only_adds(page.markdown, known.markdown) and not only_adds(known.markdown, page.markdown)


def _has_shrunk(page: Page, known: KnownPage) -> bool:
    return len(page.markdown) < _LEAST_SHARE_OF_STORED_TEXT * len(known.markdown)
