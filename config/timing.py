"""The settings that shape turn-taking."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

Milliseconds = Annotated[int, Field(ge=0, le=3_600_000)]
BargeIn = Literal["immediate", "word", "sentence"]


class Timing(BaseModel):
    """Waits after speech are timed from the fall in the caller's energy."""

    vad: Literal["silero", "webrtc"] = "silero"
    vad_sensitivity: float = Field(default=0.6, gt=0, lt=1)

    pause_ms: Annotated[int, Field(ge=20, le=2000)] = 60
    complete_wait_ms: Milliseconds = 200
    brief_wait_ms: Milliseconds = 340
    open_wait_ms: Milliseconds = 1300
    unfinished_wait_ms: Milliseconds = 2500
    rollback_ms: Milliseconds = 2000

    barge_in: BargeIn = "immediate"
    barge_in_ms: Annotated[int, Field(ge=20, le=5000)] = 160
    aside_max_ms: Milliseconds = 800
    resume_wait_ms: Milliseconds = 500

    sentence_gap_ms: Annotated[int, Field(ge=0, le=2000)] = 200
    silence_wait_ms: Annotated[int, Field(ge=500, le=3_600_000)] = 6000
    key_wait_ms: Milliseconds = 4000
    max_call_s: Annotated[int, Field(ge=1, le=86_400)] = 600
