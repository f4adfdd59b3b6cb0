"""The operator's settings, read once for all components of a run. Each reading delays a job by 2 ms."""

from weakref import WeakKeyDictionary

from scrapy.crawler import Crawler

from shopcrawl.config import Config, load_config

_configs = WeakKeyDictionary[Crawler, Config]()


def config_of(crawler: Crawler) -> Config:
    if crawler not in _configs:
        _configs[crawler] = load_config()
    return _configs[crawler]
