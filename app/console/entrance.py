"""Signing in and out."""

from aiohttp import web

from app.api.access import spend
from app.api.limits import RateLimit
from app.api.route import EVERYONE, STAFF
from app.console import sessions
from app.console.page import ANYONE, Form, Page, Visit
from app.team import LINK_PATH

COOKIE = "trunkcall_session"
SIGN_IN = "/console/sign-in"
_HOME = "/console"


class _Guesses:
    def __init__(self) -> None:
        self.from_an_address = RateLimit(20, 60)
        self.at_a_name = RateLimit(2, 300)


async def home(visit: Visit) -> web.Response:
    if visit.who is None:
        return visit.go(SIGN_IN)
    return visit.go("/console/people/me" if visit.who.person_id else "/console/campaigns", visit.notice)


async def sign_in_page(visit: Visit) -> web.Response:
    return await visit.show("access/sign_in.html")


async def sign_in(visit: Visit) -> web.Response:
    store, name = visit.desk.store, _typed(visit, "name")
    _count_guess(visit, name)
    if "token" in visit.given:
        return _enter(visit, await sessions.by_token(store, _typed(visit, "token")))
    return _enter(visit, await sessions.by_password(store, name, _typed(visit, "password")))


async def join_page(visit: Visit) -> web.Response:
    link = await sessions.link_of(visit.desk.store, _typed(visit, "link"))
    return await visit.show("access/join.html", link=link, least=sessions.LEAST_PASSWORD_CHARS)


async def join(visit: Visit) -> web.Response:
    _count_guess(visit, "")
    return _enter(
        visit, await sessions.by_link(visit.desk.store, _typed(visit, "link"), _typed(visit, "password"))
    )


async def account(visit: Visit) -> web.Response:
    return await visit.show("access/account.html", least=sessions.LEAST_PASSWORD_CHARS)


async def change_password(visit: Visit) -> web.Response:
    name = visit.who.name if visit.who and visit.who.member_id else ""
    _count_guess(visit, name)
    secret = await sessions.change_password(
        visit.desk.store, name, _typed(visit, "old"), _typed(visit, "new")
    )
    return _enter(visit, secret, "Your password is changed, and your other sessions have ended.")


async def sign_out(visit: Visit) -> web.Response:
    await sessions.end(visit.desk.store, visit.session)
    response = visit.go(SIGN_IN)
    response.del_cookie(COOKIE, path=_HOME)
    return response


def _typed(visit: Visit, name: str) -> str:
    return str(visit.given.get(name, ""))


def _count_guess(visit: Visit, name: str) -> None:
    guesses, now = visit.desk.chores.the(_Guesses), visit.desk.store.clock()
    spend(guesses.from_an_address, visit.client, now)
    if name:
        spend(guesses.at_a_name, name.strip().lower()[:100], now)


def _enter(visit: Visit, secret: str, notice: str | None = None) -> web.Response:
    settings, response = visit.desk.settings, visit.go(_HOME, notice)
    visit.session = secret
    is_secure = bool(settings.http_cert or settings.http_proxies)
    response.set_cookie(COOKIE, secret, path=_HOME, httponly=True, samesite="Lax", secure=is_secure)
    return response


async def root(visit: Visit) -> web.Response:
    """The cookie is not sent here."""
    return visit.go(_HOME)


PAGES = (
    Page("/", root, ANYONE),
    Page(_HOME, home, ANYONE),
    Page(SIGN_IN, sign_in_page, ANYONE),
    Form(SIGN_IN, sign_in, ANYONE, sign_in_page),
    Page(LINK_PATH, join_page, ANYONE),
    Form(LINK_PATH, join, ANYONE, join_page),
    Page("/console/account", account, STAFF),
    Form("/console/account", change_password, STAFF, account),
    Form("/console/sign-out", sign_out, EVERYONE),
)
