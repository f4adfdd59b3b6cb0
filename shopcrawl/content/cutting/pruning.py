"""Removes what surrounds and interrupts the content. A name alone condemns little: what the element holds decides."""

import re

from shopcrawl.content.cutting.boxes import HEADINGS, Box
from shopcrawl.content.cutting.roles import Role

# Sizes in characters.
_LABEL = 40
_SENTENCES = 300
_ARTICLE = 1500

_CONTACT_DETAIL = re.compile(r"\w@\w|\d[\d ()./-]{7,}\d")
_BANNER_NAME = re.compile(r"banner|bar\b|notice|notif|alert|message|warning|hint|overlay|dialog", re.IGNORECASE)


def prune(page: Box) -> None:
    _Pruner(page.prose).prune(page, in_content=False)


class _Pruner:
    def __init__(self, page_prose: int) -> None:
        self.page_prose = page_prose

    def prune(self, box: Box, *, in_content: bool) -> None:
        in_content = in_content or box.is_main or box.tag == "article"
        kept: list[Box | str] = []
        for child in box.children:
            if isinstance(child, Box):
                if child.role and self._is_furniture(child, box, in_content):
                    continue
                if len(child.children) > 1 or (child.children and isinstance(child.children[0], Box)):
                    self.prune(child, in_content=in_content)
            kept.append(child)
        box.children = kept
        box.measure()

    def _is_furniture(self, box: Box, parent: Box, in_content: bool) -> bool:
        most_of_page = box.prose > self.page_prose / 2
        if most_of_page and box.has_title and box.prose > _SENTENCES:
            return False
        mostly_links = box.linked > box.prose
        match box.role:
            case Role.UNSEEN:
                return box.size < _SENTENCES and not box.has_title
            case Role.OVERLAY:
                return not (in_content and box.prose > _ARTICLE and most_of_page)
            case Role.FOOTER:
                return not in_content or mostly_links
            case Role.HEADER:
                return mostly_links if in_content or box.has_title else _is_site_header(box, most_of_page)
            case Role.CONSENT:
                return not box.has_title and _is_consent_banner(box, most_of_page)
            case Role.SIDEBAR:
                return not box.has_title and (box.linked > box.prose / 2 or (box.fields > 0 and not most_of_page))
            case Role.MENU:
                return mostly_links or (box.tag == "nav" and box.prose < _ARTICLE and not box.has_title)
            case Role.TRAIL:
                return box.prose < _SENTENCES and not box.has_title
            case Role.PROMOTION:
                return box.linked > box.prose / 2 and not box.has_title
            case Role.SIGN_UP:
                return box.fields > 0 and box.prose < _SENTENCES and not _says_something(box)
            case Role.FORM:
                return box.prose < _SENTENCES + _LABEL * box.fields and not _says_something(box)
            case _:
                return parent.tag not in HEADINGS and box.size < _LABEL and "?" not in box.text


def _is_site_header(box: Box, most_of_page: bool) -> bool:
    return box.linked > 0 and not (most_of_page and box.prose > _ARTICLE)


def _is_consent_banner(box: Box, most_of_page: bool) -> bool:
    """A banner asks for a click; the cookie section of a policy, which may bear the same name, does not."""
    if most_of_page and box.prose > _ARTICLE:
        return False
    names = f"{box.attributes.get('id')} {box.attributes.get('class')}"
    return box.prose < _ARTICLE and (
        bool(_BANNER_NAME.search(names)) or any(inner.tag == "button" for inner in box.walk())
    )


def _says_something(box: Box) -> bool:
    return box.has_title or bool(_CONTACT_DETAIL.search(box.text))
