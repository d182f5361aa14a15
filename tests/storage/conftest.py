from tests.campaigns.conftest import empty_database, office, run, settings  # noqa: F401
