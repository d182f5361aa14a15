"""Which language a turn is in, and which it asks for, by its words alone. It runs no model."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from agent.understanding.clauses import find_words
from config.language_names import codes, requests
from config.pack.loading import Pack
from config.pack.overlay import markers
from language.phrases import holds, plain, spans
from language.registry import written_like

_LEAST_WORDS, _LEAST_MARKERS = 3, 2
_LEAST_OWN_WORDS = 4  # speakers of every language use short English phrases
_LEAST_SHARE = 0.33
_BARE_REQUEST_WORDS = 3
_REFUSAL_REACH_WORDS = 4


@dataclass(frozen=True)
class Guess:
    language: str | None = None  # in which some of the words seem to be
    is_plain: bool = False  # the whole turn is
    is_faint: bool = False  # only words that speakers of English use too point to it


@dataclass(frozen=True)
class Request:
    wanted: str | None  # none where the caller only cannot follow the present one


class Detector:
    def __init__(self, pack: Pack) -> None:
        self._own, self._own_words = pack.language, pack.words.function_words
        self._markers = {code: markers(pack, code) for code in pack.languages if code != pack.language}
        self._drafts = {code for code, edition in pack.languages.items() if edition.draft}
        self._shared = frozenset().union(*(weak for _, weak in self._markers.values()))

    def guess(self, words: Sequence[str], present: str, offered: Collection[str]) -> Guess:
        """Languages that are not offered compete too, so that Marathi is not taken for Hindi."""
        words = [word for word in words if word[0].isalpha()]
        counts = {
            code: sum(word in strong or word in weak for word in words)
            for code, (strong, weak) in self._markers.items()
            if not strong.isdisjoint(words)
        }
        own = sum(word in self._own_words and word not in self._shared for word in words)
        plainly = {
            code
            for code, count in counts.items()
            if len(words) >= _LEAST_WORDS and _is_enough(count, words) and count > own
        }
        # A draft's markers are less tried, so it needs a whole turn, and a clear lead.
        leads = {code: code == present or code not in self._drafts for code in counts}
        if likely := [code for code in counts if leads[code] or code in plainly]:
            best = max(likely, key=lambda code: (counts[code] + leads[code], code == present, leads[code]))
            if best in offered:
                return Guess(best, best in plainly)
        elif "".join(words).isascii():
            for code, (_, weak) in self._markers.items():
                count = sum(word in weak for word in words)
                is_borne_out = len(words) >= _LEAST_WORDS and count > max(own, 1)
                if code in offered and code not in self._drafts and is_borne_out:
                    return Guess(code, is_faint=True)
            is_plain = len(words) >= _LEAST_OWN_WORDS and _is_enough(own, words)
            return Guess(self._own, is_plain and self._shared.isdisjoint(words))
        # A script tells no language, but it tells which could read the words at all.
        readers = written_like(" ".join(word for word in words if not word.isascii()))
        return Guess(
            next((code for code in (present, *offered) if code in readers and code in offered), None)
        )


def _is_enough(count: int, words: Sequence[str]) -> bool:
    return count >= max(_LEAST_MARKERS, _LEAST_SHARE * len(words))


def request_in(text: str, present: str, *, is_about_speech: bool = False) -> Request | None:
    """ "Hindi mein boliye", "English please" and "mujhe English nahi aati" are all requests."""
    text = plain(text)
    found = find_words(text)
    words = [word.text for word in found]
    named = {start: codes()[" ".join(words[start:end])] for start, end in spans(words, codes())}
    if not named:
        return None
    cues = requests()
    refused = set()
    for listed, looks_ahead in ((cues.refusing_next, True), (cues.refusing_last, False)):
        for start, end in spans(words, listed):
            # The no of "No, Hindi please" is about something else.
            ahead = [at for at in named if 0 <= at - end < _REFUSAL_REACH_WORDS and looks_ahead]
            near = ahead[:1] or [at for at in named if 0 < start - at <= _REFUSAL_REACH_WORDS][-1:]
            for at in near:
                first, last = sorted((found[at].start, found[start].start))
                refused |= {named[at]} if all(map(_is_unbroken, text[first:last])) else set()
    is_about_speech |= len(words) <= _BARE_REQUEST_WORDS or holds(words, cues.speaking) or present in refused
    if not is_about_speech or holds(words, cues.other_talk):
        return None
    wanted = [code for code in named.values() if code not in refused]
    if not wanted and present not in refused:
        wanted = list(refused) if holds(words, cues.addressing) else [present]
    # In "you speak English, I want Hindi" the present one is only being described.
    return Request(next((code for code in reversed(wanted) if code != present), next(iter(wanted), None)))


def _is_unbroken(character: str) -> bool:
    return character not in ",.;?!\N{DEVANAGARI DANDA}"
