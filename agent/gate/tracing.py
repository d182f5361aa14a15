"""Traces each figure in a sentence to its source. The value is not enough: it must be said as what it is."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from agent.tools.tool import Fact
from agent.understanding.clauses import find_words, is_within
from agent.understanding.figures import period_in
from config.pack.loading import Pack
from language.numbers import find_numbers
from language.patterns import normal
from language.phrases import holds, plain, spans
from language.table import Table

_TIMES_A_YEAR = {None: None, "year": 1, "month": 12}
PRICES = ("rupees", "paise", "percent")
_PERIOD_REACH_WORDS = 4
_CLAUSE_BREAK = re.compile(r"[,;:.?!\N{DEVANAGARI DANDA}\N{ARABIC COMMA}]\s")


@dataclass(frozen=True)
class Mention:
    value: float
    unit: str | None
    is_price: bool
    times_a_year: int | None
    theirs: bool
    topics: frozenset[str]  # that its own clause puts it under
    sentence_topics: frozenset[str]
    next_word: str
    context: frozenset[str] = frozenset()  # the words of substance between the figures on either side

    def quotes(self, other: "Mention") -> bool:
        """Whether it is the same figure, said of the same thing, in words that may differ."""
        return (
            (self.value, self.unit, self.theirs) == (other.value, other.unit, other.theirs)
            and (self.next_word == other.next_word or bool(self.unit))
            and (self.times_a_year == other.times_a_year or not self.is_price)
            and self.topics <= other.sentence_topics
            and (self.context == other.context or 2 * len(self.context & other.context) > len(self.context))
        )

    def repeats(self, other: "Mention") -> bool:
        return (self.value, self.unit, self.next_word) == (other.value, other.unit, other.next_word)


class Tracer:
    def __init__(self, pack: Pack, table: Table) -> None:
        self._table, self._words, self._topics = table, pack.words, pack.rules.topics
        self._topic_of = {plain(word): name for name, topic in self._topics.items() for word in topic.words}
        self._owners = pack.words.theirs | pack.words.ours
        self._approved = [mention for passage in pack.rules.passages for mention in self.mentions(passage)]

    def mentions(self, sentence: str) -> list[Mention]:
        return list(self._mentions(plain(normal(sentence))))

    def fact_for(self, mention: Mention, facts: Iterable[Fact]) -> Fact | None:
        return next((fact for fact in facts if self._is_said_as(mention, fact)), None)

    def is_approved(self, mention: Mention, wording: Iterable[Mention]) -> bool:
        """`wording` is what the pack's own text for this sentence holds. That cannot approve a price."""
        if any(mention.repeats(known) and mention.topics == known.topics for known in self._approved):
            return True
        return not mention.is_price and any(map(mention.repeats, wording))

    def _is_said_as(self, mention: Mention, fact: Fact) -> bool:
        means = fact.means
        under = {name for name, topic in self._topics.items() if fact.name in topic.figures}
        is_on_topic = mention.topics <= under if mention.topics else bool(mention.sentence_topics & under)
        return (
            mention.value == round(fact.value, 2)
            and mention.unit in (None, means.unit)
            and mention.times_a_year in (None, _TIMES_A_YEAR[means.per])
            and mention.theirs == means.theirs
            and (is_on_topic or not (under or mention.is_price))
        )

    def _mentions(self, text: str) -> Iterator[Mention]:
        numbers, words = find_numbers(text, self._table), find_words(text)
        inside = [(number.start, number.end) for number in numbers]
        breaks = [at for match in _CLAUSE_BREAK.finditer(text) if not is_within(at := match.start(), inside)]
        breaks += [
            word.start for word in words if word.text in self._words.joiners and not word.within(inside)
        ]

        def between(start: int, end: int) -> list[str]:
            return [word.text for word in words if start <= word.start < end]

        everywhere = frozenset(self._topics_in(between(0, len(text))))
        for number in numbers:
            edges = [*breaks, *(edge for span in inside if span[0] != number.start for edge in span)]
            left = max((at for at in edges if at <= number.start), default=0)
            right = min((at for at in edges if at >= number.end), default=len(text))
            before, after = between(left, number.start), between(number.end, right)
            leading, following = between(0, number.start), between(number.end, len(text))
            owners = [" ".join(leading[start:end]) for start, end in spans(leading, self._owners)]
            topics = frozenset(self._topics_in(before) or self._topics_in(after)[:1])
            is_theirs = bool(owners) and owners[-1] in self._words.theirs
            # Straight after it, a period counts even across a comma: "18%, per year".
            near = [*following[: min(len(after) or 2, _PERIOD_REACH_WORDS)], *reversed(before)]
            reach = _reach(inside, number.start, len(text))
            around = {word.text for word in words if word.within([reach]) and not word.within(inside)}
            yield Mention(
                value=float(number.value),
                unit=number.unit,
                is_price=number.unit in PRICES or (number.unit is None and number.scaled),
                times_a_year=period_in(near, self._words),
                theirs=is_theirs and not holds(after, self._words.ours),
                topics=topics,
                sentence_topics=everywhere,
                next_word="".join(following[:1]),
                context=frozenset(around - self._words.function_words),
            )
        for word in words:  # whatever the grammar could not read as a quantity, such as "24x7" or "5th"
            if any(map(str.isdigit, word.text)) and not word.within(inside):
                digits = float(re.sub(r"\D", "", word.text)[:15])
                rest = "".join(between(word.end, len(text))[:1])
                yield Mention(digits, "", False, None, False, frozenset(), everywhere, rest)

    def _topics_in(self, words: list[str]) -> list[str]:
        return [self._topic_of[" ".join(words[start:end])] for start, end in spans(words, self._topic_of)]


def _reach(numbers: list[tuple[int, int]], start: int, length: int) -> tuple[int, int]:
    """From the end of the number before the one at `start` to the start of the one after."""
    left = max((end for _, end in numbers if end <= start), default=0)
    return left, min((begin for begin, _ in numbers if begin > start), default=length)
