"""Copies the parsed tree into boxes, without what can never be content."""

from collections.abc import Iterator, Set
from urllib.parse import unquote

from selectolax.lexbor import LexborNode

from shopcrawl.content.extract.boxes import INLINE, RUNNING_TEXT, UNREAD, Box
from shopcrawl.content.extract.captions import rates_in, states_terms
from shopcrawl.content.extract.emails import SCHEME_ATTRIBUTES, hidden_address, link_target
from shopcrawl.content.extract.fillers import is_filler
from shopcrawl.content.extract.frames import Landmark
from shopcrawl.content.extract.icons import icon_value, read_icon, sign_in_file
from shopcrawl.content.extract.inert import INERT, shown_text_of
from shopcrawl.content.extract.joints import STARTS_A_VALUE, separator
from shopcrawl.content.extract.lists import LIST_STYLE, list_style
from shopcrawl.content.extract.reasons import DropReason
from shopcrawl.content.extract.roles import REASONS, SHOWN_AS, Role, is_out_of_sight, role_of
from shopcrawl.content.extract.styles import Styles

# Deeper elements keep their text and line breaks but get no box, so that all steps can recurse.
MAX_BOX_DEPTH = 80
# A span or font gets no box, and old editors leave many of them open. Each level of templates is parsed anew.
_DEPTH_OF_A_SPAN = 0.4
_DEPTH_OF_A_TEMPLATE = 20

_FIELDS = frozenset({"input", "select", "textarea"})
# Check boxes and radio buttons also drive accordions and tabs.
_NOT_TYPED_IN = frozenset({"hidden", "checkbox", "radio"})
_MEDIA = frozenset({"audio", "canvas", "embed", "iframe", "object", "svg", "video"})
_WITHOUT_TEXT = frozenset(
    {None, "-comment", "datalist", "link", "map", "meta", "noembed", "noframes", "rp", "rt", "script", "source"}
    | {"style", "title", "track", "wbr"}
)
_NOT_ENTERED = _WITHOUT_TEXT | _MEDIA | _FIELDS | INERT
_WITHOUT_A_BOX = frozenset({"span", "font", "ruby", "rb", "picture", "slot", "output", "blink"})
_BLOCKS = RUNNING_TEXT | {
    *("address", "article", "aside", "blockquote", "body", "button", "caption", "center", "details", "dialog", "div"),
    *("dl", "fieldset", "figcaption", "figure", "footer", "form", "header", "hgroup", "hr", "legend", "main", "menu"),
    *("nav", "noscript", "ol", "pre", "section", "table", "tbody", "template", "tfoot", "thead", "tr", "ul"),
}
_IN_A_LINE = (INLINE | _WITHOUT_A_BOX) - {"br", "img"}
_KNOWN = INLINE | (_BLOCKS - {"button"})
_CELLS = frozenset({"td", "th"})
_LISTS = frozenset({"ol", "ul"})
# With one of these, an element may have a role or be hidden whatever its classes.
_TELLING_ATTRIBUTES = SCHEME_ATTRIBUTES | {"id", "style", "role", "hidden", SHOWN_AS}

_Attributes = dict[str, str | None]


def read_boxes(
    body: LexborNode,
    left_out: Set[int] = frozenset(),
    live: Set[int] = frozenset(),
    *,
    reads_all: bool = False,
    depth: float = 1,
) -> Box:
    """`left_out` holds the `mem_id` of nodes to skip, and `live` those that scripts keep up to date."""
    page = Box("body", {})
    _Reader(body, left_out, live, reads_all).fill(page, body.first_child, depth)
    page.measure()
    return page


