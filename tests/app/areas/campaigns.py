from app.outbound import leads, rehearsals, uploads
from app.people import blocking
from tests.app.areas import MANAGERS, STAFF

FILE = "list.csv", b"Mobile,Name,Consent,DND\n9800030001,Gomathi,Y,N\n98000,Short,Y,N\n"
ONE, PAGE, UPLOAD = "/campaigns/{campaign_id}", "/console/campaigns/{campaign_id}", "/uploads/{upload_id}"
TEST_CALL = {"number": "9800030002", "agreed": True}
ASKS = {
    "GET /campaigns": (STAFF, None),
    "POST /campaigns": (MANAGERS, {"name": "/"}, 422),
    f"GET {ONE}": (STAFF, None),
    f"PATCH {ONE}": (MANAGERS, {"tries": 2}),
    f"GET {ONE}/policy": (STAFF, None),
    f"POST {ONE}/steer": (MANAGERS, {"action": "start"}),
    f"POST {ONE}/uploads": (MANAGERS, {"file": FILE}),
    f"GET {UPLOAD}": (MANAGERS, None),
    f"PUT {UPLOAD}/reading": (MANAGERS, {}),
    f"GET {UPLOAD}/rejects": (MANAGERS, None),
    f"POST {UPLOAD}/import": (MANAGERS, {}),
    f"DELETE {UPLOAD}": (MANAGERS, None),
    f"GET {ONE}/leads": (STAFF, None),
    f"GET {ONE}/dials": (STAFF, None),
    f"GET {ONE}/export": (STAFF, None),
    f"POST {ONE}/rehearsal": (MANAGERS, {}),
    f"GET {ONE}/rehearsal": (STAFF, None),
    f"GET {ONE}/rehearsal/export": (STAFF, None),
    f"DELETE {ONE}/rehearsal": (MANAGERS, None),
    f"POST {ONE}/test-call": (MANAGERS, TEST_CALL, 409),  # no dialer is running
    "POST /calls": (MANAGERS, {"campaign": None, "number": "9800030001"}, 409),
    "POST /stop": (MANAGERS, {}),
    "GET /blocks": (STAFF, None),
    "POST /blocks": (MANAGERS, {"file": ("dnc.csv", b"9800030003\n")}),
    "GET /blocks/export": (STAFF, None),
    "GET /audit": (STAFF, None),
    "GET /console/campaigns": (STAFF, None),
    "POST /console/campaigns": (MANAGERS, {"name": "/"}, 422),
    "POST /console/stop": (MANAGERS, {}),
    f"GET {PAGE}": (STAFF, None),
    f"POST {PAGE}/steer": (MANAGERS, {"action": "stop"}),
    f"POST {PAGE}/test-call": (MANAGERS, TEST_CALL, 409),
    f"GET {PAGE}/live": (MANAGERS, None),
    f"POST {PAGE}/live": (MANAGERS, {}),
    f"GET {PAGE}/leads": (STAFF, None),
    f"POST {PAGE}/export": (STAFF, {}),
    f"GET {PAGE}/settings": (STAFF, None),
    f"POST {PAGE}/settings": (MANAGERS, {"days": "mon"}),
    f"GET {PAGE}/rehearsal": (STAFF, None),
    f"POST {PAGE}/rehearsal": (MANAGERS, {}),
    f"POST {PAGE}/rehearsal/export": (STAFF, {}),
    f"POST {PAGE}/rehearsal/cancel": (MANAGERS, {}),
    f"POST {PAGE}/uploads": (MANAGERS, {"file": FILE}),
    f"GET /console/campaigns{UPLOAD}": (MANAGERS, None),
    **{
        f"POST /console/campaigns{UPLOAD}/{it}": (MANAGERS, {})
        for it in ("reading", "import", "rejects", "discard")
    },
    "GET /console/people": (STAFF, None),
    "POST /console/people/blocks/import": (MANAGERS, {"file": ("dnc.csv", b"9800030003\n")}),
    "POST /console/people/blocks/export": (STAFF, {}),
    "GET /console/audit": (STAFF, None),
}


def lighten(monkeypatch):
    async def rehearsed(*_):
        yield rehearsals._Stage()

    for module in (leads, uploads, blocking):
        monkeypatch.setattr(module, "apart", lambda work, *given: work(*given))
    monkeypatch.setattr(rehearsals, "apart", rehearsed)


async def furnish(api):
    await api.settled()
    first = [one for one in (await api.ok("GET", "/campaigns"))["campaigns"] if one["leads"]]
    made = first[0] if first else await api.campaign("Onam", FILE[1])
    upload = await api.ok("POST", f"/campaigns/{made['id']}/uploads", {"file": FILE})
    await api.ok("POST", f"/campaigns/{made['id']}/rehearsal", {})
    await api.settled()
    return {"campaign_id": made["id"], "campaign": "Onam", "upload_id": upload["id"], "lead": "Gomathi"}
