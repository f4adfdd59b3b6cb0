"""Joins runs of text into one line of plain HTML, the same however the site spelled its markup."""

import re
from html import escape
from itertools import groupby
from typing import NamedTuple

from shopcrawl.content.cutting.emails import respell_addresses
from shopcrawl.content.cutting.noise import without_noise

# Control characters, soft hyphens, zero-width spaces, direction marks and the private glyphs of icon fonts.
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ue000-\uf8ff]")


class Style(NamedTuple):
    href: str = ""
    marks: frozenset[str] = frozenset()


class Run(NamedTuple):
    style: Style
    text: str


class Line(NamedTuple):
    html: str
    text: str


PLAIN = Style()


def join_runs(runs: list[Run]) -> Line:
    """Blanks go outside links and emphasis, and neighbours with one style become one."""
    pieces: list[Run] = []
    gap = False
    for style, group in groupby(runs, key=lambda run: run.style):
        raw = "".join(run.text for run in group)
        if not raw.isprintable():
            raw = _INVISIBLE.sub("", raw)
        if text := " ".join(raw.split()):
            text = without_noise(respell_addresses(text))
            pieces.append(Run(style, f" {text}" if pieces and (gap or raw[0].isspace()) else text))
            gap = False
        gap = gap or raw[-1:].isspace()
    html = "".join(_link(href, list(group)) for href, group in groupby(pieces, key=lambda run: run.style.href))
    return Line(html, "".join(run.text for run in pieces))


def _link(href: str, runs: list[Run]) -> str:
    html = "".join(
        _marked(marks, "".join(run.text for run in group))
        for marks, group in groupby(runs, key=lambda run: run.style.marks)
    )
    return _wrapped(html, f'<a href="{escape(href)}">', "</a>") if href else html


def _marked(marks: frozenset[str], text: str) -> str:
    html = escape(text, quote=False)
    # Markdown cannot stress bare punctuation.
    if marks and any(map(str.isalnum, text)):
        for tag in sorted(marks):
            html = _wrapped(html, f"<{tag}>", f"</{tag}>")
    return html


def _wrapped(html: str, start: str, end: str) -> str:
    return f" {start}{html[1:]}{end}" if html.startswith(" ") else f"{start}{html}{end}"
