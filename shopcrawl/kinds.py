"""The few named values that every layer shares."""

from typing import Literal, NamedTuple, get_args

Category = Literal["shipping", "contacts", "terms", "faq"]
CATEGORIES: tuple[Category, ...] = get_args(Category)

RenderMode = Literal["auto", "always", "never"]
Frequency = Literal["hourly", "daily", "weekly", "monthly", "yearly"]


class Problem(NamedTuple):
    """Why something could not be read: a stable snake_case code, and a sentence for people."""

    code: str
    message: str


class UnreadableError(Exception):
    """A page or file that gives no content, for a reason that users are told."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.problem = Problem(code, message)
