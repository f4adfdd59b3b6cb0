"""Opens a store for a test, which closes it itself."""

from shopcrawl.store.database import Database, database_url
from shopcrawl.store.opening import migrate


def open_database(config):
    database = Database(database_url(config))
    migrate(database)
    return database
