"""What the Fetchers of one run share, and the addresses that were typed to start it."""

import re
import sys
from itertools import pairwise
from pathlib import Path
from typing import Self

from scrapy.crawler import Crawler

from shopcrawl.errors import ConfigError
from shopcrawl.fetching.budget.servers import Paces
from shopcrawl.fetching.budget.table import table_in
from shopcrawl.fetching.guard import Guard, allow_typed_url
from shopcrawl.fetching.run_config import config_of
from shopcrawl.fetching.shared_robots import SharedRobots

# `scrapy shell` takes an address without its scheme.
_BARE_ADDRESS = re.compile(r"(?:localhost|[\d.]+|[\w.-]+(?=:\d))(?::\d+)?(?:/.*)?")


class FetchingExtension:
    def __init__(self, crawler: Crawler) -> None:
        config = config_of(crawler)
        self.guard = Guard(config.allow_networks)
        self.paces = Paces(table_in(config.data_dir))
        self.robots = SharedRobots()
        # These may be secret, so they are no Scrapy setting, which would be logged and sent to every host.
        self.extra_headers = {
            name: value for name, value in config.extra_headers.items() if name.lower() != "user-agent"
        }

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        for url in typed_urls(sys.argv):
            allow_typed_url(url)
        return cls(crawler)

    @classmethod
    def of(cls, crawler: Crawler) -> Self:
        if extension := crawler.get_extension(cls):
            return extension
        raise ConfigError("The settings lack the address guard. Start them with `from shopcrawl.settings import *`.")


def typed_urls(command_line: list[str]) -> list[str]:
    """The URLs given to the `scrapy` command, as in `scrapy shell URL` or `-a start=URL`. scrapyd's runs have none."""
    program = Path(command_line[0]) if command_line else Path()
    if "scrapy" not in (program.name, program.parent.name) or any(word.startswith("_job=") for word in command_line):
        return []
    words = (word.partition("=")[2] if before == "-a" else word for before, word in pairwise(command_line))
    if "shell" in command_line[1:2]:
        words = (f"http://{word}" if _BARE_ADDRESS.fullmatch(word) else word for word in words)
    return [word for word in words if word.lower().startswith(("http://", "https://"))]
