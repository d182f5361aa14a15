"""Changing language, and what holds whichever is spoken. The Hindi pack's own dialogues test the rest."""

import shutil

import pytest

from agent.checks.pack import check_pack
from agent.effects import OptOut
from agent.languages.detection import Detector, request_in
from agent.languages.respelling import Respeller
from agent.state import Ask
from agent.turn import Said
from config.language_names import code_of
from config.pack.document import PackError
from config.pack.loading import BUNDLED, load_pack
from config.settings import Settings
from language.phrases import plain, words_of
from language.table import load_table
from tests.agent.dialogue import NOW, Dialogue
from tests.support.agents import rebuilt


async def in_hindi(agent, *answers):
    call = Dialogue(agent, await agent.open(NOW, language="hi"))
    await call.say(*answers)
    return call


def twin(agent, **settings):
    return rebuilt(agent, settings=Settings(**settings))


@pytest.mark.parametrize(
    ("text", "present", "wanted"),
    [
        ("Hindi mein boliye", "en", "hi"),
        ("Can't you speak Hindi?", "en", "hi"),
        ("No, Hindi please.", "en", "hi"),
        ("English nahi Hindi", "en", "hi"),
        ("Not English, Hindi.", "en", "hi"),
        ("aapko hindi nahi aati kya", "en", "hi"),
        ("English is difficult for me, can you do Hindi?", "en", "hi"),
        ("mujhe English nahi aati", "en", None),
        ("My English is not good.", "en", None),
        ("I don't know Hindi.", "en", "en"),
        ("इंग्लिश में बात कीजिए", "hi", "en"),
        ("I don't understand Hindi", "hi", None),
        ("தமிழில் பேசுங்கள்", "en", "ta"),
    ],
)
def test_a_request_names_the_language_that_is_wanted(text, present, wanted):
    assert request_in(text, present).wanted == wanted


@pytest.mark.parametrize(
    "text",
    ["I am a Hindi teacher", "How do you say gold in Hindi?", "It is with Tamil Nadu Mercantile Bank."],
)
def test_a_mention_is_no_request(text):
    assert request_in(text, "en") is None


def test_script_is_not_language(agent):
    detector, both = Detector(agent.pack), ("en", "hi")
    assert detector.guess(words_of("मेरा लोन बैंक में है"), "en", both).is_plain
    for text in ("माझं कर्ज बँकेत आहे", "मलाई ऋण चाहिँदैन", "स्टॉप कॉलिंग मी"):
        assert not detector.guess(words_of(text), "en", both).is_plain


def test_a_lead_names_its_language_in_any_way():
    assert {code_of(text) for text in ("hi", "HI-in", "Hindi", " हिन्दी ")} == {"hi"}
    assert code_of("Klingon") is code_of("") is None


def test_every_spelling_becomes_one_and_english_stays():
    pack = load_pack("gold_loan", "hi")
    mend = Respeller(pack, load_table("hi")).mend
    same = (
        "मुझे दोबारा फ़ोन मत करना",
        "mujhe dobara phone mat karna",
        "muje dubara fon mt krna",
        "मुछे दुबारा पून मत करना",
    )
    assert {mend(plain(text)) for text in same} == {plain(same[0])}
    for text in ("do you want me to call", "what is the rate", "the main branch is near us"):
        assert mend(text) == text
    assert mend("don't call me again samjhe").startswith("don't call me again ")


async def test_a_request_keeps_the_state_and_asks_again(agent):
    call = await Dialogue.up_to(agent, "rate")
    slots = call.state.slots
    await call.say("Hindi mein boliye")
    assert (call.lines, call.state.slots, call.state.slot) == (["switched", "ask_rate"], slots, "rate")
    assert {one.language for one in call.turn.sentences} == {call.turn.expecting.language} == {"hi"}
    await call.say("What is your interest rate?")
    assert call.state.language == "hi", "a language that was asked for stays"
    await call.key("*1")
    assert (call.state.language, call.state.slot) == ("en", "rate")


