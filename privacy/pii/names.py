"""Finds names and addresses by NER and by cues. A word that the model cannot read counts as a name."""

from collections.abc import Collection, Iterator
from itertools import groupby

import regex

from config.pii import Kind
from inference.tagger import Tagger
from language.tokens import Phrases, Tokens
from privacy.findings import Finding
from privacy.pii.lexicon import Lexicon

_PLACES = ("LOC", "ORG", "PER")  # an English model takes Indian names and places for any of these
_LONGEST_NAME_WORDS = 4
_FEWEST_SPELLED = 4
_FEWEST_PARTS_WITH_NO_PLACE = 4  # "flat 12, sector 17"
_ADDRESS_MARK = regex.compile("[-,/#.a-z]")  # with the letter of "12 B"


class Turn:
    """One turn of a caller's, which starts `offset` characters into the text."""

    def __init__(
        self, text: str, offset: int, lexicon: Lexicon, tagger: Tagger | None, familiar: Collection[str]
    ) -> None:
        self._tokens = tokens = Tokens(text)
        self._offset, self._lexicon, self._tagger, self._familiar = offset, lexicon, tagger, familiar
        self._written = [text[start:end] for start, end in tokens.spans]
        self._places = range(len(tokens))
        self._strange = {at for at in self._places if self._is_strange(at)}
        self._unread = {at for at in self._strange if not (tagger and tagger.reads(tokens[at]))}
        # The model needs capitals, and finds nothing without. Most turns have no word that could take one.
        self._proper = {
            at
            for at in self._strange - self._unread
            if tagger and (self._has_capital(at) or not tagger.is_common(self._stem(at)))
        }
        self._tags = ["O"] * len(tokens)
        if tagger and self._proper:
            self._tags = tagger.tag([self._cased(at) for at in self._places])
        self._names = {*self._tagged(), *self._cued(), *self._spelled()}

    def names(self) -> set[str]:
        """The words that were found to be names, to be looked for in other turns."""
        return {self._stem(at) for at in self._names & self._strange}

    def findings(self, known: Collection[str], keeps_unread: bool) -> Iterator[Finding]:
        """Addresses first, as many a street has a person's name."""
        for start, end in self._addresses():
            yield self._finding("address", start, end)
        named = self._names | {at for at in self._places if self._stem(at) in known}
        named |= set() if keeps_unread else self._unread
        for is_name, places in groupby(self._places, key=named.__contains__):
            if is_name:
                first, *rest = places
                yield self._finding("name", first, first + 1 + len(rest))

    def _finding(self, kind: Kind, start: int, end: int) -> Finding:
        first, last = self._tokens.span(start, end)
        return Finding(kind, self._offset + first, self._offset + last)

    def _stem(self, at: int) -> str:
        return self._tokens[at].partition("'")[0]

    def _is_strange(self, at: int) -> bool:
        tokens, lexicon = self._tokens, self._lexicon
        if not tokens[at][0].isalpha() or (len(tokens[at]) == 1 and tokens[at].isascii()):
            return False
        is_known = any(
            word in lexicon.ordinary or word in self._familiar for word in (tokens[at], self._stem(at))
        )
        return not (is_known or self._is_numeral(at) or tokens[at] in lexicon.address_words)

    def _is_numeral(self, at: int) -> bool:
        tokens, lexicon = self._tokens, self._lexicon
        scale = lexicon.in_tables(lambda rules: rules.scales, tokens, at)
        return bool(tokens.is_figure(at) or lexicon.small(tokens, at) or scale)

    def _has_capital(self, at: int) -> bool:
        return at in self._places and self._written[at].istitle() and len(self._written[at]) > 1

    def _cased(self, at: int) -> str:
        word = self._written[at]
        if at in self._proper or at == 0 or word == "i":
            return word.capitalize()
        return word.lower() if word.isupper() and len(word) > 1 else word

    def _tagged(self) -> Iterator[int]:
        is_bare = all(at in self._proper or self._tokens.is_mark(at) for at in self._places)
        for at in self._proper:
            if self._tags[at] == "PER" or (is_bare and self._tags[at] in _PLACES):
                yield from self._whole_name(at)

    def _cued(self) -> Iterator[int]:
        tokens, lexicon = self._tokens, self._lexicon
        for at in self._places:
            if (after := self._after(lexicon.name_before, at)) in self._places:
                # "Rose" and "Gold" are names here, though the pack or the model knows them as words.
                is_word = tokens[after] in lexicon.ordinary or self._is_numeral(after)
                is_odd = not is_word and tokens[after][0].isalpha()
                if is_odd or (self._has_capital(after) and tokens[after - 1] not in lexicon.links - {"is"}):
                    yield from self._whole_name(after)
            after = self._after(lexicon.maybe_name_before, at)
            if after in self._proper and self._tags[after] in _PLACES:
                yield from self._whole_name(after)
            is_likely = at in self._unread or (at in self._proper and self._tags[at] in _PLACES)
            if is_likely and lexicon.name_after.starts(tokens, at + 1):
                yield from self._whole_name(at)

    def _after(self, cue: Phrases[None], at: int) -> int:
        """The position of the word after the cue that starts here, or -1."""
        found = cue.match(self._tokens, at)
        return found[1] + (self._tokens[found[1]] in (",", ".", ":")) if found else -1

    def _whole_name(self, at: int) -> Iterator[int]:
        """With the surname or first name beside it, of which the model often tags only one."""
        yield at
        for step in (1, -1):
            for other in range(at + step, at + step * _LONGEST_NAME_WORDS, step):
                is_tagged = other in self._places and self._tags[other] == "PER" and self._has_capital(other)
                if not (other in self._proper or other in self._unread or is_tagged):
                    break
                yield other

    def _spelled(self) -> Iterator[int]:
        """ "P, R, I, Y, A", but not "I C I C I"."""
        tokens = self._tokens
        words = (at for at in self._places if not tokens.is_mark(at))
        for is_letter, group in groupby(words, key=lambda at: len(tokens[at]) == 1 and tokens[at].isalpha()):
            places = list(group)
            word = "".join(tokens[at] for at in places)
            is_known = word in self._familiar or word in self._lexicon.ordinary
            if is_letter and len(places) >= _FEWEST_SPELLED and not is_known:
                yield from range(places[0], places[-1] + 1)

    def _addresses(self) -> Iterator[tuple[int, int]]:
        tokens, lexicon, at = self._tokens, self._lexicon, 0
        cues = (self._after(lexicon.address_before, one) for one in self._places)
        cued = {after + skipped for after in cues if after >= 0 for skipped in range(3)}
        while at < len(tokens):
            parts, end = [], at
            while end < len(tokens):
                if self._is_of_an_address(end):
                    parts.append(end)
                    end += 1
                elif parts and _ADDRESS_MARK.fullmatch(tokens[end]):
                    end += 1
                elif parts and lexicon.address_links.starts(tokens, end):
                    end = lexicon.address_links.skip(tokens, end)
                else:
                    break
            if parts and self._is_an_address(parts, parts[0] in cued):
                yield parts[0], parts[-1] + 1
            at = max(end, at + 1)

    def _is_of_an_address(self, at: int) -> bool:
        tokens, words = self._tokens, self._lexicon.address_words
        if self._is_numeral(at):
            return not any(
                rules.units.starts(tokens, at + 1) or rules.scales.starts(tokens, at + 1)
                for rules in self._lexicon.rules
            )
        is_place = self._tags[at] == "LOC" or at in self._proper or at in self._unread
        names_a_street = tokens[at + 1] in words and (at in self._strange or (at and self._has_capital(at)))
        return bool(tokens[at] in words or is_place or names_a_street)

    def _is_an_address(self, parts: list[int], is_cued: bool) -> bool:
        """A town or a street alone is none, unless the caller says that they live there."""
        anchors = sum(self._tokens[at] in self._lexicon.address_words for at in parts)
        numbers = sum(map(self._is_numeral, parts))
        has_place = any(at in self._proper or at in self._unread for at in parts)
        if is_cued:
            return has_place or (anchors > 0 and len(parts) > 1)
        return numbers > 0 and anchors > 0 and (has_place or anchors + numbers >= _FEWEST_PARTS_WITH_NO_PLACE)
