"""Text that the calendar changes: date stamps, relative times, rolling delivery dates and "Open now".

A date counts only beside the words that make it one of these. Any other may be a deadline, and stays.
"""

import re
from collections.abc import Container, Iterator, Sequence

from shopcrawl.content.compare.tagging import TaggedLine, finder

# Stands for a value that may change, but not come or go.
_SOME_TIME = "\ufffc"
_LONGEST_LABEL = 50
_LONGEST_WIDGET = 160
_LONGEST_WITH_STAMP = 3000
_SENTENCE = re.compile(r".+?(?:(?<=[^\W\d]{4})[.!?](?= \D)|$)")

# The rules are matched against tags: see tagging.py.
_FILL = "(?: filler | ordinal | joining | dot | comma | dash | slash ){0,4}"
_SEPARATOR = "(?: dot | dash | slash )"
_MONTH = "month{1,10}"
_WEEKDAY = f"(?: weekday{{1,12}} {_FILL} )"
_DAY_AND_MONTH = f"(?: day {_FILL} {_MONTH} | {_MONTH} {_FILL} day )"
_FULL_DATE = f"""(?: {_WEEKDAY}? (?: {_DAY_AND_MONTH} {_FILL} (?: filler{{1,4}} dot? )? year
    | year {_FILL} {_DAY_AND_MONTH} | day {_SEPARATOR} day {_SEPARATOR} year
    | year {_SEPARATOR} day {_SEPARATOR} day ) )"""
_ANY_DATE = f"""(?: {_FULL_DATE} | {_WEEKDAY}? (?: {_DAY_AND_MONTH} | small {_SEPARATOR} day {_SEPARATOR} small )
    | {_MONTH} {_FILL} year | year {_FILL} {_MONTH} | day {_SEPARATOR} year | year {_SEPARATOR} day )"""
_DAY_ENDING = f"(?: {_FILL} (?: bracket weekday{{1,3}} bracket | weekday{{1,12}} | filler | ordinal | joining ) )?"
_TIME = f"(?: {_FILL} time_word? clock (?: filler | dot | time_word ){{0,4}} (?: any clock )? )?"
_ENDING = f"{_DAY_ENDING} {_TIME}"
_AGO = f"(?: ago{{1,24}} {_TIME} )"
_WHEN = f"(?: {_ANY_DATE} {_ENDING} | {_AGO} )"
_GAP = "(?: joining | colon | comma | dash | cell | dot ){0,7}"
_START, _END = "(?: ^ | bar ) bracket?", "(?= (?: stop | bracket ){0,2} (?: $ | bar ) )"
_CLOSE = "(?= $ | stop | bracket | bar | cell | dash )"

_STAMP_ALONE = f"""{_START} joining{{0,2}} (?:
      (?: edited | updated ){{1,24}} {_GAP} (?: {_WHEN} | year )
    | dated{{1,24}} {_GAP} (?! small {_SEPARATOR} day {_SEPARATOR} small ) {_WHEN}
    | in_force{{1,24}} (?: {_GAP} {_FULL_DATE} | joining{{0,3}} colon {_ANY_DATE} ) {_ENDING}
    | now{{1,6}} (?: comma | joining ) {_GAP} {_FULL_DATE} {_ENDING}
    | (?: edited | joining ){{0,6}} {_WHEN} {_GAP} (?: edited | updated ){{1,24}}
    ) (?: stop | bracket ){{0,2}} (?= $ | bar )"""
_STAMP_IN_TEXT = f"""edited{{1,24}} {_GAP} {_WHEN}
        (?: {_CLOSE} | (?= comma | conjunction | updated | by word{{1,3}} $ ) )
    | (?: ^ | bracket | comma | stop | dash | bar ) updated{{1,24}} {_GAP} {_WHEN} {_CLOSE}
    | updated{{1,24}} {_GAP} {_AGO} $"""
_COPYRIGHT_YEARS = "copyright (?P<IT> year (?: dash year )? )"
_AGO_ALONE = f"{_START} (?P<IT> {_AGO} ) {_END}"
_OPEN_NOW = f"""(?: ^ | bar | colon | stop )
    (?P<IT> symbol{{0,2}} (?: now{{1,8}} open{{1,8}} now? | open{{1,8}} (?: now{{1,8}} | (?= bar opens ) ) )
    (?: (?: bar | comma | dash | stop )? opens{{1,6}} (?: time_word | joining | filler | day_name | weekday ){{0,4}}
        (?: clock | small ) (?: filler | time_word | dot ){{0,4}} )? ) {_END}"""

_DELIVERY_DAY = f"""(?: (?: {_FULL_DATE} | {_WEEKDAY}? {_DAY_AND_MONTH} | {_WEEKDAY} day (?: dot | slash ) day
    | day dot day dot | day dash day (?= comma weekday $ ) ) {_DAY_ENDING} dot? )"""
