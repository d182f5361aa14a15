"""`trunkcall pack approve`: which drafts may be spoken on real calls."""

from agent.checks.pack import check_pack
from app.drafts.approval import approve, draft_version
from app.script.edited import edited_pack
from app.terminal import inert, operator, print_table, with_store
from config.language_names import code_of, name_of
from config.pack.document import PackError
from config.pack.loading import FAQ_LINE, Pack
from config.pack.overlay import in_language
from config.settings import Settings
from storage import approvals
from storage.store import Store


def run(name: str | None, language: str | None, *, withdraw: bool) -> None:
    if withdraw and not language:
        raise PackError("--withdraw needs --language: say which draft's approval to take back.")

    async def work(store: Store, settings: Settings) -> None:
        base = await edited_pack(settings, store)
        if language is None:
            await _list(store, base)
        elif withdraw:
            await _withdraw(store, base, code_of(language) or inert(language))
        else:
            await _approve(store, base, code_of(language) or inert(language))

    with_store(work, name)


async def _approve(store: Store, base: Pack, code: str) -> None:
    if code in base.languages and not base.languages[code].draft:
        print(f"{name_of(code)} is no draft, so it needs no approval.")
        return
    pack = check_pack(in_language(base, code)).pack
    version = await approve(store, pack, operator())
    print(f"{name_of(code)} is approved for real calls, as version {version}. An edit needs a new approval.")
    if missing := sum(not line.startswith(FAQ_LINE) for line in pack.borrowed):
        print(f"{missing} lines have no translation, and are said in {name_of(base.language)}.")
    print(f"Servers load it by themselves. If TRUNKCALL_LANGUAGES is set, {code} must be in it.")


async def _withdraw(store: Store, base: Pack, code: str) -> None:
    if await approvals.withdraw(store, base.name, code, operator()):
        print(f"No new call is held in {name_of(code)}, on any server. Calls in progress finish.")
    else:
        print(f"{name_of(code)} was not approved.")


async def _list(store: Store, base: Pack) -> None:
    given, rows = await approvals.approved(store, base.name), []
    for code in (code for code, edition in base.languages.items() if edition.draft):
        version, ours = draft_version(in_language(base, code)), [one for one in given if one.language == code]
        state = "edited since it was approved" if ours else "not approved"
        for one in (one for one in ours if one.version == version):
            state = f"approved by {one.actor}, {one.at.astimezone():%Y-%m-%d %H:%M}"
        rows.append((code, version, state))
    if rows:
        print_table(("Draft", "Version", "For real calls"), rows)
    else:
        print(f"{base.name} has no drafts.")