class _Reader:
    def __init__(self, body: LexborNode, left_out: Set[int], live: Set[int], reads_all: bool) -> None:
        self.left_out = left_out
        self.live = live
        self.marked = {*left_out, *live}
        self.reads_all = reads_all
        self.landmark = Landmark(body)
        self.styles = Styles(body.parser)
        self.in_cell = False
        self.plain_kinds: set[tuple[str, str | None]] = set()

    def fill(self, box: Box, child: LexborNode | None, depth: float) -> None:
        """Add a node and the siblings after it to the box."""
        children, marked = box.children, self.marked
        touching: LexborNode | None = None  # The sibling before, unless it is a block or ends in a blank.
        while child is not None:
            if marked and child.mem_id in marked:
                children.append(self._marked(child))
            elif child.is_text_node:
                text = child.text_content or " "
                if not text.isspace():
                    if touching is not None and (text[0].isalnum() or text[0] in STARTS_A_VALUE):
                        self._part(box, touching, child)
                    touching = None if text[-1].isspace() else child
                    children.append(text)
                else:
                    # Blanks after a block, or at its start, say nothing, and are half of all nodes.
                    touching, last = None, children[-1] if children else box
                    if isinstance(last, str) or last.tag in INLINE:
                        children.append(text)
            elif (tag := child.tag) in _IN_A_LINE:
                attributes = child.attributes
                if touching is None and (tag == "a" or not attributes):
                    self._add(box, child, tag, attributes, depth)
                    touching = child
                elif self._add_inline(box, child, tag, attributes, depth, touching):
                    touching = child
            elif tag not in _NOT_ENTERED:
                self._add(box, child, tag or "", child.attributes, depth)
                touching = None
            elif tag not in _WITHOUT_TEXT:
                self._add_special(box, child, tag or "", depth)
            child = child.next

    def _add_inline(
        self,
        parent: Box,
        node: LexborNode,
        tag: str,
        attributes: _Attributes,
        depth: float,
        touching: LexborNode | None,
    ) -> bool:
        """False for a hidden filler, across which the text on both sides stays joined."""
        if tag != "a":
            may_be_a_value = (self.in_cell and attributes) or "title" in attributes or "aria-label" in attributes
            if may_be_a_value and (icon := read_icon(node, parent, in_cell=self.in_cell)):
                parent.children.append(icon)
                return True
            if touching is not None and is_filler(touching, node, attributes, self.styles):
                parent.children.append(self._unread(node, DropReason.HIDDEN))
                return False
        if touching is not None:
            self._part(parent, touching, node)
        self._add(parent, node, tag, attributes, depth)
        return True

    def _part(self, box: Box, before: LexborNode, after: LexborNode) -> None:
        if (tag := before.tag) == after.tag and tag in ("-text", "a"):  # Writing parts two links.
            return
        if gap := separator(before, after, self.styles):
            box.children.append(Box("br", {}) if gap == "\n" else gap)

    def _add_special(self, parent: Box, node: LexborNode, tag: str, depth: float) -> None:
        if tag in INERT and (shown := shown_text_of(node)):
            self._add(
                parent, shown, "pre" if tag == "textarea" else tag, shown.attributes, depth + _DEPTH_OF_A_TEMPLATE
            )
        elif tag == "select" and (rates := rates_in(node)):
            parent.children.append(rates)
        elif tag in _FIELDS:
            parent.fields += node.attrs.get("type") not in _NOT_TYPED_IN
        elif tag in _MEDIA:
            parent.children.append(Box("img", {"alt": icon_value(node)} if self.in_cell and tag == "svg" else {}))

    def _add(self, parent: Box, node: LexborNode, tag: str, attributes: _Attributes, depth: float) -> None:
        """Most elements have only a tag and classes that say nothing, which is found out once for each such pair."""
        landmark = self.landmark
        leads_to_main = landmark.is_outside and node.mem_id in landmark.path
        kind = (tag, attributes.get("class")) if _TELLING_ATTRIBUTES.isdisjoint(attributes) else None
        if kind in self.plain_kinds and depth < MAX_BOX_DEPTH and not leads_to_main:
            if tag in _WITHOUT_A_BOX:
                self.fill(parent, node.first_child, depth + _DEPTH_OF_A_SPAN)
            else:
                self._add_box(parent, Box(tag, attributes), node, depth)
            return
        role = None if leads_to_main else role_of(tag, attributes)
        if role and landmark.is_frame(node, role):
            parent.children.append(self._unread(node, REASONS[role]))
            return
        if not SCHEME_ATTRIBUTES.isdisjoint(attributes) and (address := hidden_address(node, attributes)):
            link = address if parent.tag == "a" else Box.around([address], "a", href=f"mailto:{address}")
            parent.children.append(link)
            return
        display = ""
        if attributes and self.styles.may_be_hidden(attributes):
            display = attributes[SHOWN_AS] = self.styles.display(node, attributes)
        elif kind and tag in _KNOWN and not (role or leads_to_main):
            self.plain_kinds.add(kind)
        if tag not in INLINE and (display == "inline" or tag not in _BLOCKS) and _is_in_a_line(node, parent, display):
            tag = "span"
        if depth >= MAX_BOX_DEPTH:
            parent.children += _flattened(node)
        elif tag in _WITHOUT_A_BOX and not (role or is_out_of_sight(attributes)):
            self.fill(parent, node.first_child, depth + _DEPTH_OF_A_SPAN)
        else:
            box = Box("span" if tag in _WITHOUT_A_BOX else tag, attributes, role)
            box.has_main, box.is_main = leads_to_main, leads_to_main and node.mem_id == landmark.id
            if box.is_main:
                landmark.is_outside = False
            self._add_box(parent, box, node, depth)
            if box.is_main:
                landmark.is_outside = True

    def _add_box(self, parent: Box, box: Box, node: LexborNode, depth: float) -> None:
        tag, first = box.tag, node.first_child
        if first is not None and first.is_text_node and first.next is None and not self.marked:
            # Half of all elements hold one piece of text and nothing else.
            if not (text := first.text_content or " ").isspace() or tag in INLINE:
                box.children.append(text)
        elif tag in _CELLS and not self.in_cell:
            self.in_cell = True
            self.fill(box, first, depth + 1)
            self.in_cell = False
        elif first is not None:
            self.fill(box, first, depth + 1)
        if first is not None or tag == "a":
            box.measure()
        if not box.size:
            if tag == "a":
                _show_address(box)
            elif tag == "img" and (alt := box.attributes.get("alt")) and states_terms(node, alt):
                box.hold([] if is_out_of_sight(box.attributes) else [f" {alt} "])
            elif tag == "img" and self.in_cell and not box.attributes.get("alt") and (sign := sign_in_file(node)):
                box.attributes = {**box.attributes, "alt": sign}
            elif tag == "td" and box.attributes and not box.children:
                box.children.append(Box("img", {"alt": icon_value(node)}))
        elif tag in _LISTS and box.prose and LIST_STYLE not in box.attributes:
            box.attributes = {**box.attributes, LIST_STYLE: list_style(node, box.attributes, self.styles)}
        parent.children.append(box)
        parent.fields += box.fields

    def _marked(self, node: LexborNode) -> Box:
        if node.mem_id in self.left_out:
            return self._unread(node, DropReason.IGNORED)
        box = Box("span" if node.is_text_node or node.tag in INLINE else "div", {}, Role.LIVE)
        box.hold([node.text()])
        return box

    def _unread(self, node: LexborNode, reason: DropReason) -> Box:
        stand_in = Box("span" if node.tag in INLINE or node.is_text_node else node.tag or "", {})
        stand_in.reason = reason
        if self.reads_all:
            stand_in.original = Box(UNREAD, {**node.attributes, "tag": node.tag})
            stand_in.original.children = list(_flattened(node))
        return stand_in