_THROUGH = "(?: dot? (?: dash | through | conjunction ) joining? )"
_DELIVERY_DAYS = f"""(?: (?: {_WEEKDAY}? day ordinal? {_THROUGH} )? {_DELIVERY_DAY}
    (?: {_THROUGH} (?: {_DELIVERY_DAY} | day ordinal? ) )? )"""
_NEAR = "(?: word | colon | comma | filler ){0,5}?"
_ARRIVAL = f"arrival {_NEAR} (?P<IT> {_DELIVERY_DAYS} ) (?! any{{0,2}} (?: period | hour ) | number )"
_ARRIVAL_LAST = f"(?P<IT> {_DELIVERY_DAYS} ) word{{0,3}} arrival word{{0,8}} stop? $"
_ARRIVAL_ALONE = f"""^ arrival{{1,8}} (?: joining | colon | through ){{0,3}}
    (?= weekday ) (?P<IT> {_DELIVERY_DAYS} ) stop? $"""
_ARRIVAL_DAY_NAME = "now any{0,6} arrival{1,8} (?P<IT> (?: joining | through )? day_name{1,12} ) stop? $"
_COUNTDOWN = """order_within{1,8} (?P<IT> (?: small hour{1,3} (?: dot | comma | conjunction )? )? small minute{1,3}
    (?: (?: comma | conjunction )? small second{1,3} )? | clock )"""
# It opens its sentence, unlike "You may cancel any order within 2 hours 30 minutes".
_COUNTDOWN_FIRST = f"^ symbol? {_COUNTDOWN} (?= any{{1,9}} (?: arrival | now ) )"


def without_dates(lines: Sequence[str], edited: Container[str]) -> list[str]:
    """The lines without their stamps, and with one sign for each time that moves by itself."""
    result = list(lines)
    for index, line in enumerate(lines):
        if line not in edited or not _may_hold_date(line):
            continue
        earlier = lines[index - 1] if index else ""
        if _is_label(earlier) and _is_stamp(f"{earlier} {line}"):
            result[index - 1] = result[index] = ""
        else:
            result[index] = _undated(TaggedLine(line), earlier)
    return result


def _may_hold_date(line: str) -> bool:
    """Spares most edits the loading of the calendars, and the tagging."""
    if len(line) <= _LONGEST_WIDGET:
        return True
    return len(line) <= _LONGEST_WITH_STAMP and ("©" in line or bool(finder("edited", "updated").search(line)))


def _is_label(line: str) -> bool:
    return len(line) <= _LONGEST_LABEL and bool(finder("edited", "updated", "dated", "in_force").search(line))


def _is_stamp(text: str) -> bool:
    return range(len(text)) in TaggedLine(text).find(_STAMP_ALONE)


def _undated(line: TaggedLine, earlier: str) -> str:
    characters = list(line.text)
    for span in _moving_times(line, earlier):
        characters[span.start : span.stop] = [_SOME_TIME, *[""] * (len(span) - 1)]
    for span in (*line.find(_STAMP_ALONE), *line.find(_STAMP_IN_TEXT)):
        characters[span.start : span.stop] = [""] * len(span)
    return "".join(characters)


def _moving_times(line: TaggedLine, earlier: str) -> Iterator[range]:
    yield from line.find(_COPYRIGHT_YEARS)
    if len(line.text) > _LONGEST_WIDGET:
        return
    # After a colon or a question, "30 days ago" is the answer.
    if not earlier.endswith((":", "?")):
        yield from line.find(_AGO_ALONE)
    yield from line.find(_OPEN_NOW)
    for sentence in _SENTENCE.finditer(line.text) if line.has("arrival | order_within") else ():
        for span in _rolling_dates(TaggedLine(sentence[0]), earlier):
            yield range(sentence.start() + span.start, sentence.start() + span.stop)


def _rolling_dates(line: TaggedLine, earlier: str) -> list[range]:
    """The day on which an order placed now would arrive, and the time left to place it."""
    # "Jul" is Christmas in Scandinavia, and a month elsewhere.
    if line.has("(?! month ) deadline"):
        return [*line.find(_COUNTDOWN_FIRST)]
    if line.has("now | order_within | estimated"):
        dates = [*line.find(_ARRIVAL)] or [*line.find(_ARRIVAL_LAST)] or [*line.find(_ARRIVAL_DAY_NAME)]
    else:
        dates = [] if finder("deadline").search(earlier[-_LONGEST_WIDGET:]) else [*line.find(_ARRIVAL_ALONE)]
    return [*dates, *line.find(_COUNTDOWN)] if len(dates) == 1 else [*line.find(_COUNTDOWN_FIRST)]
