"""How an answered outbound call went."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from agent.turn import SlotValues

AnsweredBy = Literal["person", "voicemail", "announcement", "screener", "nobody"]


@dataclass(frozen=True)
class Talk:
    """Only a person's call has an outcome, a stage or a call-back."""

    answered_by: AnsweredBy
    message_left: bool = False
    call_id: str | None = None
    outcome: str | None = None  # the agent's, so None if the person hung up before the end
    stage: str | None = None
    slots: SlotValues = field(default_factory=dict)
    call_back_at: datetime | None = None
