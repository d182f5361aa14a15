"""Reads a dictated run of digits and letters, in whatever way it was said or the recogniser wrote it."""

import unicodedata
from dataclasses import dataclass

import regex

from language.tokens import Tokens
from privacy.pii.lexicon import Lexicon

_JOINING_MARKS = regex.compile(r"[,./()_\u2026\u0964\p{Pd}\p{Cf}]")
_LONGEST_PAUSE_TOKENS = 8
_LONGEST_CAPITALS = 6
_MOST_PIECES = 40  # twice what any identifier has
_LONGEST_AMOUNT_DIGITS = 9
_FEWEST_DICTATED = 4
_PAN_DIGITS, _PASSPORT_DIGITS = 4, 7
_ROUND = regex.compile(r"[1-9]\d*00|(?:19|20)\d\d")
_WRITTEN_AS_QUANTITY = regex.compile(r"[1-9][\d,]{0,6},\d{3}(?:\.\d\d?)?|\d+\.\d\d?|[1-9]\d+00|(?:19|20)\d\d")
_DATE = regex.compile(r"[0-3]?\d([/.-])[0-3]?\d\1\d\d")


@dataclass(frozen=True)
class Piece:
    value: str
    start: int  # a position among the tokens
    end: int
    doubtful: bool = False  # also an everyday word: "for", "a", "see"
    loose: bool = False  # letters that may be a word of their own: "SBI"
    repeated: bool = False
    quantity: bool = False  # put as amounts and years are


@dataclass(frozen=True)
class Run:
    value: str
    start: int
    end: int
    dictated: bool  # digit by digit
    quantity: bool  # more likely an amount, a date or a time, unless a cue says otherwise


