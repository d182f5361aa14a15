"""The root of the exception tree."""


class TrunkcallError(Exception):
    """A fault that a person can mend. The message is one sentence that says how."""
