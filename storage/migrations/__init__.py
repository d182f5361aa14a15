"""Alembic migrations. A file in `versions` is named `<revision>_<subject>.py`."""
