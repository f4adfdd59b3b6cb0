"""Spreads a command's orders over several runs, each forked from this process as a node forks its own."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from multiprocessing.sharedctypes import Synchronized
from typing import Any, TypeVar, cast

from shopcrawl.service.orphans import die_with_parent
from shopcrawl.shops.limits import SHOPS_AT_ONCE
from shopcrawl.shops.order import Order
from shopcrawl.spiders.garbage_collection import end_start

Result = TypeVar("Result")
Run = Callable[[Iterable[Order], Callable[[Result], None]], str]
"""Works through orders, hands on a result for each, and says why it ended."""

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_context = multiprocessing.get_context("fork")


def run_forked(run: Run[Result], orders: Sequence[Order], count: int, on_result: Callable[[Result], None]) -> str:
    """No thread or database connection may be open. Returns "shutdown" if a signal stopped the runs."""
    # Imported here, as a single run does without.
    from shopcrawl.spiders.preloading import load_for_scrapes

    load_for_scrapes()
    end_start()
    # Each run starts with its share, or the first to be up would take all of a short list.
    shared_from = min(len(orders), count * SHOPS_AT_ONCE)
    next_index = _context.Value("q", shared_from)
    processes, readers, received = list[BaseProcess](), list[Connection](), list[int]()

    def pass_on(number: int, _: object) -> None:
        received.append(number)
        for process in processes:
            if process.pid and process.exitcode is None:
                with suppress(ProcessLookupError):
                    os.kill(process.pid, number)

    for number in range(count):
        reader, writer = _context.Pipe(duplex=False)
        own = _take(orders[number:shared_from:count], orders, next_index)
        with writer:
            processes.append(_context.Process(target=_in_fork, args=(run, own, writer)))
            processes[-1].start()
        readers.append(reader)
    for number in _STOP_SIGNALS:
        signal.signal(number, pass_on)
    try:
        for result in _results(readers):
            on_result(result)
    except BaseException:
        pass_on(signal.SIGINT, None)
        # A run cannot end while nobody empties its pipe.
        for _ in _results(readers):
            pass
        raise
    finally:
        for process in processes:
            process.join()
    return "shutdown" if received else "finished"


def _results(readers: list[Connection]) -> Iterator[Any]:
    """Until every run has ended."""
    while readers:
        for ready in cast("list[Connection]", wait(readers)):
            try:
                result = ready.recv()
            except (EOFError, OSError):
                readers.remove(ready)
            else:
                yield result


def _take(first: Sequence[Order], orders: Sequence[Order], next_index: "Synchronized[int]") -> Iterator[Order]:
    yield from first
    while True:
        with next_index.get_lock():
            index = next_index.value
            next_index.value += 1
        if index >= len(orders):
            return
        yield orders[index]


def _in_fork(run: Run[Any], orders: Iterator[Order], results: Connection) -> None:
    # The command passes Ctrl-C on. From the terminal as well, it would count as the second, which stops by force.
    os.setpgid(0, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    die_with_parent()
    run(orders, results.send)
