"""Removes what surrounds and interrupts the content. A name alone condemns little: what the element holds decides."""

import re
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from shopcrawl.content.cutting.boxes import ARTICLE, HEADINGS, LABEL, PARAGRAPH, SENTENCE, Box
from shopcrawl.content.cutting.pitches import without_pitches
from shopcrawl.content.cutting.roles import Role, is_hidden, opens_a_panel

_BANNER_NAME = re.compile(r"banner|bar\b|notice|notif|alert|message|warning|hint|overlay|dialog")
_FORM_MESSAGE_NAME = re.compile(r"error|success|response|required|thank|form-done|form-fail|validation")
_ACCEPT = re.compile(
    r"\W*(ok(ay)?|got it|(i )?(agree|understand)|allow( \w+)?|(alle )?(a[ck]+[zc]?ept|accett|aceit|elfogad|zustimm)\w*( \w+)?)\W*",
    re.IGNORECASE,
)
_PRICE = re.compile(r"[€$£¥₽₴]\s?\d|\d\s?(?:[€$£₽₴円]|Ft|zł|Kč|kr|lei|руб|грн)")
_RUNNING_TEXT = HEADINGS | {"p", "li", "td", "th", "dt", "dd", "summary"}


class _Place(NamedTuple):
    in_content: bool = False
    in_form: bool = False


def prune(page: Box) -> None:
    pruner = _Pruner(page)
    pruner.prune(page, _Place())
    if pruner.lost_title and not page.has_title:
        page.hold([pruner.lost_title, *page.children])


class _Pruner:
    def __init__(self, page: Box) -> None:
        self.page = page
        self.page_prose = page.prose
        self.lost_title: Box | None = None

    def prune(self, box: Box, place: _Place) -> None:
        if box.is_main or box.tag == "article":
            place = place._replace(in_content=True)
        # ASP.NET puts the whole page in a form.
        elif box.tag == "form" and not box.has_title and box.prose < ARTICLE:
            place = place._replace(in_form=True)
        kept: list[Box | str] = []
        inner_boxes = lost_links = 0
        for child in box.children:
            if isinstance(child, Box) and child.size:
                inner_boxes += 1
                if (child.role and self._is_furniture(child, box, place)) or _is_form_part(child, place):
                    self._remember_title(child)
                    lost_links += child.links
                    child = Box(child.tag, {})  # Still parts the text on its two sides.
                elif len(child.children) > 1 or isinstance(child.children[0], Box):
                    self.prune(child, place)
            kept.append(child)
        if inner_boxes:
            box.hold(without_pitches(kept) if inner_boxes > 1 else kept)
        # What is left of a form, or the caption of a menu, says nothing alone.
        is_remnant = (
            box.longest < LABEL if box.role is Role.FORM else lost_links > 2 and box.size == box.longest < LABEL
        )
        if is_remnant and box is not self.page and not _says_something(box):
            box.hold([])

    def _is_furniture(self, box: Box, parent: Box, place: _Place) -> bool:
        if self._wraps_the_content(box):
            return False
        if parent.tag in _RUNNING_TEXT and box.role not in (Role.UNSEEN, Role.BUTTON, Role.COPY) and box.links < 2:
            return False
        mostly_links = box.linked > box.prose
        match box.role:
            case Role.UNSEEN:
                return box.size < PARAGRAPH and not box.has_contact_details()
            case Role.OVERLAY:
                return not (place.in_content and box.prose > ARTICLE and box.prose > self.page_prose / 2)
            case Role.WIDGET:
                return box.prose < PARAGRAPH or box.longest < SENTENCE
            case Role.PRODUCTS:
                return box.longest < SENTENCE or bool(box.links and _PRICE.search(box.text))
            case Role.FOOTER:
                return not box.has_title and _is_site_footer(box, place)
            case Role.HEADER:
                return box.links > 3 and mostly_links if place.in_content else self._is_site_header(box)
            case Role.CONSENT:
                return _is_consent_banner(box, place)
            case Role.SIDEBAR:
                return not box.has_title and self._is_side_bar(box, parent)
            case Role.SHOWCASE:
                return box.longest < SENTENCE and (mostly_links or (box.links > 2 and bool(_PRICE.search(box.text))))
            case Role.SIGN_UP:
                return box.fields > 0 and box.prose < PARAGRAPH and not _says_something(box)
            case Role.MENU:
                return _is_menu(box)
            case Role.COPY:
                return self._is_repeated(box)
            case Role.BUTTON:
                return parent.tag not in HEADINGS and box.size < LABEL and not _is_handle(box, parent)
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
        if box.linked > box.prose / 2 and not (box.longest > SENTENCE and box.prose > self.page_prose / 2):
            return True
        is_call_out = box.tag == "aside" and box.longest > LABEL and any(other.tag == "p" for other in parent.boxes[:9])
        is_shop_address = self.page_prose - box.prose < ARTICLE * 2 and box.has_contact_details()
        return not (is_call_out or is_shop_address or box.prose > self.page_prose / 4)

    def _is_repeated(self, box: Box) -> bool:
        texts = _count_texts(box)
        if box.size < LABEL or any(self._texts[text] <= count for text, count in texts.items()):
            return False
        self._texts.subtract(texts)
        return True

    @cached_property
    def _texts(self) -> Counter[str]:
        return _count_texts(self.page)

    def _remember_title(self, furniture: Box) -> None:
        """A page's heading often shares a banner with the breadcrumbs. A linked one is the logo."""
        if furniture.has_title and furniture.role in (Role.HEADER, Role.WIDGET, Role.MENU, Role.UNSEEN):
            self.lost_title = next((box for box in furniture.walk() if box.tag == "h1" and box.prose), self.lost_title)


