"""Decides, page by page, what a scrape means for the pages that the store has."""

from collections.abc import Iterable

from shopcrawl.findings import Findings, KnownPage, Reading, Unread
from shopcrawl.kinds import Problem
from shopcrawl.scraping.candidates import Candidate
from shopcrawl.scraping.scope import Scope

# How many checks in a row must give this answer before a page counts as removed. Any other failure never does.
_CHECKS_TO_REMOVE = {"not_found": 1, "merged": 1, "soft_404": 3, "other_kind": 3}
_OTHER_KIND = Problem("other_kind", "The page no longer reads as the kind of page that it was.")
_MERGED = Problem("merged", "The page now has the same text as another.")
_FEWEST_FOR_AN_OUTAGE = 2


def reconcile(findings: Findings, candidates: Iterable[Candidate], scope: Scope) -> None:
    """Fill in the readings, and the unread and the removed pages."""
    # Stored pages go first, so that among equal copies the stored one stays.
    ordered = sorted(candidates, key=lambda candidate: (candidate.lead != "pin", not _is_live(candidate.known)))
    kept = _one_copy_each(ordered, scope)
    _follow_moves(kept, ordered)
    findings.readings = [candidate.reading for candidate in kept if candidate.reading]
    read_ids = set()
    for reading in findings.readings:
        if reading.known:
            reading.moved = scope.key(reading.url) != scope.key(reading.known.url)
            read_ids.add(reading.known.id)
    others = [each for each in ordered if not each.reading and not (each.known and each.known.id in read_ids)]
    # Most of a shop vanishing at once is more likely a broken deployment, so it has to be seen again.
    vanished = sum(_is_live(each.known) and _problem_of(each).code in _CHECKS_TO_REMOVE for each in others)
    doubt = 2 if vanished >= _FEWEST_FOR_AN_OUTAGE and vanished >= len(findings.readings) else 0
    for candidate in others:
        _settle(findings, candidate, doubt)


def _one_copy_each(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    kept: list[Candidate] = []
    first_with: dict[object, Candidate] = {}
    for candidate in candidates:
        if reading := candidate.reading:
            words_digest = reading.fingerprint.partition(" ")[0]
            marks = [
                mark for mark in (scope.key(reading.url), words_digest, reading.known and reading.known.id) if mark
            ]
            if original := next((first_with[mark] for mark in marks if mark in first_with), None):
                candidate.reading, candidate.problem = None, _MERGED
                if original.lead == "store":
                    original.lead = candidate.lead
            else:
                first_with |= dict.fromkeys(marks, candidate)
                kept.append(candidate)
    return kept


def _follow_moves(kept: list[Candidate], candidates: list[Candidate]) -> None:
    """A new page takes over the history of a like one that is gone, or that nothing links to any more."""
    left = [
        old
        for old in candidates
        if _is_live(old.known) and (old.lead == "store" if old.reading else _problem_of(old).code in _CHECKS_TO_REMOVE)
    ]
    for new in kept:
        if (reading := new.reading) and not reading.known:
            alike = [old for old in left if old.known and _is_successor(reading, old.known)]
            if len(alike) == 1:
                left.remove(alike[0])
                reading.known, alike[0].reading = alike[0].known, None


def _is_successor(reading: Reading, old: KnownPage) -> bool:
    if reading.document is None or reading.content_type != old.content_type:
        return False
    new_title, _, new_text = reading.document.markdown.partition("\n")
    old_title, _, old_text = old.markdown.partition("\n")
    return new_title == old_title or new_text == old_text != ""


def _settle(findings: Findings, candidate: Candidate, doubt: int) -> None:
    known, problem = candidate.known, _problem_of(candidate)
    if known and _is_live(known):
        checks = _CHECKS_TO_REMOVE.get(problem.code)
        if checks and candidate.lead == "store":
            checks = 1
        if checks is None or known.failed_checks + 1 < max(checks, doubt):
            findings.unread.append(Unread(known.url, known.content_type, problem, known))
            return
        findings.removed.append(known)
    worth_telling = candidate.lead in ("pin", "link") or (candidate.lead == "guess" and _is_barred(findings, problem))
    if candidate.promised and worth_telling and problem not in (_OTHER_KIND, _MERGED):
        findings.unread.append(Unread(candidate.url, candidate.promised, problem))


def _is_barred(findings: Findings, problem: Problem) -> bool:
    """A platform's own page that robots.txt closes is there to be had, and must not look missing."""
    return problem.code == "blocked_by_robots" and findings.platform not in (None, "custom")


def _problem_of(candidate: Candidate) -> Problem:
    return candidate.problem or _OTHER_KIND


def _is_live(page: KnownPage | None) -> bool:
    return page is not None and page.removed_at is None
