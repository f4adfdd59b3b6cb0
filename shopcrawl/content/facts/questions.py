"""Questions with their answers."""

import re
from collections.abc import Iterator

from shopcrawl.content.facts.reading import Fact, Line
from shopcrawl.content.sections import heading_level

LONGEST_QUESTION = 200
LONGEST_ANSWER = 3000
# A single "Any questions?" does not make a page a FAQ.
FEWEST_QUESTIONS = 3
_BOLD_LINE = re.compile(r"(?:- |\d+\. )?\*\*[^*]+\*\*\s*")
_LABEL = re.compile(r"^(?:[QＱF]\d{0,2} ?[:.：]|\d{1,2}[.)]) *")
_BOLD, _PLAIN = 7, 8


def find_questions(lines: list[Line]) -> Iterator[Fact]:
    asked = [position for position, line in enumerate(lines) if _is_question(line)]
    # Where questions stand out, a plain line that ends in a question mark is part of an answer.
    marked = [position for position in asked if _rank(lines[position]) < _PLAIN]
    asked = marked if len(marked) >= FEWEST_QUESTIONS else asked
    pairs = [
        (_LABEL.sub("", lines[start].text), answer)
        for start, stop in zip(asked, [*asked[1:], len(lines)], strict=False)
        if (answer := _answer(lines[start], lines[start + 1 : stop]))
    ]
    if len(pairs) >= FEWEST_QUESTIONS:
        yield from (Fact("faq", question, question, {"answer": answer}) for question, answer in pairs)


def _is_question(line: Line) -> bool:
    if len(line.text) > LONGEST_QUESTION or not line.text.endswith(("?", "？", "؟")) or "](" in line.markdown:
        return False
    return _rank(line) < _PLAIN or not re.search(r"[^\W\d]{3}[.!] ", line.text)


def _rank(line: Line) -> int:
    return heading_level(line.markdown) or (_BOLD if _BOLD_LINE.fullmatch(line.markdown) else _PLAIN)


def _answer(question: Line, below: list[Line]) -> str | None:
    rank = min(_rank(question), _BOLD)
    end = next((position for position, line in enumerate(below) if _rank(line) <= rank), len(below))
    answer = "\n".join(line.text for line in below[:end])
    return (
        re.sub(r"^(?:[AＡR]|Answer|Antwort|Réponse) ?[:：] *|^A\. ", "", answer)
        if len(answer) <= LONGEST_ANSWER
        else None
    )
