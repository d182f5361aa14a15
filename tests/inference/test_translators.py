"""The real loading and decoding code, on tiny models of each layout and on a scripted LLM."""

from contextlib import closing

import pytest

from agent.translation.loading import load_translator
from app.llm import open_llm
from config.settings import Settings
from inference.hub import ModelError
from inference.indictrans_text import for_model, from_model
from inference.pool import Pool
from inference.translator import TranslatorError
from tests.support.scripted_llm import says, scripted_llm
from tests.support.small_translators import indictrans, nllb


@pytest.fixture
def load(tmp_path):
    with closing(Pool(1)) as pool:
        yield lambda *sources: load_translator(
            Settings(translator=",".join(map(str, sources)), cache_dir=tmp_path), pool, None
        )


async def test_nllb_is_given_the_sources_tag_and_made_to_start_with_the_targets(load, tmp_path):
    pairs = [
        ("eng_Latn", "hin_Deva", "Good day.", "आपका दिन शुभ हो।"),
        ("eng_Latn", "sat_Beng", "Good day.", "ᱡᱚᱦᱟᱨ ᱾"),
        ("hin_Deva", "eng_Latn", "किराया कितना है?", "What is the rent?"),
    ]
    translator = load(nllb(tmp_path / "nllb", pairs))
    assert await translator.translate("Good day.", "en", "hi") == "आपका दिन शुभ हो।"
    assert await translator.translate("Good day.", "en", "sat") == "ᱡᱚᱦᱟᱨ ᱾"
    assert await translator.translate("किराया कितना है?", "hi", "en") == "What is the rent?"
    with pytest.raises(TranslatorError, match="nllb cannot translate from en to brx"):
        translator.check("en", "brx")
    with pytest.raises(TranslatorError, match="too long"):
        await translator.translate("Good " * 200, "en", "hi")


async def test_indictrans_has_a_model_for_each_way_and_works_in_devanagari(load, tmp_path):
    out = indictrans(tmp_path / "out" / "ct2", [("eng_Latn", "tam_Taml", "It 's gold .", "इदु तङ्गम् .")])
    back = indictrans(tmp_path / "back", [("ben_Beng", "eng_Latn", "आमार सोना कोथा ?", "Where 's my gold ?")])
    translator = load(back, out.parent)
    assert await translator.translate("It's gold.", "en", "ta") == "இது தங்கம்."
    assert await translator.translate("আমার সোনা কোথা?", "bn", "en") == "Where's my gold?"
    with pytest.raises(TranslatorError, match="one for each direction"):
        load(out).check("bn", "en")


@pytest.mark.parametrize(
    ("text", "script", "seen"),
    [
        ("You'd pay 10.5%, by 6:30 (or later).", "Latn", "You 'd pay 10.5 % , by 6:30 ( or later ) ."),
        ("ਸੋਨਾ ਕਿੱਥੇ ਹੈ, ਜੀ।", "Guru", "सोना किੱथे है , जी ।"),
        ("ସମୟ-ସୀମା?", "Orya", "सम\u095f - सीमा ?"),
        ("شکریہ، ٹھیک ہے؟", "Arab", "شکریہ ، ٹھیک ہے ؟"),
    ],
)
def test_text_goes_to_indictrans_and_back(text, script, seen):
    assert for_model(text, script) == seen and from_model(seen, script) == text


def test_a_model_that_cannot_be_used_is_explained(load, tmp_path):
    (tmp_path / "pytorch_model.bin").touch()
    with pytest.raises(ModelError, match="CTranslate2's format"):
        load(tmp_path)
    for name in ("model.bin", "tokenizer.json"):
        (tmp_path / name).write_text("damaged")
    with pytest.raises(ModelError, match="does not load"):
        load(tmp_path)
    with pytest.raises(ValueError, match="llm needs TRUNKCALL_LLM"):
        load("llm")
    assert load_translator(Settings(), None, None) is None


async def test_a_hub_model_is_downloaded_once(load, hub):
    nllb(hub.model("someone/nllb-ct2"), [("eng_Latn", "hin_Deva", "Hello.", "नमस्ते।")])
    load("someone/nllb-ct2")
    hub.vanish()
    assert await load("someone/nllb-ct2").translate("Hello.", "en", "hi") == "नमस्ते।"


async def test_the_llm_is_told_the_languages_and_given_the_text_apart():
    async with scripted_llm(says("<think>Easy.</think>\nनमस्ते।"), says("नम", "length")) as server:
        settings = Settings(
            llm_url=[server.url], llm_model=["m"], llm_first_token_ms=20_000, translator="llm"
        )
        async with open_llm(settings) as llm:
            translator = load_translator(settings, None, llm)
            assert await translator.translate("Hello.", "en", "hi") == "नमस्ते।"
            with pytest.raises(TranslatorError):
                await translator.translate("Hello.", "en", "hi")
    system, user = server.requests[0]["messages"]
    assert "from English into Hindi" in system["content"] and user["content"] == "Hello."
