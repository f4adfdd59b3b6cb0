"""Times are UTC everywhere."""

from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)


def timestamp(moment: datetime | None, precision: str = "milliseconds") -> str | None:
    """The spelling that the API and the command line use, such as 2025-03-04T05:06:07.089Z."""
    return moment.astimezone(UTC).isoformat(timespec=precision).replace("+00:00", "Z") if moment else None
