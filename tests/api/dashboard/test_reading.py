import pytest
from hypothesis import given
from hypothesis import strategies as st

from api.dashboard.reading import DEEPEST, markdown_tree

TAGS = {"p", "a", "em", "strong", "s", "code", "pre", "br", "hr", "ul", "ol", "li", "blockquote"}
TAGS |= {"table", "thead", "tbody", "tr", "th", "td", *(f"h{level}" for level in range(1, 7))}
PIECES = [*"*_`#>-|[]()!\\\n ", "a", "1.", "~~", "<script>", "</p>", "&lt;", "---", "```", "javascript:"]


def outline(nodes):
    return "".join(node if isinstance(node, str) else f"{node['tag']}({outline(node['children'])})" for node in nodes)


def elements(nodes, depth=1):
    for node in nodes:
        if not isinstance(node, str):
            yield node, depth
            yield from elements(node["children"], depth + 1)


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("# Fees\n\n**Free** over 40", "h1(Fees)p(strong(Free) over 40)"),
        ("- one\n- two", "ul(li(one)li(two))"),
        ("Mill Lane 1\nLeeds  \nUK", "p(Mill Lane 1br()Leedsbr()UK)"),
        ("| To |\n| --- |\n| UK |", "table(thead(tr(th(To)))tbody(tr(td(UK))))"),
        ("<script>alert(1)</script> 2 \\* 3 &amp; `<b>`", "p(<script>alert(1)</script> 2 * 3 & code(<b>))"),
        ("![Our van](https://shop.example/van.png)", "p(Our van)"),
    ],
)
def test_trees(markdown, expected):
    assert outline(markdown_tree(markdown)) == expected


def test_a_list_keeps_its_numbers_and_a_link_its_address():
    found = {element["tag"]: element for element, _ in elements(markdown_tree("7. [Write](mailto:a@shop.example)"))}
    assert (found["ol"]["start"], found["a"]["href"]) == (7, "mailto:a@shop.example")


@pytest.mark.parametrize("markdown", ["*" * 2000 + "deep" + "*" * 2000, "> " * 60 + "deep"], ids=["emphasis", "quotes"])
def test_deep_nesting_is_flattened(markdown):
    tree = markdown_tree(markdown)
    assert max(depth for _, depth in elements(tree)) == DEEPEST
    assert "deep" in outline(tree)


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_any_text_gives_only_harmless_tags(markdown):
    assert {element["tag"] for element, _ in elements(markdown_tree(markdown))} <= TAGS
