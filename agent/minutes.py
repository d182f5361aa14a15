"""What a call's record is told as the conversation goes on, whichever way the call is held."""

from typing import Protocol

from agent.turn import Turn


class Minutes(Protocol):
    """No method raises."""

    def note(self, turn: Turn) -> None:
        """Told once of each turn that has become final. Whatever it keeps, it keeps behind the call."""

    def keep_audio(self, part: bytes) -> None:
        """Given each part of the call's recording."""

    async def hold_opt_out(self) -> None: ...
    async def lift_opt_out(self) -> None: ...
