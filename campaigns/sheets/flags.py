"""Consent and do-not-call cells. A value that is not known never allows a call."""

from enum import IntEnum

from campaigns.sheets.words import Unreadable, is_blank, key, keys, mentions


class Verdict(IntEnum):
    """What one cell says of calling. The highest in a row stands."""

    SILENT = 0
    CLEAR = 1
    UNSURE = 2
    BARRED = 3


DND_STATUS = {Verdict.CLEAR: False, Verdict.BARRED: True}
# What a yes, a no and a blank mean under each kind of heading. None is not knowable.
SENSES = {
    "dnd": (Verdict.BARRED, Verdict.CLEAR, Verdict.UNSURE),
    "do_not_call": (Verdict.BARRED, Verdict.CLEAR, Verdict.SILENT),
    "callable": (Verdict.CLEAR, Verdict.BARRED, Verdict.UNSURE),
    "opt_out": (Verdict.BARRED, Verdict.SILENT, Verdict.SILENT),
    "scrubbed": (Verdict.SILENT, Verdict.UNSURE, Verdict.UNSURE),
    "scrub_result": (None, None, Verdict.SILENT),
    "other_consent": (Verdict.SILENT, Verdict.BARRED, Verdict.SILENT),
    "remarks": (Verdict.SILENT, Verdict.SILENT, Verdict.SILENT),
}


def read_consent(text: str) -> bool:
    if (found := key(text.removesuffix(".0"))) in keys("yes", "consents") and not text.startswith("-"):
        return True
    if found in keys("no", "refusals", "bars") or is_blank(text):
        return False
    raise Unreadable("write yes or no")


def seems_to_refuse(remark: str) -> bool:
    return mentions(remark, "bars", "barring_remarks", but_not=("clears", "harmless_remarks"))


def read_verdict(text: str, kind: str) -> Verdict:
    found = key(text.removesuffix(".0"))
    yes, no, blank = SENSES[kind]
    if found in keys("bars"):
        return Verdict.BARRED
    if kind in ("remarks", "other_consent"):  # they hold all sorts of text, and never allow a call
        if seems_to_refuse(text):
            raise Unreadable("it reads as a reason not to ring, so reword it if it is none")
        return no if no and found in keys("no", "refusals") else Verdict.SILENT
    if found in keys("listed"):
        return Verdict.BARRED
    if found in keys("clears"):
        return Verdict.SILENT if kind == "opt_out" else Verdict.CLEAR
    if found in keys("yes", "no"):
        verdict = yes if found in keys("yes") else no
    elif is_blank(text):
        verdict = blank
    else:
        raise Unreadable("write yes or no")
    if verdict is None:
        raise Unreadable("the heading does not say what that means, so --map it to dnd, callable or ignore")
    return verdict
