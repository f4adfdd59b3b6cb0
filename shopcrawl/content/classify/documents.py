"""Names the documents that a page holds, from its Markdown: those that its name gives, and those of its sections."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, get_args
from urllib.parse import unquote

from shopcrawl.content.classify.category import judge_text
from shopcrawl.content.classify.evidence import CONVINCING, Evidence, points_for
from shopcrawl.content.classify.headlines import split_title
from shopcrawl.content.classify.names import Fit, Name, name_in
from shopcrawl.content.classify.outline import Part, parts_of, text_under
from shopcrawl.content.classify.url_signals import url_signals
from shopcrawl.content.classify.wording import Wording, wording_of
from shopcrawl.content.extract.details import EMAIL, PHONE
from shopcrawl.content.wordlists import pattern
from shopcrawl.content.writing_systems import is_question
from shopcrawl.kinds import CATEGORY_OF_DOCUMENT, DOCUMENTS, Category, Document

LegalTopic = Literal["terms", "privacy", "returns"]

# Each is a topic of names and a subject of wording too.
_BY_SECTION: tuple[Document, ...] = ("returns", "shipping", "privacy", "cookies", "imprint", "warranty", "payment")
_OF_TOPIC: dict[str, Document] = {document: document for document in _BY_SECTION} | {
    "contacts": "contact",
    "faq": "faq",
}
_TERMS: dict[str, Document] = {"sale": "terms_of_sale", "use": "terms_of_use"}
_ABOUT_DATA = frozenset({"privacy", "cookies"})
_CONJUNCTION = re.compile(rf"[&,+、・]| / |[ _-]{pattern('text.and')}[ _-]", re.I)
_MOST_READ = 150_000
_SECTION_SAMPLE = 1500
_PASSAGE = 400
_SHORTEST_SECTION = 40
_FEWEST_USES = 4
_FEW_QUESTIONS = 3
_CHAPTER_LEVEL = 3


def documents_in(
    markdown: str,
    url: str,
    category: Category | None = None,
    headlines: Sequence[str] = (),
    pinned: Document | None = None,
) -> list[Document]:
    """In the order of `DOCUMENTS`. Without a `category` the text is classified first, and may hold none.

    `headlines` are the page's h1 and title, which the Markdown may lack. `pinned` is what a user says it holds.
    """
    if not (category := category or judge_text(url, markdown).category):
        return []
    parts = parts_of(markdown[:_MOST_READ])
    labels = _labels(url, parts, headlines, category)
    topics = {topic for label, name in labels for topic in _topics_of(name, label)}
    found = {_OF_TOPIC[topic] for topic in topics if topic in _OF_TOPIC} | ({pinned} if pinned else set())
    text = "\n".join(paragraph for part in parts for paragraph in part.paragraphs)
    if category != "terms":
        found |= {document for document in DOCUMENTS if CATEGORY_OF_DOCUMENT[document] == category}
    if "terms" in topics or "imprint" in topics or (category == "terms" and not found):
        called = " ".join(label for label, name in labels if not name.topics.isdisjoint(("terms", "legal")))
        found |= _main_documents(Evidence(text).wording, wording_of(text[:20_000]), called, topics)
    found |= set(_of_sections(parts, found))
    if category == "contacts" and wording_of(text[:_SECTION_SAMPLE]).variety("imprint") > 1:
        found.add("imprint")
    if "imprint" in topics and _says_how_to_get_in_touch(markdown[: 2 * _SECTION_SAMPLE]):
        found.add("contact")
    return [document for document in DOCUMENTS if document in found]


def documents_named_by(url: str, text: str, category: Category | None) -> set[Document]:
    """What a link seems to lead to. `category` is the one that it promises. Terms may be of sale or of use."""
    address = url_signals(url)
    if not category and (address.is_non_info or address.is_elsewhere):
        return set()
    names = [(address.name, unquote(url)), (name_in(text, address.host), text)]
    least = Fit.LOOSE if category else Fit.EXACT
    topics = {topic for name, label in names if name.fit >= least for topic in _topics_of(name, label)}
    found = {_OF_TOPIC[topic] for topic in topics if topic in _OF_TOPIC}
    if "terms" in topics or (category == "terms" and not found):
        found.update(_TERMS.values())
    return found | {each for each in DOCUMENTS if CATEGORY_OF_DOCUMENT[each] == category != "terms"}


def legal_topics(url: str, title: str) -> set[LegalTopic]:
    """Which of the legal pages that every shop needs this one is, going by its address and title."""
    address = url_signals(url)
    if address.is_non_info or address.is_elsewhere or address.is_home:
        return set()
    names = [(address.name, unquote(url)), *((name_in(part, address.host), part) for part in split_title(title))]
    named = {topic for name, label in names if name.fit >= Fit.CLOSE for topic in _topics_of(name, label)}
    return {topic for topic in get_args(LegalTopic) if topic in named}


def _labels(url: str, parts: list[Part], headlines: Sequence[str], category: Category) -> list[tuple[str, Name]]:
    """The page's names: close ones, or else loose ones."""
    address = url_signals(url)
    opening = [part.heading for part in parts[1:2] if not parts[0].paragraphs or part.level == 1]
    slug = [(unquote(url).partition("//")[2].partition("/")[2], address.name)]
    own = [(label, name_in(label, address.host)) for label in (*headlines, *opening)]
    for least in (Fit.CLOSE, Fit.LOOSE):
        if named := [(label, name) for label, name in own + slug if name.fit >= least and _suits(name, category)]:
            return named
    return []


