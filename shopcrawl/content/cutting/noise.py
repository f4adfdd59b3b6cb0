"""Text that differs between two loads of an unchanged page."""

import re

_YEAR = r"(?:19|20)\d\d"
_COPYRIGHT_YEARS = re.compile(rf"(©|\([cC]\)|[Cc]opyright|COPYRIGHT) ?{_YEAR}(?: ?[-–—] ?(?:{_YEAR}|\d\d))?\b")
_LONGEST_NOISY_LINE = 120
_NOISY_LINE = re.compile(
    r"""
    \d\ (people|customers|visitors|shoppers|users|others)\ (are\ |is\ )?(currently\ )?(viewing|shopping|looking|online)
    | \d\ (out\ )?of\ \d+\ (people\ )?found\ this
    | ^\W*[\d.,]+k?\ (views|visits|visitors|hits|likes|shares|comments|reviews)\W*$
    | ^\W*(page\ )?(views|visits|visitors|hits)(\ online|\ today)?:?\ [\d.,]+\W*$
    | ^\W*(today\ is|today's\ date|current\ (date|time)|server\ time|printed\ on)
    | \b(generated|rendered|loaded|served)\ in\ [\d.,]+\ ?(m?s\b|sec)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_DIGIT = re.compile(r"\d")


def is_noise(line: str) -> bool:
    return len(line) <= _LONGEST_NOISY_LINE and bool(_DIGIT.search(line) and _NOISY_LINE.search(line))


def without_noise(text: str) -> str:
    return _COPYRIGHT_YEARS.sub(r"\1", text) if "20" in text else text
