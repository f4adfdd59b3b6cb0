import os
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests.support.site import Site

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    """Keep the developer's settings, `.env` file and data folder out of every test."""
    for name in [name for name in os.environ if name.startswith("SHOPCRAWL_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("SHOPCRAWL_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("SCRAPY_SETTINGS_MODULE", "shopcrawl.settings")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def serve_site():
    """Start any number of loopback sites; they stop with the test."""
    with ExitStack() as stack:
        yield lambda *args, **options: stack.enter_context(Site(*args, **options))
