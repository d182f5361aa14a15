"""Makes an empty database's tables by repeating the statements that its migrations gave the first time."""

from sqlalchemy import event, inspect

from storage.schema import _upgrade

_statements = {}  # by dialect


def upgrade_by_rote(connection, *given):
    """In place of `storage.schema._upgrade`, where Alembic takes longer than most tests."""
    if inspect(connection).get_table_names():
        _upgrade(connection, *given)
    elif known := _statements.get(connection.dialect.name):
        for statement, values in known:
            connection.exec_driver_sql(statement, values)
    else:
        changes = []

        def note(_connection, _cursor, statement, values, *_):
            if not statement.lstrip().startswith(("SELECT", "PRAGMA")):
                changes.append((statement, values))

        event.listen(connection, "before_cursor_execute", note)
        _upgrade(connection, *given)
        event.remove(connection, "before_cursor_execute", note)
        _statements[connection.dialect.name] = changes
