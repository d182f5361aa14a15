"""Find the day and time that a caller asks for, apart from those they turn down."""

from dataclasses import dataclass
from datetime import date, datetime, time

from language.lexicon import read_tokens
from language.mentions import Mention, find_mentions
from language.rules import DateRules
from language.table import Table
from language.tokens import Tokens

_REFUSALS = ("negation", "inability", "verdict", "denial", "hindrance")

# Mentions that are accepted or refused together: "tomorrow morning", "Monday or Tuesday".
_Run = list[Mention]


@dataclass(frozen=True)
class When:
    """`approximate` marks a part of the day. `spans` are the character ranges read as days or times."""

    day: date | None
    time: time | None
    approximate: bool = False
    spans: tuple[tuple[int, int], ...] = ()
    refused_days: tuple[date, ...] = ()


def find_when(text: str, now: datetime, table: Table) -> When | None:
    """None when no day or time is named. When all are refused, `day` and `time` are both None."""
    tokens = read_tokens(text, table)
    mentions = find_mentions(tokens, now, table)
    named = [mention for mention in mentions if mention.signal is None]
    if not named:
        return None
    runs = _runs(mentions, tokens, table.dates)
    for at, run in enumerate(runs):
        if run[0].signal in _REFUSALS:
            for mention in _refused_by(at, runs, tokens):
                mention.refused = True
    _keep_day_of_moved_time(runs)
    refused_days = dict.fromkeys(day for mention in named if mention.refused for day in mention.days)
    accepted = [mention for mention in named if not mention.refused]
    days = [day for mention in reversed(accepted) for day in mention.days if day not in refused_days]
    at_time, approximate = _time([mention for mention in accepted if mention.is_time], table)
    spans = tuple(tokens.span(mention.start, mention.end) for mention in named)
    return When(days[0] if days else None, at_time, approximate, spans, tuple(refused_days))


def _runs(mentions: list[Mention], tokens: Tokens, rules: DateRules) -> list[_Run]:
    runs: list[_Run] = []
    for mention in mentions:
        if runs and _belong_together(runs[-1][-1], mention, tokens, rules):
            runs[-1].append(mention)
        else:
            runs.append([mention])
    return runs


def _belong_together(first: Mention, second: Mention, tokens: Tokens, rules: DateRules) -> bool:
    if first.clause != second.clause or first.signal in _REFUSALS or second.signal in _REFUSALS:
        return False
    between = set(tokens.words[first.end : second.start]) - rules.fillers - rules.postpositions
    if between:
        return between <= rules.alternatives
    # In "not tomorrow Friday" the second day is the offer, although the recogniser wrote no comma.
    repeats_kind = (first.days and second.days) or (first.clock and second.clock)
    return not (repeats_kind or (first.day_part and second.day_part) or first.signal)


def _refused_by(at: int, runs: list[_Run], tokens: Tokens) -> _Run:
    refusal = runs[at][0]
    before = runs[at - 1] if at and runs[at - 1][0].signal not in _REFUSALS else []
    after = runs[at + 1] if at + 1 < len(runs) and runs[at + 1][0].signal not in _REFUSALS else []
    near_before = before if before and before[0].clause == refusal.clause else []
    near_after = after if after and after[0].clause == refusal.clause else []
    if refusal.signal == "verdict":
        # In "Friday is fine I am busy tomorrow" the verdict touches the day after it.
        gap_before = refusal.start - near_before[-1].end if near_before else len(tokens)
        is_loose = near_after and gap_before > 2 and near_after[0].start - refusal.end <= 1
        target = near_after if is_loose else near_before or near_after
    elif refusal.signal == "denial":
        target = near_before
    elif refusal.signal == "hindrance":
        # The verb comes last, so in "busy hoon kal karna" the day belongs to what follows it.
        is_last = near_after and (not tokens[near_after[-1].end] or tokens.is_mark(near_after[-1].end))
        target = near_before or (near_after if is_last else [])
    else:
        target = near_after or near_before
    if target or not before or refusal.signal == "negation":
        return target
    opens_text = before[0].start == 0
    stands_alone = opens_text and tokens.is_mark(before[-1].end) and tokens[before[-1].end] != "."
    return before if stands_alone else []


def _keep_day_of_moved_time(runs: list[_Run]) -> None:
    """In "not tomorrow morning, evening" only the morning is refused."""
    accepted = [mention for run in runs for mention in run if not mention.refused]
    if not any(mention.is_time for mention in accepted):
        return
    offered_days = {day for mention in accepted for day in mention.days}
    for run in runs:
        if any(mention.is_time and not mention.days for mention in run):
            for mention in run:
                if mention.days and (not offered_days or offered_days.issuperset(mention.days)):
                    mention.refused = False


def _time(times: list[Mention], table: Table) -> tuple[time | None, bool]:
    """The last time said, and whether it is only a part of the day."""
    part = next((mention.day_part for mention in reversed(times) if mention.day_part), None)
    said = next((mention for mention in reversed(times) if mention.clock), None)
    if said is None or said.clock is None:
        return part, part is not None
    at = said.clock.resolve(part, table)
    # A later part of the day that the hour does not fit is a correction: "at 11, no, evening".
    if part and times[-1].clause != said.clause and abs(at.hour - part.hour) > 4:
        return part, True
    return at, False
