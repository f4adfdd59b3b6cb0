"""What the database will never take is no outage, and long URLs are taken."""

import random
import string

import pytest
from sqlalchemy.exc import DBAPIError

from shopcrawl.store.database import OUTAGES
from shopcrawl.store.pages.history import pages_at_url, shop_pages
from tests.store.test_dumps import restored  # noqa: F401
from tests.support.scrapes import store_scrape

SHOP = "https://tea.example"
# Random, as PostgreSQL compresses an index entry.
NOISE = "".join(random.Random(1).choices(string.ascii_letters, k=32_000))
NEVER_WORK = {
    "sqlite": ["SELECT abs(-9223372036854775808)", "SELECT json('{')", f"SELECT {'1,' * 3000}1", "SELEKT"],
    "postgresql": [
        f"CREATE TABLE long (url text UNIQUE); INSERT INTO long VALUES ('{NOISE[:3200]}')",
        f"SELECT {'1,' * 3000}1",
        "SELECT 1 / 0",
        "SELEKT",
    ],
}


@pytest.mark.parametrize("length", [3200, 32_000])
def test_a_long_url_is_stored_also_in_an_upgraded_store(restored, length):  # noqa: F811
    paths = [f"/terms?{NOISE[:length]}", "/terms"]
    job = store_scrape(restored, SHOP, dict.fromkeys(paths, ("terms", "No returns.")))
    with restored.read() as connection:
        assert [page.url for page in shop_pages(connection, job.shop_id)] == [SHOP + path for path in paths]
        assert pages_at_url(connection, f"{SHOP}/terms")


def test_a_statement_that_can_never_work_is_no_outage(database):
    for statement in NEVER_WORK[database.engine.name]:
        with pytest.raises(DBAPIError) as caught, database.write() as connection:
            connection.exec_driver_sql(statement)
        assert not isinstance(caught.value, OUTAGES), statement[:40]


def test_a_missing_table_and_a_database_that_only_reads_are_outages(database):
    only_read = "SET TRANSACTION READ ONLY" if database.is_postgres else "PRAGMA query_only = ON"
    for statements in (["SELECT * FROM later"], ["SELECT later FROM jobs"], [only_read, "DELETE FROM jobs"]):
        with pytest.raises(OUTAGES), database.write() as connection:
            list(map(connection.exec_driver_sql, statements))
