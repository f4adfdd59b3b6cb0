"""A shop's pages as Markdown files, or as JSON Lines split at headings for retrieval."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from hashlib import sha256
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit
from zipfile import ZIP_DEFLATED, ZipFile

from shopcrawl.clock import timestamp
from shopcrawl.content.sections import split_sections
from shopcrawl.kinds import CATEGORIES
from shopcrawl.urls.address import site_of

ExportedPage = Mapping[str, Any]

# At four bytes a character this stays below the 255 bytes that file systems allow a name.
LONGEST_SLUG = 50
FRONT_MATTER = ("url", "content_type", "documents", "hash", "last_updated", "external_id", "tags", "metadata")
_OPENING = re.compile(rb'---\nurl: (".*")\n')


def export_name(shop_url: str, base_path: str) -> str:
    """For a shop's folder or download, such as `tea.example_de`."""
    return re.sub(r"[^\w.-]+", "_", site_of(shop_url) + base_path)


def file_path(category: str, url: str) -> str:
    """A digest of the URL keeps the path unique, and the same in each export."""
    slug = "-".join(re.findall(r"[^\W_]+", PurePosixPath(unquote(urlsplit(url).path)).stem.lower()))
    return f"{category}/{slug[:LONGEST_SLUG] or 'index'}-{_digest(url)}.md"


def markdown_file(page: ExportedPage) -> tuple[str, str]:
    """A page's relative path and its text."""
    # JSON is YAML too.
    fields = "".join(f"{field}: {json.dumps(value)}\n" for field, value in _front_matter(page).items())
    return file_path(page["content_type"], page["url"]), f"---\n{fields}---\n\n{page['content']}\n"


def write_markdown_files(pages: Iterable[ExportedPage], folder: Path) -> None:
    for name, text in map(markdown_file, pages):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())


def stale_files(folder: Path, current: Iterable[str], urls: Iterable[str] | None = None) -> list[Path]:
    """The files that we wrote, but for the `current` paths. In a folder that shops may share, only those of `urls`."""
    if urls is None:
        files = {file for category in CATEGORIES for file in folder.glob(f"{category}/*.md")}
    else:
        files = {folder / file_path(category, url) for url in urls for category in CATEGORIES}
    return sorted(filter(_is_ours, files - {folder / path for path in current}))


def _is_ours(file: Path) -> bool:
    """Whether its name is the one for the URL in its front matter. That of a user's copy is not."""
    try:
        found = _OPENING.match(file.read_bytes()) if file.is_file() and not file.is_symlink() else None
        return found is not None and file == file.parent.parent / file_path(file.parent.name, json.loads(found[1]))
    except (OSError, ValueError):
        return False


def markdown_zip(pages: Iterable[ExportedPage]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for page in pages:
            archive.writestr(*markdown_file(page))
    return buffer.getvalue()


def json_lines(pages: Iterable[ExportedPage]) -> Iterator[str]:
    for page in pages:
        for position, section in enumerate(split_sections(page["content"])):
            record = {"id": f"{_digest(page['url'])}-{position}", **_front_matter(page), **section._asdict()}
            yield json.dumps(record) + "\n"


def _front_matter(page: ExportedPage) -> dict[str, object]:
    given = {field: page[field] for field in FRONT_MATTER if page.get(field)}
    return {field: timestamp(value) if isinstance(value, datetime) else value for field, value in given.items()}


def _digest(url: str) -> str:
    return sha256(url.encode()).hexdigest()[:8]
