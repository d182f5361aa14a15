"""Decodes a language of which Whisper knows the sounds but hardly the words.

It writes such a language a letter a token, and by ear. So it is kept to the language's script, and a few
spellings compete, with a mild preference for those in the sentences that callers are expected to say.
The same sentences guess the next letters, as one step checks several for little more than the cost of one.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from inference.whisper_decoder import CpuDecoder
from inference.whisper_encoder import Attended, Floats

_CONTEXT_TOKENS = 12
_UNUSUAL_CHANCE = 0.01  # caps what an unknown word has to pay, for each token
_USUAL_WEIGHT = 0.45  # much more, and expected sentences are heard that were never said
_BEAMS = 3
_LOOP_TOKENS = 6
# These are log probabilities.
_END_BONUS = 0.5  # a short window makes Whisper slow to stop
_MARK_COST = 1.0
_MAY_END = -4.0
_FARTHEST_FROM_EAR = 3.0
_BEAM_MARGIN = 2.0
_MOST_GUESSES = 4
_WORTH_GUESSING = 0.3  # the chance that a guess and those before it are right

Spelling = tuple[int, ...]  # by each token's place in the alphabet


class Spellings:
    """The tokens that a language may use, and an n-gram model of its usual sentences."""

    def __init__(
        self, decoder: CpuDecoder, tokens: Iterable[int], marks: Iterable[int], usual: Iterable[Sequence[int]]
    ) -> None:
        """`marks` are the tokens of punctuation, of which the usual sentences have none."""
        # The end comes first. In the usual sentences it also stands for the start.
        self.alphabet = [decoder.end, *sorted(set(tokens).difference(decoder.never))]
        self.weights = decoder.words[self.alphabet].astype(np.float32)
        place = {token: at for at, token in enumerate(self.alphabet)}
        self.marks = [place[token] for token in marks if token in place]
        spelt = (text for text in usual if all(token in place for token in text))
        self._usual = np.array([0, *(at for text in spelt for at in (*map(place.get, text), 0))])
        self._after = [np.flatnonzero(self._usual[:-1] == at) + 1 for at in range(len(place))]

    def chances(self, spelling: Spelling) -> Floats:
        """Of each next token, with Witten-Bell smoothing."""
        even: Floats = np.full(len(self.alphabet), 1 / len(self.alphabet), np.float32)
        context = (0, *(token for token in spelling if token not in self.marks))[: -_CONTEXT_TOKENS - 1 : -1]
        chances, places = even, self._after[context[0]]
        for back, token in enumerate(context, 1):
            if not len(places := places[self._usual[places - back] == token]):
                break
            counts = np.bincount(self._usual[places], minlength=len(even)).astype(np.float32)
            kinds = np.count_nonzero(counts)
            chances = ((counts + kinds * chances) / (len(places) + kinds)).astype(np.float32)
        return chances


@dataclass(frozen=True, order=True)
class _Beam:
    score: float = 0.0
    by_ear: float = 0.0  # Whisper's own part of it
    spelling: Spelling = ()


class _Tree:
    """Whisper's view of what follows each spelling. All share one past, in which a mask keeps them apart."""

    def __init__(
        self, decoder: CpuDecoder, heard: Attended, start: Sequence[int], spellings: Spellings
    ) -> None:
        self._decoder, self._heard, self._spellings = decoder, heard, spellings
        states, self._past = decoder.step(heard, [], start)
        self._rows: dict[Spelling, list[int]] = {(): list(range(len(start)))}
        self.next: dict[Spelling, Floats] = {(): self._log_chances(states[-1])}
        self.next[()][0] = -np.inf

    def grow(self, wanted: Sequence[Spelling]) -> None:
        """Each must come after the one that it extends."""
        done = self._past[0].shape[1]
        mask = np.full((len(wanted), done + len(wanted)), -np.inf, np.float32)
        for row, spelling in enumerate(wanted):
            self._rows[spelling] = [*self._rows[spelling[:-1]], done + row]
            mask[row, self._rows[spelling]] = 0
        tokens = [self._spellings.alphabet[spelling[-1]] for spelling in wanted]
        places = [len(self._rows[spelling]) - 1 for spelling in wanted]
        states, self._past = self._decoder.step(self._heard, self._past, tokens, places, mask)
        self.next |= zip(wanted, map(self._log_chances, states), strict=True)

    def before_loop(self, spelling: Spelling) -> Spelling | None:
        """Its first round, if it has begun to repeat itself from a place where it might as well have ended.

        After the first word of a real repeat, such as "four four seven", Whisper sees no end.
        """
        last, stops = spelling[-_LOOP_TOKENS:], [0, *self._spellings.marks]
        for end in range(len(spelling) - 1, _LOOP_TOKENS - 1, -1):
            if spelling[end - _LOOP_TOKENS : end] == last:
                ends = (spelling[:at] for at in range(max(1, end - _LOOP_TOKENS), len(spelling)))
                chance, once = max((float(self.next[one][stops].max()), one) for one in ends)
                return once if chance > _MAY_END else None
        return None

    def _log_chances(self, state: Floats) -> Floats:
        logits: Floats = self._spellings.weights @ state
        logits -= np.logaddexp.reduce(logits)
        return logits


def search(
    decoder: CpuDecoder, heard: Attended, start: Sequence[int], budget: int, spellings: Spellings
) -> tuple[list[int], float]:
    """The tokens, and their mean log probability by Whisper alone."""
    tree, chances = _Tree(decoder, heard, start, spellings), cache(spellings.chances)

    def guesses(spelling: Spelling) -> Iterable[Spelling]:
        chance = 1.0
        for _ in range(_MOST_GUESSES):
            token = int(chances(spelling).argmax())
            if not token or (chance := chance * float(chances(spelling)[token])) < _WORTH_GUESSING:
                return
            yield (spelling := (*spelling, token))

    def extended(beam: _Beam) -> Iterable[_Beam]:
        by_ear, usual = tree.next[beam.spelling], chances(beam.spelling)
        scores = by_ear + _USUAL_WEIGHT * np.log(usual + _UNUSUAL_CHANCE)
        scores[spellings.marks] = by_ear[spellings.marks] - _MARK_COST
        scores[0] = by_ear[0] + _END_BONUS
        scores[by_ear < by_ear.max() - _FARTHEST_FROM_EAR] = -np.inf
        for token in np.argpartition(scores, -_BEAMS)[-_BEAMS:].tolist():
            yield _Beam(beam.score + scores[token], beam.by_ear + by_ear[token], (*beam.spelling, token))

    # Only spellings of one length compete, as a short one costs less whatever was said.
    live = [best := _Beam()]
    for _ in range(min(budget, decoder.longest - len(start) - _MOST_GUESSES)):
        if wanted := [beam.spelling for beam in live if beam.spelling not in tree.next]:
            tree.grow([*wanted, *(one for one in guesses(wanted[0]) if one not in tree.next)])
        best, *rest = sorted((option for beam in live for option in extended(beam)), reverse=True)
        if not best.spelling[-1]:
            break
        if once := tree.before_loop(best.spelling):
            return [spellings.alphabet[at] for at in once], float(best.by_ear) / len(best.spelling)
        live = [one for one in (best, *rest) if one.spelling[-1] and one.score > best.score - _BEAM_MARGIN]
        del live[_BEAMS:]
    tokens = [spellings.alphabet[at] for at in best.spelling if at]
    return tokens, float(best.by_ear) / len(best.spelling)
