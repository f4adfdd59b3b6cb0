"""What an element's tag, ARIA role and class names suggest that it is. Pruning weighs that against what it holds."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache

Attributes = Mapping[str, str | None]


class Role(Enum):
    UNSEEN = auto()  # icons, counters, text for screen readers only
    OVERLAY = auto()
    FOOTER = auto()
    HEADER = auto()
    CONSENT = auto()
    SIDEBAR = auto()
    MENU = auto()
    TRAIL = auto()  # breadcrumbs, share buttons, "was this helpful?"
    PROMOTION = auto()
    SIGN_UP = auto()
    FORM = auto()
    CONTROL = auto()


_BY_TAG = {
    "nav": Role.MENU,
    "header": Role.HEADER,
    "footer": Role.FOOTER,
    "aside": Role.SIDEBAR,
    "dialog": Role.OVERLAY,
    "form": Role.FORM,
    "button": Role.CONTROL,
}
_BY_ARIA_ROLE = {
    "navigation": Role.MENU,
    "menu": Role.MENU,
    "menubar": Role.MENU,
    "banner": Role.HEADER,
    "contentinfo": Role.FOOTER,
    "complementary": Role.SIDEBAR,
    "dialog": Role.OVERLAY,
    "alertdialog": Role.OVERLAY,
    "search": Role.FORM,
    "timer": Role.UNSEEN,
    "tooltip": Role.UNSEEN,
}
# Matched against whole words of one class name or id, written with hyphens. The first role that matches wins.
_WORDS_BY_ROLE = {
    Role.UNSEEN: r"""
        sr-only | visually-?hidden | screen-?reader(-text|-only)? | skip-?(to|links?|nav) | material-(icons|symbols)
        | count-?down | clock | (current|todays?|server|local)-?(date|time) | (view|visitor|hit)s?-?count(er)?
        | post-views | reading-time | g?recaptcha | h-?captcha | honeypot | spinner | preloader
    """,
    Role.OVERLAY: r"""
        onetrust-(consent|banner|pc) | cybot-cookiebot-dialog | usercentrics | didomi-(host|notice|popup)
        | shopify-pc | cky-(consent|modal) | cmplz-cookiebanner | cookie-law-info | borlabs-cookie-box | cc-window
        | iubenda-cs | qc-cmp2? | truste-consent | moove-gdpr | klaro | cmpbox | tarteaucitron-root | osano-cm
        | modal | pop-?up | lightbox | off-?canvas | (cart|menu|search|nav|mobile)-drawer | mini-?cart | toast
    """,
    Role.CONSENT: r"cookies?\w* | consent | gdpr",
    Role.TRAIL: r"""
        bread-?crumbs? | pagination | pager | share-?(this|daddy|buttons?|links?|bar|icons?) | social-shar(e|ing)
        | add-?this | addtoany | (back|scroll|go)-?to-?top | article-(votes|subscribe|relatives|comments)
        | helpful | feedback | (language|lang|locale|currency|country)-(switch|select|pick)\w* | announcement-bar
        | comments-area | comment-respond
    """,
    Role.FOOTER: r"(site|page|global|main)?footer | colophon",
    Role.HEADER: r"(site|global|main|top)-?header | ^header$ | header-(group|wrapper|top) | masthead | top-?bar",
    Role.SIDEBAR: r"side-?(bar|nav|menu) | aside | widget-area | (left|right)-?col(umn)? | col(umn)?-(left|right)",
    Role.PROMOTION: r"""
        related | recommend\w* | (up|cross)-?sells? | recently-viewed | carousel | slider | swiper | slick | best-?sellers?
        | products | product-(card|grid|list|item|tile|miniature) | featured-(collection|product) | promos?
        | also-(like|bought) | may-like | instafeed | ads? | advert(isement)?
    """,
    Role.SIGN_UP: r"newsletter | subscribe | sign-?up | search | log-?in",
    Role.MENU: r"(sub|main|top|left|mega)?(nav|menu)(bar|igation)? | social | share | toc | tags | toolbar",
}
_PATTERNS = [(role, re.compile(rf"\b(?:{words})\b", re.VERBOSE)) for role, words in _WORDS_BY_ROLE.items()]
# "has-sidebar" and "modal-open" tell the state of a wrapper, and "card-footer" is a part of a card.
_NOT_A_ROLE = re.compile(
    r"\b(?:has|with|without|no|not|is|js-has|show|hide|above|before|after)-|-(?:open|enabled|active)$|[:\[]"
    r"|\b(?:card|panel|table|accordion|faq|blockquote)-footer"
)
_WORD_GAP = re.compile(r"[_-]+|(?<=[a-z])(?=[A-Z])")
_OPENS_A_PANEL = re.compile(r"accordion|faq|question|collaps|toggle|\btabs?\b", re.IGNORECASE)
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)


def role_of(tag: str, attributes: Attributes) -> Role | None:
    if tag == "button" and _opens_a_panel(attributes):
        return None
    if not attributes:
        return _BY_TAG.get(tag)
    named = _role_of_names(attributes.get("class") or "") or _role_of_names(attributes.get("id") or "")
    if named in (Role.UNSEEN, Role.OVERLAY, Role.TRAIL):
        return named
    return _BY_ARIA_ROLE.get(attributes.get("role") or "") or _BY_TAG.get(tag) or named


def is_hidden(attributes: Attributes) -> bool:
    return "hidden" in attributes or bool(_HIDDEN.search(attributes.get("style") or ""))


def _opens_a_panel(attributes: Attributes) -> bool:
    return (
        "aria-expanded" in attributes
        or "aria-controls" in attributes
        or attributes.get("role") == "tab"
        or bool(_OPENS_A_PANEL.search(attributes.get("class") or ""))
    )


@lru_cache(maxsize=4096)
def _role_of_names(names: str) -> Role | None:
    return next(filter(None, map(_role_of_name, names.split())), None)


@lru_cache(maxsize=8192)
def _role_of_name(name: str) -> Role | None:
    words = _WORD_GAP.sub("-", name).lower()
    if _NOT_A_ROLE.search(words):
        return None
    return next((role for role, pattern in _PATTERNS if pattern.search(words)), None)
