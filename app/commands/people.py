"""`trunkcall people`."""

import getpass
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from app.commands.operating import operate
from app.desk import Invalid, Operation
from app.people import changes as changes
from app.people import known as known
from app.people import retrieval as retrieval
from app.people.known import Known, Remembered
from app.terminal import inert
from config.remembered import Profile
from storage.erasure import Remains
from storage.profiles import NoConsent

_VERDICTS = {
    "kept": "It is remembered.",
    "replaced": "It is remembered, in place of what it outdates.",
    "known": "That was known already.",
}


def run(operation: Operation[BaseModel], region: str, as_json: bool, **given: Any) -> None:
    result = operate(operation, given, region)
    print(_json(result) if as_json else "\n".join(map(inert, _lines(result))))


def write(region: str, as_json: bool, **given: Any) -> None:
    from app.people.writing import remember

    written = operate(remember, given, region)
    [(verdict, domain)] = ((one.verdict, one.domain) for one in written.results)
    if as_json:
        print(_json(written))
    if verdict == "no_consent":
        raise NoConsent(
            f"Nothing was kept, for want of consent to `{domain}`: see `trunkcall people consent`."
        )
    if verdict == "trivial":
        raise Invalid("Nothing was kept: give at least two words that are not identifiers.")
    if not as_json:
        print(_VERDICTS[verdict])


def export_to(file: Path | None, region: str, **given: Any) -> None:
    from app.people.export import export

    exported = operate(export, given, region)
    if file is None:
        print(_json(exported, indent=2))
        return
    try:
        with open(file, "x", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)) as out:
            print(exported.model_dump_json(indent=2), file=out)
    except OSError as error:
        raise Invalid(f"{file} cannot be made ({error.strerror}): choose another name.") from None
    print(f"Saved to {file}.")


def profile_fields(pairs: list[str]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, equals, value in (pair.partition("=") for pair in pairs):
        if not equals or name not in Profile.model_fields:
            raise Invalid(f"Give FIELD=VALUE, where the field is one of {', '.join(Profile.model_fields)}.")
        empty = Profile.model_fields[name].default
        is_list = isinstance(empty, tuple | frozenset)
        fields[name] = ([one.strip() for one in value.split(",")] if is_list else value) if value else empty
    return fields


def read_code() -> str:
    """Never from an argument, which other users and the shell's history would see."""
    return (getpass.getpass("Recall code: ") if sys.stdin.isatty() else sys.stdin.readline()).strip()


def _json(result: BaseModel, indent: int | None = None) -> str:
    return result.model_dump_json(indent=indent, ensure_ascii=True)  # so that no text can drive the terminal


def _lines(result: BaseModel) -> Iterator[str]:
    if isinstance(result, Known):
        yield from _known(result)
    elif isinstance(result, changes.Forgotten):
        yield "The person is erased, and will not be rung."
        yield from _remains(result.remains)
    elif isinstance(result, retrieval.Retrieved):
        if not (recalled := [*result.personal_memory, *result.conversation_summaries]):
            yield "Nothing is remembered."
        for one in recalled:
            yield from _memory(f"{one.score:.2f}", one)


def _known(held: Known) -> Iterator[str]:
    yield f"{held.number or 'withheld'}{' (blocked)' * held.blocked}  {held.id or 'No person is held.'}"
    if held.erased:
        yield f"A person with this number was erased on {held.erased.erased_at:%Y-%m-%d}."
        yield from _remains(held.erased)
    for name, value in (held.profile or Profile()).model_dump(mode="json", exclude_defaults=True).items():
        yield f"  {name:<12}{', '.join(value) if isinstance(value, list) else value}"
    for one in held.consents:
        answer = f"given until {one.expires_at:%Y-%m-%d}" if one.granted else "refused"
        yield f"  {'consent':<12}{one.domain} {answer} ({one.id}, {one.at:%Y-%m-%d}, by {one.actor})"
    if held.has_code:
        yield f"  {'recall code':<12}set"
    for remembered in held.memories:
        yield from _memory("memory", remembered)
    if held.id and not held.memories:
        yield "  Nothing is remembered. `trunkcall people export` has their calls and leads."


def _memory(label: str, one: Remembered) -> Iterator[str]:
    yield f"  {label:<12}{one.text}"
    yield f"{'':<14}{one.id}: {one.kind}, {one.domain}, {one.sensitivity}, until {one.expires_at:%Y-%m-%d}"
    yield f"{'':<14}source {one.source}, trace {one.trace or 'none'}, consent {one.consent_id}"


def _remains(remains: Remains) -> Iterator[str]:
    yield "  Kept for good: a keyed hash of the number, on the block list."
    if remains.purge_on:
        yield (
            f"  Kept until {remains.purge_on}, with no name or number: proofs of consent "
            f"({remains.consents}), and the register of calls ({remains.calls}) and dials ({remains.dials})."
        )