def _suits(name: Name, category: Category) -> bool:
    return name.category == category or name.fit is Fit.EXACT


def _topics_of(name: Name, label: str) -> frozenset[str]:
    """The "terms" in "Delivery terms" or "Return terms" are not the shop's terms. In "Terms and returns" they are."""
    are_of_another = not name.topics.isdisjoint(("returns", "payment", "warranty")) and not _CONJUNCTION.search(label)
    return name.topics if name.category == "terms" and not are_of_another else name.topics - {"terms"}


def _main_documents(sample: Wording, whole: Wording, called: str, topics: set[str]) -> set[Document]:
    """Shops give their terms of sale and of use each other's names, and often have both in one text."""
    if "terms" not in topics and "imprint" not in topics:
        subject = max((*_BY_SECTION, *_TERMS), key=lambda each: (points_for(sample, each), sample.uses(each)))
        if subject in _OF_TOPIC and subject != "shipping" and points_for(sample, subject):
            return {_OF_TOPIC[subject]}
    found = {document for subject, document in _TERMS.items() if wording_of(called).uses(subject)}
    most = max(map(whole.uses, _TERMS))
    is_named = bool(found) and "terms" in topics
    for subject, document in _TERMS.items():
        is_at_length = whole.variety(subject) >= 4 and whole.variety("legal") >= 2 and 4 * whole.uses(subject) >= most
        # Short terms have too few words for that. What most of them are about counts beside the name.
        is_chief = is_named and whole.variety(subject) >= 2 and 2 * whole.uses(subject) > whole.uses(*_TERMS)
        if is_at_length or is_chief:
            found.add(document)
    is_of_another = not (topics.isdisjoint(_OF_TOPIC) or most or _CONJUNCTION.search(called))
    if "imprint" in topics or found or is_of_another:
        return found
    return {"terms_of_use" if whole.uses("use") > whole.uses("sale") else "terms_of_sale"}


def _of_sections(parts: list[Part], main: set[Document]) -> Iterator[Document]:
    """`main` is what the page as a whole is called."""
    is_privacy_policy = bool(main) and main <= _ABOUT_DATA
    has_cookies = "cookies" in main
    # Returns and repairs are sent by post too.
    of_the_main = {"shipping"} if main and main <= {"returns", "warranty"} else set()
    for at, part in enumerate(parts):
        name = name_in(part.heading)
        if "faq" in name.topics and sum(is_question(each.heading) for each in parts[at : at + 12]) >= _FEW_QUESTIONS:
            yield "faq"
        topics = name.topics if name.fit else frozenset(() if name.is_unrelated else wording_of(part.heading).found)
        if topics and (text := text_under(parts, at, _SECTION_SAMPLE)):
            is_chapter = name.fit is Fit.EXACT and part.level <= _CHAPTER_LEVEL
            yield from _under_a_heading(
                text, topics if is_chapter else topics - of_the_main, name.fit, is_privacy_policy
            )
        # A privacy policy's passages can add nothing but this.
        for wording in () if is_privacy_policy and has_cookies else map(wording_of, _passages(part)):
            if max(map(len, wording.found.values()), default=0) < _FEWEST_USES:
                continue
            if wording.uses("cookies") > 3 and points_for(wording, "cookies"):
                has_cookies = True
                yield "cookies"
            subject = max(_BY_SECTION, key=wording.uses)
            if points_for(wording, subject) >= CONVINCING - 2 and not (is_privacy_policy or subject in of_the_main):
                yield subject


def _under_a_heading(text: str, topics: frozenset[str], fit: Fit, is_privacy_policy: bool) -> Iterator[Document]:
    """The weaker the heading's name, the more the text must say."""
    wording = wording_of(text)
    if wording.length < _SHORTEST_SECTION:
        return
    for document in _BY_SECTION:
        is_insistent = document == "cookies" or wording.uses(document) > 2
        least = {Fit.EXACT: 1, Fit.CLOSE: 2}.get(fit, 2 if is_insistent else 3)
        if document not in topics or wording.variety(document) < least or wording.uses(document) < 2:
            continue
        # A privacy policy has sections on payment and delivery, and on withdrawing consent.
        is_about_data = wording.uses("privacy") >= (1 if is_privacy_policy else wording.uses(document))
        is_of_a_return = document in ("shipping", "payment") and wording.uses("returns") > wording.uses(document)
        if document in (*_ABOUT_DATA, "imprint") or not (is_about_data or is_of_a_return):
            yield document
    if (
        fit >= Fit.CLOSE
        and "contacts" in topics
        and not is_privacy_policy
        and EMAIL.search(text)
        and PHONE.search(text)
    ):
        yield "contact"
    if fit is Fit.EXACT and topics == {"terms"} and wording.variety("legal") >= 3:
        yield from (document for subject, document in _TERMS.items() if wording.variety(subject) >= 4)


def _says_how_to_get_in_touch(text: str) -> bool:
    """A register number looks like a phone number."""
    return bool(EMAIL.search(text) or (PHONE.search(text) and wording_of(text).uses("contact")))


def _passages(part: Part) -> Iterator[str]:
    """A part's text, a few paragraphs at a time."""
    passage = ""
    for paragraph in part.paragraphs:
        passage += f"{paragraph}\n"
        if len(passage) >= _PASSAGE:
            yield passage[:-1]
            passage = ""
    if passage:
        yield passage[:-1]
