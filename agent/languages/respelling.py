"""Gives each word of a further language one spelling, however it was typed or heard.

"Mujhe", "muje" and the recogniser's guess at the same sound all become the word that the examples use, so
nothing after this needs to know of scripts. A stretch of English is left as it is.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, product

from rapidfuzz import process
from rapidfuzz.distance import Indel, Levenshtein

from agent.understanding.clauses import Word, find_words
from config.pack.loading import Pack
from config.pack.shape import Texts
from language.letters import romanised
from language.numbers import find_numbers
from language.phrases import plain, words_of
from language.sound import blurred, sound_key
from language.table import Table

_ENGLISH_USES = 3  # a word that the English examples use less often may only be quoted there
_SHORTEST_BLURRED_KEY = 3
_SHORTEST_TELLING_KEY = 4
# In Latin letters, since a key leaves much out.
_LIKENESS_OF_SAME_KEY, _LIKENESS_OTHERWISE, _LIKENESS_IN_ONE_SCRIPT = 0.6, 0.72, 0.84
_REMEMBERED_WORDS = 4096


class Respeller:
    def __init__(self, pack: Pack, table: Table) -> None:
        assert pack.base, "the pack's own language is mended by its vocabulary"
        self._table, words, english = table, pack.words, pack.base.words
        self._listed = {other: plain(usual) for usual, others in words.spellings.items() for other in others}
        # The stop of an abbreviation ends no clause.
        phrases = (re.escape(text).replace(r"\ ", r"\.? ") for text in self._listed if " " in text)
        self._phrases = re.compile(
            rf"(?<!\S)({'|'.join(phrases) or '(?!)'})(?:\.|(?=[\s,?!\N{{DEVANAGARI DANDA}}])|$)"
        )
        uses = Counter(words_of(" ".join(text for texts in pack.base.examples.values() for text in texts)))
        self._english = {word for word, count in uses.items() if count >= _ENGLISH_USES} - words.markers
        self._shared = self._english & words.weak_markers
        self._english -= self._shared
        self._only_english = (
            english.function_words | english.negations
        ) & self._english - self._listed.keys()
        self._markers = words.markers
        self._manners = words.courtesies | words.fillers
        self._weighty = words.negations | words.assents
        own = (self._listed.get(word, word) for word in words_of(" ".join(_texts(pack))))
        self._uses = Counter(word for text in own for word in text.split() if not word.isascii())
        self._by_key: dict[str, list[str]] = defaultdict(list)
        self._by_blur: dict[str, list[str]] = defaultdict(list)
        for word, _ in self._uses.most_common():
            self._by_key[key := sound_key(word, table)].append(word)
            if word not in self._weighty:
                self._by_blur[blurred(key, table)].append(word)
        for word in sorted(set(_inflected(self._uses, words.inflections)) - self._uses.keys()):
            self._uses[word] = 0
            self._by_key.setdefault(sound_key(word, table), [word])
        self._blurs = list(self._by_blur)
        self._by_sound = lru_cache(_REMEMBERED_WORDS)(self._nearest)

    def taught(self, pack: Pack) -> Pack:
        """With its examples and questions spelt as a caller's words will be."""

        def respelt(listed: Mapping[str, Texts]) -> dict[str, Texts]:
            return {name: tuple(self._respelt(plain(one)) for one in texts) for name, texts in listed.items()}

        return replace(pack, examples=respelt(pack.examples), questions=respelt(pack.questions))

    def mend(self, text: str) -> str:
        """`text` is plain. Its figures stay as they are."""
        text = self._phrases.sub(lambda found: self._listed[found[1].replace(".", "")], text)
        mended = self._respelt(text)
        if mended == text:
            return text
        before, after = (find_numbers(one, self._table) for one in (text, mended))
        if [(one.value, one.unit) for one in before] == [(one.value, one.unit) for one in after]:
            return mended
        return self._respelt(text, [(one.start, one.end) for one in before])

    def _respelt(self, text: str, kept: list[tuple[int, int]] | None = None) -> str:
        words = [word for word in find_words(text) if word.text[0].isalpha() and not word.within(kept or ())]
        if text.isascii() and self._is_english([word.text for word in words]):
            return text
        changes: list[Word] = []
        for is_english, stretch in groupby(words, lambda word: word.text in self._english):
            run = list(stretch)
            if not is_english or self._only_english.isdisjoint(word.text for word in run):
                changes += self._changes(run, text)
        for word in reversed(changes):
            text = text[: word.start] + word.text + text[word.end :]
        return text

    def _is_english(self, words: list[str]) -> bool:
        """A word that both languages use, such as "main" or "phone", goes with the others."""
        spelt = {word for word in words if word in self._listed or self._by_sound(word) != word}
        ours = spelt - self._english - self._manners
        is_mixed = any(word in self._english for word in set(words) - spelt)
        return self._markers.isdisjoint(words) and not (ours - self._shared if is_mixed else ours)

    def _changes(self, run: list[Word], text: str) -> Iterator[Word]:
        at = 0
        while at < len(run):
            word, pair = run[at], run[at : at + 2]
            if len(pair) == 2 and (joined := self._joined(word, pair[1], text)):
                yield Word(joined, word.start, pair[1].end)
                at += 1
            else:
                yield replace(word, text=self._listed.get(word.text) or self._by_sound(word.text))
            at += 1

    def _joined(self, first: Word, second: Word, text: str) -> str | None:
        """The recogniser breaks a word that it does not know in two."""
        both = first.text + second.text
        is_known = all(one.text in self._uses or one.text in self._listed for one in (first, second))
        if (
            is_known
            or second.text in self._weighty
            or both.isascii()
            or text[first.end : second.start] != " "
        ):
            return None
        key = sound_key(both, self._table)
        return next(iter(self._by_key.get(key, ())), None) if len(key) >= _SHORTEST_TELLING_KEY else None

    def _nearest(self, word: str) -> str:
        if word in self._uses:
            return word
        key, letters = sound_key(word, self._table), romanised(word)
        alike, blur = self._by_key.get(key), blurred(key, self._table)
        is_english = word in self._english
        least = _LIKENESS_OTHERWISE
        if alike and not is_english:
            least = _LIKENESS_OF_SAME_KEY if len(key) < _SHORTEST_TELLING_KEY else 0
        # Typists keep consonants apart that a telephone line does not.
        if not alike and not word.isascii() and len(key) >= _SHORTEST_BLURRED_KEY:
            alike = [one for one in self._by_blur.get(blur, ()) if self._vowels(one) == self._vowels(word)]
        if not (alike or is_english) and len(key) >= _SHORTEST_TELLING_KEY:
            least = least if word.isascii() else _LIKENESS_IN_ONE_SCRIPT
            near = process.extract(blur, self._blurs, scorer=Levenshtein.distance, score_cutoff=1)
            alike = [one for found, _, _ in near for one in self._by_blur[found]]
        likeness = {one: Indel.normalized_similarity(letters, romanised(one)) for one in alike or ()}
        best = max(likeness, key=likeness.__getitem__, default=word)
        return best if likeness.get(best, 0) >= least else word

    def _vowels(self, word: str) -> list[str]:
        return [letter for letter in sound_key(word, self._table) if letter in self._table.sound.vowels]


def _inflected(words: Collection[str], inflections: Texts) -> Iterator[str]:
    endings = tuple(map(plain, inflections))
    stems = {word.removesuffix(ending) for word in words for ending in endings if word.endswith(ending)}
    for stem, ending in product(stems - {""}, endings):
        # A vowel sign, which is no letter by itself, needs a consonant before it.
        if stem[-1].isalpha() or ending[0].isalpha():
            yield stem + ending


def _texts(pack: Pack) -> Iterator[str]:
    """Whatever shows how the language's words are spelt."""
    for listed in (pack.examples, pack.questions):
        yield from (text for texts in listed.values() for text in texts)
    for slot in pack.plan.slots.values():
        yield from (*slot.cues, *slot.endings)
        yield from (form for forms in (*slot.names.values(), *slot.kinds.values()) for form in forms)
    yield from pack.words.spellings
    yield from (text for line in pack.lines.values() for text in line.wordings)
    yield from (text for _, listed in pack.words if isinstance(listed, frozenset) for text in sorted(listed))
    phrases = (text for rule in pack.moderation.values() for text in (*rule.phrases, *rule.together_with))
    yield from (word for text in phrases for word in text.split() if not word.endswith("*"))
