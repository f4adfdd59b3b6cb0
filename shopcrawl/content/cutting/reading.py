"""Copies the parsed tree into boxes, without recursion and without what can never be content."""

from collections.abc import Iterator, Set
from urllib.parse import unquote

from selectolax.lexbor import LexborNode

from shopcrawl.content.cutting.boxes import INLINE, Box
from shopcrawl.content.cutting.emails import SCHEME_ATTRIBUTES, hidden_address, link_target
from shopcrawl.content.cutting.roles import Attributes, Role, is_hidden, role_of

# Deeper elements keep their text and line breaks but get no box, so that the later steps can recurse.
MAX_BOX_DEPTH = 80

_FIELDS = frozenset({"input", "select", "textarea"})
# Check boxes and radio buttons also drive accordions and tabs.
_NOT_TYPED_IN = frozenset({"hidden", "checkbox", "radio"})
_WITHOUT_TEXT = frozenset(
    {None, "-comment", "audio", "canvas", "datalist", "embed", "iframe", "link", "map", "meta", "noembed", "noframes"}
    | {"noscript", "object", "rp", "script", "source", "style", "svg", "template", "title", "video", "wbr"}
)
_AROUND_MAIN = (Role.HEADER, Role.FOOTER, Role.OVERLAY, Role.MENU)


def read_boxes(body: LexborNode, left_out: Set[int]) -> Box:
    """`left_out` holds the `mem_id` of nodes to skip."""
    return _Reader(body, left_out).read()


class _Reader:
    def __init__(self, body: LexborNode, left_out: Set[int]) -> None:
        self.body = body
        self.left_out = left_out
        self.main = _main_landmark(body)
        self.down_to_main = set(_ids_up_from(self.main))
        self.outside_main = self.main is not None
        self.open_boxes = [Box("body", {})]

    def read(self) -> Box:
        open_boxes = self.open_boxes
        open_nodes: list[tuple[LexborNode, int]] = []
        node = self.body.first_child
        while True:
            if node is None:
                if not open_nodes:
                    open_boxes[0].measure()
                    return open_boxes[0]
                node, depth = open_nodes.pop()
                self._close(node, has_box=len(open_boxes) > depth)
            elif (tag := node.tag) == "-text":
                open_boxes[-1].children.append(node.text_content or "")
            elif tag not in _WITHOUT_TEXT:
                depth = len(open_boxes)
                if self._open(node, tag or ""):
                    open_nodes.append((node, depth))
                    node = node.first_child
                    continue
            node = node.next

    def _open(self, node: LexborNode, tag: str) -> bool:
        """Whether to go on into the element."""
        parent, attributes = self.open_boxes[-1], node.attributes
        if tag in _FIELDS:
            parent.fields += attributes.get("type") not in _NOT_TYPED_IN
            return False
        if self.left_out and node.mem_id in self.left_out:
            return False
        leads_to_main = self.outside_main and node.mem_id in self.down_to_main
        role = None if leads_to_main else role_of(tag, attributes)
        if role and self._is_frame(node, role):
            return False
        if not SCHEME_ATTRIBUTES.isdisjoint(attributes) and (address := hidden_address(node, attributes)):
            parent.children.append(
                address if parent.tag == "a" else Box.around([address], "a", href=f"mailto:{address}")
            )
            return False
        if tag == "span" and attributes:
            if _is_decoy(node, attributes):
                return False
            if _starts_a_value(node):
                parent.children.append(" ")
        if len(self.open_boxes) < MAX_BOX_DEPTH and (role or tag not in ("span", "font")):
            self.open_boxes.append(box := Box(tag, attributes, role))
            if leads_to_main and self.main and node.mem_id == self.main.mem_id:
                box.is_main, self.outside_main = True, False
        elif tag == "br" or tag not in INLINE:
            parent.children.append(Box("hr", {}))
        return True

    def _close(self, node: LexborNode, *, has_box: bool) -> None:
        if has_box:
            box = self.open_boxes.pop()
            box.measure()
            if box.tag == "a" and not box.size:
                _spell_out(box)
            parent = self.open_boxes[-1]
            parent.children.append(box)
            parent.fields += box.fields
            self.outside_main = self.outside_main or box.is_main
        elif node.tag not in INLINE:
            self.open_boxes[-1].children.append(Box("hr", {}))

    def _is_frame(self, node: LexborNode, role: Role) -> bool:
        """Most of a shop's elements are in its menus, so not reading those saves most of the time."""
        if self.outside_main and role in _AROUND_MAIN:
            return node.css_first("h1") is None
        return role is Role.FRAME or (node.tag == "nav" and node.css_first("h1, p") is None)


def _main_landmark(body: LexborNode) -> LexborNode | None:
    landmarks = body.css("main, [role=main]")[:5]
    if len(landmarks) > 1:
        landmarks.sort(key=lambda node: len(node.css("h1, h2, h3, p")), reverse=True)
    return landmarks[0] if landmarks else None


def _ids_up_from(node: LexborNode | None) -> Iterator[int]:
    while node is not None:
        yield node.mem_id
        node = node.parent


def _spell_out(icon_link: Box) -> None:
    scheme, _, address = link_target(icon_link.attributes).partition("?")[0].partition(":")
    if scheme in ("mailto", "tel"):
        icon_link.hold([f" {unquote(address)} "])


def _is_decoy(span: LexborNode, attributes: Attributes) -> bool:
    """A hidden word, as put inside an address to mislead harvesters. A hidden sentence is a closed "read more"."""
    return is_hidden(attributes) and span.text().strip().isalnum()


def _starts_a_value(span: LexborNode) -> bool:
    """Style sheets set `<span>Phone</span><span class="value">0123</span>` apart; editors also split mid-word."""
    before = span.prev
    if before is None or before.tag != "span" or "class" not in span.attributes:
        return False
    end, start = before.text(deep=False)[-1:], span.text(deep=False)[:1]
    return (end.islower() or end in (":", "?")) and (start.isupper() or start.isdigit() or start in tuple("+€$£"))
