"""A command loads only what it uses."""

import json
import os
import ssl
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import trustme

from shopcrawl.store.opening import MIGRATIONS, NEW_SQLITE_STORE
from tests.support.commands import run
from tests.support.shop import demo_pages

LISTS_ITS_MODULES = """
import atexit, sys
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from shopcrawl.cli.app import app
app()
"""
NO_SCRAPE_NEEDS = {"babel", "playwright", "psycopg2", "rich", "sqlalchemy.dialects.postgresql"}
LAST_REVISION = max(file.name[:4] for file in MIGRATIONS.glob("versions/[0-9]*.py"))
PAGE_READERS = {"markdownify", "shopcrawl.content.page"}


def modules_of(*arguments):
    finished = subprocess.run([sys.executable, "-c", LISTS_ITS_MODULES, *arguments], capture_output=True, text=True)
    assert finished.returncode == 0, finished.stderr
    modules = set(finished.stderr.splitlines()[-1].split())
    assert "typer" in modules
    return modules


@pytest.mark.parametrize("option", ["--help", "--version"])
def test_help_and_the_version_load_no_store_and_no_crawler(option):
    assert not modules_of(option) & {"pydantic", "rich", "scrapy", "sqlalchemy"}


def test_the_version_is_that_of_the_package_and_the_changelog():
    root = Path(__file__).parents[2]
    version = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert run("shopcrawl", "--version").stdout == f"shopcrawl {version}\n"
    assert f"\n## {version}\n" in (root / "CHANGELOG.md").read_text("utf-8")


@pytest.mark.skipif(
    f"('{LAST_REVISION}')" not in NEW_SQLITE_STORE.read_text(encoding="utf-8"),
    reason="new_sqlite_store.sql is older than the last migration",
)
def test_a_new_store_is_made_without_alembic():
    assert "alembic" not in modules_of("shops")


def test_a_scrape_and_the_commands_that_read_it_load_only_their_own(serve_site):
    url = serve_site(demo_pages()).url
    assert not modules_of("scrape", url) & {*NO_SCRAPE_NEEDS, "shopcrawl.spiders.audit"}
    assert not modules_of("scrape", url) & {"alembic", "markdownify", "phonenumbers", "shopcrawl.content.facts.finding"}
    for command in (["shops"], ["changes"], ["show", f"{url}/pages/faq"], ["facts", url]):
        assert not modules_of(*command) & {*NO_SCRAPE_NEEDS, *PAGE_READERS, "scrapy"}, command


def test_a_list_is_forked_with_what_each_run_needs_and_no_more(serve_site):
    modules = modules_of("scrape", "--runs", "2", *(serve_site(demo_pages()).url for _ in range(2)))
    assert modules >= {"markdownify", "phonenumbers", "pipelines.store", "shopcrawl.spiders.shop"}
    assert not modules & {*NO_SCRAPE_NEEDS, "shopcrawl.spiders.audit"}


def test_comparing_loads_no_locales():
    call = "shopcrawl.compare('Updated 3 May 2024', 'Updated 9 June 2025')"
    code = f"import shopcrawl, sys; print({call}.level, *sys.modules)"
    level, *modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert (level, {"babel", *PAGE_READERS} & set(modules)) == ("date", set())


@pytest.mark.parametrize(("is_trusted", "code"), [(True, None), (False, "certificate_invalid")])
def test_a_scrape_trusts_the_systems_authorities(serve_site, tmp_path, is_trusted, code):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    (authority if is_trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "system.pem")
    url = serve_site(demo_pages(), tls=context).url
    finished = run("shopcrawl", "scrape", url, "--json", env=os.environ | {"SSL_CERT_FILE": f"{tmp_path}/system.pem"})
    assert json.loads(finished.stdout)["error_code"] == code
