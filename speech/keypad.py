"""Gathers key presses into entries."""

_MAX_DIGITS = 16


class Keypad:
    def __init__(self) -> None:
        self._keys = ""

    @property
    def waiting(self) -> bool:
        return bool(self._keys)

    def press(self, key: str, *, figure: bool) -> str | None:
        """The entry that this key completes: one key, `*` and a key, or while `figure`, digits and `#`."""
        if key == "*":
            self._keys = key  # whatever was typed before it is abandoned
            return None
        self._keys += key
        gathering = figure and self._keys.isdigit() and len(self._keys) < _MAX_DIGITS
        return None if gathering else self.give_up()

    def give_up(self) -> str:
        """What has been typed, when no more is coming."""
        entry, self._keys = self._keys, ""
        return entry
