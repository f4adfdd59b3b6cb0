"""Says of each document whether a shop has it: found, missing, unreadable with the reason, or not examined."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from shopcrawl.errors import Code, Problem
from shopcrawl.kinds import DOCUMENTS, Document
from shopcrawl.shops.verdicts import ROBOTS_REASON, Verdict, outcome_of

DocumentState = Literal["found", "missing", "unreadable", "not_examined"]

_NOT_LOOKED_FOR = "The last scrape was by a release that did not look for each document. The next one does."
_MOST_URLS = 10
# Many shops have these only as a section of that page.
_SECTIONS_OF: dict[Document, set[Document]] = {
    "privacy": {"cookies"},
    "terms_of_sale": {"returns", "warranty", "payment", "shipping"},
}


class DocumentCoverage(TypedDict):
    """`urls` are the pages that hold the document or, if there are none, those that seemed to."""

    document: Document
    state: DocumentState
    urls: list[str]
    code: str | None
    reason: str | None


class Loss(NamedTuple):
    """A page that seemed to hold some documents, and was not kept."""

    url: str
    documents: Collection[Document]
    code: str
    reason: str | None


def losses_in(verdicts: Iterable[Verdict]) -> list[Loss]:
    """A platform's usual path that gives nothing says nothing of the shop."""
    return [
        Loss(verdict["url"], verdict["documents"], verdict["code"], verdict["reason"])
        for verdict in verdicts
        if verdict["code"]
        and (
            verdict["seen"]["origin"] != "guess"
            or verdict["outcome"] == "unreadable"
            or verdict["code"] == Code.DROPPED
        )
    ]


def coverage_of(
    pages: Mapping[str, Collection[Document]], losses: Sequence[Loss], blind_spot: Problem | None = None
) -> list[DocumentCoverage]:
    """`pages` were read and stored. With a `blind_spot`, the scrape cannot tell that a document is missing."""
    table = []
    for document in DOCUMENTS:
        about = [loss for loss in losses if document in loss.documents]
        if urls := [url for url, documents in pages.items() if document in documents]:
            table.append(_entry(document, "found", sorted(urls)))
        elif unreadable := [loss for loss in about if _may_be_there(loss)]:
            table.append(_from_losses(document, "unreadable", unreadable))
        elif unread := [loss for loss in losses if _may_be_a_section(document, loss)]:
            table.append(_from_losses(document, "unreadable", unread))
        elif blind_spot:
            table.append(_entry(document, "unreadable", [], blind_spot.code, blind_spot.message))
        else:
            table.append(_from_losses(document, "missing", about) if about else _entry(document, "missing", []))
    return table


def coverage_after_failure(before: Iterable[DocumentCoverage], problem: Problem) -> list[DocumentCoverage]:
    """An outage does not call into question that a document was missing."""
    known = {entry["document"]: entry for entry in before}
    table = []
    for document in DOCUMENTS:
        entry = known.get(document)
        unreadable = _entry(document, "unreadable", entry["urls"] if entry else [], problem.code, problem.message)
        table.append(entry if entry and entry["state"] == "missing" else unreadable)
    return table


def _may_be_there(loss: Loss) -> bool:
    """A page that the user's pipeline dropped is one that the shop has."""
    return loss.code == Code.DROPPED or outcome_of(loss.code) == "unreadable"


def _may_be_a_section(document: Document, loss: Loss) -> bool:
    is_usual = any(document in _SECTIONS_OF.get(whole, ()) for whole in loss.documents)
    return is_usual and outcome_of(loss.code) == "unreadable"


def never_looked_for(table: Iterable[DocumentCoverage]) -> list[DocumentCoverage]:
    """For pages that an earlier release stored. It kept a few of each category, so it cannot tell what is missing."""
    return [
        _entry(entry["document"], "not_examined", [], None, _NOT_LOOKED_FOR) if entry["state"] == "missing" else entry
        for entry in table
    ]


def _from_losses(document: Document, state: DocumentState, losses: list[Loss]) -> DocumentCoverage:
    _, _, code, reason = losses[0]
    return _entry(document, state, [loss.url for loss in losses if loss.code == code], code, reason)


def _entry(
    document: Document, state: DocumentState, urls: list[str], code: str | None = None, reason: str | None = None
) -> DocumentCoverage:
    reason = ROBOTS_REASON if code == Code.BLOCKED_BY_ROBOTS else reason
    return DocumentCoverage(document=document, state=state, urls=urls[:_MOST_URLS], code=code, reason=reason)
