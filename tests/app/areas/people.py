from itertools import count

from tests.app.areas import ALL, CHANGERS, MANAGERS, STAFF

ASKS = {
    "POST /retrieve": (ALL, {"user_id": None, "query": "tea", "namespaces": ["personal_memory"]}),
    "POST /memory/write": (CHANGERS, {"user_id": None, "entries": [{"text": "Keeps two cats"}]}),
    "POST /people/find": (ALL, {"user_id": None}),
    "GET /people/{user_id}": (ALL, None),
    "DELETE /people/{user_id}": (CHANGERS, None),
    "GET /people/{user_id}/export": (ALL, None),
    "DELETE /people/{user_id}/memories/{memory_id}": (CHANGERS, None),
    "POST /people/{user_id}/consents": (CHANGERS, {"domains": ["general"], "granted": False}),
    "PATCH /people/{user_id}/profile": (CHANGERS, {"name": "Priya"}),
    "PUT /people/{user_id}/code": (MANAGERS, {"code": "4821"}),
    "POST /people/{user_id}/tokens": (MANAGERS, {}),
    "GET /people/{user_id}/dealings": (ALL, None),
    "POST /people/{user_id}/block": (CHANGERS, {}),
    "GET /console/people/{user_id}": (ALL, None),
    "POST /console/people/{user_id}/number": (ALL, {}),
    "POST /console/people/{user_id}/export": (ALL, {}),
    "POST /console/people/{user_id}/token": (MANAGERS, {}),
    "POST /console/people/{user_id}/block": (CHANGERS, {}),
    "POST /console/people/{user_id}/withdraw": (CHANGERS, {"domains": "general"}),
    "POST /console/people/{user_id}/memories/{memory_id}/delete": (CHANGERS, {}),
    "GET /console/people/{user_id}/erase": (CHANGERS, None),
    "POST /console/people/{user_id}/erase": (CHANGERS, {"sure": "true"}),
    "POST /console/people": (STAFF, {"user_id": None}),
    "POST /console/people/blocks": (MANAGERS, {"user_id": None}),
}
_serials = count()


async def furnish(api, number=None):
    number = number or f"+9198002{next(_serials):05}"
    known = await api.remember(number, "Drinks ginger tea")
    issued = await api.ok("POST", f"/people/{number}/tokens", {})
    ids = {"user_id": known["id"], "memory_id": known["memories"][0]["id"], "token_id": issued["token"]["id"]}
    return ids | {"own_token": issued["secret"], "memory": "ginger"}
