"""A light, measured copy of a page's elements, which later steps may change while the parsed tree stays shared."""

from collections.abc import Iterator, Set

from selectolax.lexbor import LexborNode

from shopcrawl.content.cutting.emails import SCHEME_ATTRIBUTES, hidden_address
from shopcrawl.content.cutting.roles import Attributes, Role, is_hidden, role_of

# Deeper elements keep their text and line breaks but get no box, so that later steps can recurse.
MAX_BOX_DEPTH = 100

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
INLINE = frozenset(
    "a abbr acronym b bdi bdo big br cite code data del dfn em font i img ins kbd label mark nobr o:p q ruby s samp "
    "small span strike strong sub sup time tt u var wbr".split()
)
_FIELDS = frozenset({"input", "select", "textarea"})
_WITHOUT_TEXT = frozenset(
    "-comment audio canvas datalist embed iframe link map meta noembed noframes noscript object rp script source style "
    "svg template title video".split()
)
_SITE_FRAME = frozenset({Role.HEADER, Role.FOOTER, Role.OVERLAY})


class Box:
    """An element. `size` counts the characters of its text, `linked` those inside links."""

    __slots__ = ("attributes", "children", "fields", "has_title", "is_main", "linked", "role", "size", "tag")

    def __init__(self, tag: str, attributes: Attributes, role: Role | None = None) -> None:
        self.tag = tag
        self.attributes = attributes
        self.role = role
        self.children: list[Box | str] = []
        self.size = self.linked = self.fields = 0
        self.has_title = self.is_main = False

    @property
    def prose(self) -> int:
        return self.size - self.linked

    @property
    def boxes(self) -> list["Box"]:
        return [child for child in self.children if isinstance(child, Box)]

    @property
    def text(self) -> str:
        return " ".join(child if isinstance(child, str) else child.text for child in self.children)

    def number(self, attribute: str) -> int:
        """The value of a counting attribute, such as `colspan`; 1 if it has none that makes sense."""
        value = (self.attributes.get(attribute) or "").strip()
        return int(value) if value.isdecimal() and len(value) < 9 else 1

    def walk(self) -> Iterator["Box"]:
        """This box and all inside it, in reading order."""
        waiting = [self]
        while waiting:
            box = waiting.pop()
            yield box
            waiting += reversed(box.boxes)

    def measure(self) -> None:
        """Add up the children, which are measured already."""
        size = linked = 0
        has_title = self.tag == "h1"
        for child in self.children:
            if isinstance(child, str):
                size += len(child.strip())
            else:
                size += child.size
                linked += child.linked
                has_title = has_title or child.has_title
        self.size = size
        self.linked = size if self.tag == "a" and _leads_away(self.attributes.get("href")) else linked
        self.has_title = has_title and size > 0


def read_boxes(body: LexborNode, main: LexborNode | None, left_out: Set[int]) -> Box:
    """Copy the body without the nodes `left_out`. The frame around a `main` landmark is not even read."""
    around_main = set(_ids_up_from(main))
    box = root = Box("body", {})
    node = body.first_child
    outside_main = main is not None
    open_elements: list[tuple[LexborNode, Box, bool]] = []
    depth = 0
    while node is not None or open_elements:
        if node is None:
            node, parent, outside_main = open_elements.pop()
            if parent is not box:
                _close(box, parent)
                box, depth = parent, depth - 1
            elif node.tag not in INLINE:
                box.children.append(Box("hr", {}))
        elif (tag := node.tag or "-comment") == "-text":
            box.children.append(node.text_content or "")
        elif tag in _FIELDS:
            box.fields += node.attributes.get("type") != "hidden"
        elif tag not in _WITHOUT_TEXT and not (left_out and node.mem_id in left_out):
            attributes = node.attributes
            is_main = outside_main and node.mem_id in around_main
            role = None if is_main else role_of(tag, attributes)
            if not SCHEME_ATTRIBUTES.isdisjoint(attributes) and (address := hidden_address(node, attributes)):
                box.children.append(_address_link(address))
            elif not (outside_main and role in _SITE_FRAME) and not (tag == "span" and _is_decoy(node, attributes)):
                open_elements.append((node, box, outside_main))
                if depth < MAX_BOX_DEPTH and (role or tag not in ("span", "font")):
                    box, depth = Box(tag, attributes, role), depth + 1
                    box.is_main = is_main and node == main
                    outside_main = outside_main and not box.is_main
                elif tag not in INLINE:
                    box.children.append(Box("hr", {}))
                node = node.first_child
                continue
        node = node.next
    root.measure()
    return root


def _close(box: Box, parent: Box) -> None:
    box.measure()
    parent.fields += box.fields
    parent.children.append(box)


def _ids_up_from(node: LexborNode | None) -> Iterator[int]:
    while node is not None:
        yield node.mem_id
        node = node.parent


def _leads_away(href: str | None) -> bool:
    """Contact links and accordion handles are text to read, not navigation."""
    return bool(href) and not (href or "").startswith(("mailto:", "tel:", "#", "javascript:", "/cdn-cgi/"))


def _is_decoy(node: LexborNode, attributes: Attributes) -> bool:
    """A hidden word, as put inside an address to mislead harvesters. A hidden sentence is a closed "read more"."""
    return is_hidden(attributes) and len(node.text().split()) <= 2


def _address_link(address: str) -> Box:
    link = Box("a", {"href": f"mailto:{address}"})
    link.children.append(address)
    link.measure()
    return link
