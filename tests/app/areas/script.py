"""Changes are asked for in ways that are refused at once, as a check takes seconds."""

from tests.app.areas import MANAGERS, STAFF

PUBLIC = ("name", "language")
ASKS = {
    **dict.fromkeys(
        (
            *(f"GET /script{part}" for part in ("", "/lines", "/unanswered", "/documents", "/changes")),
            *(f"GET /console/script{part}" for part in ("", "/answers", "/lines", "/documents", "/rules")),
            *(f"GET /console/script{part}" for part in ("/languages", "/changes")),
        ),
        (STAFF, None),
    ),
    "PATCH /script/rates": (MANAGERS, {}, 422),
    "PATCH /script/lines/{name}": (MANAGERS, {"languages": {}}, 422),
    "POST /script/answers": (MANAGERS, {}, 422),
    "DELETE /script/answers/{name}": (MANAGERS, None, 422),
    "POST /script/documents": (MANAGERS, {"file": ("terms.exe", b"")}, 422),
    "DELETE /script/documents/{name}": (MANAGERS, None, 404),
    "DELETE /script/edits/{name}": (MANAGERS, None, 404),
    "GET /script/changes/{change_id}": (STAFF, None, 404),
    "POST /script/rollback": (MANAGERS, {"serial": 0}, 422),
    "PUT /script/approvals/{language}": (MANAGERS, {"draft_version": ""}, 422),
    "DELETE /script/approvals/{language}": (MANAGERS, None),
    "POST /console/script": (MANAGERS, {}, 422),
    "GET /console/script/answers/new": (MANAGERS, None),
    "POST /console/script/answers/new": (MANAGERS, {}, 422),
    "POST /console/script/answers/remove": (MANAGERS, {"name": None}, 422),
    "GET /console/script/line": (STAFF, {"name": None}),
    "POST /console/script/line": (MANAGERS, {"name": None}, 422),
    "POST /console/script/drop": (MANAGERS, {"name": None}, 404),
    "POST /console/script/documents": (MANAGERS, {}, 422),
    "POST /console/script/documents/remove": (MANAGERS, {"name": None}, 404),
    "POST /console/script/languages/approve": (MANAGERS, {"language": None, "draft_version": "x"}, 422),
    "POST /console/script/languages/withdraw": (MANAGERS, {"language": None}),
    "POST /console/script/changes": (MANAGERS, {"serial": 0}, 422),
    "GET /console/script/changes/{change_id}": (STAFF, None, 404),
}


async def furnish(api):
    return {"name": "goodbye", "language": "en", "change_id": "0" * 24}
