"""What is stored of one shop: its pages, their facts, and both as files."""

import json
from pathlib import Path
from typing import Annotated

import typer

from shopcrawl.cli.errors import fail, opened_store
from shopcrawl.cli.stored import AsJson, Shop, describe_state, say, shop_named
from shopcrawl.clock import timestamp

commands = typer.Typer()


@commands.command()
def pages(shop: Shop, as_json: AsJson = False) -> None:
    """List a shop's stored pages."""
    from shopcrawl.store.pages.history import shop_pages

    with opened_store() as (_, database), database.read() as connection:
        stored = shop_named(connection, shop)
        found = shop_pages(connection, stored.id)
    if stored.state != "fine":
        typer.echo(f"The shop is {describe_state(stored)}", err=True)
    for page in found:
        state = f"  ({page.reason})" if page.stale_since else ""
        state = f"  ({page.last_change.replace('_', ' ')})" if page.removed_at else state
        state = state or (f"  (incomplete: {page.incomplete})" if page.incomplete else "")
        say(json.dumps(page._asdict(), default=timestamp) if as_json else f"{page.content_type:<8}  {page.url}{state}")


@commands.command()
def facts(
    shop: Shop,
    key: Annotated[bool, typer.Option("--key", help="Only one value of each kind, and the shop's country.")] = False,
    as_json: AsJson = False,
) -> None:
    """List who runs a shop, its contact details, return and delivery terms and FAQ, each with its source."""
    from shopcrawl.store.facts.views import facts_of_shop

    with opened_store() as (_, database), database.read() as connection:
        key_facts, found = facts_of_shop(connection, shop_named(connection, shop).id)
    if key:
        values = key_facts._asdict()
        say(json.dumps(values) if as_json else "\n".join(f"{name}: {_in_words(it)}" for name, it in values.items()))
        return
    for fact in found:
        said = " ".join(fact["details"].get("answer", fact["sentence"]).split())
        say(json.dumps(fact) if as_json else f"{fact['kind']}: {fact['value']}\n    {said}\n    {fact['url']}")
    if not found:
        typer.echo("No facts were found in this shop's pages.", err=True)


@commands.command()
def export(
    shop: Shop,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write Markdown files into this folder.")] = None,
    jsonl: Annotated[bool, typer.Option("--jsonl", help="Print JSON Lines, split at headings.")] = False,
    prune: Annotated[
        bool, typer.Option("--prune", help="Delete the files that earlier exports wrote for removed or moved pages.")
    ] = False,
) -> None:
    """Export a shop's pages as Markdown files with front matter, or as JSON Lines for retrieval."""
    from shopcrawl.shops.exports import file_path, json_lines, stale_files, write_markdown_files
    from shopcrawl.store.pages.exporting import exported_pages, urls_ever, urls_of_others

    if jsonl == bool(out):
        fail("Give either --out DIR for Markdown files or --jsonl for JSON Lines.", 2)
    if prune and not out:
        fail("--prune needs --out DIR.", 2)
    with opened_store() as (_, database), database.read() as connection:
        shop_id = shop_named(connection, shop).id
        texts, urls = exported_pages(connection, shop_id), {*urls_ever(connection, shop_id)}
        if out:
            urls -= urls_of_others(connection, shop_id, urls - {page["url"] for page in texts})
    if out is None:
        for line in json_lines(texts):
            typer.echo(line, nl=False)
        return
    try:
        write_markdown_files(texts, out.expanduser())
        stale = stale_files(out.expanduser(), (file_path(page["content_type"], page["url"]) for page in texts), urls)
        for file in stale if prune else ():
            file.unlink(missing_ok=True)
    except OSError as error:
        fail(f"The files cannot be written: {error}")
    say(f"Wrote {len(texts)} Markdown files to {out}")
    outdated = f"{len(stale)} file{'s' * (len(stale) != 1)} of removed or moved pages"
    if stale and prune:
        say(f"Deleted {outdated}.")
    elif stale:
        typer.echo(f"The folder still has {outdated}, which --prune deletes.", err=True)


def _in_words(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else "not stated" if value is None else value