def _is_site_footer(box: Box, place: _Place) -> bool:
    """An article's own footer may hold its date."""
    return not place.in_content or box.links > 2 or box.fields > 0 or (box.longest < PARAGRAPH and "©" in box.text)


def _is_menu(box: Box) -> bool:
    if box.longest > SENTENCE and box.prose > box.linked:
        return False
    if box.tag == "nav" or box.linked > box.prose:
        return True
    anchors = [inner for inner in box.walk() if inner.tag == "a" and inner.size]
    return len(anchors) > 2 and sum(a.size for a in anchors) > box.size * 0.7 and not box.has_contact_details()


def _is_consent_banner(box: Box, place: _Place) -> bool:
    """A banner asks for a click; a cookie policy, or that section of a privacy policy, only bears the same name."""
    if box.has_title or box.prose > ARTICLE:
        return False
    controls = (inner for inner in box.walk() if inner.tag in ("button", "a"))
    return any(_ACCEPT.fullmatch(control.text) for control in controls) or (
        "banner" in box.names if place.in_content else bool(_BANNER_NAME.search(box.names))
    )


def _is_form_part(box: Box, place: _Place) -> bool:
    if box.fields and box.size < LABEL:
        return box.tag not in ("body", "main") and not _says_something(box)
    if not place.in_form or opens_a_panel(box.attributes):
        return False
    return box.tag in ("label", "legend") or is_hidden(box.attributes) or bool(_FORM_MESSAGE_NAME.search(box.names))


def _is_handle(button: Box, parent: Box) -> bool:
    """Whether a button without telling attributes is the question of an accordion."""
    return (
        parent.tag in ("dt", "summary")
        or opens_a_panel(parent.attributes)
        or button.text.rstrip().endswith(("?", "？"))
    )


def _says_something(box: Box) -> bool:
    return box.has_title or box.has_contact_details()


def _count_texts(box: Box) -> Counter[str]:
    texts = (child.strip() for inner in box.walk() for child in inner.children if isinstance(child, str))
    return Counter(filter(None, texts))
