"""Judges one sentence, whatever produced it. No I/O: text and evidence in, a ruling out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from agent.gate.ban import Ban
from agent.gate.tracing import Mention, Tracer
from agent.tools.tool import Fact, Means
from agent.turn import Sentence
from config.pack.loading import Pack
from config.pack.rules import CardOnly, Severity
from language.patterns import pattern, spaced
from language.table import Table

UNTRACED = "untraced_figure"


@dataclass(frozen=True)
class Ruling:
    broken: dict[str, Severity]  # by rule
    disclosures: tuple[str, ...]  # the lines that saying it calls for

    @property
    def passes(self) -> bool:
        return all(severity == "warn" for severity in self.broken.values())


@dataclass(frozen=True)
class _Scan:
    words: str
    broken: dict[str, Severity]
    mentions: list[Mention]


class Gate:
    def __init__(self, pack: Pack, table: Table) -> None:
        self._card, self._tracer = pack.rates, Tracer(pack, table)
        self._bans = {name: Ban(rule) for name, rule in {**pack.rules.forbidden, **pack.moderation}.items()}
        self._disclosures = {
            line: (rule.figures, pattern(rule.phrases), pattern(rule.unless))
            for line, rule in pack.rules.disclosures.items()
        }
        card_only = [
            topic.card_only or CardOnly(phrases=topic.words)
            for topic in pack.rules.topics.values()
            if not self._card.figures.keys().isdisjoint(topic.figures)
        ]
        self._card_only = [(pattern(rule.phrases), pattern(rule.unless)) for rule in card_only]
        self._scan_fixed = lru_cache(maxsize=4096)(self._scan)

    def card_facts(self, today: date | None) -> list[Fact]:
        """The rate card's figures that are fresh, or with no date all of them."""
        return [
            Fact(name, entry.value, Means(entry.unit, entry.per))
            for name, entry in self._card.figures.items()
            if today is None or self._card.is_fresh(name, today)
        ]

    def judge(
        self,
        sentence: Sentence,
        facts: Sequence[Fact],
        wording: Sequence[str] = (),
        passages: Sequence[str] = (),
    ) -> Ruling:
        """`wording` is the approved text that it was made from, and `passages` the sentences of documents."""
        scan = (self._scan if sentence.personal else self._scan_fixed)(sentence.text)
        broken = {
            rule: how for rule, how in scan.broken.items() if sentence.line not in self._bans[rule].except_in
        }
        quoted = set[str]()
        for mention in scan.mentions:
            if fact := self._tracer.fact_for(mention, facts):
                quoted.add(fact.name)
            elif not (
                self._tracer.is_approved(mention, self._mentions_in(wording))
                or self._is_documented(mention, scan, passages)
            ):
                broken[UNTRACED] = "block"
        disclosures = tuple(
            line
            for line, (figures, phrases, unless) in self._disclosures.items()
            if (quoted.intersection(figures) or phrases.search(scan.words)) and not unless.search(scan.words)
        )
        return Ruling(broken, disclosures)

    def _is_documented(self, mention: Mention, scan: _Scan, passages: Sequence[str]) -> bool:
        """A document can set no price that belongs on the rate card, where it would be kept up to date."""

        def is_for_the_card(words: str) -> bool:
            return mention.is_price and any(
                phrases.search(words) and not unless.search(words) for phrases, unless in self._card_only
            )

        return not is_for_the_card(scan.words) and any(
            any(map(mention.quotes, source.mentions)) and not is_for_the_card(source.words)
            for source in map(self._scan_fixed, passages)
        )

    def _mentions_in(self, texts: Iterable[str]) -> Iterable[Mention]:
        return (mention for text in texts for mention in self._scan_fixed(text).mentions)

    def _scan(self, text: str) -> _Scan:
        words = spaced(text)
        broken = {name: ban.severity for name, ban in self._bans.items() if ban.is_broken_by(words)}
        return _Scan(words, broken, self._tracer.mentions(text))
