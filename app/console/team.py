"""Team: who may sign in, and the tokens of programs."""

from aiohttp import web

from app import team, tokens
from app.api.route import ADMIN
from app.console.page import Form, Page, Visit

_HERE = "/console/team"


async def page(visit: Visit, **secret: object) -> web.Response:
    """A new link or token is drawn straight into the answer, and kept nowhere."""
    members, listed = await visit.ask(team.list_members), await visit.ask(tokens.list_tokens)
    return await visit.show("access/team.html", members=members.members, tokens=listed.tokens, **secret)


async def invite(visit: Visit) -> web.Response:
    invitation, request = await visit.ask(team.invite), visit.request
    address = visit.desk.settings.http_url or request.headers.get("Origin") or request.url.origin()
    visit.given.clear()
    return await page(visit, invitation=invitation, address=str(address).rstrip("/"))


async def remove(visit: Visit) -> web.Response:
    return visit.go(_HERE, f"{(await visit.ask(team.remove_member)).name} can no longer sign in.")


async def make_token(visit: Visit) -> web.Response:
    given = visit.given
    issued = await visit.ask(tokens.create_token, name=given.get("program") or None, role=given.get("may"))
    given.clear()
    return await page(visit, issued=issued)


async def revoke(visit: Visit) -> web.Response:
    await visit.ask(tokens.revoke_token)
    return visit.go(_HERE, "The token is revoked.")


PAGES = (
    Page(_HERE, page, (*ADMIN, "auditor")),
    Form(_HERE, invite, ADMIN, page),
    Form(_HERE + "/tokens", make_token, ADMIN, page),
    Form(_HERE + "/tokens/{token_id}/revoke", revoke, ADMIN, page),
    Form(_HERE + "/{member_id}/remove", remove, ADMIN, page),
)