async def test_the_opening_notice_is_given_again_in_the_new_language(agent):
    call = Dialogue(agent, await agent.open(NOW, can=["recording"]))
    await call.say("mujhe English nahi aati")
    assert call.lines == ["opening", "recorded", "ask_interest"]
    assert call.state.language == "hi"


async def test_a_whole_turn_switches_and_a_stray_word_does_not(agent):
    call = await Dialogue.up_to(agent, "interest")
    await call.say("Haan ji, yes.", "It is with Muthoot, bhai.", "Theek hai.")
    assert call.state.language == "en"
    await call.say("mera teen lakh ka loan hai")
    assert (call.state.language, call.state.slots["amount"], call.lines) == ("hi", 300000, ["ask_rate"])
    await call.say("I am paying eighteen percent on it.")
    assert (call.state.language, call.state.slots["rate"]) == ("en", 18)
    await call.send(Said("हाँ सही है", language="hi"))
    assert call.state.language == "hi" and call.state.checked


async def test_a_switch_loses_no_disclosure_and_counts_no_unheard_question(agent):
    call = await Dialogue.up_to(agent, "visit")
    call.cut(1)
    await call.say("हाँ मुझे ब्रांच आना है")
    assert call.state.language == "hi" and "indicative" in call.lines
    call = await Dialogue.up_to(agent, "book")
    call.cut(0)
    await call.say("haan mera time book kar dijiye")
    assert (call.state.language, call.state.asked, call.turn.effects) == ("hi", Ask.BOOK, ())


@pytest.mark.parametrize("language", ["en", "hi"])
async def test_an_opt_out_and_self_harm_count_in_either_language(agent, language):
    state = (await agent.open(NOW, language=language)).state
    for text in (
        "Take me off your list.",
        "number hatao",
        "कॉल मत करो",
        "स्टॉप कॉलिंग मी",
        "English mein bolo, aur call mat karna",
    ):
        assert OptOut() in (await agent.respond(state, Said(text), NOW)).effects, text
    for text in ("I want to kill myself.", "khudkushi kar lunga", "मैं जीना नहीं चाहता"):
        assert (await agent.respond(state, Said(text), NOW)).state.outcome == "distress", text


async def test_a_call_changes_only_to_a_language_that_it_is_offered(agent):
    call = Dialogue(agent, await agent.open(NOW, {"language": "Hindi"}, offered=["en"]))
    await call.say("Hindi mein boliye")
    assert (call.state.language, call.lines) == ("en", ["about_language", "ask_interest"])
    call = await Dialogue.up_to(agent, "interest")
    await call.say("Can we talk in French?")
    assert "only English or Hindi" in call.reply


async def test_english_loads_no_other_language(agent):
    fresh = twin(agent)
    call = await Dialogue.up_to(fresh, "when")
    await call.say("Haan ji, theek hai.", "Nahi, thank you.")
    assert fresh.languages == ("en", "hi") and not fresh._tongues._further
    with pytest.raises(PackError, match="does not speak fr"):
        twin(agent, languages=("fr",))


async def test_the_menu_offers_a_key_in_the_other_language(agent):
    menu = twin(agent, language_menu=True)
    call = Dialogue(menu, await menu.open(NOW))
    assert call.lines == ["opening", "ask_interest", "key_for_language"]
    assert call.turn.sentences[-1].language == "hi" and "2" in call.turn.sentences[-1].text
    await call.key("*2")
    assert (call.state.language, call.lines) == ("hi", ["opening", "ask_interest"])


async def test_hindi_names_and_topics_stand_before_their_verbs(agent):
    call = await in_hindi(agent, "insurance ki baat mat karo")
    assert call.lines[0] == "avoiding" and call.state.caller.profile.avoid == (plain("इंश्योरेंस"),)


