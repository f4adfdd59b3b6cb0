"""The cases in which a field's options or a picture's `alt` text are content."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import dropwhile, islice
from urllib.parse import unquote

from selectolax.lexbor import LexborNode

from shopcrawl.content.cldr import calendar_names
from shopcrawl.content.extract.boxes import LABEL, PARAGRAPH, Box
from shopcrawl.content.extract.details import has_contact_details
from shopcrawl.content.extract.roles import is_out_of_sight
from shopcrawl.content.parsing import ancestors
from shopcrawl.content.prices import has_price
from shopcrawl.content.wordlists import pattern
from shopcrawl.urls.file_types import file_type

# Marks the list that a field's options have become.
OPTIONS = "data-options"

_DIGIT_OR_AT = re.compile(r"[\d@]")
_PERIOD = re.compile(rf"\d\s?\w{{0,12}}\s?{pattern('boilerplate.day_unit')}", re.IGNORECASE)
_DAY_OR_TIME = re.compile(rf"\d[./-]\d\d?[./-]\d|\d:\d\d|\b{pattern('dates.weekday')}\b", re.IGNORECASE)
_BESIDE_A_DAY = re.compile(r"(?=\b([^\W\d]{3,12})\.? \d\d?\b(?![.,]\d)|\b\d\d?(?:\.|th|st|nd|rd)? ([^\W\d]{3,12})\b)")
_CART = re.compile(rf"[/=-]{pattern('urls.cart')}(?:[/?.#=]|$)")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_OPTIONS_SAMPLED = 30
_LEVELS_TO_A_LINK = 4


def rates_in(select: LexborNode) -> Box | None:
    """The options as a list, if a third of them state a price or a period, as in a table of rates by country."""
    if not _DIGIT_OR_AT.search(select.text()):
        return None
    form = next((each for each in ancestors(select) if each.tag == "form"), None)
    if form is not None and _CART.search(form.attrs.get("action") or ""):
        return None  # A product's variants.
    options = select.css("option")
    sample = [_label(option)[:PARAGRAPH] for option in options[:: len(options) // _OPTIONS_SAMPLED + 1]]
    # The periods in a form are a visitor's answers, as to "When did it arrive?".
    rates = [*filter(_states_a_rate if form is None else has_price, sample)]
    if not rates or 3 * len(rates) < len(sample) or any(map(_is_a_slot, rates)):
        return None
    items = [Box.around([_label(each)], "li") for each in select.css("optgroup, option")]
    return Box.around(items, "ul", **{OPTIONS: ""})


def lists_options(box: Box) -> bool:
    return any(OPTIONS in inner.attributes for inner in box.walk())


def states_terms(image: LexborNode, alt: str) -> bool:
    """A picture that links elsewhere is an offer, and an `alt` made from the file's name says nothing."""
    if not _DIGIT_OR_AT.search(alt) or not (_states_a_rate(alt) or has_contact_details(alt)):
        return False
    link = next((each for each in islice(ancestors(image), _LEVELS_TO_A_LINK) if each.tag == "a"), None)
    is_offer = link is not None and file_type(link.attrs.get("href") or "") != "image"
    return not (is_offer or _is_file_name(alt, image.attrs.get("src")))


def read_lone_pictures(content: Box) -> None:
    """Where a title has next to no text under it, the pictures are what the page says."""
    if content.size > PARAGRAPH or not (title := content.title()) or content.size - title.size > LABEL * 2:
        return
    region = next((box for box in content.walk() if box.is_main), content)
    for box in dropwhile(lambda box: box is not title, _unlinked(region)):
        alt = box.attributes.get("alt") if box.tag == "img" and not box.size else None
        if alt and not _is_file_name(alt, box.attributes.get("src")) and Box.around([alt]).size > LABEL / 2:
            box.hold([f" {alt} "])
    content.measure_all()


def _unlinked(box: Box) -> Iterator[Box]:
    """A header or footer with no text has not been judged, and so is still there."""
    yield box
    for inner in box.boxes:
        if inner.size or not (inner.tag == "a" or inner.role or is_out_of_sight(inner.attributes)):
            yield from _unlinked(inner)


def _label(option: LexborNode) -> str:
    return option.attrs.get("label") or (option.text() if option.tag == "option" else "")


def _states_a_rate(text: str) -> bool:
    return has_price(text) or bool(_PERIOD.search(text))


def _is_a_slot(option: str) -> bool:
    """A day or an hour to choose, which the calendar changes."""
    return bool(_DAY_OR_TIME.search(option)) or _has_day_of_a_month(option)


def _has_day_of_a_month(text: str) -> bool:
    return any(name.casefold() in _months() for pair in _BESIDE_A_DAY.findall(text) for name in pair)


@cache
def _months() -> frozenset[str]:
    return frozenset(name.rstrip(".").casefold() for name in calendar_names()["month"].split("|") if len(name) > 2)


def _is_file_name(alt: str, source: str | None) -> bool:
    letters, name = (_NOT_ALPHANUMERIC.sub("", text).lower() for text in (alt, unquote(source or "")))
    return letters in name or file_type(alt.strip()) == "image"
