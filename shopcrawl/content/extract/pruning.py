"""Removes what surrounds and interrupts the content: boilerplate, the parts of forms, and product suggestions."""

import re

from shopcrawl.content.extract.boilerplate import BoilerplateDetector, is_in_a_sentence
from shopcrawl.content.extract.boxes import ARTICLE, HEADINGS, LABEL, PARAGRAPH, RUNNING_TEXT, SENTENCE, TEXT_TAGS, Box
from shopcrawl.content.extract.captions import lists_options
from shopcrawl.content.extract.consent import is_unnamed_banner
from shopcrawl.content.extract.false_boilerplate import is_product_list
from shopcrawl.content.extract.hidden import FORM_MESSAGE_NAME, HiddenBlocks
from shopcrawl.content.extract.link_targets import is_share_link
from shopcrawl.content.extract.noise import TO_TOP
from shopcrawl.content.extract.reasons import DropReason
from shopcrawl.content.extract.roles import REASONS, SHOWN_AS, Role, is_out_of_sight, opens_a_panel
from shopcrawl.content.extract.suggestions import LONGEST_SUGGESTION, SUGGESTION_TAGS, drop_suggestions
from shopcrawl.content.prices import has_price
from shopcrawl.content.wordlists import pattern

_CART = re.compile(rf"[/=]{pattern('urls.cart')}(?:[/?.#]|$)")
_SENT_NOTICE = re.compile(r"form[_-]+(?:done|fail|success|error)|(?:success|error|sent)[_-]?(?:message|msg)")
# Most boxes are running text, which no rule drops by its tag alone.
_PLAIN = (TEXT_TAGS | RUNNING_TEXT) - {"a"}
_ANSWER_NAME = re.compile(r"success|error|\bsent\b|thank")
_MAY_HOLD_THE_TITLE = (Role.HEADER, Role.WIDGET, Role.MENU, Role.UNSEEN)


def prune(page: Box) -> None:
    pruner = _Pruner(page)
    pruner.prune(page, in_content=False, in_form=False)
    # A page's heading often shares a banner with the breadcrumbs. A linked one is the logo.
    if pruner.lost_title and not page.has_title:
        stand_in, title = pruner.lost_title
        stand_in.children = [title]
        page.measure_all()


def prune_inside(box: Box) -> None:
    """For a part of a page that turns out to be content."""
    _Pruner(box).prune(box, in_content=True, in_form=False)


class _Pruner:
    def __init__(self, page: Box) -> None:
        self.detector = BoilerplateDetector(page)
        self.hidden = HiddenBlocks(page)
        self.lost_title: tuple[Box, Box] | None = None

    def prune(self, box: Box, *, in_content: bool, in_form: bool) -> int:
        """Returns the number of links that were dropped among the box's children."""
        in_content = in_content or box.is_main or box.tag == "article" or (box.has_title and _is_titled_text(box))
        # ASP.NET puts the whole page in a form, which makes none of it a form's part.
        in_form = in_form or (box.tag == "form" and box.fields > 0 and not box.has_title and box.prose < ARTICLE)
        children, lost_links, has_lost = box.children, 0, False
        may_hold_notices = in_form or box.fields > 0 or box.role is Role.NO_SCRIPT
        may_suggest = False
        before: Box | None = None
        for at, child in enumerate(children):
            if isinstance(child, str) or not child.size:
                continue
            is_plain = child.tag in _PLAIN and not (child.role or child.fields or child.links > 2 or may_hold_notices)
            reason = None if is_plain else self._reason_to_drop(child, box, in_content, in_form)
            if not reason and before is not None and before.fields and _answers_a_form(child):
                reason = DropReason.FORM
            if not reason and SHOWN_AS in child.attributes and self.hidden.stays_hidden(child, before):
                reason = DropReason.HIDDEN
            before, size = None if reason is DropReason.WIDGET else child, child.size
            if reason:
                lost_links += child.links
                children[at], has_lost = self._drop(child, reason), True
            elif len(child.children) > 1 or isinstance(child.children[0], Box):
                lost_inside = self.prune(child, in_content=in_content, in_form=in_form)
                if child.size < LABEL * 2 and (reason := _reason_for_leftover(child, lost_inside)):
                    children[at] = child.dropped(reason)
                has_lost = has_lost or children[at] is not child or child.size != size
            may_suggest = may_suggest or (child.tag in SUGGESTION_TAGS and child.size < LONGEST_SUGGESTION)
        if (may_suggest and len(children) > 1 and drop_suggestions(children)) or has_lost:
            box.measure()
        return lost_links

    def _reason_to_drop(self, box: Box, parent: Box, in_content: bool, in_form: bool) -> DropReason | None:
        if box.role and self.detector.is_boilerplate(box, parent, in_content=in_content):
            return REASONS[box.role]
        if box.fields and box.size < LABEL:
            stays = box.is_main or box.has_title_or_contacts() or (not in_form and has_price(box.text))
            return None if stays else DropReason.FORM
        if box.tag == "a":
            return DropReason.WIDGET if _is_widget_link(box) and not is_in_a_sentence(box, parent) else None
        if box.links > 2 and is_product_list(box):
            return DropReason.PRODUCTS
        if box.links > 2 and parent.role is Role.SIDEBAR and _is_side_menu(box, parent):
            return DropReason.MENU
        if parent.fields and box.size < PARAGRAPH and _SENT_NOTICE.search(box.names):
            return DropReason.FORM
        if parent.role is Role.NO_SCRIPT and box.size == box.longest < PARAGRAPH and "javascript" in box.text.lower():
            return DropReason.NO_SCRIPT
        if in_form:
            return DropReason.FORM if _is_form_part(box, parent) else None
        return DropReason.CONSENT if not in_content and is_unnamed_banner(box) else None

    def _drop(self, box: Box, reason: DropReason) -> Box:
        stand_in = box.dropped(reason)
        if box.role in _MAY_HOLD_THE_TITLE and (title := box.title()):
            self.lost_title = stand_in, title
        return stand_in


