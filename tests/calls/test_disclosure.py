from functools import reduce

import pytest

from app.disclosure import disclosed
from app.rehearsal import Rehearsal
from storage.calls import Disclosure


@pytest.mark.parametrize(("listens", "heard"), [(True, Disclosure(True, 1)), (False, Disclosure(False, 0))])
async def test_the_notice_counts_only_if_it_was_played_to_its_end(rig, monkeypatch, listens, heard):
    turns = []
    monkeypatch.setattr(Rehearsal, "note", lambda _, turn: turns.append(turn))
    async with rig.call(listen=listens) as call:
        if not listens:
            await call.wait_into_reply(0.5)
    assert reduce(disclosed, turns, None) == heard
