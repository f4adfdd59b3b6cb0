"""Headers that a site's owner has given us for that site alone, such as a crawler signature."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

MOST_HEADERS = 20
LONGEST_VALUE = 8192
_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]{1,100}", re.ASCII)
# These describe the connection, or decide which of robots.txt's rules apply.
_OURS = re.compile(r"host|connection|content-length|transfer-encoding|accept-encoding|upgrade|te|user-agent|proxy-.*")


@dataclass
class SecretHeaders:
    url: str
    headers: Mapping[str, str] = field(repr=False)
    needs_tls: bool = False
    """The site has been read over https."""


def checked_headers(given: Mapping[str, str]) -> dict[str, str]:
    """Raises ValueError, with a message that quotes no value."""
    if len(given) > MOST_HEADERS:
        raise ValueError(f"There can be at most {MOST_HEADERS} headers.")
    headers: dict[str, str] = {}
    for typed, value in given.items():
        if not _NAME.fullmatch(name := typed.strip().title()):
            raise ValueError("A header's name is up to 100 letters, digits and hyphens.")
        if _OURS.fullmatch(name.lower()):
            raise ValueError(f"{name} is set by shopcrawl itself.")
        if name in headers:
            raise ValueError(f"{name} is given twice.")
        headers[name] = value = value.strip()
        if not (0 < len(value) <= LONGEST_VALUE and value.isascii() and value.isprintable()):
            raise ValueError(f"The value of {name} must be one line of 1 to {LONGEST_VALUE:,} ASCII characters.")
    return headers
