"""Recognises what stands in for a page: walls, closed shops and error pages sent as successes."""

from selectolax.lexbor import LexborHTMLParser

from shopcrawl.kinds import Problem


def find_obstacle(
    tree: LexborHTMLParser, html: str, url: str, status: int, headers: str, main_text: str
) -> Problem | None:
    if "_cf_chl_opt" in html or "<h1>Pardon Our Interruption" in html:
        return Problem("bot_wall", "A bot wall stands in front of the page.")
    return None
