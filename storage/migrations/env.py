"""Run by Alembic, inside the transaction that `storage.schema` holds."""

from alembic import context

from storage.every_table import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
