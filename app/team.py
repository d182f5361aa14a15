"""The members of staff who may sign in to the console."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated, Self

from pydantic import Field
from sqlalchemy.ext.asyncio import AsyncConnection

from app.desk import Desk, Id, Invalid, NotFound
from app.tokens import Name
from config.access import Role, StaffRole
from config.pack.shape import Shape
from storage import audit, members
from storage.members import Kind, Member, Pass
from storage.races import take_turns
from storage.store import Store
from storage.tables import new_id

LINK_PATH = "/console/join"
FIRST_ADMIN = "admin"
LASTS: dict[Kind, timedelta] = {
    "link": timedelta(minutes=15),
    "invitation": timedelta(days=3),
    "session": timedelta(hours=12),
}


class Invitee(Shape):
    name: Name
    role: StaffRole


class OneMember(Shape):
    member_id: Id


class Colleague(Shape):
    id: str
    name: str
    role: Role
    has_password: bool
    created_at: datetime

    @classmethod
    def of(cls, member: Member) -> Self:
        shown = {name: getattr(member, name) for name in ("id", "name", "role", "created_at")}
        return cls(**shown, has_password=bool(member.password))


class Team(Shape):
    members: list[Colleague]


class Invitation(Shape):
    member: Colleague
    path: Annotated[str, Field(description="On this server. It works once, and is shown only now.")]
    expires_at: datetime


async def list_members(desk: Desk, _: Shape) -> Team:
    """List who may sign in to the console."""
    async with desk.store.database.read() as connection:
        everyone = await members.of_tenant_by_name(connection, desk.store.tenant)
    return Team(members=list(map(Colleague.of, everyone.values())))


async def invite(desk: Desk, asked: Invitee) -> Invitation:
    """Make a link by which a member of staff chooses a password and signs in.

    For a name that exists, it sets the role and lets them choose a new password.
    """
    desk.serving()  # a password opens only its own tenant's server
    return await _admit(desk.store, desk.actor, asked.name.strip().lower(), asked.role, "invitation")


async def admin_link(store: Store, actor: str) -> Invitation:
    """For whoever has the server's terminal, and so its database too."""
    return await _admit(store, actor, FIRST_ADMIN, "admin", "link")


async def remove_member(desk: Desk, asked: OneMember) -> Colleague:
    """End a member's access, and sign them out at once."""
    store = desk.store
    async with store.database.write() as connection:
        everyone = await _held(connection, store)
        member = next((one for one in everyone.values() if one.id == asked.member_id), None)
        if member is None:
            raise NotFound("No member has that id: list the members to find it.")
        _keep_an_admin(everyone, member)
        await members.remove(connection, member.id)
        await audit.record(connection, store, desk.actor, "member removed", member.id, name=member.name)
    return Colleague.of(member)


async def _admit(store: Store, actor: str, name: str, role: Role, kind: Kind) -> Invitation:
    until = store.clock() + LASTS[kind]
    async with store.database.write() as connection:
        everyone = await _held(connection, store)
        if known := everyone.get(name):
            if role != "admin":
                _keep_an_admin(everyone, known)
            member = replace(known, role=role)
            await members.change(connection, member.id, role=role)
        else:
            member = Member(new_id(), store.tenant, name, role, None, store.clock())
            await members.add(connection, member)
        secret = await members.add_pass(connection, Pass(store.tenant, kind, until, member.id))
        await audit.record(connection, store, actor, f"{kind} made", member.id, name=name, role=role)
    return Invitation(member=Colleague.of(member), path=f"{LINK_PATH}?link={secret}", expires_at=until)


async def _held(connection: AsyncConnection, store: Store) -> dict[str, Member]:
    await take_turns(connection, f"team {store.tenant}")
    return await members.of_tenant_by_name(connection, store.tenant)


def _keep_an_admin(everyone: dict[str, Member], leaving: Member) -> None:
    if [one for one in everyone.values() if one.role == "admin"] == [leaving]:
        raise Invalid(f"{leaving.name} is the only admin: invite another first.")
