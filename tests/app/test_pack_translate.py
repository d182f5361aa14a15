"""`trunkcall pack translate`, with a translator that only respells English in another script."""

import pytest

from app.commands import pack, pack_translate
from config.errors import TrunkcallError
from config.pack.loading import load_pack
from tests.support.translating import Phrasebook, in_letters


@pytest.fixture
def draft(tmp_path, monkeypatch, capsys):
    pack.new(tmp_path / "mine", "insurance_renewal")

    def run(translator, language="Assamese", only="lines"):
        monkeypatch.setattr(pack_translate, "load_translator", lambda *_: translator)
        pack_translate.run(str(tmp_path / "mine"), language, only)
        return capsys.readouterr().out

    run.pack, run.folder = str(tmp_path / "mine"), tmp_path / "mine" / "languages" / "as"
    return run


def test_a_draft_names_what_it_left_out_and_a_second_run_adds_only_that(draft, capsys):
    english = load_pack(draft.pack).lines["goodbye"].text[0]
    output = draft(Phrasebook({english: "ধন্যবাদ, 5 বাৰ।"}, in_letters("ক")))
    assert f'goodbye: "{english}" A figure was lost, added or changed.' in output
    assert "a figure cannot be traced" in output and "general words" in output and "tables/as.yaml" in output
    pack.check(draft.pack, "as")
    assert "goodbye" in capsys.readouterr().out.partition("In as, a draft")[2]

    lines = draft.folder / "lines.yaml"
    assert lines.read_text().startswith("# A model-written draft, by a phrasebook.")
    reviewed = lines.read_text().replace('  - "', '  - "বাৰু, ', 1) + "# Checked, and no last newline"
    lines.write_text(reviewed)
    second = Phrasebook({english: "ধন্যবাদ।"}, lambda *_: "no")
    assert "1 lines" in draft(second)
    assert lines.read_text().startswith(reviewed) and f'  # {english}\n  - "ধন্যবাদ।"' in lines.read_text()
    assert load_pack(draft.pack).lines["opening"].text[0] not in second.asked


def test_examples_are_drafted_with_none_under_two_intents(draft):
    draft(Phrasebook(otherwise=lambda text, *_: in_letters("ক")(text[:9])), only="examples")
    pack.check(draft.pack, "as")
    assert len(load_pack(draft.pack, "as").examples["opt_out"]) > 3


def test_it_refuses_what_it_cannot_do_and_writes_nothing(draft):
    for translator, language, advice in (
        (None, "as", "No translator is set"),
        (Phrasebook(), "../en", "choose one of as, bn"),
        (Phrasebook(), "English", "choose one of"),
    ):
        with pytest.raises(TrunkcallError, match=advice):
            draft(translator, language)
    assert not draft.folder.exists()
    with pytest.raises(TrunkcallError, match="not in the book"):
        draft(Phrasebook())
    assert not (draft.folder / "lines.yaml").exists()
    draft.folder.mkdir(parents=True, exist_ok=True)
    (draft.folder / "pack.yaml").write_text("draft: false\n")
    with pytest.raises(TrunkcallError, match="is no draft"):
        draft(Phrasebook(otherwise=in_letters("ক")))
