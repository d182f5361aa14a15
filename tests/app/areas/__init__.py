"""Who may use each route and page, written out again so that a change has to be made twice.

Each module has `ASKS`: for "METHOD path", the roles, a body or None, and the status if it is not 200 or 303.
Its `furnish(api)` makes what the paths name, and gives their values. A None in a body is taken from them
too. No other tenant may see one of those values, unless its name is in `PUBLIC`. It is called again after
each change. `lighten(monkeypatch)`, if there is one, takes out work that is slow.
"""

ADMIN = {"admin"}
MANAGERS = {*ADMIN, "manager"}
STAFF = {*MANAGERS, "auditor"}
CHANGERS = {*MANAGERS, "person"}
ALL = {*STAFF, "person"}
