"""Phrases, tones and the judge, with no models."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.checks.pack import check_pack
from agent.outbound import to_a_machine
from agent.turn import as_text
from config.pack.loading import load_pack
from speech.audio import to_samples
from speech.listener import Stretch
from speech.tones import Tone, ToneDetector
from telephony.pickup.evidence import Evidence
from telephony.pickup.judge import Judge, Phase, Step
from telephony.pickup.phrases import LIKELY_POINTS, load_phrases
from tests.support import sounds
from tests.support.answering import beep

SPOKEN = {
    "You've reached Anil.": "voicemail",
    "Leave your name and number after the tone.": "voicemail",
    "Kripya beep ke bad apna sandesh chodiye.": "voicemail",
    "This mailbox has not been set up yet.": "full",
    "Say your name after the tone.": "screener",
    "Hi, I'm the True Caller assistant. Who is calling?": "screener",
    "The Airtel number you are calling is switched off.": "announcement",
    "The subscriber is out of coverage area.": "announcement",
    "Ap jis number se sampark karna chahte he, vo abhi band hai.": "announcement",
    "Aapke dvara dayal kiya gaya nambar abhi uplabdh nahin hai.": "announcement",
    "Aap jis vyakti ko kol kar rahe hai, wo kisi anya kol par vyast hai.": "announcement",
    "The person you are speaking with has put your call on hold.": "hold",
    "The person you are calling is not available.": "unavailable",
    "Hello, yes, this is Priya, who is calling?": None,
    "She is not available, would you like to leave a message?": None,
    "You've reached the pharmacy, how can I help?": None,
    "The number you have dialled is a wrong number.": None,
    "I can't take your call, stop calling me.": None,
    "Stop calling me, and don't leave a message.": None,
    "My phone was switched off.": None,
    "Aap kis se baat karna chahte hain?": None,
    "This call is now being recorded.": None,
}


@pytest.mark.parametrize(
    ("text", "machine"),
    [
        ("आप जिस नंबर से संपर करना चाते है वो अभी बंद है", "announcement"),
        ("आपके दवारा डायल किया गया नमबर अभी व्यस्त है", "announcement"),
        ("कृपया बीप के बाद अपना संदेश छोड़ें", "voicemail"),
        ("कृपया लाइन पर बने रहें", "hold"),
        ("हाँ जी, कौन बोल रहा है?", None),
        ("मेरा फ़ोन बंद था, आप किससे बात करना चाहते हैं?", None),
        ("मैं अभी व्यस्त हूँ, थोड़ी देर बाद कॉल करना", None),
    ],
)
def test_hindi_announcements_are_told_from_people(text, machine):
    found = load_phrases("hi").clues(text)
    assert (found.machine if found.points >= LIKELY_POINTS and not found.live else None) == machine


def clues(text):
    return load_phrases("en").clues(text)


def stretch(start, end):
    return Stretch(start, end, np.zeros(0, np.float32), end, 1.0)


def tones_in(pcm):
    detector = ToneDetector()
    return detector.hear(to_samples(sounds.by_phone(pcm)), 0) + detector.cut()


@pytest.mark.parametrize(("text", "machine"), SPOKEN.items())
def test_words_tell_who_answered(text, machine):
    assert Evidence(clues=clues(text)).machine == machine


def test_timing_tips_a_hint_and_proves_nothing_alone():
    hint, long = clues("I'll get back to you."), [stretch(0, 6)]
    assert [Evidence(speech=speech, clues=hint).machine for speech in ([], long)] == [None, "voicemail"]
    assert Evidence(speech=long, clues=clues("I was in the garden.")).machine is None


@pytest.mark.parametrize(
    ("text", "machine"), [("Hello?", None), ("Priya Nair.", "voicemail"), ("", "voicemail")]
)
def test_a_beep_means_a_mailbox_unless_it_follows_a_bare_hello(text, machine):
    assert Evidence(clues=clues(text), beeps=[Tone(1, 1.4, 1000)]).machine == machine


@given(st.integers(400, 2400), st.sampled_from([0.26, 0.5, 1]), st.integers(-35, -10))
def test_a_beep_is_found_at_any_pitch_and_level(hertz, seconds, dbfs):
    pcm = sounds.mixed(sounds.at_level(beep(hertz, seconds=seconds), dbfs), sounds.hiss(1), 20, lead_s=0.2)
    [tone] = tones_in(pcm)
    assert (tone.hertz, tone.end - tone.start) == (
        pytest.approx(hertz, abs=10),
        pytest.approx(seconds, abs=0.06),
    )


def test_a_chime_is_found_and_keys_and_noises_are_not():
    assert len(tones_in(beep(600, seconds=0.1) + beep(900, seconds=0.1))) == 2
    noises = (
        beep(770, 1336),
        beep(seconds=0.06),
        sounds.hum(),
        sounds.dog(5),
        sounds.dishes(5),
        sounds.hiss(2),
    )
    assert [tones_in(noise) for noise in noises] == [[]] * len(noises)


def test_an_announcement_that_goes_round_is_hung_up_on():
    judge = Judge(0)
    judge.paused(stretch(1, 4))
    judge.read(1, clues("The subscriber is out of coverage area."))
    judge.onset(5)
    assert (judge.tick(15), judge.tick(16), judge.machine_met) == ([], [Step.HANG_UP], "announcement")


EVENTS = st.sampled_from([*SPOKEN, "", "Hello?", "Thanks.", 400, 1000, "said", "effect"])


@given(st.lists(st.tuples(st.floats(0, 6), EVENTS), max_size=10), st.booleans())
def test_every_call_ends_and_no_machine_is_trusted_or_spoken_over(script, hangs_up):
    judge, steps, now, texts = Judge(0), [], 0.0, {}

    def run_until(end):
        nonlocal now
        while judge.due <= end:
            now = max(now, judge.due)
            for step in judge.tick(now):
                steps.append(step)
                assert step is not Step.TRUST or judge.evidence.machine is None
        now = end

    for gap_s, event in script:
        run_until(now + gap_s)
        if judge.phase in (Phase.TRUSTED, Phase.OVER):
            break
        if event == "said" and judge.phase is Phase.ADDRESSING:
            judge.said(whole=True)
        elif event == "effect":
            judge.wanted(now)
        elif isinstance(event, int):
            judge.tone(Tone(now - 0.4, now, event))
        else:
            before = len(steps)
            judge.onset(now)
            run_until(now + 1)
            assert not {Step.LEAVE_MESSAGE, Step.INTRODUCE} & set(steps[before:])
            judge.paused(said := stretch(now - 1, now))
            texts[said], speech = event, judge.evidence.speech
            judge.read(len(speech), clues(" ".join(texts[one] for one in speech)))
    if hangs_up:
        judge.hung_up()
    for _ in range(3):
        run_until(now + 60)
        judge.said(whole=True) if judge.phase is Phase.ADDRESSING else judge.wanted(now, finished=True)
    assert (steps.count(Step.HANG_UP), steps[-1]) == (1, Step.HANG_UP)
    assert steps.count(Step.LEAVE_MESSAGE) + steps.count(Step.INTRODUCE) <= 3


def test_a_pack_with_no_message_of_its_own_leaves_the_usual_one():
    kit = check_pack(load_pack("insurance_renewal"))
    assert "voicemail" not in kit.pack.sources.lines.data
    assert "Banyan Insurance. Sorry we missed you" in as_text(to_a_machine(kit, "voicemail"))
