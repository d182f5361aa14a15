"""Making, listing and revoking tokens for the API."""

from datetime import timedelta
from typing import Annotated

from pydantic import Field

from app.desk import Desk, Id, NotFound
from app.people.finding import About, find
from config.access import Role, StaffRole
from config.pack.shape import Shape
from storage import audit, tokens
from storage.tables import new_id
from storage.tokens import Token

Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9 .@_-]{0,59}$")]


class ForStaff(Shape):
    role: StaffRole
    name: Name | None = None
    days: Annotated[float, Field(gt=0, le=730)] = 90


class ForPerson(About):
    days: Annotated[float, Field(gt=0, le=30)] = 1


class OneToken(Shape):
    token_id: Id


class Issued(Shape):
    secret: Annotated[str, Field(description="Send it as a bearer token. It is shown only now.")]
    token: Token


class Tokens(Shape):
    tokens: list[Token]


async def create_token(desk: Desk, asked: ForStaff) -> Issued:
    """Make a token for a member of staff or a program."""
    return await _issue(desk, asked.name or asked.role, asked.role, None, asked.days)


async def create_own_token(desk: Desk, asked: ForPerson) -> Issued:
    """Make a token that opens one person's data, to be given to them."""
    async with desk.store.database.read() as connection:
        person = (await find(connection, desk, asked.user_id)).known()
    # It takes no name, as the audit log keeps a token's name in the clear and for good.
    return await _issue(desk, "person", "person", person.id, asked.days)


async def list_tokens(desk: Desk, _: Shape) -> Tokens:
    """List the tokens that are in force."""
    async with desk.store.database.read() as connection:
        return Tokens(tokens=await tokens.live(connection, desk.store.tenant, desk.store.clock()))


async def revoke_token(desk: Desk, asked: OneToken) -> OneToken:
    """End a token at once."""
    async with desk.store.database.write() as connection:
        if not await tokens.remove(connection, desk.store.tenant, asked.token_id):
            raise NotFound("No token has that id: list the tokens to find it.")
        await audit.record(connection, desk.store, desk.actor, "token revoked", None, token=asked.token_id)
    return asked


async def _issue(desk: Desk, name: str, role: Role, person_id: str | None, days: float) -> Issued:
    store, now = desk.store, desk.store.clock()
    token = Token(new_id(), store.tenant, name, role, person_id, now, now + timedelta(days=days))
    async with store.database.write() as connection:
        secret = await tokens.add(connection, token)
        details = {"token": token.id, "name": name, "role": role, "until": token.expires_at}
        await audit.record(connection, store, desk.actor, "token made", person_id, **details)
    return Issued(secret=secret, token=token)
