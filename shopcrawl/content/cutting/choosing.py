"""Finds the part of a pruned page that holds its content."""

from shopcrawl.content.cutting.boxes import HEADINGS, Box

_TEXT_TAGS = HEADINGS | {"p", "ul", "ol", "dl", "li", "pre", "blockquote", "details"}


def choose_content(page: Box) -> Box:
    main = next((box for box in page.walk() if box.is_main), None)
    content = main if main and main.prose > page.prose / 4 else page
    while inner := _dominant_child(content):
        content = inner
    return _with_title(content, page)


def _dominant_child(box: Box) -> Box | None:
    children = box.boxes
    best = max(children, key=lambda child: child.prose, default=None)
    if best is None or best.tag in _TEXT_TAGS or best.prose <= box.prose * 0.8:
        return None
    if box.has_title and not best.has_title:
        return None
    loose_text = box.size - sum(child.size for child in children)
    if loose_text > 40 or any(_continues(best, other) for other in children if other is not best and other.prose):
        return None
    return best


def _continues(best: Box, other: Box) -> bool:
    return other.tag in _TEXT_TAGS or (other.tag, other.attributes.get("class")) == (
        best.tag,
        best.attributes.get("class"),
    )


def _with_title(content: Box, page: Box) -> Box:
    if content.has_title or not page.has_title:
        return content
    titled = Box("div", {})
    titled.children = [next(box for box in page.walk() if box.tag == "h1" and box.size), content]
    titled.measure()
    return titled
