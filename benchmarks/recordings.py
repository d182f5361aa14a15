"""Folders of recordings, each with a manifest."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from app.commands.transcribe import read_audio
from speech.audio import to_pcm, whole_frames


@dataclass(frozen=True)
class Recording:
    pcm: bytes
    labels: dict[str, Any]


def recordings(folder: Path) -> list[Recording]:
    rows = map(json.loads, (folder / "manifest.jsonl").read_text().splitlines())
    return [Recording(whole_frames(to_pcm(read_audio(folder / row["file"]))), row) for row in rows]
