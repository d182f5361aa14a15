"""`trunkcall calls`: recent calls and what was agreed in them."""

import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from datetime import datetime

from app.terminal import inert, with_store
from privacy.phone import masked
from storage.history import CallSummary, latest_calls


def show(*, limit: int, as_json: bool, full_numbers: bool) -> None:
    calls = with_store(lambda store, _: latest_calls(store, limit))
    if not full_numbers:
        calls = [replace(call, number=call.number and masked(call.number)) for call in calls]
    if as_json:
        for call in calls:
            print(json.dumps(asdict(call), default=datetime.isoformat))
    else:
        print("\n\n".join("\n".join(map(inert, _lines(call))) for call in calls) or "No calls yet.")


def _lines(call: CallSummary) -> Iterator[str]:
    number = "erased" if call.erased else (call.number or "withheld") + " (blocked)" * call.blocked
    started = _time(call.started_at.astimezone())
    yield "  ".join((started, number, call.channel, call.outcome or call.status, call.id))
    yield f"  pack       {call.pack}, version {call.pack_version}"
    if call.slots:
        yield "  slots      " + ", ".join(f"{name}={value}" for name, value in call.slots.items())
    if visit := call.appointment:
        yield f"  visit      {_time(visit.at)}, {visit.place}" + (" (replaced)" if visit.replaced else "")
    if call.enquiry:
        yield f"  enquiry    {call.enquiry}"
    for request in call.call_backs:
        yield f"  call-back  {_time(request.at) if request.at else 'as soon as possible'}, {request.reason}"


def _time(at: datetime) -> str:
    return f"{at:%a %Y-%m-%d %H:%M %z}"
