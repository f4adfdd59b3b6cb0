"""Whether an element with a suspect role really is furniture. A name alone condemns little: what it holds decides."""

import re
from collections import Counter
from functools import cached_property

from shopcrawl.content.cutting.boxes import ARTICLE, HEADINGS, INLINE, LABEL, PARAGRAPH, RUNNING_TEXT, SENTENCE, Box
from shopcrawl.content.cutting.consent import is_consent_banner
from shopcrawl.content.cutting.roles import Role, opens_a_panel

_PRICE = re.compile(r"[€$£¥₽₴]\s?\d|\d\s?(?:[€$£₽₴円]|Ft|zł|Kč|kr|lei|руб|грн)")
_NOT_A_LETTER = re.compile(r"[\W\d_]+")


class Judge:
    """Judges the elements of one page."""

    def __init__(self, page: Box) -> None:
        self.page = page
        self.page_prose = page.prose

    def is_furniture(self, box: Box, parent: Box, *, in_content: bool) -> bool:
        if self._wraps_the_content(box) or _is_in_a_sentence(box, parent) or _is_named_after_its_heading(box):
            return False
        mostly_links = box.linked > box.prose
        match box.role:
            case Role.UNSEEN:
                return box.size < PARAGRAPH and not box.has_contact_details()
            case Role.OVERLAY:
                return not (in_content and box.prose > ARTICLE and box.prose > self.page_prose / 2)
            case Role.WIDGET:
                return box.prose < PARAGRAPH or box.longest < SENTENCE
            case Role.PRODUCTS:
                return box.longest < SENTENCE or bool(box.links and _PRICE.search(box.text))
            case Role.FOOTER:
                return not box.has_title and (not in_content or _is_site_footer(box))
            case Role.HEADER:
                return (box.links > 3 and mostly_links) if in_content else self._is_site_header(box)
            case Role.CONSENT:
                return is_consent_banner(box, in_content=in_content)
            case Role.SIDEBAR:
                return not box.has_title and self._is_side_bar(box, parent)
            case Role.SHOWCASE:
                return box.longest < SENTENCE and (mostly_links or (box.links > 2 and bool(_PRICE.search(box.text))))
            case Role.SIGN_UP:
                return box.fields > 0 and box.prose < PARAGRAPH and not box.says_something()
            case Role.MENU:
                return _is_menu(box)
            case Role.COPY:
                return self._is_repeated(box)
            case Role.BUTTON:
                return box.size < LABEL and not _is_question(box, parent)
        return False

    def _wraps_the_content(self, box: Box) -> bool:
        """Themes name their wrappers after what else is in them: "off-canvas-content", "sidebar-right"."""
        if box.has_title:
            return box.prose > self.page_prose / 2 and (box.prose > PARAGRAPH or box.tag not in ("header", "nav"))
        return box.prose > self.page_prose * 0.8 and box.prose > ARTICLE and not self.page.has_title

    def _is_site_header(self, box: Box) -> bool:
        if box.longest > SENTENCE:
            return box.links > 5 and box.prose < self.page_prose / 2
        return box.links > 1 or (box.links > 0 and box.longest < LABEL and box.tag == "header")

    def _is_side_bar(self, box: Box, parent: Box) -> bool:
        if box.linked > box.prose / 2:
            return not (box.longest > SENTENCE and box.prose > self.page_prose / 2)
        is_call_out = box.tag == "aside" and not box.links and _stands_among_paragraphs(parent)
        is_shop_address = self.page_prose - box.prose < ARTICLE * 2 and box.has_contact_details()
        is_large = box.prose > self.page_prose / (4 if box.longest > SENTENCE else 2)
        return not (is_call_out or is_shop_address or is_large)

    def _is_repeated(self, box: Box) -> bool:
        """Whether all of its text is also elsewhere. Of two copies, the one judged last stays."""
        if box.size < LABEL:
            return False
        texts = _count_texts(box)
        if any(self._texts[text] <= count for text, count in texts.items()):
            return False
        self._texts.subtract(texts)
        return True

    @cached_property
    def _texts(self) -> Counter[str]:
        return _count_texts(self.page)


def _is_in_a_sentence(box: Box, parent: Box) -> bool:
    if box.role in (Role.UNSEEN, Role.BUTTON, Role.COPY) or box.links > 1:
        return False
    return parent.tag in RUNNING_TEXT or parent.tag in INLINE or (box.tag == "a" and box.role is Role.OVERLAY)


def _is_named_after_its_heading(box: Box) -> bool:
    """A clause on "Ratings" or "Pop-up ads" gets its id from its subject."""
    anchor = _NOT_A_LETTER.sub("", box.attributes.get("id") or "").lower()
    if not anchor or box.fields or box.links > 2:
        return False
    heading = box.opening_heading()
    return heading is not None and anchor == _NOT_A_LETTER.sub("", heading.text).lower()


def _is_site_footer(box: Box) -> bool:
    """Some themes put it inside the main landmark, where an article's own footer, with its date, may also be."""
    return box.links > 2 or box.fields > 0 or (box.longest < PARAGRAPH and "©" in box.text)


def _stands_among_paragraphs(parent: Box) -> bool:
    return any(isinstance(child, Box) and child.tag == "p" for child in parent.children[:20])


def _is_menu(box: Box) -> bool:
    if box.longest > SENTENCE and box.prose > box.linked:
        return False
    if box.tag == "nav" or box.linked > box.prose:
        return True
    anchors = [inner for inner in box.walk() if inner.tag == "a" and inner.size]
    return len(anchors) > 2 and sum(a.size for a in anchors) > box.size * 0.7 and not box.has_contact_details()


def _is_question(button: Box, parent: Box) -> bool:
    """Whether a button without telling attributes is the handle of an accordion."""
    is_handle = parent.tag in HEADINGS or parent.tag in ("dt", "summary") or opens_a_panel(parent.attributes)
    return is_handle or button.text.rstrip().endswith(("?", "？"))


def _count_texts(box: Box) -> Counter[str]:
    texts = (child.strip() for inner in box.walk() for child in inner.children if isinstance(child, str))
    return Counter(filter(None, texts))
