"""A stored page's text beside what a load shows today: a new wording, noise, or damage."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from shopcrawl.content.capture import Capture
from shopcrawl.content.classify.faults import error_output, has_apology, has_end_tag
from shopcrawl.content.compare.levels import compare
from shopcrawl.content.compare.likeness import survives
from shopcrawl.content.compare.plain import plain_text
from shopcrawl.content.extract.template import ShopTemplate
from shopcrawl.content.hashing import hash_of
from shopcrawl.content.page import Page
from shopcrawl.content.snapshots import Snapshot, recipe_of
from shopcrawl.errors import Code, Problem, UnreadableError
from shopcrawl.kinds import RenderMode
from shopcrawl.shops.attribution import like_for_like
from shopcrawl.shops.findings import KnownPage, Reading
from shopcrawl.shops.patience import has_lasted

if TYPE_CHECKING:
    from shopcrawl.content.compare.masks import Newcomers, NoiseMask

_LONGEST_QUOTE = 100
_LONGEST_APOLOGY = 500


class StoredPage(NamedTuple):
    """What the store has of a page besides its text. It is loaded only once the page differs."""

    snapshot: Snapshot
    capture: Capture | None
    masks: list["NoiseMask"]
    undone: list["NoiseMask"]


OpenStored = Callable[[KnownPage], Awaitable[StoredPage]]


class Doubt(NamedTuple):
    """Why a text is not recorded yet."""

    problem: Problem
    needs_days: bool = False
    """Otherwise it is enough that a later check sees the same."""


class Edit:
    def __init__(self, known: KnownPage, stored: StoredPage, old: str) -> None:
        """`old` is the stored text as today's rules would make it, before any pipeline of the user's."""
        self.known = known
        self.old = old
        self.learnt: list[NoiseMask] = []
        """What today's loads add to the stored masks."""
        self._stored = stored
        self._plain = cache(plain_text)

    def is_reworded(self, new: Snapshot, more_masks: Sequence["NoiseMask"] = ()) -> bool:
        return self._differ(self.old, new.markdown, more_masks)

    def agree(self, one: Snapshot, other: Snapshot, more_masks: Sequence["NoiseMask"] = ()) -> bool:
        """Whether two loads have the same wording."""
        return not self._differ(one.markdown, other.markdown, more_masks)

    def has_lost_most(self, new: Snapshot) -> bool:
        # An old source can give more text than was stored, where today's template does not know last year's menus.
        texts = [self.old] if self.known.is_edited else [self.old, self.known.markdown]
        return 2 * len(self._plain(new.markdown)) < min(len(self._plain(text)) for text in texts)

    def damage(self, new: Snapshot) -> Doubt | None:
        """What makes a text look like a failure rather than an edit."""
        old_text, text = self._plain(self.old), self._plain(new.markdown)
        if len(errors := error_output(text)) > len(old_errors := error_output(old_text)):
            return _error(
                f"shows a server's error output: {quoted(next((e for e in errors if e not in old_errors), errors[0]))}"
            )
        is_apology = len(text) < _LONGEST_APOLOGY and has_apology(text) and not has_apology(old_text[:_LONGEST_APOLOGY])
        if is_apology and not survives(self.old, new.markdown):
            return _error(f"shows an error in place of its text: {quoted(text)}")
        is_whole = not isinstance(new, Page) or has_end_tag(new.source)
        # A cut page may even give more text, as its menus can then pass for its content.
        if not is_whole and has_end_tag(self._stored.snapshot.source):
            return _error("breaks off before its end.")
        if self.has_lost_most(new):
            return Doubt(Problem(Code.TEXT_LOST, "The page has lost most of its text. A later check must agree."))
        return None

    def is_believed(self, doubt: Doubt, new: Snapshot) -> bool:
        known = self.known
        if known.doubted_text is None or known.problem_code != doubt.problem.code:
            return False
        # Days in which the whole shop was taken for unavailable have shown the same loss.
        since = known.stale_since if doubt.problem.code == Code.TEXT_LOST else known.problem_since
        return has_lasted(since) or (not doubt.needs_days and known.doubted_text == digest_of(new))

    def new_masks(self, one: Snapshot, other: Snapshot) -> list["NoiseMask"]:
        """The noise between two loads that the page has no mask for, and whose mask the user has not undone."""
        if self.agree(one, other):
            return []
        # Few pages have noise, and only these need the tables of facts.
        from shopcrawl.content.compare.masks import find_noise

        found = find_noise(one.markdown, other.markdown)
        return [mask for mask in found if mask not in self._stored.masks and not self._is_undone(mask)]

    def newcomers(self, new: Snapshot) -> "Newcomers | None":
        if not self._stored.masks:
            return None
        from shopcrawl.content.compare.masks import Newcomers

        return Newcomers(self.old, new.markdown, self._stored.masks)

    def _differ(self, one: str, other: str, more_masks: Sequence["NoiseMask"]) -> bool:
        return compare(one, other, [*self._stored.masks, *self.learnt, *more_masks]).level == "wording"

    def _is_undone(self, mask: "NoiseMask") -> bool:
        """Also after one of its neighbouring lines has been edited."""
        return any(
            (mask.kind, mask.text) == (undone.kind, undone.text)
            and (mask.kind == "values" or mask.after == undone.after or mask.before == undone.before)
            for undone in self._stored.undone
        )


class Edits:
    def __init__(self, open_stored: OpenStored, render: RenderMode) -> None:
        self._open_stored = open_stored
        self._render = render
        self._stored: dict[int, StoredPage] = {}

    async def of(self, reading: Reading, template: ShopTemplate) -> Edit | None:
        """None unless the reading has other words than its stored page."""
        known, new = reading.known, reading.snapshot
        if known is None or new is None or known.removed_at or reading.fingerprint == known.fingerprint:
            return None
        if new.markdown == known.markdown or reading.is_footer != (known.source_type == "footer"):
            return None
        if known.id not in self._stored:
            self._stored[known.id] = await self._open_stored(known)
        stored = self._stored[known.id]
        old = known.markdown
        if known.recipe != recipe_of(new.ignored, template, self._render):
            with suppress(UnreadableError):
                stored.snapshot.use_template(template, reading.content_type)
                before, alike = like_for_like(stored.snapshot, stored.capture, reading, self._render, template)
                old, new = before.markdown, alike.snapshot or new
        edit = Edit(known, stored, old)
        return edit if edit.is_reworded(new) else None


def digest_of(snapshot: Snapshot) -> str:
    """Of the letters alone, so that a counter does not keep two checks from agreeing."""
    return hash_of("".join(filter(str.isalpha, plain_text(snapshot.markdown))))


def quoted(text: str) -> str:
    line = " ".join(text[: 2 * _LONGEST_QUOTE].split())
    return f"“{line[:_LONGEST_QUOTE]}{'…' if line[_LONGEST_QUOTE:] else ''}”"


def _error(sign: str) -> Doubt:
    return Doubt(Problem(Code.ERROR_OUTPUT, f"The page {sign}"), needs_days=True)
