"""The ends of a range, typed as ISO 8601 dates or times. Both are inclusive, and UTC unless they name a zone."""

import re
from datetime import UTC, date, datetime, time
from typing import Annotated

from pydantic import BeforeValidator, WithJsonSchema

# An unescaped plus sign in a query string arrives as a blank.
_LOST_PLUS = re.compile(r"(?<=:\d\d)(\.\d+)? (?=\d\d:?\d\d$)")


def parse_from(typed: object) -> datetime:
    return _parse(typed, time.min)


def parse_until(typed: object) -> datetime:
    """A bare date covers that whole day."""
    return _parse(typed, time.max)


def _parse(typed: object, time_of_day: time) -> datetime:
    text = _LOST_PLUS.sub(r"\1+", str(typed).strip().upper())
    try:
        if len(text) <= len("2025-03-04"):
            return datetime.combine(date.fromisoformat(text), time_of_day, UTC)
        moment = datetime.fromisoformat(text)
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        raise ValueError("Write an ISO 8601 date or time, such as 2025-03-04 or 2025-03-04T05:06:07Z.") from None


_SCHEMA = WithJsonSchema({"anyOf": [{"type": "string", "format": "date"}, {"type": "string", "format": "date-time"}]})
From = Annotated[datetime, BeforeValidator(parse_from), _SCHEMA]
Until = Annotated[datetime, BeforeValidator(parse_until), _SCHEMA]
