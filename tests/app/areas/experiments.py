from tests.app.areas import MANAGERS, STAFF

ASKS = {
    "GET /experiments": (STAFF, None),
    "GET /experiments/{experiment}": (STAFF, None),
    "PUT /experiments/{experiment}/share": (MANAGERS, {"share": 25}),
    "GET /console/experiments": (STAFF, None),
    "GET /console/experiments/{experiment}": (STAFF, None),
    "POST /console/experiments/{experiment}/share": (MANAGERS, {"share": 50}),
}


async def furnish(api):
    return {"experiment": "invitation"}
