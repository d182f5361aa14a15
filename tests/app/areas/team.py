from tests.app.areas import ADMIN, ALL, STAFF

READERS = {"admin", "auditor"}
ASKS = {
    "GET /tokens": (READERS, None),
    "POST /tokens": (ADMIN, {"role": "admin"}),
    "DELETE /tokens/{token_id}": (ADMIN, None),
    "GET /members": (READERS, None),
    "POST /members": (ADMIN, {"name": "meena", "role": "auditor"}),
    "DELETE /members/{member_id}": (ADMIN, None),
    "GET /openapi.json": (ALL, None),
    "GET /console/team": (READERS, None),
    "POST /console/team": (ADMIN, {"name": "meena", "role": "auditor"}),
    "POST /console/team/{member_id}/remove": (ADMIN, {}),
    "POST /console/team/tokens": (ADMIN, {"may": "auditor"}),
    "POST /console/team/tokens/{token_id}/revoke": (ADMIN, {}),
    "GET /console/account": (STAFF, None),
    "POST /console/account": (STAFF, {"old": "a token has none", "new": "so it cannot change"}, 422),
    "POST /console/sign-out": (ALL, {}),
}


async def furnish(api):
    member = (await api.ok("POST", "/members", {"name": "ravindra", "role": "manager"}))["member"]
    token = (await api.ok("POST", "/tokens", {"role": "auditor"}))["token"]
    return {"member_id": member["id"], "member": member["name"], "token_id": token["id"]}