class RunReader:
    def __init__(self, text: str, tokens: Tokens, lexicon: Lexicon) -> None:
        self._text, self._tokens, self._lexicon = text, tokens, lexicon
        self._is_shouted = text.isupper() and any(
            len(word) > 1 and word in lexicon.links for word in tokens.words[:2]
        )

    def amount_end(self, at: int) -> int | None:
        """The position after a number with a unit or a currency, if one starts here."""
        tokens, in_tables = self._tokens, self._lexicon.in_tables
        prefix = in_tables(lambda rules: rules.money_prefixes, tokens, at)
        numeral = self._numeral(prefix[1] if prefix else at)
        if not numeral or len(numeral.value) > _LONGEST_AMOUNT_DIGITS:
            return None
        end = numeral.end
        scale = in_tables(lambda rules: rules.scales, tokens, end)
        unit = in_tables(lambda rules: rules.units, tokens, end)
        # A lone letter may as well be the last of a PAN.
        if (found := unit or scale) and not self._is_letter(end) and not self.breaks_line(end):
            return found[1]
        if any(tokens[end] in rules.scale_plurals for rules in self._lexicon.rules):
            return end + 1
        return end if prefix else None

    def run(self, at: int, limit: int) -> Run | None:
        """The run that starts here, and ends by `limit`."""
        pieces: list[Piece] = []
        while at < limit and len(pieces) < _MOST_PIECES and (piece := self._piece(at)):
            if not pieces and piece.doubtful and piece.value.isdigit():
                return None
            if pieces and self.breaks_line(pieces[-1].end, at) and not self._goes_on(pieces, piece):
                break
            pieces.append(piece)
            at = self._after_pause(piece.end)
        if not pieces or not (pieces := self._trimmed(pieces)):
            return None
        numerals = [piece for piece in pieces if piece.value.isdigit() and not piece.doubtful]
        dictated = sum(len(one.value) for one in pieces if self._is_one_digit(one)) >= _FEWEST_DICTATED
        sure = (
            one for one in pieces if not one.loose and (not one.doubtful or one in (pieces[0], pieces[-1]))
        )
        has_letters = any(piece.value.isalpha() for piece in sure)
        quantity = not (dictated or has_letters) and self._is_quantity(numerals)
        pieces = numerals if quantity else pieces
        return Run("".join(one.value for one in pieces), pieces[0].start, pieces[-1].end, dictated, quantity)

    def breaks_line(self, first: int, last: int | None = None) -> bool:
        """Whether a new turn begins before one of these tokens."""
        spans, last = self._tokens.spans, first if last is None else last
        return 0 < first <= last < len(spans) and "\n" in self._text[spans[first - 1][1] : spans[last][0]]

    def _goes_on(self, pieces: list[Piece], piece: Piece) -> bool:
        """A long number is often given over two turns, but two answers are not one number."""
        so_far = "".join(one.value for one in pieces)
        return len(so_far) > 2 and not (piece.quantity or piece.doubtful or pieces[-1].quantity)

    def _is_one_digit(self, piece: Piece) -> bool:
        """Or one that is repeated: "double five"."""
        return (
            piece.value.isdigit() and len(set(piece.value)) == 1 and (len(piece.value) == 1 or piece.repeated)
        )

    def _is_quantity(self, numerals: list[Piece]) -> bool:
        digits = "".join(piece.value for piece in numerals)
        if len(numerals) > 1 and all(_ROUND.fullmatch(piece.value) for piece in numerals):
            return True
        if not numerals or len(digits) > _LONGEST_AMOUNT_DIGITS:
            return False
        written = self._text[slice(*self._tokens.span(numerals[0].start, numerals[-1].end))]
        # "Ten thirty", or "6, 12, 18".
        are_small = len(digits) < _LONGEST_AMOUNT_DIGITS and all(len(one.value) <= 2 for one in numerals)
        return are_small or any(piece.quantity for piece in numerals) or bool(_DATE.fullmatch(written))

    def _trimmed(self, pieces: list[Piece]) -> list[Piece]:
        """Without the everyday words at its end. Empty if it starts with one that is no letter of it."""
        tokens = self._tokens
        for index, piece in enumerate(pieces):
            beside = pieces[max(0, index - 1) : index] + pieces[index + 1 : index + 2]
            among_digits = any(len(one.value) == 1 and one.value.isdigit() for one in beside)
            among_digits |= len(piece.value) > 1 and all(one.value.isdigit() for one in beside)
            if piece.doubtful and piece.value.isdigit() and not among_digits:
                pieces = pieces[:index]
                break
        while pieces and (last := pieces[-1]).doubtful:
            ends_clause = not tokens[last.end] or tokens.is_mark(last.end) or self.breaks_line(last.end)
            before = "".join(piece.value for piece in pieces[:-1])
            ends_pan = before[-_PAN_DIGITS:].isdigit() and before[:-_PAN_DIGITS].isalpha()
            if before and (ends_pan or (ends_clause and not self._follows_mark(last))):
                break
            pieces = pieces[:-1]
        if pieces and pieces[0].doubtful:
            rest = "".join(piece.value for piece in pieces[1:])
            is_passport = len(rest) == _PASSPORT_DIGITS and not _ROUND.fullmatch(rest)
            if not (is_passport or rest[:1].isalpha()):
                return []
        return pieces

    def _follows_mark(self, piece: Piece) -> bool:
        return self._tokens.is_mark(piece.start - 1)

    def _after_pause(self, at: int) -> int:
        tokens, first = self._tokens, at
        while at - first < _LONGEST_PAUSE_TOKENS:
            after = at + 1 if _JOINING_MARKS.fullmatch(tokens[at]) else self._lexicon.pauses.skip(tokens, at)
            if after == at:
                break
            at = after
        return at

    def _piece(self, at: int) -> Piece | None:
        tokens, lexicon = self._tokens, self._lexicon
        if (lexicon.cues.starts(tokens, at) and not self._touches_figure(at)) or self.amount_end(at):
            return None
        repeat = lexicon.repeats.match(tokens, at) or lexicon.in_tables(lambda r: r.repeats, tokens, at)
        if repeat and not lexicon.letters.starts(tokens, at):
            after = self._after_pause(repeat[1])
            one = self._numeral(after) or self._doubtful_digit(after) or self._letters(after)
            return one and Piece(one.value[0] * (repeat[0] - 1) + one.value, at, one.end, repeated=True)
        return self._numeral(at) or self._doubtful_digit(at) or self._letters(at)

    def _doubtful_digit(self, at: int) -> Piece | None:
        found = self._lexicon.doubtful_digits.match(self._tokens, at)
        return found and Piece(str(found[0]), at, found[1], doubtful=True)

    def _numeral(self, at: int, below: int = 10_000) -> Piece | None:
        """A figure, or number words with any scales that are `below` the one given."""
        tokens, small = self._tokens, self._lexicon.small
        if tokens.is_figure(at):
            is_in_series = any(
                tokens[at + step] == "." and tokens.is_figure(at + 2 * step) for step in (-1, 1)
            )
            quantity = bool(_WRITTEN_AS_QUANTITY.fullmatch(tokens[at])) and not is_in_series
            piece = Piece(regex.sub(r"\D", "", tokens[at]), at, at + 1, quantity=quantity)
        elif found := small(tokens, at):
            value, end = found
            if value >= 20 and value % 10 == 0 and (ones := small(tokens, end)) and 0 < ones[0] < 10:
                value, end = value + ones[0], ones[1]
            is_word = value >= 10 and any(tokens[at] in rules.doubtful for rules in self._lexicon.rules)
            piece = Piece(str(value), at, end, doubtful=is_word)
        else:
            return None
        scale = self._lexicon.in_tables(lambda rules: rules.scales, tokens, piece.end)
        if not scale or scale[0] >= below or len(piece.value) > _LONGEST_AMOUNT_DIGITS:
            return piece
        value, end = int(piece.value) * scale[0], scale[1]
        joined = any(tokens[end] in rules.joiners for rules in self._lexicon.rules)
        rest = self._numeral(end + joined, scale[0])
        # In "nine eight thousand one two three", the "one" is a digit of its own.
        if (
            rest
            and len(rest.value) < len(str(scale[0]))
            and not (len(rest.value) == 1 and small(tokens, rest.end))
        ):
            value, end = value + int(rest.value), rest.end
        return Piece(str(value), at, end, quantity=True)

    def _letters(self, at: int) -> Piece | None:
        tokens, lexicon = self._tokens, self._lexicon
        word = unicodedata.normalize("NFKC", tokens[at])
        is_ordinary = tokens[at] in lexicon.ordinary
        if word.isascii() and word.isalpha() and self._touches_figure(at):
            return Piece(word, at, at + 1)
        if named := lexicon.letters.match(tokens, at) or (self._is_letter(at) and (word, at + 1)):
            letter, end = named
            example = lexicon.as_in.skip(tokens, end)
            if example > end and tokens[example].startswith(letter) and not lexicon.small(tokens, example):
                return Piece(letter, at, example + 1)
            return Piece(letter, at, end, doubtful=is_ordinary)
        is_capitals = word.isascii() and word.isalpha() and self._text[slice(*tokens.spans[at])].isupper()
        if is_ordinary and (not is_capitals or self._is_shouted):
            return None
        letters = word if is_capitals else lexicon.run_together(tokens[at])
        return Piece(letters, at, at + 1, loose=True) if 0 < len(letters) <= _LONGEST_CAPITALS else None

    def _is_letter(self, at: int) -> bool:
        return len(word := self._tokens[at]) == 1 and word.isascii() and word.isalpha()

    def _touches_figure(self, at: int) -> bool:
        tokens = self._tokens
        before, after = tokens.is_figure(at - 1), tokens.is_figure(at + 1)
        is_cue = self._lexicon.cues.starts(tokens, at) and len(tokens[at]) > 2  # "OTP4821", but "DL04..."
        return not is_cue and (
            (before and tokens.touches_next(at - 1)) or (after and tokens.touches_next(at))
        )
