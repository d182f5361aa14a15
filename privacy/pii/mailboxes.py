"""Reads email addresses and UPI ids, written or said: "priya dot s at the rate gmail dot com"."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from language.tokens import Tokens
from privacy.pii.lexicon import Lexicon

_CUE_REACH_TOKENS = 30
_LONGEST_PART_TOKENS = 60
_MOST_WORDS = 4  # in either half, besides letters and digits
_INSIDE_MARKS = frozenset("._-+")


@dataclass(frozen=True)
class Mailbox:
    local: str
    host: str  # an email address has a dot in it, and a UPI id has none
    start: int
    end: int


class MailboxReader:
    def __init__(self, tokens: Tokens, lexicon: Lexicon) -> None:
        self._tokens, self._lexicon = tokens, lexicon

    def all(self) -> Iterator[Mailbox]:
        floor = 0
        for found in [*self._each(self._around, 0, len(self._tokens)), None]:
            yield from self._each(self._run_together, floor, found.start if found else len(self._tokens))
            if found:
                yield found
                floor = found.end

    def _each(self, read: Callable[[int, int], Mailbox | None], floor: int, limit: int) -> Iterator[Mailbox]:
        for at in range(floor, limit):
            if at >= floor and (found := read(at, floor)) and found.end <= limit:
                yield found
                floor = found.end

    def _cued(self, at: int, floor: int) -> tuple[bool, int]:
        """Whether an address has been announced, and where it can begin at the earliest."""
        reach = range(max(floor, at - _CUE_REACH_TOKENS), at)
        cues = filter(None, (self._lexicon.cues.match(self._tokens, one) for one in reach))
        ends = [end for cue, end in cues if cue in ("email", "upi")]
        return bool(ends), max([floor, *(end for end in ends if end < at)])

    def _run_together(self, at: int, floor: int) -> Mailbox | None:
        """The recogniser may drop the "at", or bury it in a word: "ravi.kumaratherategmail.com"."""
        tokens, lexicon = self._tokens, self._lexicon
        word, (ending, end) = tokens[at], self._ending(at + 1)
        is_host, is_handle = (
            word.endswith(tuple(names)) for names in (lexicon.mail_hosts, lexicon.upi_handles)
        )
        if not (ending or is_handle) or lexicon.cues.starts(tokens, at):
            return None
        is_cued, floor = self._cued(at, floor)
        start = self._local_start(at, floor, is_cued)
        local = "".join(one for one in tokens.words[start:at] if one[0].isalnum())
        has_local = (
            local and local not in lexicon.ordinary
        ) or word not in lexicon.mail_hosts | lexicon.upi_handles
        if has_local and (is_cued or (is_host and ending)):
            return Mailbox(local + word, word + ending, start, end)
        return None

    def _around(self, at: int, floor: int) -> Mailbox | None:
        tokens, lexicon = self._tokens, self._lexicon
        is_sign = lexicon.at_sign.starts(tokens, at)
        after = lexicon.at_sign.skip(tokens, at) if is_sign else lexicon.at.skip(tokens, at)
        if after == at:
            return None
        is_cued, floor = self._cued(at, floor)
        start = self._local_start(at, floor, is_cued)
        local = [word for word in tokens.words[start:at] if word[0].isalnum()]
        if not local:
            return None
        is_written = tokens[at] == "@" and tokens.touches_next(at - 1)
        is_odd = is_written or not lexicon.ordinary.issuperset(local)
        after += tokens[after] == ","
        hosts = self._hosts(after)
        for host, end in hosts:
            ending, last = self._ending(end)
            if ending and (is_odd or is_sign or is_cued or host in lexicon.mail_hosts):
                return Mailbox("".join(local), host + ending, start, last)
        for host, end in reversed(hosts if is_odd or (is_cued and is_sign) else []):
            if host in lexicon.mail_hosts:
                return Mailbox("".join(local), f"{host}.", start, end + (tokens[end] in lexicon.endings))
            if host in lexicon.upi_handles or (host in lexicon.bank_handles and (is_cued or is_sign)):
                return Mailbox("".join(local), host, start, end)
        if hosts and not tokens.is_figure(after) and not lexicon.small(tokens, after):
            is_expected = is_cued and is_odd and (is_sign or tokens[after] not in lexicon.ordinary)
            if is_written or is_expected:
                return Mailbox("".join(local), hosts[0][0], start, hosts[0][1])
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
        for _ in range(_MOST_WORDS):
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
        return sure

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
