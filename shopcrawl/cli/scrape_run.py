"""Runs the shop spider for the command line, and reports each shop as it finishes."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from io import TextIOWrapper
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

import orjson
import typer

from shopcrawl.cli.crawling import run_spider
from shopcrawl.cli.errors import fail, opened_store
from shopcrawl.cli.forked_runs import run_forked
from shopcrawl.cli.scrape_summary import Summary
from shopcrawl.errors import Code, Problem
from shopcrawl.service.capacity import CPUS, runs_for
from shopcrawl.shops.exports import export_name, file_path, stale_files, write_markdown_files
from shopcrawl.shops.order import Order, OrderOptions, OrderOutcome, order_done, order_waits
from shopcrawl.shops.own_ids import OwnIds
from shopcrawl.spiders.base import LeasedSpider
from shopcrawl.spiders.project import has_users_settings, project_settings
from shopcrawl.store.jobs.reports import JobReport, job_report, own_ids_of_job
from shopcrawl.store.jobs.views import GROUPS
from shopcrawl.store.pages.exporting import live_pages
from shopcrawl.terminal import unguarded

INTERRUPTED = 130


class _Result(NamedTuple):
    outcome: OrderOutcome
    report: JobReport | None = None
    ids: OwnIds | None = None


def run_orders(
    orders: list[Order],
    refused: list[OrderOutcome],
    options: OrderOptions,
    *,
    as_json: bool,
    out: Path | None,
    runs: int | None,
) -> None:
    summary = Summary(len(orders) + len(refused))
    if isinstance(stdout := unguarded(sys.stdout), TextIOWrapper):
        # JSON must be UTF-8, and no locale's gaps may cost a shop its line.
        stdout.reconfigure(encoding="utf-8" if as_json else None, errors="backslashreplace")
    # A user's feeds and pipelines may write to a file that only one process can have.
    runs = min(runs or (1 if has_users_settings() else min(CPUS, runs_for(len(orders)))), len(orders))
    with opened_store() as (_, database), _progress_bar(summary.shops, is_forked=runs > 1) as advance:
        if out:
            _make_folder(out)

        def show(result: _Result) -> None:
            _print(_json_line(*result) if as_json else summary.describe(result.outcome, result.report))
            summary.count(result.report)
            advance()

        for refusal in refused:
            show(_Result(refusal))
        run = partial(_run, options, out, with_ids=bool(as_json or out))
        if runs > 1:
            # A fault in the settings is told once, and not by each run.
            project_settings("shop")
            database.close()
            reason = run_forked(run, orders, runs, show)
        else:
            reason = run(orders, show)
    if not as_json:
        print(summary.totals() + (f" The Markdown is in {out}." if out else ""))
    if summary.unfinished:
        fail(
            f"Stopped with {summary.unfinished} of {summary.shops} shops not done.",
            INTERRUPTED if reason == "shutdown" else 1,
        )
    if summary.failed:
        raise typer.Exit(1)


def _run(
    options: OrderOptions, out: Path | None, orders: Iterable[Order], show: Callable[[_Result], None], *, with_ids: bool
) -> str:
    async def on_order_done(outcome: OrderOutcome, spider: LeasedSpider) -> None:
        job_id = None if outcome.problem else outcome.job_id
        report = await spider.store.read(job_report, job_id) if job_id else None
        ids = await spider.store.read(own_ids_of_job, outcome.job_id) if with_ids else None
        if report and out:
            live = await spider.store.read(live_pages, report.shop.id)
            try:
                _write_files(report, ids, live, out)
            except OSError as error:
                problem = Problem(Code.NOT_WRITTEN, f"Its pages are stored, but {out} cannot take them: {error}.")
                outcome, report = outcome._replace(problem=problem), None
        show(_Result(outcome, report, ids))

    handlers: dict[object, Callable[..., object]] = {order_done: on_order_done, order_waits: _say_wait}
    return run_spider("shop", handlers, orders=orders, **options.model_dump())


def _say_wait(url: str, until: datetime, reason: str) -> None:
    typer.echo(f"{url} waits until {until.astimezone():%H:%M:%S}. {reason}", err=True)


def _print(text: str) -> None:
    """When the reader has gone, as `head` does, the run stops as on Ctrl-C."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        signal.raise_signal(signal.SIGINT)


@contextmanager
def _progress_bar(shops: int, *, is_forked: bool) -> Iterator[Callable[[], None]]:
    """Gives the function that counts a shop. The bar's thread, and the streams it takes over, survive no fork."""
    if not unguarded(sys.stderr).isatty():
        yield lambda: None
        return
    from rich.progress import MofNCompleteColumn, SpinnerColumn, TimeElapsedColumn

    from shopcrawl.cli.colours import GuardedProgress

    columns = (SpinnerColumn(), "{task.description}", MofNCompleteColumn(), TimeElapsedColumn())
    with GuardedProgress(*columns, auto_refresh=not is_forked, redirect_stderr=not is_forked) as progress:
        yield partial(progress.update, progress.add_task("Scraping", total=shops), advance=1, refresh=is_forked)


def _json_line(outcome: OrderOutcome, report: JobReport | None, ids: OwnIds | None) -> str:
    code, error = outcome.problem or (None, None)
    status, result = ("completed", report.result) if report else ("failed", None)
    # An argument that is not UTF-8 arrives with lone surrogates, which JSON cannot carry.
    url = outcome.url.encode(errors="replace").decode()
    line: dict[str, object] = {"url": url, "status": status, "error": error, "error_code": code, "result": result}
    if report:
        line["coverage"] = report.coverage
    if outcome.row:
        line["row"] = outcome.row
    return orjson.dumps({**line, **ids} if ids else line).decode()


def _make_folder(out: Path) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fail(f"{out} cannot be used for --out: {error.strerror}.", 2)


def _write_files(report: JobReport, ids: OwnIds | None, live: list[tuple[str, str]], out: Path) -> None:
    folder = out / export_name(report.shop.url, report.shop.base_path)
    pages = [page | {"content_type": category} for category, group in GROUPS.items() for page in report.result[group]]
    write_markdown_files([page | ids for page in pages] if ids else pages, folder)
    # An unreadable page keeps its last file. Those of moved and removed pages go.
    for file in stale_files(folder, starmap(file_path, live)):
        file.unlink(missing_ok=True)
