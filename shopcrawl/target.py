"""A URL in the form in which it is requested."""

from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from w3lib.url import safe_url_string

from shopcrawl.kinds import UnreadableError

DEFAULT_PORTS = {"http": 80, "https": 443}


class Target(NamedTuple):
    url: str
    origin: str
    host: str


def parse_target(url: str | bytes, base: str = "") -> Target:
    """Escape a URL as browsers do, and drop its fragment, user name and default port."""
    try:
        escaped = safe_url_string(url)
        parts = urlsplit(urljoin(base, escaped) if base else escaped)
        host, port = parts.hostname, parts.port
    except ValueError:
        raise _invalid(url) from None
    if parts.scheme not in DEFAULT_PORTS or not host or not host.isascii():
        raise _invalid(url)
    origin = f"{parts.scheme}://[{host}]" if ":" in host else f"{parts.scheme}://{host}"
    if port not in (None, DEFAULT_PORTS[parts.scheme]):
        origin += f":{port}"
    return Target(f"{origin}{parts.path or '/'}{'?' if parts.query else ''}{parts.query}", origin, host)


def _invalid(url: str | bytes) -> UnreadableError:
    shown = url.decode(errors="replace") if isinstance(url, bytes) else url
    # What precedes an @ may be a password.
    return UnreadableError("invalid_url", f"{shown.rpartition('@')[2][:200]!r} is not a valid http or https address.")
