"""Tells the bot's question by transcribing it, which also shows that it can be understood."""

from rapidfuzz import fuzz, utils

from speech.audio import RATE_HZ, to_samples

_QUESTION_S = 10
_LEAST_LIKENESS = 78


def question_in(pcm, recognizer, questions):
    """Which question is near the end of a reply. `questions` gives the line of each wording."""
    heard = utils.default_process(recognizer.transcribe(to_samples(pcm)[-_QUESTION_S * RATE_HZ :]).text)
    likeness, line = max(
        (fuzz.partial_ratio(utils.default_process(wording), heard.ljust(len(wording))), line)
        for wording, line in questions.items()
    )
    return line if likeness >= _LEAST_LIKENESS else None
