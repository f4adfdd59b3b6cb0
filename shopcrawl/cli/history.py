"""One page: its timeline, its text at any time, and the difference between two versions."""

import json
from collections.abc import Mapping
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from shopcrawl.cli.errors import fail, opened_store
from shopcrawl.cli.stored import AsJson, PageUrl, ShopOfPage, moment_of, page_named, say, say_styled
from shopcrawl.clock import timestamp
from shopcrawl.notify.wording import change_notes

if TYPE_CHECKING:
    from shopcrawl.content.compare.diff import Row
    from shopcrawl.store.database import Database

MOST_EVENTS = 10_000
QUIET_BATCHES = 4
COLOURS = {"same": None, "removed": "red", "added": "green"}
NO_VERSION = "The page has no such version, or was not stored at that time. `shopcrawl history` lists its versions."
When = Annotated[str | None, typer.Option(help="A version's number or a date. Default: the latest.")]
commands = typer.Typer()


@commands.command()
def diff(
    page_url: PageUrl,
    old: Annotated[str | None, typer.Option(help="A version's number or a date. Default: the one before.")] = None,
    new: Annotated[str | None, typer.Option(help="A version's number or a date. Default: the latest.")] = None,
    context: Annotated[int, typer.Option(min=0, help="Unchanged lines around each change.")] = 1,
    text: Annotated[bool, typer.Option("--text", help="Compare the text, without Markdown's marks.")] = False,
    shop: ShopOfPage = None,
    as_json: AsJson = False,
) -> None:
    """Show what changed on a page, word by word: its last two versions, or any two."""
    from shopcrawl.content.compare import diff as differ
    from shopcrawl.store.pages.history import choose_versions
    from shopcrawl.store.pages.periods import shown_since

    with opened_store() as (_, database), database.read() as connection:
        page = page_named(connection, page_url, shop)
        older, newer = choose_versions(connection, page, _choice(old), _choice(new)) or fail(NO_VERSION)
        times = shown_since(connection, page.id, older, newer, new_choice=_choice(new))
    hunks = differ.hunks(
        (differ.text_diff if text else differ.diff)(older.content if older else "", newer.content), context
    )
    if as_json:
        versions = {"old_version_id": older.id if older else None, "new_version_id": newer.id}
        say(json.dumps({"url": page.url, **versions, "hunks": [[row.as_json() for row in hunk] for hunk in hunks]}))
        return
    if older is None:
        typer.echo("This is the page's first version, so there is nothing to compare it with.", err=True)
        return
    say(page.url)
    for sign, version, since in zip(("---", "+++"), (older, newer), times, strict=True):
        current = " (current)" if version.id == page.version_id and not page.removed_at else ""
        say(f"{sign} version {version.id}, since {timestamp(since or version.created_at, 'seconds')}{current}")
    for hunk in hunks:
        say("")
        for row in hunk:
            _say_coloured(row)
    if not hunks:
        say("\nNo words differ.")


@commands.command()
def history(page_url: PageUrl, shop: ShopOfPage = None, as_json: AsJson = False) -> None:
    """List what happened to a page, with the number of each version."""
    from shopcrawl.store.pages.feed import Selection, event_record, list_events, with_own_ids

    with opened_store() as (_, database):
        finish_upgrade(database)
        with database.read() as connection:
            events = list_events(connection, Selection(page_id=page_named(connection, page_url, shop).id), MOST_EVENTS)
            records = with_own_ids(connection, [event_record(event) for event in reversed(events)])
    for event in records:
        say(json.dumps(event) if as_json else f"{event['new_version_id'] or '':>6}  {event_line(event)}")


@commands.command()
def show(
    page_url: PageUrl,
    at: When = None,
    shop: ShopOfPage = None,
) -> None:
    """Print a page's Markdown, as it is or as it was."""
    from shopcrawl.shops.evidence import describe_failure
    from shopcrawl.store.pages.checks import failed_check
    from shopcrawl.store.pages.history import choose_version

    with opened_store() as (_, database), database.read() as connection:
        page = page_named(connection, page_url, shop)
        version = choose_version(connection, page, _choice(at)) or fail(NO_VERSION)
        failure = failed_check(connection, page, _choice(at))
    say(version.content)
    if failure:
        typer.echo(describe_failure(failure), err=True)


@commands.command()
def evidence(
    page_url: PageUrl,
    at: When = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.wacz", help="Default: a name made of the URL and the date.")
    ] = None,
    shop: ShopOfPage = None,
) -> None:
    """Save a page as a web archive: its bytes, headers, time, SHA-256 and text, and the checks that saw it."""
    from shopcrawl.shops.evidence import notes_on
    from shopcrawl.shops.web_archive import web_archive
    from shopcrawl.store.pages.evidence import find_evidence

    with opened_store() as (_, database), database.read() as connection:
        found = find_evidence(connection, page_named(connection, page_url, shop), _choice(at)) or fail(NO_VERSION)
    path = out or Path(found.file_name)
    try:
        path.expanduser().write_bytes(web_archive(found))
    except OSError as error:
        fail(f"The file cannot be written: {error}")
    say(f"Wrote {path}: version {found.version_id} of {found.url}, fetched {timestamp(found.fetched_at, 'seconds')}")
    for note in notes_on(found):
        typer.echo(note, err=True)


def finish_upgrade(database: "Database") -> None:
    """`shopcrawl serve` does this in the background."""
    from shopcrawl.store.pages.guessed_levels import settle_levels
    from shopcrawl.store.pages.naming import name_documents

    for batch in count():
        if not (settle_levels(database) or name_documents(database)):
            return
        if batch == QUIET_BATCHES:
            typer.echo(
                "Finding the levels and documents of earlier edits. This happens once, and resumes if it is stopped.",
                err=True,
            )


def event_line(event: Mapping[str, Any]) -> str:
    notes = "; ".join(change_notes(event))
    when = event["at"][: len("2025-03-04T05:06")].replace("T", " ")
    kind = "left out" if event["kind"] == "removed" and not event["by_shop"] else event["kind"]
    return f"{when}  {kind:<8}  {event['content_type']:<8}  {event['url']}" + (f"  ({notes})" if notes else "")


def _choice(typed: str | None) -> int | datetime | None:
    if typed and typed.isdecimal() and len(typed) < 16:
        return int(typed) or fail(NO_VERSION)
    return moment_of(typed)


def _say_coloured(row: "Row") -> None:
    from shopcrawl.content.compare.diff import MARKS, inline

    say_styled((MARKS[kind].format(text), {"fg": COLOURS[kind]}) for kind, text in inline(row))
