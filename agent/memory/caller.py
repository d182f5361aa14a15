"""What a call knows of its caller, beyond the sale."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from config.remembered import Profile, Purpose
from storage.holders import Holder
from storage.memories import Memory

MOST_TRIES = 2


@dataclass(frozen=True)
class Known:
    """What is on file for a phone. It belongs to whoever has the code, who may not be the caller."""

    consents: frozenset[Purpose] = frozenset()
    has_refused: bool = False
    holder: Holder | None = field(default=None, repr=False)
    profile: Profile = field(default_factory=Profile, repr=False)
    memories: tuple[Memory, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Caller:
    """Only `opened` moves anything from `on_file` to where a reply can use it."""

    on_file: Known | None = None  # none where nothing can be remembered
    misses: int = 0
    proven: bool = False
    was_asked: frozenset[str] = frozenset()  # the questions that are put unprompted only once
    wish: str | None = None  # a request that waits for the code
    consents: frozenset[Purpose] = frozenset()
    profile: Profile = field(default_factory=Profile)
    memories: tuple[Memory, ...] = ()
    shown: tuple[str, ...] = ()  # the pack's kept intents that this call has had
    dropped: frozenset[str] = frozenset()  # topics that the caller had deleted
    remarks: tuple[str, ...] = field(default=(), repr=False)  # in which an LLM may find something to keep
    suggested: str | None = None
    quiet_until: datetime | None = None

    def may_try(self, now: datetime) -> bool:
        holder = self.on_file and self.on_file.holder
        if not holder or self.proven or self.misses >= MOST_TRIES:
            return False
        return holder.locked_until is None or holder.locked_until <= now

    @property
    def is_anothers(self) -> bool:
        """Whether the phone holds someone's memories, which a new code must not open."""
        return bool(self.on_file and self.on_file.consents and not self.proven)

    @property
    def may_enrol(self) -> bool:
        return self.on_file is not None and not self.is_anothers and "general" not in self.consents

    @property
    def has_just_enrolled(self) -> bool:
        return self.proven and not (self.on_file and self.on_file.consents)

    def opened(self, code: str) -> "Caller":
        """After one try."""
        known = self.on_file
        if not (known and known.holder and known.holder.matches(code)):
            return replace(self, misses=self.misses + 1)
        asked_for = self.profile.model_dump(exclude_defaults=True)
        return replace(
            self,
            proven=True,
            consents=known.consents,
            profile=known.profile.model_copy(update=asked_for),
            memories=known.memories,
            quiet_until=known.holder.quiet_until,
        )

    def preferring(self, **changes: object) -> "Caller":
        return replace(self, profile=self.profile.model_copy(update=changes))


def topic_of(pack: str, name: str) -> str:
    """What the memory of a slot or an intent is filed under."""
    return f"{pack}.{name}"
