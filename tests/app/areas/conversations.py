from tests.app.areas import MANAGERS

ASKS = {
    "POST /conversations": (MANAGERS, {}),
    # Nobody's but their opener's, whatever the role.
    "POST /conversations/{conversation_id}/turns": (MANAGERS, {"text": "yes"}, 404),
    "DELETE /conversations/{conversation_id}": (MANAGERS, None, 404),
    "GET /console/try": (MANAGERS, None),
    "GET /console/try/line": (MANAGERS, None),
}


async def furnish(api):
    return {"conversation_id": (await api.ok("POST", "/conversations", {}))["id"]}
