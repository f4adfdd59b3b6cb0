"""Compares a scrape's candidates with the stored pages: which are read, unread, moved, removed or retired."""

from shopcrawl.errors import Code, Problem
from shopcrawl.shops.candidates import Candidate, Candidates
from shopcrawl.shops.duplicates import MERGED, PINNED_INSTEAD, drop_duplicates, follow_moves
from shopcrawl.shops.examiner import LEADS_TO_EXCLUDED
from shopcrawl.shops.findings import LINKED, Findings, KnownPage, UnreadPage
from shopcrawl.shops.home import Home
from shopcrawl.shops.patience import has_lasted
from shopcrawl.shops.removals import Removals, has_stayed_away, is_gone
from shopcrawl.shops.state import standing_after
from shopcrawl.shops.upgrade import has_other_rules, is_first_since_upgrade, version_1_keys
from shopcrawl.shops.verdicts import outcome_of

_NO_DETAILS = Problem(Code.TEXT_LOST, "The front page no longer gives contact details.")
_BLANK_FRONT = Problem(Code.EMPTY_PAGE, "The front page shows nothing of the shop.")


def reconcile(findings: Findings, candidates: Candidates, home: Home, live: list[KnownPage]) -> None:
    """Fill in the readings, and the unread, removed and retired pages."""
    ordered = sorted(candidates, key=lambda candidate: _rank(candidate, home))
    drop_duplicates(ordered, home.scope)
    _mark_unlinked(ordered, findings, home)
    old_keys = version_1_keys([each.reading for each in ordered if each.reading], live, home.scope)
    # A stored page whose link was there all along, with a parameter that version 1 removed, has not been replaced.
    unlinked = [each for each in ordered if each.is_unlinked and home.scope.key(each.url) not in old_keys.values()]
    gone = [each for each in ordered if is_gone(each) and not _is_left_out(each, findings)]
    follow_moves(ordered, [*gone, *(each for each in unlinked if each.reading)])
    findings.readings = [candidate.reading for candidate in ordered if candidate.reading]
    _describe_readings(findings, ordered, home, live, old_keys)
    read = {reading.known.id for reading in findings.readings if reading.known}
    failed = [each for each in ordered if not (each.reading or (each.live and each.live.id in read))]
    _record_failures(findings, failed, Removals(home, ordered, failed))
    settled = read | {candidate.live.id for candidate in ordered if candidate.live}
    for page in live:
        if page.id not in settled:
            _record_unrequested(
                findings, page, home, is_wanted=not (candidates.excludes(page.url) or home.is_other_version)
            )
    _spare_the_corrected(findings)


def _rank(candidate: Candidate, home: Home) -> tuple[bool, ...]:
    """Among equal copies the first stays: a pinned one, a stored one, and of those the one that others now lead to."""
    known, reading = candidate.live, candidate.reading
    is_in_place = known and reading and home.scope.key(known.url) == home.scope.key(reading.url)
    has_its_text = known and reading and (known.fingerprint or "").startswith(reading.words)
    return candidate.lead != "pin", not known, not is_in_place, not has_its_text


def _spare_the_corrected(findings: Findings) -> None:
    """A page that takes the place of an excluded or newly pinned one was there before."""
    is_down = any(page.known and not has_lasted(page.known.stale_since) for page in findings.unread)
    if is_down and not findings.is_other_version and standing_after(findings).state == "failing":
        # What takes their place cannot be seen today, so they go at a later scrape.
        findings.retired = []
    vacated = {page.content_type for page in findings.retired if page.source_type != "footer"}
    vacated |= {
        each.known.content_type
        for each in findings.readings
        if each.known and each.known.content_type != each.content_type
    }
    for reading in findings.readings:
        reading.was_there |= reading.content_type in vacated


def _mark_unlinked(candidates: list[Candidate], findings: Findings, home: Home) -> None:
    """Mark the stored pages to which no link was found, but only if the home page, hubs and sitemap were all read.

    Otherwise the link may be in the one that failed. A sitemap that no scrape has ever read does not count.
    """
    if not (findings.gaps if home.sitemap else findings.gaps - {"sitemap"}):
        for candidate in candidates:
            candidate.is_unlinked = candidate.lead == "store"


def _describe_readings(
    findings: Findings, candidates: list[Candidate], home: Home, live: list[KnownPage], old_keys: dict[str, str]
) -> None:
    """Set which pages have moved, and which new ones the shop did not add."""
    # If a hub drops its link to a page that still works and links to another, it shows a rotating selection.
    rotating = {_folder(each.url) for each in candidates if each.reading and each.is_unlinked} - {home.scope.origin}
    had_contacts = any(page.content_type == "contacts" for page in live)
    for reading in findings.readings:
        if reading.known:
            keys = (home.scope.key(reading.url), old_keys.get(reading.url))
            reading.moved = home.scope.key(reading.known.url) not in keys
        replaces_contact_page = had_contacts and reading.url == home.url
        is_rotated_in = reading.lead == "hub" and _folder(reading.url) in rotating
        reading.was_there = replaces_contact_page or is_rotated_in or is_first_since_upgrade(live)


def _folder(url: str) -> str:
    return url.partition("?")[0].rstrip("/").rpartition("/")[0]


def _record_failures(findings: Findings, failed: list[Candidate], removals: Removals) -> None:
    for candidate in failed:
        known, problem = candidate.live, candidate.problem
        if known and _is_left_out(candidate, findings):
            findings.retired.append(known)
        elif known and not removals.includes(candidate):
            findings.unread.append(UnreadPage(known.url, known.content_type, problem, known, candidate.doubted_text))
        else:
            findings.removed += [known] if known else []
            if candidate.promised and _should_report(candidate, findings):
                findings.unread.append(UnreadPage(candidate.url, candidate.promised, problem))


def _is_left_out(candidate: Candidate, findings: Findings) -> bool:
    """Whether a correction or an upgrade, and not the shop, is why a stored page is no longer kept."""
    known = candidate.live
    if known is None or candidate.problem in (PINNED_INSTEAD, LEADS_TO_EXCLUDED):
        return known is not None
    is_unpinned = known.pinned and candidate.lead != "pin"
    return (is_unpinned and is_gone(candidate)) or (
        candidate.problem == MERGED and has_other_rules(known, findings.rules)
    )


def _should_report(candidate: Candidate, findings: Findings) -> bool:
    if candidate.lead == "guess":
        # A platform's standard page that robots.txt disallows probably exists: report it as unread, not as missing.
        return candidate.problem.code == Code.BLOCKED_BY_ROBOTS and findings.platform not in (None, "custom")
    return candidate.lead in ("pin", *LINKED) and outcome_of(candidate.problem.code) != "refused"


def _record_unrequested(findings: Findings, page: KnownPage, home: Home, *, is_wanted: bool) -> None:
    """A stored page that was not requested is excluded, belongs to another language version, or is a footer."""
    has_contact_page = any(reading.content_type == "contacts" for reading in findings.readings)
    if not is_wanted or page.source_type != "footer":
        findings.retired.append(page)
    elif home.page is None or (home.is_blank and not has_contact_page):
        findings.unread.append(UnreadPage(page.url, page.content_type, home.problem or _BLANK_FRONT, page))
    elif has_contact_page or has_other_rules(page, findings.rules):
        findings.retired.append(page)
    elif has_stayed_away(page, _NO_DETAILS):
        findings.removed.append(page)
    else:
        findings.unread.append(UnreadPage(page.url, page.content_type, _NO_DETAILS, page))
