from tests.campaigns.conftest import office, run, settings  # noqa: F401
