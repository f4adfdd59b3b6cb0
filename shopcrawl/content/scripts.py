"""Recognises pages whose text arrives by script or from another document."""

from selectolax.lexbor import LexborHTMLParser


def needs_browser(tree: LexborHTMLParser, main_text: str) -> bool:
    return not main_text.strip() and tree.css_first("script") is not None


def embedded_document(tree: LexborHTMLParser, url: str) -> str | None:
    node = tree.css_first("[data-itrk-legaltext-url]")
    return node.attributes["data-itrk-legaltext-url"] if node else None
