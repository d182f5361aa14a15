"""Text from callers and files, on its way to a terminal."""

# Indic scripts need the two joiners, which Python counts as unprintable.
_JOINERS = "\u200c\u200d"


def inert(line: str) -> str:
    """Spell out control characters, so that the text cannot drive the terminal."""
    return "".join(char if char.isprintable() or char in _JOINERS else ascii(char)[1:-1] for char in line)
