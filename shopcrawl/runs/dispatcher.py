"""Starts runs on scrapyd nodes for the work that waits in the store."""

from threading import Event

from shopcrawl.config import Config
from shopcrawl.runs.secrets import Credentials
from shopcrawl.store.database import Database


class Dispatcher:
    def __init__(self, config: Config, database: Database) -> None:
        self.nodes = list(config.scrapyd_urls)
        self.draining = False
        self._woken = Event()
        self._credentials: dict[int, Credentials] = {}

    def wake(self) -> None:
        self._woken.set()

    def start_crawl(self, crawl_id: int, credentials: Credentials | None = None) -> None:
        if credentials:
            self._credentials[crawl_id] = credentials
        self.wake()

    def takes_runs(self) -> bool:
        return False
