"""Wires the commands. Each imports its heavy parts only when it runs, so that `--help` is quick."""

from typing import Annotated

import typer

from shopcrawl.cli import audit, changes, headers, keys, knowledge, own_ids, scrape, serve, shops
from shopcrawl.spiders.garbage_collection import begin_start
from shopcrawl.terminal import guard_streams
from shopcrawl.version import __version__

_SERVERS = ("mcp", "serve", "worker")


def _print_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"shopcrawl {__version__}")
        raise typer.Exit


_Version = Annotated[bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")]


def _begin(context: typer.Context, _version: _Version = False) -> None:
    guard_streams()
    if context.invoked_subcommand not in _SERVERS:
        begin_start()


app = typer.Typer(
    help="Find, store and watch web shops' shipping, contact, terms and FAQ pages, and audit whole sites.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    callback=_begin,
)
for module in (scrape, shops, changes, knowledge, own_ids, headers, audit, serve, keys):
    app.add_typer(module.commands)
