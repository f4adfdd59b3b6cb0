"""Opens the store and hands out transactions."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from typing import Any
from zlib import crc32

from sqlalchemy import URL, Connection, Engine, ExceptionContext, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import ArgumentError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from shopcrawl.config import Config
from shopcrawl.errors import ConfigError
from shopcrawl.store.faults import is_for_want_of_space, reclassified

logger = logging.getLogger(__name__)

# What a caller catches to learn that the database is down, locked, full or not migrated yet. Later it may work.
OUTAGES = (OperationalError, InterfaceError, PoolTimeoutError)
# Frees a transaction's locks when its machine is lost. Set in each one, as PgBouncer shares a session among clients.
_TIME_OUT = "SET LOCAL idle_in_transaction_session_timeout = '60s'"
_BUSY_SECONDS = 30


class Database:
    def __init__(self, url: URL) -> None:
        self.is_postgres = url.get_backend_name() == "postgresql"
        self.file = None if self.is_postgres else Path(str(url.database)).resolve()
        if self.file:
            _keep_private(self.file)
        self.engine = _postgres_engine(url) if self.is_postgres else _sqlite_engine(url)
        self.out_of_space_at = -inf
        """When a statement of this process last failed for that reason, by `time.monotonic`."""
        event.listen(self.engine, "handle_error", self._note_failure)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A transaction that sees one moment of the store."""
        with self.engine.connect() as connection:
            snapshot = f"SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; {_TIME_OUT}"
            connection.exec_driver_sql(snapshot if self.is_postgres else "BEGIN")
            yield connection

    @contextmanager
    def write(self, subject: str = "shops", *, shared: bool = False) -> Iterator[Connection]:
        """A transaction that commits at the end of the block.

        Writers on one subject take turns, as all writers do in SQLite. So a read followed by a write is safe
        on both databases, and ids rise in commit order. On PostgreSQL, `shared` writers run beside each other, though
        beside no other. Their queries take the narrower turns of store/turns.py themselves.
        """
        with self.engine.begin() as connection:
            turn = f"{_TIME_OUT}; SELECT pg_advisory_xact_lock{'_shared' * shared}({lock_key(subject)})"
            connection.exec_driver_sql(turn if self.is_postgres else "BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def write_if_free(self) -> Iterator[Connection | None]:
        """As `write`, but None while another writer has the turn. For SQLite."""
        with self.engine.begin() as connection:
            yield connection if _begin_at_once(connection.connection.cursor()) else None

    @contextmanager
    def statements(self) -> Iterator[Connection]:
        """No transaction and no turn: each statement commits by itself, and so holds no lock while Python runs."""
        with self.engine.connect() as connection:
            yield connection.execution_options(isolation_level="AUTOCOMMIT") if self.is_postgres else connection

    def close(self) -> None:
        self.engine.dispose()

    def _note_failure(self, failure: ExceptionContext) -> None:
        if is_for_want_of_space(failure.original_exception):
            self.out_of_space_at = time.monotonic()
        if error := reclassified(failure):
            raise error


def lock_key(subject: str) -> int:
    return crc32(subject.encode())


def database_url(config: Config) -> URL:
    if config.database_url is None:
        config.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        return URL.create("sqlite", database=str(config.data_dir / "shopcrawl.db"))
    try:
        url = make_url(config.database_url.get_secret_value())
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg2")
    if url.get_backend_name() == "sqlite" and url.database:
        return url
    raise ConfigError("SHOPCRAWL_DATABASE_URL must look like postgresql://user:password@host/name or sqlite:///file")


def _keep_private(file: Path) -> None:
    """It holds webhook secrets. SQLite gives a new log and its index the permissions of the database."""
    # An existing file is never opened, as closing it would drop this process's locks. SQLite reports other faults.
    with suppress(OSError):
        file.touch(0o600, exist_ok=False)
    for path in (Path(f"{file}{suffix}") for suffix in ("", "-wal", "-shm")):
        try:
            if path.is_file() and (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)
        except FileNotFoundError:
            continue  # the last connection of another process has just closed
        except OSError as error:
            logger.warning("Other users can read %s, and that cannot be changed: %s", path, error.strerror)


def _begin_at_once(cursor: DBAPICursor) -> bool:
    cursor.execute("PRAGMA busy_timeout = 0")
    try:
        cursor.execute("BEGIN IMMEDIATE")
    except sqlite3.Error:
        return False
    finally:
        cursor.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")
        cursor.close()
    return True


def _sqlite_engine(url: URL) -> Engine:
    # The driver opens no transactions of its own: `read` and `write` say which kind they need.
    engine = create_engine(
        url, connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None}, max_overflow=-1, hide_parameters=True
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")

    return engine


def _postgres_engine(url: URL) -> Engine:
    # These notice a server that is lost. No `options`: PgBouncer refuses a connection that has any.
    defaults = {
        "connect_timeout": "5",
        "keepalives_idle": "10",
        "keepalives_interval": "5",
        "keepalives_count": "3",
        "tcp_user_timeout": "30000",
    }
    return create_engine(
        url.set(query=defaults | dict(url.query)), pool_pre_ping=True, max_overflow=20, hide_parameters=True
    )
