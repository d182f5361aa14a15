"""Models for sherpa-onnx: NeMo CTC ones such as IndicConformer, and streaming transducers."""

import math
import shutil
import time
from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np
import soxr

from inference.cache import installed, loading
from inference.hub import ModelError, fetch
from speech.audio import RATE_HZ, Samples
from speech.stt import UNSCORED, Transcript

_MODEL_RATE_HZ = 16000
_BLANKS = ("<blk>", "<blank>", "<eps>")
# A streaming model looks ahead, and holds its last words back until it has.
_FLUSH = np.zeros(RATE_HZ * 3 // 4, np.float32)


def _files(source: str, name: Path) -> list[Path]:
    """The tokens, and then each part of the model."""
    names = dict.fromkeys(name.name.replace("encoder", part) for part in ("encoder", "decoder", "joiner"))
    parts = [fetch(source, str(name.with_name(one))) for one in names]
    try:
        return [fetch(source, str(name.with_name("tokens.txt"))), *parts]
    except ModelError:
        return [fetch(source, "tokens.txt"), *parts]


def _copy_from_the_hub(model: Path, folder: Path) -> None:
    for file in _files("/".join(model.parts[:2]), Path(*model.parts[2:])):
        shutil.copy(file, folder)


def _check_tokens(path: Path) -> None:
    """Over a table that it cannot use, the library ends the process."""
    rows = [line.split() for line in path.read_text(errors="replace").split("\n") if line.strip()]
    has_blank = any(row[0] in _BLANKS for row in rows)
    if not has_blank or not all(len(row) <= 2 and row[-1].isdecimal() for row in rows):
        raise ModelError(f"{path} is damaged, or is no table of tokens: replace it.")


class SherpaRecognizer:
    """`model` is a file, or `OWNER/NAME/FILE` on the hub. For a transducer it is the encoder's.

    `tokens.txt` lies beside it, or else at the top of the hub model.
    """

    def __init__(self, model: str, language: str, cache_dir: Path) -> None:
        try:
            import sherpa_onnx
        except ImportError:
            raise ModelError("sherpa-onnx is not installed: install trunkcall's `sherpa` extra.") from None
        self.language, path = language, Path(model).expanduser()
        folder, self._is_streaming = path.parent, "encoder" in path.name
        if not path.is_absolute() and not path.exists():
            folder = installed(cache_dir, "sherpa", model, partial(_copy_from_the_hub, path))
        tokens, *parts = map(str, _files(str(folder), Path(path.name)))
        _check_tokens(Path(tokens))
        with loading(folder):
            self._model = (
                sherpa_onnx.OnlineRecognizer.from_transducer(tokens, *parts, num_threads=1)
                if self._is_streaming
                else sherpa_onnx.OfflineRecognizer.from_nemo_ctc(parts[0], tokens, num_threads=1)
            )

    def transcribe(self, speech: Samples, prompt: str = "", *, timings: bool = False) -> Transcript:
        """It takes no prompt, and does not time words."""
        began, stream = time.perf_counter(), self._model.create_stream()
        # Resampled here, as the library would print a notice for each stream.
        speech = np.append(speech, _FLUSH) if self._is_streaming else speech
        stream.accept_waveform(_MODEL_RATE_HZ, soxr.resample(speech, RATE_HZ, _MODEL_RATE_HZ))
        if self._is_streaming:
            stream.input_finished()
            while self._model.is_ready(stream):
                self._model.decode_stream(stream)
            text, scores = self._model.get_result(stream), self._model.ys_probs(stream)
        else:
            self._model.decode_stream(stream)
            text, scores = stream.result.text, stream.result.ys_log_probs
        confidence = math.exp(fmean(scores)) if scores else UNSCORED
        return Transcript(text.strip(), confidence, self.language, time.perf_counter() - began)
