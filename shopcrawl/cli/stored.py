"""Helpers of the commands on stored shops: looking up a shop or page argument, and printing site text safely."""

import sys
from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from shopcrawl.cli.errors import fail
from shopcrawl.terminal import escape_controls, unguarded

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from shopcrawl.store.pages.rows import PageRow
    from shopcrawl.store.shops.rows import ShopRow

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
Shop = Annotated[str, typer.Argument(metavar="SHOP", help="The shop's address or id.")]
PageUrl = Annotated[str, typer.Argument(metavar="PAGE_URL", help="The page's URL, now or before a move.")]
ShopOfPage = Annotated[
    str | None, typer.Option("--shop", metavar="SHOP", help="The shop's id, if several shops have the page.")
]


def say(text: str) -> None:
    # Otherwise a colour code in a site's text would be dropped unseen, before the guard could show it.
    typer.echo(text, color=True)


def say_styled(pieces: Iterable[tuple[str, dict[str, Any]]]) -> None:
    """One line. Each piece is a text and the arguments of `typer.style`."""
    line = "".join(typer.style(escape_controls(text), **style) for text, style in pieces)
    typer.echo(line, unguarded(sys.stdout))


def describe_state(shop: "ShopRow") -> str:
    if shop.state is None or shop.state_since is None:
        return "not checked yet"
    reason = f": {shop.state_reason}" if shop.state_reason else ""
    code = f" ({shop.state_code})" if shop.state_code else ""
    return f"{shop.state.replace('_', ' ')} since {shop.state_since:%Y-%m-%d %H:%M} UTC{reason}{code}"


def moment_of(typed: str | None, *, ends_range: bool = True) -> datetime | None:
    from shopcrawl.store.date_ranges import parse_from, parse_until

    try:
        return (parse_until if ends_range else parse_from)(typed) if typed else None
    except ValueError as error:
        fail(str(error), 2)


def shop_named(connection: "Connection", typed: str) -> "ShopRow":
    from shopcrawl.store.shops.records import find_shop, shops_at_address
    from shopcrawl.urls.address import InvalidAddressError

    if shop := find_shop(connection, typed.strip().lower()):
        return shop
    try:
        found = shops_at_address(connection, typed)
    except InvalidAddressError:
        fail("This is neither a shop's address nor the id of a stored shop.", 2)
    if len(found) > 1:
        choices = _listed(connection, [shop.id for shop in found])
        fail(f"Several shops have this address. Name one by its id:{choices}", 2)
    return found[0] if found else fail("No such shop is stored. `shopcrawl scrape URL` adds one.")


def page_named(connection: "Connection", typed: str, shop: str | None) -> "PageRow":
    from shopcrawl.store.pages.history import pages_at_url
    from shopcrawl.urls.address import InvalidAddressError

    shop_id = shop_named(connection, shop).id if shop else None
    try:
        found = pages_at_url(connection, typed, shop_id=shop_id)
    except InvalidAddressError as error:
        fail(str(error), 2)
    if len(found) > 1:
        choices = _listed(connection, [page.shop_id for page in found])
        fail(f"Several shops have this page. Name one with --shop ID:{choices}", 2)
    return found[0] if found else fail("No page with this URL is stored. `shopcrawl pages SHOP` lists a shop's pages.")


def _listed(connection: "Connection", shop_ids: list[str]) -> str:
    from shopcrawl.store.shops.tags import own_ids

    ids = own_ids(connection, shop_ids, None)
    return "".join(f"\n  {each}  {', '.join(ids[each]['tags']) or '(no tag)'}" for each in shop_ids)
