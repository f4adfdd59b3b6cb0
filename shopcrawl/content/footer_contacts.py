"""The contact details on a page that is about something else."""

import re

from selectolax.lexbor import LexborHTMLParser

from shopcrawl.content.main_content import MainContent


def has_contact_details(text: str) -> bool:
    return bool(re.search(r"\w@\w|\d[\d ()/.-]{7}\d", text))


def cut_contact_details(tree: LexborHTMLParser, url: str) -> MainContent:
    return MainContent("", "")
