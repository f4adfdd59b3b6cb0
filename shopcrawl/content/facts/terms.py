"""The return window, delivery times and the threshold for free shipping."""

import re
from collections.abc import Iterator

from shopcrawl.content.facts.quantities import Money, Period, amounts, periods
from shopcrawl.content.facts.reading import Fact, Line, sentences
from shopcrawl.content.facts.words import finder, mentions

SHORTEST_WINDOW_DAYS = 7
# How many characters may part a figure from the word that explains it.
NEAR = 90
NEXT_TO = 40
_CLAUSE_END = re.compile(r"[;|]|, | - ")


def find_terms(lines: list[Line]) -> Iterator[Fact]:
    for line in lines:
        if any(periods(line.text)):
            for sentence in sentences(line):
                yield from _return_window(sentence)
                yield from _delivery_times(sentence, line)
        if re.search(r"\d", line.text) and mentions(line.text, "free"):
            for sentence in sentences(line):
                yield from _free_shipping(sentence, line)


def _return_window(sentence: str) -> Iterator[Fact]:
    found = list(periods(sentence))
    if len({str(period) for period in found}) != 1 or mentions(sentence, "other_period") or sentence.endswith("?"):
        return
    period = found[0]
    days = period.most * {"days": 1, "weeks": 7}.get(period.unit, 0)
    granted = period.least == period.most and not _has_passed(sentence, period)
    before = sentence[: period.start]
    # "Return it within 30 days and be refunded" is a window; "we refund returns within 14 days" is none.
    for_refund = mentions(before if mentions(before, "returning") else sentence, "refunding")
    if granted and not for_refund and days >= SHORTEST_WINDOW_DAYS and _is_near(sentence, period, "returning"):
        yield Fact("return_window", f"{days} days", sentence, {"days": days})


def _delivery_times(sentence: str, line: Line) -> Iterator[Fact]:
    if mentions(sentence, "not_transit", "returning") or mentions(line.heading[:NEAR], "returning"):
        return
    # In a table, or in a list such as "Austria: 3-5 days", the heading says what the figures are.
    listed = line.markdown.startswith("|") or (len(line.text) < NEAR and ": " in line.text)
    heading = line.heading[:200]
    explained = listed and mentions(heading, "delivery") and not mentions(heading, "not_transit")
    for period in periods(sentence):
        if (explained or _is_near(sentence, period, "delivery")) and not _has_passed(sentence, period):
            details = {"min": period.least, "max": period.most, "unit": period.unit}
            yield Fact("delivery_time", str(period), sentence, details)


def _free_shipping(sentence: str, line: Line) -> Iterator[Fact]:
    about_shipping = mentions(sentence, "shipping") or (
        len(sentence) < NEAR and mentions(line.heading[:NEAR], "shipping")
    )
    if not about_shipping:
        return
    thresholds = [money for money in amounts(sentence) if _is_threshold(sentence, money)]
    if len(thresholds) == 1:
        money = thresholds[0]
        yield Fact("free_shipping", str(money), sentence, {"amount": money.amount, "currency": money.currency})


def _is_threshold(sentence: str, money: Money) -> bool:
    before, after = sentence[: money.start], sentence[money.end :]
    lead = _CLAUSE_END.split(before)[-1][-NEXT_TO:]
    from_here = mentions(lead, "from_amount") or finder("and_more").match(after.lstrip())
    if not from_here or mentions(lead, "not_threshold") or any(amounts(lead)):
        return False
    # Another price between the amount and "free" means that this is a step of a price list.
    return any(
        abs(free.start() - money.start) < NEAR
        and not any(amounts(sentence[min(free.end(), money.end) : max(free.start(), money.start)]))
        for free in finder("free").finditer(sentence)
    )


def _is_near(sentence: str, period: Period, idea: str) -> bool:
    return any(abs(word.start() - period.start) < NEAR for word in finder(idea).finditer(sentence))


def _has_passed(sentence: str, period: Period) -> bool:
    return any(word.end() + 1 == period.start for word in finder("beyond").finditer(sentence))
