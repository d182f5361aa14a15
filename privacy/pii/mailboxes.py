"""Reads email addresses and UPI ids, written or said: "priya dot s at the rate gmail dot com"."""

from collections.abc import Iterator
from dataclasses import dataclass

from language.tokens import Tokens
from privacy.pii.lexicon import Lexicon

_CUE_REACH_TOKENS = 30
_LONGEST_PART_TOKENS = 60
_MOST_WORDS = 4  # in either half, besides letters and digits
_INSIDE_MARKS = frozenset("._-+")


@dataclass(frozen=True)
class Mailbox:
    value: str  # an email address has a dot after its @, and a UPI id has none
    start: int
    end: int


class MailboxReader:
    def __init__(self, tokens: Tokens, lexicon: Lexicon) -> None:
        self._tokens, self._lexicon = tokens, lexicon

    def all(self) -> Iterator[Mailbox]:
        at = floor = 0
        while at < len(self._tokens):
            if found := self._around(at, floor):
                yield found
                floor = found.end
            at = max(at + 1, floor)

    def _around(self, at: int, floor: int) -> Mailbox | None:
        tokens, lexicon = self._tokens, self._lexicon
        is_sign = lexicon.at_sign.starts(tokens, at)
        after = lexicon.at_sign.skip(tokens, at) if is_sign else lexicon.at.skip(tokens, at)
        if after == at:
            return None
        reach = range(max(floor, at - _CUE_REACH_TOKENS), at)
        cues = [
            cue for one in reach if (cue := lexicon.cues.match(tokens, one)) and cue[0] in ("email", "upi")
        ]
        start = self._local_start(at, max([floor, *(end for _, end in cues if end < at)]), bool(cues))
        local = [word for word in tokens.words[start:at] if word[0].isalnum()]
        if not local:
            return None
        is_written = tokens[at] == "@" and tokens.touches_next(at - 1)
        is_odd = is_written or not lexicon.ordinary.issuperset(local)
        after += tokens[after] == ","
        hosts = self._hosts(after)
        for host, end in hosts:
            ending, last = self._ending(end)
            if ending and (is_odd or is_sign or cues or host in lexicon.mail_hosts):
                return Mailbox(f"{''.join(local)}@{host}{ending}", start, last)
        for host, end in reversed(hosts if is_odd or (cues and is_sign) else []):
            if host in lexicon.mail_hosts:
                return Mailbox(f"{''.join(local)}@{host}.", start, end + (tokens[end] in lexicon.endings))
            if host in lexicon.upi_handles or (host in lexicon.bank_handles and (cues or is_sign)):
                return Mailbox(f"{''.join(local)}@{host}", start, end)
        if hosts and not tokens.is_figure(after) and not lexicon.small(tokens, after):
            is_expected = cues and is_odd and (is_sign or tokens[after] not in lexicon.ordinary)
            if is_written or is_expected:
                return Mailbox(f"{''.join(local)}@{hosts[0][0]}", start, hosts[0][1])
        return None

    def _hosts(self, at: int) -> list[tuple[str, int]]:
        """Each way to read the name after the @, with its end. "Ok axis" and "g mail" are said apart."""
        tokens, lexicon = self._tokens, self._lexicon
        hosts, name, words = [], "", 0
        for end in range(at, min(len(tokens), at + _LONGEST_PART_TOKENS)):
            if tokens.is_mark(end) and name and (len(tokens[end - 1]) == 1 or tokens[end] in ",-"):
                continue
            words += len(tokens[end]) > 1
            if tokens.is_mark(end) or lexicon.dot.starts(tokens, end) or words > _MOST_WORDS:
                break
            name += tokens[end]
            hosts.append((name, end + 1))
        return hosts

    def _ending(self, at: int) -> tuple[str, int]:
        """Such as ".co.in", and the position after it."""
        tokens, lexicon = self._tokens, self._lexicon
        ending, sure = "", ("", at)
        while True:
            at += tokens[at] == ","
            after = at + 1 if tokens[at] == "." else lexicon.dot.skip(tokens, at)
            if after == at or not tokens[after][:1].isalpha():
                return sure
            # A full stop that ends the sentence is no part of the address.
            is_stop = tokens[at] == "." and not tokens.touches_next(at)
            if is_stop and (ending or tokens[after] not in lexicon.endings or tokens[after] in lexicon.links):
                return sure
            ending, is_written, at = f"{ending}.{tokens[after]}", tokens[at] == ".", after + 1
            if tokens[after] in lexicon.endings or (is_written and len(tokens[after]) > 1):
                sure = ending, at

    def _local_start(self, at: int, floor: int, is_cued: bool) -> int:
        tokens, lexicon = self._tokens, self._lexicon
        start, words, is_joined = at, 0, False
        for one in reversed(range(max(floor, at - _LONGEST_PART_TOKENS), at)):
            word = tokens[one]
            if word in lexicon.connectors or (word in _INSIDE_MARKS and tokens.touches_next(one)):
                is_joined = True
                continue
            if word in (",", "-") or (word == "." and (is_cued or len(tokens[one - 1]) == 1)):
                continue
            if tokens.is_mark(one):
                break
            is_joined = is_joined or tokens.touches_next(one)
            is_spelled = len(word) == 1 or tokens.is_figure(one) or lexicon.small(tokens, one)
            is_spelled = is_spelled or lexicon.in_tables(lambda rules: rules.repeats, tokens, one)
            if not (is_spelled or is_joined):
                words += 1
                is_prose = word in lexicon.ordinary and not (is_cued or start == at)
                if word in lexicon.links or is_prose or words > _MOST_WORDS:
                    break
            start, is_joined = one, False
        return start
