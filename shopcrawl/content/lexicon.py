"""Finds the phrases of the files in `vocabulary/` in text of any language, however it is spelled."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import accumulate, product
from typing import Any, NamedTuple

# Thai, kana, Han and Hangul put no spaces between words, or not reliably, so each character is taken for a word.
_UNSPACED = "\u0e01-\u0e30\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3"
_WORD = re.compile(rf"[^\W\d_{_UNSPACED}]+|\d+|\w(?<!_)")
_ASCII_WORD = re.compile(r"[a-z]+|[0-9]+")
_ACCENT = re.compile("[\u0300-\u036f\u00ad\u200b’ʼ´`]")
_PLAIN_LETTERS = {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ı": "i", "ħ": "h"}
_UNACCENTABLE = re.compile(f"[{''.join(_PLAIN_LETTERS)}]")
_CHOICE = re.compile(r"\(([^()]*)\)")
_SHORTEST_PART = 3
_LONGEST_COMPOUND = 48


class Term(NamedTuple):
    """A stretch of text: a phrase of the vocabulary with its section, or one unknown word with none."""

    section: str | None
    spelling: str
    words: float


def fold(text: str) -> str:
    """Lower case, without accents and apostrophes."""
    text = text.casefold().replace("'", "")
    if text.isascii():
        return text
    bare = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text)))
    return _UNACCENTABLE.sub(lambda letter: _PLAIN_LETTERS[letter[0]], bare)


def words_of(text: str) -> list[str]:
    return _split(fold(text))


def _split(folded: str) -> list[str]:
    return (_ASCII_WORD if folded.isascii() else _WORD).findall(folded)


def _weigh(words: Sequence[str]) -> float:
    """The number of words, where two characters of a script without spaces make one."""
    return sum(0.5 if len(word) == 1 and word >= "\u0e00" else 1 for word in words)


@cache
def _languages() -> list[dict[str, Any]]:
    folder = files(__package__).joinpath("vocabulary")
    return [tomllib.loads(file.read_text(encoding="utf-8")) for file in sorted(folder.iterdir(), key=str)]


def _spellings(text: str, rules: Sequence[str]) -> Iterator[str]:
    """The text as written, then as slugs spell it. Each rule, such as "ä=ae ö=oe", amends the one before."""
    yield text
    letters: dict[str, str] = {}
    for rule in rules:
        letters.update(pair.split("=") for pair in rule.split())
        respelled = text
        for letter, replacement in letters.items():
            respelled = respelled.replace(letter, replacement)
        yield respelled


def _phrases(section: str, *, in_slugs: bool) -> Iterator[list[str]]:
    """The words of each phrase in a section of every language, with "return(|s)" spelled out."""
    entries: set[str] = set()
    for language in _languages():
        for text in _spellings(language.get(section, ""), language.get("spellings", ()) if in_slugs else ()):
            entries.update(fold(text).split(","))
    for entry in entries:
        choices = (part.split("|") for part in _CHOICE.split(entry))
        for phrase in map("".join, product(*choices)) if "(" in entry else (entry,):
            if words := _split(phrase):
                yield words


class Lexicon:
    """Some sections of the vocabulary. A phrase that stands in two of them belongs to the first."""

    def __init__(self, sections: Sequence[str], *, in_slugs: bool = False) -> None:
        # Phrases are kept without their spaces, so that "contactus" and "contact-us" are one.
        self._sections: dict[str, str] = {}
        self._beginnings: set[str] = set()
        for section in sections:
            for words in _phrases(section, in_slugs=in_slugs):
                self._sections.setdefault("".join(words), section)
                if len(words) > 1:
                    self._beginnings.update(accumulate(words[:-1]))
        self._first_letters = {spelling[:_SHORTEST_PART] for spelling in self._sections}

    def __contains__(self, spelling: str) -> bool:
        return spelling in self._sections

    def read(self, words: Sequence[str]) -> list[Term]:
        """The words as known phrases and unknown words, taking the longest phrase at each point."""
        terms, start = [], 0
        while start < len(words):
            spelling, end = self._longest_phrase(words, start)
            terms.append(Term(self._sections.get(spelling), spelling, _weigh(words[start:end])))
            start = end
        return terms

    def sections_in(self, words: Sequence[str]) -> list[str]:
        """The section of each phrase among the words: quicker than `read` on running text."""
        sections, beginnings = self._sections, self._beginnings
        found = (
            self._longest_phrase(words, start)[0] if word in beginnings else word for start, word in enumerate(words)
        )
        return [sections[spelling] for spelling in found if spelling in sections]

    def _longest_phrase(self, words: Sequence[str], start: int) -> tuple[str, int]:
        spelling, end = words[start], start + 1
        longest = spelling, end
        while spelling in self._beginnings and end < len(words):
            spelling, end = spelling + words[end], end + 1
            if spelling in self._sections:
                longest = spelling, end
        return longest

    def parts_of(self, compound: str) -> list[str]:
        """The known words that make up one like "versandinformationen" or "termsofuse", or the word itself."""
        if compound in self._sections or not 2 * _SHORTEST_PART <= len(compound) <= _LONGEST_COMPOUND:
            return [compound]
        if compound[:_SHORTEST_PART] not in self._first_letters:
            return [compound]
        parts_up_to: dict[int, list[str]] = {0: []}
        for start in range(len(compound)):
            if (before := parts_up_to.get(start)) is None:
                continue
            for end in range(start + 1, len(compound) + 1):
                part = compound[start:end]
                # A short word may join two others, as in "maksujatoimitus", but would make anything of an ending.
                may_be_short = before and len(before[-1]) >= _SHORTEST_PART and end < len(compound)
                if part in self._sections and (len(part) >= _SHORTEST_PART or may_be_short):
                    parts_up_to.setdefault(end, [*before, part])
        return parts_up_to.get(len(compound), [compound])
