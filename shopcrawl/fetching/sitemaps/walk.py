"""Reading a site's sitemaps and the sitemaps that they list."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

from shopcrawl.errors import Code, Problem, UnreadableError
from shopcrawl.fetching import limits
from shopcrawl.fetching.fetcher import Fetcher
from shopcrawl.fetching.sitemaps.parsing import GZIP_MAGIC, MOST_BYTES, Sitemap, parse_sitemap

FILES_AT_ONCE = 4

ParseSitemap = Callable[[bytes, str], Sitemap | None]

# A large file takes seconds, which on the event loop would time other shops out. One at a time bounds the memory.
_parsing = ThreadPoolExecutor(1, "sitemaps")
# Parsed in less time than it takes to wake that thread.
_SMALL_BYTES = 10_000


async def walk_sitemaps(
    fetcher: Fetcher,
    urls: Iterable[str],
    *,
    wanted: Callable[[str], bool] = lambda part_url: True,
    most_files: int = limits.SITEMAP_FILES,
    problems: dict[str, Problem] | None = None,
    parse: ParseSitemap = parse_sitemap,
) -> AsyncGenerator[tuple[str, Sitemap], None]:
    """Yield each readable sitemap once, level by level in the order listed.

    `wanted` chooses among the parts of an index, after that index has been yielded.
    `problems` receives the URL of each file that gave no sitemap, with the reason. Of the files of one index
    that are past a limit, it receives the first.
    """
    problems = {} if problems is None else problems
    waiting: deque[tuple[str, int]] = deque()
    listed: set[str] = set()
    read: set[str] = set()

    def enqueue(files: Iterable[str], level: int) -> None:
        for url in files:
            if url in listed or url in read:
                continue
            if level > limits.SITEMAP_NESTING or len(listed) >= most_files:
                limit = f"{most_files} sitemap files in {limits.SITEMAP_NESTING} levels"
                problems[url] = Problem(Code.TOO_LARGE, f"{url} and the files after it are past the limit of {limit}.")
                return
            listed.add(url)
            waiting.append((url, level))

    enqueue(urls, 1)
    while waiting:
        batch = [waiting.popleft() for _ in range(min(FILES_AT_ONCE, len(waiting)))]
        results = await asyncio.gather(*(_read(fetcher, url, parse) for url, _ in batch))
        for (url, level), (final_url, result) in zip(batch, results, strict=True):
            if isinstance(result, Problem):
                problems[url] = result
            elif final_url not in read:
                read.add(final_url)
                yield url, result
                enqueue(filter(wanted, result.parts), level + 1)


async def _read(fetcher: Fetcher, url: str, parse: ParseSitemap) -> tuple[str, Sitemap | Problem]:
    """The URL at which the file was found, and what it gave."""
    try:
        answer = await fetcher.get(url, most_bytes=MOST_BYTES)
        if answer.status != 200:
            code = Code.NOT_FOUND if answer.status in (404, 410) else Code.HTTP_ERROR
            return answer.url, Problem(code, f"{url} answered with status {answer.status}.")
        if len(answer.body) < _SMALL_BYTES and not answer.body.startswith(GZIP_MAGIC):
            sitemap = parse(answer.body, answer.url)
        else:
            sitemap = await asyncio.get_running_loop().run_in_executor(_parsing, parse, answer.body, answer.url)
    except UnreadableError as error:
        return url, error.problem
    return answer.url, sitemap or Problem(Code.NOT_A_SITEMAP, f"{url} is not a sitemap.")
