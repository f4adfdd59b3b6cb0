"""The shop's own e-mail addresses, phone numbers, postal addresses and VAT ids."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import phonenumbers
from stdnum import vatin
from stdnum.exceptions import ValidationError

from shopcrawl.content.facts.addresses import US_POSTCODE, addresses_ending_in
from shopcrawl.content.facts.ownership import is_own, names_shop
from shopcrawl.content.facts.reading import Fact, Kind, Line, sentence_at
from shopcrawl.content.facts.words import finder, mentions

FEW_ADDRESSES = 2
LABEL_LENGTH = 60
_EMAIL = re.compile(
    r"(?<![\w.+/-])[A-Za-z0-9][\w.+-]{0,63}@((?:[A-Za-z0-9-]{1,63}\.){1,5}(?:[a-z]{2,24}|[A-Z]{2,24}))\b"
)
_PLACEHOLDER = re.compile(
    r"@(?:example|domain|yourdomain|beispiel)\.(?:com|org|net|de)$|\.(?:png|jpe?g|webp|gif|svg)$|^no-?reply"
)
_DIGITS = re.compile(r"(?<![\w/=.+-])[+(]{0,2}\d[\d ()./–‑-]{5,22}\d(?![\w@])")
# Many countries' numbers vary in length, so these would pass for one, or for its end.
_DATE_OR_HOURS = re.compile(
    r"(?<![\d./-])\d\d?([./-])\d\d?\1(?:19|20)\d\d\b|\b(?:19|20)\d\d-\d\d-\d\d\b|\b24/7\b"
    r"|(?<![\d.])\d\d?(?::\d\d|(?:\.\d\d)? ?(?:[-–] ?\d\d?(?:[.:]\d\d)? ?)?(?:Uhr|uur|h)\b)"
)
_NORTH_AMERICAN = re.compile(r"(?:1[ .-]?)?\(\d{3}\) ?\d{3}[ .-]\d{4}|(?:1[.-])?\d{3}([.-])\d{3}\1\d{4}")
_VAT = re.compile(
    r"\b(?:(AT ?U|CHE|[A-Z]{2})[ -]?)?((?:[A-Z]{1,2}-?)?\d[\d .-]{5,17}\d(?:[A-Z]{1,2}\b| ?\.?B ?\.?\d\d)?)"
)
# Sold to the world, so they say nothing about a shop's country.
_GENERIC_ENDINGS = frozenset({"CO", "IO", "ME", "TV", "AI", "CC", "FM", "TO", "GG", "LY", "WS", "NU"})


class Detail(NamedTuple):
    kind: Kind
    value: str
    start: int
    end: int


def find_contacts(lines: list[Line], url: str) -> Iterator[Fact]:
    host = (urlsplit(url).hostname or "").removeprefix("www.")
    details = list(_details(lines, host))
    addresses = {detail.value for _, detail in details if detail.kind == "address"}
    # A list of branches names no other party; a privacy policy with many addresses does.
    crowded = len(addresses) > FEW_ADDRESSES and any(mentions(line.text, "third_party") for line in lines)
    named = {detail.value for _, detail in details if detail.kind == "email" and names_shop(detail.value, host)}
    own = [
        (position, detail)
        for position, detail in details
        if detail.value in named or is_own(lines, position, detail.start, host, needs_proof=crowded)
    ]
    # Without an e-mail address in the shop's name, those of the page's only domain are taken for its own.
    one_domain = len({detail.value.partition("@")[2] for _, detail in own if detail.kind == "email"}) == 1
    for position, (kind, value, start, end) in own:
        if kind != "email" or value in named or one_domain:
            is_block = kind == "address" and not lines[position].text.startswith(value, start)
            yield Fact(kind, value, value if is_block else sentence_at(lines[position].text, start, end), {})


def _details(lines: list[Line], host: str) -> Iterator[tuple[int, Detail]]:
    ending = host.rpartition(".")[2].upper().replace("UK", "GB")
    country = ending if ending in phonenumbers.SUPPORTED_REGIONS - _GENERIC_ENDINGS else None
    in_america = country is None and any(US_POSTCODE.search(line.text) for line in lines)
    for position, line in enumerate(lines):
        found = list(_emails(line)) if "@" in line.text else []
        if re.search(r"\d", line.text):
            label = lines[position - 1].text[-LABEL_LENGTH:] if position else ""
            found += [*_phones(line, label, country, in_america), *_vat_ids(line, label, country)]
            for address, start in addresses_ending_in(lines, position):
                found.append(Detail("address", address, start, start + len(address)))
        yield from ((position, detail) for detail in found)


def _emails(line: Line) -> Iterator[Detail]:
    for found in _EMAIL.finditer(line.text):
        if not _PLACEHOLDER.search(found[0].lower()):
            yield Detail("email", found[0].lower(), *found.span())


def _phones(line: Line, label: str, country: str | None, in_america: bool) -> Iterator[Detail]:
    # A line above that has a number of its own labels no other.
    label = "" if _DIGITS.search(label) else label
    for found in _DIGITS.finditer(_DATE_OR_HOURS.sub(lambda other: ";" * len(other[0]), line.text)):
        digits = re.sub("^00", "+", found[0])
        lead = line.text[max(0, found.start() - LABEL_LENGTH) : found.start()]
        labels = finder("phone", "fax").findall(lead if re.search(r"\w", lead) else label)
        if (labels and mentions(labels[-1], "fax")) or line.text[found.end() :][:5].lower() == " (fax":
            continue
        american = country is None and _NORTH_AMERICAN.fullmatch(digits) and (in_america or digits[0] in "1(")
        if labels or "+" in digits or american or "](tel:" in line.markdown:
            with suppress(phonenumbers.NumberParseException):
                number = phonenumbers.parse(digits, "US" if american else country)
                if phonenumbers.is_valid_number(number):
                    value = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
                    yield Detail("phone", value, *found.span())


def _vat_ids(line: Line, label: str, country: str | None) -> Iterator[Detail]:
    for found in _VAT.finditer(line.text):
        lead = line.text[max(0, found.start() - 2 * LABEL_LENGTH) : found.end(1) if found[1] else found.start()]
        # Without its country's prefix, a number counts only right after its label.
        if not mentions(f"{label} {lead}" if found[1] else lead[-20:], "vat"):
            continue
        for prefix in filter(None, (found[1], country)):
            with suppress(ValidationError):
                value = vatin.validate(prefix + found[2])
                yield Detail("vat_id", value, *found.span())
                break
