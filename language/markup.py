"""Takes out of a text whatever a language model or a voice could mistake for more than words."""

import regex

from language.patterns import normal

_ROLE_TOKENS = regex.compile(r"<\|[^<>]{0,60}\|>|<</?SYS>>|\[/?(?:INST|SYS|SYSTEM|TOOL_[A-Z]+)\]", regex.I)
_ROLE_LABELS = regex.compile(r"(?<=^\s*|[.?!]\s+)#*\s*(?:system|assistant|user|developer)\s*:", regex.I)
_TAGS = regex.compile(r"</?[A-Za-z][^<>]{0,200}>|\*+|`+|~~|__+|(?<!\S)#+(?=\s)")
_CONTROLS = regex.compile(r"[\p{Cc}\p{Cs}\p{Co}\p{Emoji_Presentation}]")


def bare(text: str) -> str:
    text, before = _CONTROLS.sub(" ", normal(text)), None
    while text != before:  # taking one out may join the halves of another
        before = text
        for markup in (_ROLE_TOKENS, _TAGS, _ROLE_LABELS):
            text = markup.sub("", text)
    return " ".join(text.split())


def has_roles(text: str) -> bool:
    """Whether it poses as a turn of a chat."""
    return any(roles.search(normal(text)) for roles in (_ROLE_TOKENS, _ROLE_LABELS))
