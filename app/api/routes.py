"""Every route, and who may call it."""

from typing import Any

from pydantic import RootModel

from app import audit_log, team, tokens
from app.api import campaign_routes, experiment_routes, insight_routes, studio_routes
from app.api.openapi import document
from app.api.route import ADMIN, CHANGERS, EVERYONE, MANAGERS, STAFF, Route
from app.desk import Desk
from app.people import changes, dealings, export, known, retrieval, writing
from config.pack.shape import Shape


class Document(RootModel[dict[str, Any]]):
    pass


async def describe(_desk: Desk, _: Shape) -> Document:
    """Get this description of the API."""
    return Document(document(ROUTES))


ROUTES: tuple[Route, ...] = (
    Route("POST", "/retrieve", retrieval.retrieve, EVERYONE),
    Route("POST", "/memory/write", writing.remember, CHANGERS),
    Route("POST", "/people/find", known.show, EVERYONE),
    Route("GET", "/people/{user_id}", known.show, EVERYONE),
    Route("DELETE", "/people/{user_id}", changes.forget, CHANGERS),
    Route("GET", "/people/{user_id}/dealings", dealings.dealings, EVERYONE),
    Route("GET", "/people/{user_id}/export", export.export, EVERYONE),
    Route("DELETE", "/people/{user_id}/memories/{memory_id}", changes.delete_memory, CHANGERS),
    Route("POST", "/people/{user_id}/consents", changes.record_consent, CHANGERS),
    Route("PATCH", "/people/{user_id}/profile", changes.change_profile, CHANGERS),
    # A code or a new token would let the holder of a person's token keep access after it expires.
    Route("PUT", "/people/{user_id}/code", changes.set_code, MANAGERS),
    Route("POST", "/people/{user_id}/tokens", tokens.create_own_token, MANAGERS),
    Route("GET", "/tokens", tokens.list_tokens, (*ADMIN, "auditor")),
    Route("POST", "/tokens", tokens.create_token, ADMIN),
    Route("DELETE", "/tokens/{token_id}", tokens.revoke_token, ADMIN),
    Route("GET", "/members", team.list_members, (*ADMIN, "auditor")),
    Route("POST", "/members", team.invite, ADMIN),
    Route("DELETE", "/members/{member_id}", team.remove_member, ADMIN),
    Route("GET", "/audit", audit_log.list_entries, STAFF),
    *campaign_routes.ROUTES,
    *studio_routes.ROUTES,
    *insight_routes.ROUTES,
    *experiment_routes.ROUTES,
    Route("GET", "/openapi.json", describe, EVERYONE),
)
