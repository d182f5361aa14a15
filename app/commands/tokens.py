"""`trunkcall tokens`."""

import sys

from app import tokens
from app.commands.operating import operate
from app.desk import Invalid
from app.terminal import print_table


def create(role: str | None, person: str | None, region: str, as_json: bool, **options: object) -> None:
    given = {name: value for name, value in options.items() if value is not None}
    if person is not None and role in (None, "person"):
        issued = operate(tokens.create_own_token, given | {"user_id": person}, region)
    elif person is None and role not in (None, "person"):
        issued = operate(tokens.create_token, given | {"role": role})
    else:
        raise Invalid("Give either --role admin, manager or auditor, or --person and a number.")
    print(issued.model_dump_json() if as_json else issued.secret)
    token = issued.token
    print(
        f"Token {token.id} lasts until {token.expires_at:%Y-%m-%d %H:%M} UTC. Copy it now.", file=sys.stderr
    )


def show(as_json: bool) -> None:
    listed = operate(tokens.list_tokens, {})
    if as_json:
        print(listed.model_dump_json())
        return
    print_table(
        ("id", "name", "role", "person", "expires (UTC)"),
        (
            (one.id, one.name, one.role, one.person_id, f"{one.expires_at:%Y-%m-%d %H:%M}")
            for one in listed.tokens
        ),
    )


def revoke(token_id: str) -> None:
    print(f"Token {operate(tokens.revoke_token, {'token_id': token_id}).token_id} is revoked.")
