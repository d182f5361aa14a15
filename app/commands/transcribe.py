"""`trunkcall transcribe`: audio files through the listener and recogniser of a live call."""

import asyncio
import json
import sys
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import av
from faster_whisper import decode_audio

from app.logs import configure_logging
from app.speech import SpeechLoader, speaking, two_of
from config.errors import TrunkcallError
from config.pack.loading import load_pack
from config.settings import Settings, load_settings
from inference.pool import Pool
from speech.audio import RATE_HZ, Samples
from speech.hearing import Hearing
from speech.listener import Listener
from speech.usual import usual_sentences
from speech.vad import load_vad


class AudioFileError(TrunkcallError):
    """A file holds no audio that can be read."""


def read_audio(path: Path) -> Samples:
    try:
        # An open file, so that a name is never taken for a URL.
        with path.open("rb") as file:
            samples: Samples = decode_audio(file, RATE_HZ)
    except (OSError, av.FFmpegError, IndexError) as error:
        reason = getattr(error, "strerror", None) or "it has no audio track"
        raise AudioFileError(
            f"{path} cannot be read as audio ({reason}): give a WAV, MP3 or the like."
        ) from None
    return samples


def run(
    files: list[Path], language: str | None, *, as_json: bool, words: bool, partials: bool, prompt: str
) -> None:
    settings = speaking(load_settings(), language)
    configure_logging("error")
    with closing(Pool(1)) as pool:
        hearing = asyncio.run(load_hearing(settings, pool, settings.languages[0]))
        if not asyncio.run(_transcribe(settings, hearing, files, as_json, words, partials, prompt)):
            sys.exit(1)


async def load_hearing(settings: Settings, pool: Pool, language: str) -> Hearing:
    usual = usual_sentences(load_pack(settings.pack), language)
    return Hearing(*two_of(await SpeechLoader(settings, pool).recognizers(language, usual, [])), pool)


async def _transcribe(
    settings: Settings,
    hearing: Hearing,
    files: list[Path],
    as_json: bool,
    words: bool,
    partials: bool,
    prompt: str,
) -> bool:
    new_vad, all_read = load_vad(settings), True
    for path in files:
        try:
            speech = Listener(settings, new_vad).hear_recording(read_audio(path))
        except AudioFileError as error:
            print(f"trunkcall: {error}", file=sys.stderr)
            all_read = False
            continue
        transcript = await hearing.words(speech, prompt, timings=words)
        fields = {"file": str(path), **asdict(transcript)}
        if not words:
            del fields["words"]
        if partials:
            fields["partials"] = [
                (await hearing.words(speech[:n], prompt)).text for n in range(1, len(speech))
            ]
        print(json.dumps(fields, ensure_ascii=False) if as_json else f"{path}: {transcript.text}", flush=True)
    return all_read
