"""Whether the links that kept their words now lead somewhere else."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from typing import NamedTuple
from urllib.parse import unquote

from shopcrawl.content.compare.plain import PlainLine
from shopcrawl.content.hashing import checksum_of
from shopcrawl.urls.file_types import is_file

_PARTS = re.compile(r"https?://(?:[^/?#]*@)?(?:www\.)?([^/?#]*)([^?#]*)(?:\?([^#]*))?")
_HOST = re.compile(r"(?<![\w.-])(?:www\.)?((?:[\w-]++\.)+[\w-]++(?::\d+)?)")
_WORD = re.compile(r"\w+")
_ID_PARAMETER = re.compile(r"(?:^|&)((?:id|id_\w+|(?:attachment|doc|document|file|page)_?id|phone)=[^&]*)")


class Destination(NamedTuple):
    host: str
    path: str
    """With the parameters that number a document."""
    file: str
    """Empty for a page."""

    @classmethod
    def of(cls, url: str) -> "Destination":
        parts = _PARTS.match(url.lower())
        assert parts, "only web addresses are compared"
        path, query = unquote(parts[2]).rstrip("/"), parts[3] or ""
        names = (*(unquote(pair.rpartition("=")[2]) for pair in query.split("&")), path)
        file = next((name.rpartition("/")[2] for name in names if is_file(f"/a/{name}")), "")
        return cls(parts[1], " ".join([path, *_ID_PARAMETER.findall(query)]), file)

    @property
    def shape(self) -> str:
        """What a link keeps that gets a new token at each load."""
        return _without_ids(f"{self.path} {self.file}")


class Diversion(NamedTuple):
    label: str
    old: Destination
    new: Destination

    @property
    def signs(self) -> set[str]:
        """For a link that differs between two loads: its hosts, and checksums of what else stays."""
        keeps_file = self.new.file and self.new.file == self.old.file
        stays = {self.new.file} if keeps_file else {self.old.shape, self.new.shape}
        return {self.old.host, self.new.host, *map(checksum_of, stays)}

    def is_like(self, signs: Set[str]) -> bool:
        new = self.new
        return new.host in signs and any(checksum_of(each) in signs for each in (new.shape, new.file) if each)


def diversions(old: Iterable[PlainLine], new: Iterable[PlainLine], old_markdown: str) -> list[Diversion]:
    """The links that lead to another site, file or numbered document. The lines may be a part of `old_markdown`."""
    found = [*_retargeted(old, new)]
    if not found:
        return []
    known = {*_HOST.findall(old_markdown.lower())}
    moved: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for _, before, after in found:
        if _keeps_its_path(before, after):
            moved[before.host, after.host].add(before.path)
    # A site has a new name if several of its paths went there, or one did and the text named that host already.
    renamed = {hosts for hosts, paths in moved.items() if len(paths) > 1 or hosts[1] in known}
    return [
        each
        for each in found
        if not (_keeps_its_path(each.old, each.new) and (each.old.host, each.new.host) in renamed)
    ]


def _retargeted(old: Iterable[PlainLine], new: Iterable[PlainLine]) -> Iterator[Diversion]:
    before, after = _targets_by_label(old), _targets_by_label(new)
    for label, targets in after.items():
        if label not in before or before[label] == targets:
            continue
        olds, news = ([*map(Destination.of, urls)] for urls in (before[label], targets))
        if len(olds) != len(news):
            # Words that only became a link, or ceased to be one, lead nowhere else.
            olds, news = _lacking(olds, news), _lacking(news, olds)
        pairs = zip(olds, news, strict=False)
        yield from (Diversion(label, *pair) for pair in pairs if not _is_same_place(*pair))


def _lacking(some: list[Destination], others: list[Destination]) -> list[Destination]:
    shared = {*others}
    return [each for each in some if each not in shared]


def _is_same_place(old: Destination, new: Destination) -> bool:
    """A site renames its pages all the time, and text cannot tell that from another page. Files and ids tell."""
    if not (f".{old.host}".endswith(f".{new.host}") or new.host.endswith(f".{old.host}")):
        return False
    if new.file:
        return new.file == old.file
    return old.path == new.path or _without_ids(old.path) != _without_ids(new.path)


def _without_ids(path: str) -> str:
    return _WORD.sub(lambda word: "#" if any(map(str.isdecimal, word[0])) else word[0], path)


def _keeps_its_path(old: Destination, new: Destination) -> bool:
    return bool(old.path) and (old.path, old.file) == (new.path, new.file)


def _targets_by_label(lines: Iterable[PlainLine]) -> dict[str, list[str]]:
    targets = defaultdict(list)
    for line in lines:
        for label, url in line.web_links:
            targets[" ".join(_WORD.findall(label.lower()))].append(url)
    return targets
