"""The SDK's client talks to the server: to the real command where a shop is scraped, and otherwise in this process."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from api.agent import reading
from api.agent.calls import AgentApi
from api.agent.server import create_server
from shopcrawl.config import load_config
from shopcrawl.errors import ConfigError
from shopcrawl.store.access.keys import create_key, list_keys, revoke_key
from tests.support.commands import command_path
from tests.support.scrapes import store_scrape, submit_job
from tests.support.shop import INFO_PAGES, demo_pages

SHOP = "https://tea.example"


class Agent:
    def __init__(self, portal, client):
        self._portal, self._client = portal, client

    def tools(self):
        return {tool.name for tool in self._portal.call(self._client.list_tools).tools}

    def call(self, tool, **arguments):
        """The tool's result, or the text of its error."""
        result = self._portal.call(self._client.call_tool, tool, arguments)
        return result.content[0].text if result.is_error else result.structured_content


@contextmanager
def connected(server):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        yield Agent(portal, client)


def in_process(database):
    return connected(create_server(AgentApi(load_config(), database), lambda *_: None))


def command():
    return connected(StdioServerParameters(command=command_path("shopcrawl"), args=["mcp"], env=dict(os.environ)))


def use_key(database, monkeypatch, *scopes, name="SHOPCRAWL_MCP_KEY", tag=None):
    with database.write() as connection:
        monkeypatch.setenv(name, create_key(connection, "agent", scopes, tag=tag))


def returns(database, days, url=SHOP, limit=None):
    text = f"# Refund policy\n\nReturn it within {days} days.\n\nKeep the receipt."
    return store_scrape(database, url, {"/returns": ("terms", text)}, limit=limit)


def test_an_agent_scrapes_a_shop_with_no_service_and_meets_the_address_guard(store, serve_site, monkeypatch):
    shop, private = serve_site(demo_pages(), "127.0.0.2"), serve_site(demo_pages())
    monkeypatch.setenv("SHOPCRAWL_ALLOW_NETWORKS", "127.0.0.2/32")
    use_key(store, monkeypatch, "scrape", "read", tag="acme")
    with store.write() as connection:
        submit_job(connection, f"{shop.url}/others", base_path="/others")
    with command() as agent, ThreadPoolExecutor(2) as pool:
        scrape = partial(agent.call, "scrape_shop", wait_seconds=200)
        by_name = pool.submit(scrape, url=private.url.replace("127.0.0.1", "localhost"))
        assert "private_address" in scrape(url=private.url)
        started = scrape(url=shop.url, wait_seconds=0)
        job = agent.call("get_scrape", job_id=started["job_id"], wait_seconds=200)
        assert {page["url"].removeprefix(shop.url) for page in job["pages"]} == set(INFO_PAGES)
        assert agent.call("get_facts", shop=shop.url)["key_facts"]["return_days"] == 30
        [found] = agent.call("search", query="refund", shop=shop.url, document="returns", limit=1)["results"]
        assert found["text"] in agent.call("read_page", page=found["url"])["content"]
        assert (by_name.result()["error_code"], private.requests) == ("private_address", [])
    with store.read() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM jobs WHERE status = 'pending'").scalar() == 1


def test_an_agent_reads_what_changed(database, monkeypatch):
    returns(database, 30)
    job = returns(database, 14)
    monkeypatch.setattr(reading, "LONGEST_TEXT", 50)
    with in_process(database) as agent:
        [change] = agent.call("get_changes", shop="tea.example")["changes"]
        assert change["facts"][0]["sentence"] == "return window: 30 to 14 days"
        assert agent.call("get_diff", page=change["page_id"])["lines"] == [
            {"old": "Return it within 30 days.", "new": "Return it within 14 days."}
        ]
        first = agent.call("read_page", page=f"{SHOP}/returns#top")
        rest = agent.call("read_page", page=str(change["page_id"]), offset=first["next_offset"])
        assert (first["content"][-6:] + rest["content"], rest["next_offset"]) == ("Keep the receipt.", None)
        found = agent.call("search", query="Do I need a receipt?")
        assert (found["match"], [each["shop_id"] for each in found["results"]]) == ("any", [job.shop_id])
        assert "14 days" in agent.call("get_scrape", job_id=job.job_id, with_text=True)["pages"][0]["content"]
        assert "no argument 'shop_id'" in agent.call("search", query="receipt", shop_id=job.shop_id)
        assert "invalid_request" in agent.call("get_changes", since="soon")
        assert "No such shop" in agent.call("list_pages", shop="../jobs\0")


@pytest.mark.parametrize("name", ["SHOPCRAWL_MCP_KEY", "SHOPCRAWL_API_KEY"])
def test_a_keys_scopes_and_tag_hold_until_it_is_revoked(store, monkeypatch, name):
    returns(store, 7)
    own, other = returns(store, 14, limit="acme"), returns(store, 30, "https://cake.example", "globex")
    use_key(store, monkeypatch, "read", name=name, tag="acme")
    with in_process(store) as agent:
        assert not agent.tools() & {"scrape_shop", "get_scrape"}
        assert [shop["id"] for shop in agent.call("list_shops")["shops"]] == [own.shop_id]
        assert [each["shop_id"] for each in agent.call("search", query="receipt")["results"]] == [own.shop_id]
        assert agent.call("list_pages", shop=SHOP)["shop_id"] == own.shop_id
        assert "14 days" in agent.call("read_page", page=f"{SHOP}/returns")["content"]
        assert all("No such shop" in agent.call("get_facts", shop=shop) for shop in (other.shop_id, "cake.example"))
        assert "No page" in agent.call("read_page", page="https://cake.example/returns")
        assert "not_found" in agent.call("read_page", page=3)
        with store.write() as connection:
            revoke_key(connection, list_keys(connection)[0].id)
        assert "revoked" in agent.call("list_shops")
    with pytest.raises(ConfigError, match="revoked"):
        in_process(store)


def test_a_store_with_customers_is_not_served_without_a_known_key(store, monkeypatch):
    use_key(store, monkeypatch, "scrape", tag="acme")
    with in_process(store) as agent:
        assert agent.tools() == {"scrape_shop", "get_scrape"}
    for key, fault in (("", "several customers"), ("mistyped", "unknown")):
        monkeypatch.setenv("SHOPCRAWL_MCP_KEY", key)
        with pytest.raises(ConfigError, match=fault):
            in_process(store)


def test_an_address_that_a_customer_watches_too_is_not_guessed_at(store):
    shops = [returns(store, 14).shop_id, returns(store, 30, limit="acme").shop_id]
    with in_process(store) as agent:
        assert ", ".join(shops) in agent.call("list_pages", shop=SHOP)
        assert "Name one by its id: 1, 2." in agent.call("read_page", page=f"{SHOP}/returns")
