"""The ids of the tracking services that a page loads."""

import re

# Each service has a literal that is looked for first, which is many times quicker than a search by pattern.
_SERVICES = (
    ("google_analytics", ("googletagmanager.com", "gtag("), r"G-(?<![\w-]G-)[A-Z0-9]{6,12}\b"),
    ("google_analytics", ("googletagmanager.com", "gtag(", "google-analytics.com"), r"UA-\d{4,10}-\d{1,4}\b"),
    ("google_tag_manager", ("googletagmanager.com", "gtm.start"), r"GTM-[A-Z0-9]{4,10}\b"),
    ("google_ads", ("googletagmanager.com", "gtag("), r"AW-\d{8,12}\b"),
    ("facebook_pixel", ("fbq(",), r"""fbq\(\s*['"]init['"]\s*,\s*['"]?(\d{5,20})"""),
    ("tiktok_pixel", ("ttq.load",), r"""ttq\.load\(\s*['"](\w{5,40})"""),
    ("hotjar", ("hotjar.com",), r"hjid\s*:\s*(\d{1,12})"),
)
_PATTERNS = [(name, signs, re.compile(pattern)) for name, signs, pattern in _SERVICES]
_SIGNS = {sign for _, signs, _ in _SERVICES for sign in signs}


def read_analytics(html: str) -> dict[str, str]:
    present = {sign for sign in _SIGNS if sign in html}
    found: dict[str, str] = {}
    for name, signs, pattern in _PATTERNS:
        if name not in found and not present.isdisjoint(signs) and (match := pattern.search(html)):
            found[name] = match[match.lastindex or 0]
    return found
