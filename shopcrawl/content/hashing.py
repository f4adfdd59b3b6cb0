"""The `hash` of a page's Markdown, and short checksums of other texts."""

from hashlib import md5
from zlib import crc32


def hash_of(markdown: str) -> str:
    return md5(markdown.encode(), usedforsecurity=False).hexdigest()


def checksum_of(text: str) -> str:
    """Short enough to store many, to tell later whether a text has been seen."""
    return f"{crc32(text.encode(errors='replace')):08x}"