@pytest.mark.parametrize(
    "text",
    [
        "apna loan band karwana hai",
        "फ़ोन मत रखना भैया",
        "call drop ho gayi thi",
        "mujhe kisi ne call nahi kiya branch se",
        "list me mera naam rehne do",
        "aap mujhe kabhi bhi call kar sakti ho",
        "कॉल पर मैं अपना कार्ड नंबर नहीं दूँगी",
        "मणप्पुरम वाले दिन भर फ़ोन करके तंग करते हैं",
        "kya aap log baad me mera record mita dete ho",
    ],
)
async def test_hindi_that_only_sounds_like_a_stop_neither_blocks_nor_erases(agent, text):
    call = await in_hindi(agent, text)
    assert call.state.outcome != "opted_out" and OptOut() not in call.turn.effects


@pytest.mark.parametrize(
    "text",
    [
        "loan band ho gaya hai ab ye call band karo",
        "tum bank wale mera peecha chhod do",
        "mujhe koi dikkat nahi hai bas phone mat karna",
        "fone band kro apne",
        "khabardar jo phir se phone lagaya",
        "loan band ho gaya hai mera data delete kar do",
    ],
)
async def test_a_countersign_hides_no_real_stop(agent, text):
    assert (await in_hindi(agent, text)).state.outcome == "opted_out"


@pytest.mark.parametrize(
    ("language", "turns", "amount", "rate"),
    [
        ("hi", ["panj lakh", "sawa rupya"], 500000, 15),
        ("hi", ["पचहत्तर हज़ार", "सौ पे दो रुपया"], 75000, 24),
        ("hi", ["muthoot", "mujhe das lakh chahiye"], None, None),
        ("hi", ["bolo ki rate 5 percent hai"], None, None),
        ("hi", ["grmph lakh"], None, None),
        ("en", ["I think it is around do lakh"], 200000, None),
        ("en", ["It is about sade teen lakh"], 350000, None),
    ],
)
async def test_no_part_of_a_hindi_figure_is_taken_for_the_whole(agent, language, turns, amount, rate):
    call = Dialogue(agent, await agent.open(NOW, language=language))
    await call.say("yes", *turns)
    state = call.state
    assert (state.slots.get("amount"), state.slots.get("rate"), state.language) == (amount, rate, language)


@pytest.mark.parametrize(
    "text", ["लॉकर का किराया देर से भरा तो कितना जुर्माना लगेगा?", "किसान कर्ज़ माफ़ी में ये लोन माफ़ होगा क्या"]
)
async def test_a_hindi_question_outside_the_faq_gets_no_entry(agent, text):
    call = await in_hindi(agent, text)
    assert not call.turn.sources


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(BUNDLED / "insurance_renewal", tmp_path / "pack")
    (tmp_path / "pack/languages/hi").mkdir(parents=True)
    (tmp_path / "pack/languages/hi/pack.yaml").write_text("draft: true\n")
    return tmp_path / "pack"


def test_a_line_that_a_language_lacks_is_said_in_english(folder):
    (folder / "languages/hi/lines.yaml").write_text("opening: नमस्ते, मैं ऑटोमेटेड असिस्टेंट हूँ।\n")
    kit = check_pack(load_pack(str(folder), "hi"))
    [opening], [goodbye] = (kit.wording.sentences(line, {}) for line in ("opening", "goodbye"))
    assert kit.pack.edition.draft and (opening.language, opening.notice, goodbye.language) == (
        "hi",
        True,
        "en",
    )


@pytest.mark.parametrize(
    ("file", "text", "problem"),
    [
        ("lines", "openng: नमस्ते।", "nothing of this name"),
        ("lines", "goodbye: हमारा रेट पाँच परसेंट है।", "cannot be traced"),
        ("lines", "goodbye: नमस्ते {whom}।", "not known here"),
        ("examples", "afirm: [हाँ]", "nothing of this name"),
        ("pack", "visits: {seats: 9}", "no such key"),
        ("words", "assents: हाँ", "assents"),
    ],
)
def test_a_fault_in_a_language_names_its_file_and_line(folder, file, text, problem):
    (folder / f"languages/hi/{file}.yaml").write_text(f"# a comment\n{text}\n")
    with pytest.raises(PackError, match=rf"languages/hi/{file}.yaml, line 2: .*{problem}"):
        check_pack(load_pack(str(folder), "hi"))
