"""Calls the API for an agent, with its key."""

import secrets
from typing import Any

import httpx2
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import SecretStr

from api.app import create_app
from api.frame.services import Services
from shopcrawl.config import Config
from shopcrawl.errors import ConfigError
from shopcrawl.service.dispatcher import Dispatcher
from shopcrawl.store.access.keys import find_key, hash_secret, list_keys
from shopcrawl.store.database import Database
from shopcrawl.store.pages.history import pages_at_url
from shopcrawl.store.shops.records import find_shop, shops_at_address
from shopcrawl.urls.address import InvalidAddressError

Json = dict[str, Any]


class AgentApi:
    def __init__(self, config: Config, database: Database) -> None:
        config, secret = _with_key(config, database)
        with database.read() as connection:
            if not (key := find_key(connection, config, hash_secret(secret))):
                raise ConfigError("The agent's key is unknown or revoked. `shopcrawl keys create` makes one.")
        self.scopes, self._viewer, self._database = key.scopes, key.viewer, database
        app: Any = create_app(Services(config, database, Dispatcher(config, database)))
        self._client = httpx2.Client(
            transport=httpx2.WSGITransport(app),
            base_url="http://localhost",
            headers={b"Authorization": f"Bearer {secret}".encode(), b"Accept-Encoding": b"identity"},
        )

    def get(self, path: str, **query: Any) -> Json:
        return _checked(self._client.get(path, params={name: it for name, it in query.items() if it is not None}))

    def post(self, path: str, **body: object) -> Json:
        return _checked(self._client.post(path, json=body))

    def shop_id(self, named: str) -> str:
        """By its id or any of its addresses."""
        with self._database.read() as connection:
            if named.isprintable() and (shop := find_shop(connection, named.strip().lower(), self._viewer)):
                return shop.id
            try:
                found = [each.id for each in shops_at_address(connection, named, self._viewer)]
            except InvalidAddressError:
                found = []
        if len(found) > 1:
            raise ToolError(f"Several shops have this address. Name one by its id: {', '.join(found)}.")
        if not found:
            raise ToolError("No such shop is stored. `list_shops` lists the shops, and `scrape_shop` adds one.")
        return found[0]

    def page_id(self, named: int | str) -> int:
        """By its id or its URL."""
        if isinstance(named, int) or (named.isascii() and named.isdigit()):
            return int(named)
        try:
            with self._database.read() as connection:
                found = [page.id for page in pages_at_url(connection, named, self._viewer)]
        except InvalidAddressError:
            found = []
        if len(found) > 1:
            raise ToolError(f"Several shops have this page. Name one by its id: {', '.join(map(str, found))}.")
        if not found:
            raise ToolError("No page with this URL is stored. `list_pages` lists a shop's pages.")
        return found[0]


def _with_key(config: Config, database: Database) -> tuple[Config, str]:
    """The agent's secret, and the settings under which the API reads it rightly."""
    given = config.mcp_key or config.api_key
    with database.read() as connection:
        stored = list_keys(connection)
    if given is None:
        if any(key.tag and not key.revoked_at for key in stored):
            raise ConfigError("This store serves several customers. Put the agent's key in SHOPCRAWL_MCP_KEY.")
        secret = secrets.token_hex()
        return config.model_copy(update={"api_key": SecretStr(secret)}), secret
    secret = given.get_secret_value().strip()
    # As SHOPCRAWL_API_KEY, a stored key would gain all scopes and lose its tag.
    is_stored = any(key.hash == hash_secret(secret) for key in stored)
    return config.model_copy(update={"api_key": None}) if is_stored else config, secret


def _checked(response: httpx2.Response) -> Json:
    reply: Json = response.json()
    if response.is_error:
        raise ToolError(f"{reply['error']} ({reply['code']})")
    return reply