def _is_in_a_line(node: LexborNode, parent: Box, display: str) -> bool:
    """Browsers show unknown elements inline, but most custom elements are styled as blocks."""
    if node.tag in RUNNING_TEXT or node.tag in ("ul", "ol", "main"):
        return False
    if display or "-" not in (node.tag or ""):
        return display in ("", "inline")
    neighbours = (each for each in (node.prev, node.next) if each is not None and each.is_text_node)
    return parent.tag == "p" or parent.tag in INLINE or any(each.text().strip() for each in neighbours)


def _flattened(root: LexborNode) -> Iterator[Box | str]:
    """The text of an element of any depth, with a break at each block's start and end."""
    waiting: list[LexborNode | None] = [root]
    while waiting:
        node = waiting.pop()
        if node is None:
            yield Box("hr", {})
        elif node.is_text_node:
            yield node.text_content or ""
        elif node.tag not in _NOT_ENTERED:
            edge = [None] if node.tag == "br" or node.tag not in INLINE else []
            waiting += [*edge, *reversed(list(node.iter(include_text=True))), *edge]


def _show_address(icon_link: Box) -> None:
    scheme, _, address = link_target(icon_link.attributes).partition("?")[0].partition(":")
    if scheme in ("mailto", "tel"):
        icon_link.hold([f" {unquote(address)} "])
