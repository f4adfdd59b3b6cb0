"""How a command reports what stops it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from shopcrawl.config import Config
    from shopcrawl.store.database import Database


def fail(message: str, exit_code: int = 1) -> NoReturn:
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(exit_code)


@contextmanager
def opened_store() -> Iterator[tuple["Config", "Database"]]:
    """The settings and the store. A fault in either ends the command with a sentence, not a traceback."""
    from sqlalchemy.exc import DatabaseError

    from shopcrawl.config import ConfigError, load_config
    from shopcrawl.store.opening import open_database

    try:
        config = load_config()
        database = open_database(config)
    except ConfigError as error:
        fail(str(error), 2)
    except OSError as error:
        fail(f"The data folder cannot be used: {error}")
    except DatabaseError as error:
        fail(f"The database cannot be opened: {str(error.orig).strip()}")
    try:
        yield config, database
    finally:
        database.close()