def _is_titled_text(box: Box) -> bool:
    """With no landmark, a title and paragraphs side by side show where the content is."""
    return box.tag != "body" and {"h1", "p"} <= {inner.tag for inner in box.boxes if inner.prose}


def _is_widget_link(link: Box) -> bool:
    href = link.attributes.get("href") or ""
    if link.size < LABEL and (TO_TOP.fullmatch(link.text.lower()) or (_CART.search(href) and link.has_number())):
        return True
    return is_share_link(href)


def _is_side_menu(box: Box, side_bar: Box) -> bool:
    """In a side bar that is kept for its contact details."""
    if side_bar.has_title or side_bar.prose > ARTICLE:
        return False
    return box.linked > 2 * box.prose and box.longest < SENTENCE and not box.has_contact_details()


def _answers_a_form(box: Box) -> bool:
    """For what follows a form: a message that a linked style sheet hides until the form is sent."""
    is_short = box.size < PARAGRAPH and not (box.fields or box.has_title_or_contacts() or has_price(box.text))
    return is_short and bool(_ANSWER_NAME.search(box.names))


def _is_form_part(box: Box, parent: Box) -> bool:
    if opens_a_panel(box.attributes) or (box.tag == "label" and lists_options(box)):
        return False
    if box.tag == "label" or is_out_of_sight(box.attributes):
        return True
    # A few words that share an element with one field tell how to fill it in.
    if box.fields == 1 and box.size < LABEL * 2 and not (box.has_title_or_contacts() or has_price(box.text)):
        return not box.holds(*HEADINGS)
    return bool(FORM_MESSAGE_NAME.search(box.names)) and not is_in_a_sentence(box, parent)


def _reason_for_leftover(box: Box, lost_links: int) -> DropReason | None:
    """For the few words that are left of a form, the caption of a menu that is gone, or the label of a clock."""
    if box.role is Role.FORM:
        reason = DropReason.FORM if box.longest < LABEL and not lists_options(box) else None
    elif lost_links > 2:
        reason = DropReason.MENU if box.size == box.longest < LABEL else None
    else:
        clocks = [inner for inner in box.children if isinstance(inner, Box) and inner.role is Role.LIVE]
        clock = clocks[0] if clocks else None
        is_label = clock and box.size - clock.size < LABEL and not box.text.rstrip().endswith(".") and box.tag != "td"
        reason = DropReason.NOISE if is_label else None
    return reason if reason and box.size and not box.has_title_or_contacts() else None
