"""A file of small records and locks that the processes of a node share. The kernel frees a dead process's locks."""

import fcntl
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from struct import Struct
from tempfile import TemporaryFile
from time import sleep, time
from typing import IO, TypeVar
from weakref import finalize

logger = logging.getLogger(__name__)

R = TypeVar("R")

# Another layout, of the file or of a record, needs another name: old and new processes may run side by side.
FILE_NAME = "budgets-1"
_FIELDS = 14
_RECORD = Struct(f"8sd{_FIELDS}d")  # the key's digest, the time of the last write, and the fields
_BUCKET_BYTES = 4 * _RECORD.size
_BUCKETS = 8192
# A writer needs microseconds. One that was stopped while it had the lock must not stop the others.
_LOCK_TRIES = 20
_LOCK_PAUSE_SECONDS = 0.0005


class SharedTable:
    """A record is a dataclass of numbers. When its bucket is full, the one written longest ago makes room.

    The file is not mapped, as a write to a mapped file kills the process when the disk is full.
    """

    def __init__(self, file: IO[bytes]) -> None:
        self._descriptor = file.fileno()
        finalize(self, file.close)
        # The kernel grants a process the locks that it has already.
        self._locked: set[int] = set()
        self._unwritten: dict[bytes, bytes] = {}

    def read(self, key: str, kind: type[R]) -> R | None:
        digest, start = _place_of(key)
        bucket = self._unwritten.get(digest) or os.pread(self._descriptor, _BUCKET_BYTES, start)
        if (at := bucket.find(digest)) < 0 or len(bucket) < at + _RECORD.size:
            return None
        return kind(*_RECORD.unpack_from(bucket, at)[2 : 2 + len(kind.__match_args__)])  # type: ignore[attr-defined]

    @contextmanager
    def edit(self, key: str, kind: type[R]) -> Iterator[R]:
        """The block must not await."""
        digest, start = _place_of(key)
        for _ in range(_LOCK_TRIES):
            if self.lock(start):
                break
            sleep(_LOCK_PAUSE_SECONDS)
        try:
            yield (record := self.read(key, kind) or kind())
            bucket = os.pread(self._descriptor, _BUCKET_BYTES, start).ljust(_BUCKET_BYTES, b"\0")
            if (at := bucket.find(digest)) < 0:
                at = min(range(0, _BUCKET_BYTES, _RECORD.size), key=lambda each: _RECORD.unpack_from(bucket, each)[1])
            fields = [*vars(record).values(), *[0.0] * _FIELDS][:_FIELDS]
            packed = _RECORD.pack(digest, time(), *fields)
            try:
                os.pwrite(self._descriptor, packed, start + at)
                self._unwritten.pop(digest, None)
            except OSError:
                # On a full disk, each run keeps a pace of its own. The fault is reported where results are stored.
                self._unwritten[digest] = packed
        finally:
            self.unlock(start)

    def lock(self, number: int) -> bool:
        """False if this or another process has it. The numbers below 2**22 are the buckets'."""
        if number in self._locked:
            return False
        try:
            fcntl.lockf(self._descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, number)
        except (BlockingIOError, PermissionError):
            return False
        self._locked.add(number)
        return True

    def unlock(self, number: int) -> None:
        if number in self._locked:
            self._locked.remove(number)
            fcntl.lockf(self._descriptor, fcntl.LOCK_UN, 1, number)


def table_in(folder: Path) -> SharedTable:
    """One for the process, since closing any descriptor of a file frees all of the process's locks on it."""
    return _open(folder, os.getpid())


def number_of(key: str) -> int:
    """40 bits, which a float holds exactly."""
    return int.from_bytes(_place_of(key)[0][:5])


@lru_cache(1)
def _open(folder: Path, _process: int) -> SharedTable:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return SharedTable(os.fdopen(os.open(folder / FILE_NAME, os.O_RDWR | os.O_CREAT, 0o600), "r+b", 0))
    except OSError as error:
        logger.warning("This run shares no budget with others, as %s cannot be written: %s", folder, error.strerror)
        return SharedTable(TemporaryFile())


@lru_cache(8192)
def _place_of(key: str) -> tuple[bytes, int]:
    digest = blake2b(key.encode(errors="replace"), digest_size=8).digest()
    return digest, int.from_bytes(digest) % _BUCKETS * _BUCKET_BYTES
