from itertools import count

from agent.effects import CallBack
from storage import transcripts
from tests.app.areas import MANAGERS, STAFF
from tests.storage.sample import NOW, SLOTS, VISIT, start

_READ = ("calls", "calls/{call_id}", "calls/{call_id}/recording", "results", "results/questions")
_READ += ("results/hot-leads", "results/appointments", "results/call-backs")
ASKS = {
    **{f"GET {root}/{path}": (STAFF, None) for root in ("", "/console") for path in _READ},
    "POST /calls/find": (STAFF, {"number": "+919800300000"}),
    "GET /calls/{call_id}/transcript": (STAFF, None),
    "GET /results/export": (STAFF, {"report": "calls"}),
    "PATCH /results/call-backs/{call_back_id}": (MANAGERS, {}),
    "GET /health/summary": (STAFF, None),
    "POST /health/checks": (STAFF, {}),
    "GET /metrics": (STAFF, None),
    "POST /console/calls/find": (STAFF, {"number": "+919800300000"}),
    "POST /console/calls/{call_id}/transcript": (STAFF, {}),
    "POST /console/results/export": (STAFF, {"report": "call_backs"}),
    "POST /console/results/call-backs/{call_back_id}": (MANAGERS, {}),
    "GET /console/health": (STAFF, None),
    "POST /console/health/checks": (STAFF, {}),
}
_serials = count()


async def furnish(api):
    call = await start(api.server.records, f"+9198003{next(_serials):05}")
    await call.run([VISIT, CallBack(None, "human")])
    await call.finish("converted", SLOTS, NOW)
    async with api.store.database.write() as connection:
        said = [transcripts.Utterance("caller", "my bangles")]
        await transcripts.add_transcript(connection, call._row.person, call.id, said, NOW)
        await transcripts.add_recording(connection, call._row.person, call.id, 0, bytes(160), NOW)
    (request,) = (await api.ok("GET", f"/calls/{call.id}"))["call"]["call_backs"]
    return {"call_id": call.id, "call_back_id": request["id"], "said": "bangles", "lender": SLOTS["lender"]}
