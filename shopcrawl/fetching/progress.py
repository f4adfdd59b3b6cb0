"""What a job carries from one attempt to the next: the answers so far, and how often it was refused."""

from base64 import b64decode, b64encode
from collections import Counter, defaultdict
from datetime import UTC, datetime
from time import time
from typing import NamedTuple

import orjson
from scrapy import Request
from scrapy.http import Headers, Response
from scrapy.responsetypes import responsetypes
from w3lib.http import headers_raw_to_dict

from shopcrawl.fetching import limits
from shopcrawl.fetching.fetched import RECEIVED_AT

# With these, the same URL is another question.
_ASKING_HEADERS = (b"If-None-Match", b"If-Modified-Since", b"Cache-Control")


class _Answer(NamedTuple):
    received_at: float
    status: int
    headers: bytes
    body: bytes


class JobProgress:
    """Answers are kept as they arrived, so cookies are set again, and each is given once: a second load stays one."""

    def __init__(self, packed: bytes | None = None) -> None:
        # Few jobs ever wait, and all would pay in memory.
        self.room = limits.KEPT_BYTES if packed else limits.KEPT_BYTES_AT_FIRST
        stored = orjson.loads(packed) if packed else {}
        self._refusals = Counter[str](stored.get("refusals", {}))
        self._refusals_in_a_row: int = stored.get("in_a_row", 0)
        self._answers = defaultdict[str, list[_Answer]](list)
        self._unused = defaultdict[str, list[_Answer]](list)
        self._size = 0
        for key, received_at, status, headers, body in stored.get("answers", ()):
            if time() - received_at < limits.KEPT_SECONDS:
                answer = _Answer(received_at, status, b64decode(headers), b64decode(body))
                self._unused[key].append(answer)
                self._add(key, answer)

    @property
    def is_given_up(self) -> bool:
        return self._refusals_in_a_row >= limits.REFUSALS_IN_A_ROW or self._refusals.total() >= limits.JOB_REFUSALS

    def note_refusal(self, request: Request) -> bool:
        """Whether the request is worth another attempt."""
        self._refusals[request.url] += 1
        self._refusals_in_a_row += 1
        return self._refusals[request.url] < limits.URL_REFUSALS and not self.is_given_up

    def note_restart(self) -> bool:
        """Whether the job may start again for another reason than a refusal. It counts as one, so that it ends."""
        if self._refusals.total() + 1 >= limits.JOB_REFUSALS:
            return False
        self._refusals[""] += 1
        return True

    def keep(self, request: Request, response: Response) -> None:
        if self._size + len(response.body) <= self.room:
            self._add(_key(request), _Answer(time(), response.status, response.headers.to_string(), response.body))
            if response.status not in (429, 503) and not self.is_given_up:
                self._refusals_in_a_row = 0

    def replay(self, request: Request) -> Response | None:
        if not self._unused or not (answers := self._unused.get(_key(request))):
            # A retry has the meta of the request before it.
            request.meta.pop(RECEIVED_AT, None)
            return None
        received_at, status, raw_headers, body = answers.pop(0)
        request.meta[RECEIVED_AT] = datetime.fromtimestamp(received_at, UTC)
        headers = Headers(headers_raw_to_dict(raw_headers))
        kind = responsetypes.from_args(headers=headers, url=request.url, body=body)
        return kind(request.url, status=status, headers=headers, body=body, flags=["cached"])

    def pack(self) -> bytes:
        answers = [
            (key, received_at, status, b64encode(headers).decode(), b64encode(body).decode())
            for key, kept in self._answers.items()
            for received_at, status, headers, body in kept
        ]
        return orjson.dumps({"refusals": self._refusals, "in_a_row": self._refusals_in_a_row, "answers": answers})

    def _add(self, key: str, answer: _Answer) -> None:
        self._answers[key].append(answer)
        self._size += len(answer.headers) + len(answer.body)


def _key(request: Request) -> str:
    return repr((request.method, request.url, *map(request.headers.get, _ASKING_HEADERS)))
