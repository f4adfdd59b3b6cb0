"""Reading a site's sitemaps and the sitemaps that they list."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Callable, Iterable

from shopcrawl.fetching import limits
from shopcrawl.fetching.fetcher import Fetcher
from shopcrawl.kinds import Problem, UnreadableError
from shopcrawl.sitemaps import MOST_BYTES, Sitemap, parse_sitemap

FILES_AT_ONCE = 4


async def walk_sitemaps(
    fetcher: Fetcher,
    urls: Iterable[str],
    *,
    wanted: Callable[[str], bool] = lambda part_url: True,
    most_files: int = limits.SITEMAP_FILES,
    problems: dict[str, Problem] | None = None,
) -> AsyncGenerator[tuple[str, Sitemap], None]:
    """Yield each readable sitemap once, level by level in the order listed.

    `wanted` chooses among the parts of an index, after that index has been yielded.
    `problems` receives the URL of each file that gave no sitemap, with the reason.
    """
    problems = {} if problems is None else problems
    waiting = deque((url, 1) for url in dict.fromkeys(urls))
    listed = {url for url, _ in waiting}
    read: set[str] = set()
    files_left = most_files
    while waiting and files_left:
        batch = [waiting.popleft() for _ in range(min(FILES_AT_ONCE, len(waiting), files_left))]
        files_left -= len(batch)
        results = await asyncio.gather(*(_read(fetcher, url, read) for url, _ in batch))
        for (url, level), result in zip(batch, results, strict=True):
            if isinstance(result, Problem):
                problems[url] = result
            elif result is not None:
                yield url, result
                parts = [part for part in result.parts if part not in listed and wanted(part)]
                listed.update(parts)
                if level < limits.SITEMAP_NESTING:
                    waiting.extend((part, level + 1) for part in parts)
                else:
                    problems.update(dict.fromkeys(parts, _past_limit(f"{limits.SITEMAP_NESTING} levels of sitemaps")))
    problems.update(dict.fromkeys((url for url, _ in waiting), _past_limit(f"{most_files} sitemap files")))


async def _read(fetcher: Fetcher, url: str, read: set[str]) -> Sitemap | Problem | None:
    """None stands for a file that was read before, under another URL."""
    if url in read:
        return None
    try:
        answer = await fetcher.get(url, most_bytes=MOST_BYTES)
        if answer.status != 200:
            return Problem("http_error", f"{url} answered with status {answer.status}.")
        if answer.url in read:
            return None
        sitemap = parse_sitemap(answer.body, answer.url)
    except UnreadableError as error:
        return error.problem
    if sitemap is None:
        return Problem("not_a_sitemap", f"{url} is not a sitemap.")
    read.add(answer.url)
    return sitemap


def _past_limit(limit: str) -> Problem:
    return Problem("too_large", f"Not read: the limit is {limit}.")
