"""Alembic's entry point. It runs inside the caller's transaction, so a migration applies whole or not at all."""

from alembic import context

from shopcrawl.store.tables import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
