"""A shop's pages as files."""

import json
import re
from collections.abc import Mapping
from datetime import datetime
from hashlib import sha256
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

from shopcrawl.clock import timestamp

# At four bytes a character this stays below the 255 bytes that file systems allow a name.
LONGEST_SLUG = 50
FRONT_MATTER = ("url", "content_type", "hash", "last_updated")


def markdown_file(page: Mapping[str, Any]) -> tuple[str, str]:
    """A page's relative path and its text. A digest of the URL keeps the path unique, and the same in each export."""
    slug = "-".join(re.findall(r"[^\W_]+", PurePosixPath(unquote(urlsplit(page["url"]).path)).stem.lower()))
    name = f"{slug[:LONGEST_SLUG] or 'index'}-{_digest(page['url'])}"
    # A JSON string is a YAML string too.
    fields = "".join(f"{field}: {json.dumps(value)}\n" for field, value in _front_matter(page).items())
    return f"{page['content_type']}/{name}.md", f"---\n{fields}---\n\n{page['content']}\n"


def _front_matter(page: Mapping[str, Any]) -> dict[str, str]:
    given = {field: page[field] for field in FRONT_MATTER if page.get(field)}
    return {field: timestamp(value) if isinstance(value, datetime) else value for field, value in given.items()}


def _digest(url: str) -> str:
    return sha256(url.encode()).hexdigest()[:8]
