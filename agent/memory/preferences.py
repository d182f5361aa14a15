"""How the caller wants to be talked to. A change counts at once, and is kept if there is consent."""

from agent.replying.reply import Reply
from config.remembered import MOST_PHRASES, PHRASE_CHARS, Style

_STYLES: dict[str, Style] = {"repeat.slower": "slower", "style.brief": "brief", "style.formal": "formal"}


def note_preferences(reply: Reply) -> bool:
    """True if there was one. Only one is taken from a turn, since each is confirmed aloud."""
    heard, caller = reply.heard, reply.state.caller
    profile = caller.profile

    def change(line: str, **changes: object) -> bool:
        reply.set(caller=caller.preferring(**changes))
        reply.say(line)
        if "proactivity" in changes:
            reply.proactivity = "muted"
        return True

    for label, style in _STYLES.items():
        if label in heard.intents and not (style == "slower" and style in profile.style):
            return change(f"style_{style}", style=profile.style | {style})
    if "style.usual" in heard.intents:
        return change("style_usual", style=frozenset())
    if "suggest.less" in heard.intents:
        return change("suggesting_less", proactivity=max(profile.proactivity - 1, 0))
    if heard.topic:
        return change("avoiding", avoid=_with(profile.avoid, heard.topic))
    if "suggest.never" in heard.intents or ("style.avoid" in heard.intents and caller.suggested):
        muted = _with(profile.muted, caller.suggested) if caller.suggested else profile.muted
        return change("avoiding", muted=muted, proactivity=profile.proactivity if caller.suggested else 0)
    if "style.avoid" in heard.intents:
        last_topic = reply.state.topic[-PHRASE_CHARS:].strip()
        return change("avoiding", avoid=_with(profile.avoid, last_topic) if last_topic else profile.avoid)
    if heard.name and heard.name != profile.name:
        return change("named", name=heard.name)
    return False


def _with(phrases: tuple[str, ...], another: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*phrases, another)))[-MOST_PHRASES:]
