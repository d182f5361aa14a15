import pytest

from tests.campaigns.conftest import office, run, settings  # noqa: F401
from tests.support.schema import upgrade_by_rote


@pytest.fixture(autouse=True)
def _drafts_by_rote(request, monkeypatch):
    if "earlier_release" not in request.node.name:
        monkeypatch.setattr("app.restore.draft.upgrade", lambda draft, own, *_: upgrade_by_rote(draft, own))
