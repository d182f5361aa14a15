"""The bundled drafts. Each one's classifier takes long to train, so only one's dialogues are played."""

from contextlib import closing

import pytest

from agent.agent import Agent
from agent.checks.pack import check_pack
from app.pack_tests.play import play_typed
from config.pack.dialogues import load_dialogues
from config.pack.loading import FAQ_LINE, load_pack
from config.pack.overlay import in_language, markers
from config.settings import Settings
from inference.pool import Pool

DRAFTS = ("bn", "gu", "kn", "ml", "mr", "or", "pa", "ta", "te", "ur")


@pytest.fixture(scope="module")
def pack():
    return load_pack("gold_loan")


@pytest.mark.parametrize("code", DRAFTS)
def test_a_draft_words_every_line_and_passes_the_gate(pack, code):
    draft = in_language(pack, code)
    kit = check_pack(draft)
    assert draft.edition.draft and load_dialogues(draft)
    assert not [line for line in draft.borrowed if not line.startswith(FAQ_LINE)]
    # `check_pack` leaves the general lines to the gate of a live call.
    for sentence in kit.wording.fixed():
        if sentence.line in draft.inherited:
            assert kit.gate.judge(sentence, [], kit.wording.literal(sentence.line)).passes, sentence.line


def test_no_two_languages_share_a_marker(pack):
    marked = [word for code in ("hi", *DRAFTS) for word in markers(pack, code)[0]]
    assert len(marked) == len(set(marked))


async def test_a_draft_sells_and_honours_an_opt_out(pack):
    with closing(Pool(1)) as pool:
        agent = Agent.load(Settings(languages=("en", "ur")), pool, pack=pack)
        played = [await play_typed(one, agent) for one in load_dialogues(in_language(pack, "ur"))]
    assert len(played) > 1 and [one.fault for one in played if one.fault] == []
