"""What lies between a model, which works in the pack's own language, and the caller."""

from collections.abc import Sequence

from agent.replying.reply import Reply


class Medium:
    """Nothing, on a call in that language."""

    def shown(self, reply: Reply) -> Reply:
        """The reply, as far as the model may know it."""
        return reply

    async def carried(self, sentence: str, reply: Reply, passages: Sequence[str]) -> str | None:
        """What the caller would hear of a model's sentence, whose figures are from `passages`."""
        return sentence
