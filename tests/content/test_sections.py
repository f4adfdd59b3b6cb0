from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shopcrawl.content import sections
from shopcrawl.content.sections import plain_text, split_sections

markdown = st.lists(st.sampled_from(["# ", "## ", "### ", "word", " ", ". ", "\n", "\n\n", "送料", "。"])).map("".join)


@given(markdown)
def test_sections_hold_all_the_text_and_are_short(text):
    with patch.object(sections, "LONGEST_SECTION", 20):
        pieces = [section.text for section in split_sections(text)]
    assert "".join("".join(pieces).split()) == "".join(text.split())
    assert all(0 < len(piece) <= 20 for piece in pieces)


def test_a_section_names_the_headings_above_it():
    text = "Intro\n\n# Terms\n\n## **Returns**\n\n30 days\n\n### Sale\n\nNone\n\n## Law\n\n\\# not a heading"
    assert list(split_sections(text)) == [
        ([], "Intro"),
        (["Terms", "Returns"], "# Terms\n\n## **Returns**\n\n30 days"),
        (["Terms", "Returns", "Sale"], "### Sale\n\nNone"),
        (["Terms", "Law"], "## Law\n\n\\# not a heading"),
    ]


def test_a_long_section_is_cut_between_paragraphs():
    paragraph = "A sentence. " * 100 + "End."
    found = list(split_sections("# Terms\n\n" + "\n\n".join([paragraph] * 7)))
    assert [(section.headings, section.text[-4:]) for section in found] == [(["Terms"], "End.")] * 3


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("- **Mail** [us](mailto:a@b.example)", "Mail us"),
        ("## 5 \\* 3 &lt;b>", "5 * 3 <b>"),
        ("> [Map](https://maps.example/a_(b)) here", "Map here"),
    ],
)
def test_plain_text(line, text):
    assert plain_text(line) == text
