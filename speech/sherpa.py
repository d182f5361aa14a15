"""Models for sherpa-onnx: NeMo CTC ones such as IndicConformer, and streaming transducers."""

import math
import time
from pathlib import Path
from statistics import fmean

import numpy as np
import soxr

from inference.hub import ModelError, fetch, loading
from speech.audio import RATE_HZ, Samples
from speech.stt import UNSCORED, Transcript

_MODEL_RATE_HZ = 16000
# A streaming model looks ahead, and holds its last words back until it has.
_FLUSH = np.zeros(RATE_HZ * 3 // 4, np.float32)


class SherpaRecognizer:
    """`model` is a file, or `OWNER/NAME/FILE` on the hub. For a transducer it is the encoder's.

    `tokens.txt` lies beside it, or else at the top of the hub model.
    """

    def __init__(self, model: str, language: str) -> None:
        try:
            import sherpa_onnx
        except ImportError:
            raise ModelError("sherpa-onnx is not installed: run `pip install -e '.[sherpa]'`.") from None
        self.language, path = language, Path(model).expanduser()
        cut = -1 if path.is_absolute() or path.exists() else 2
        source, name = str(Path(*path.parts[:cut])), Path(*path.parts[cut:])
        weights = fetch(source, str(name))
        try:
            tokens = str(fetch(source, str(name.with_name("tokens.txt"))))
        except ModelError:
            tokens = str(fetch(source, "tokens.txt"))
        self._is_streaming = "encoder" in name.name
        parts = [
            str(fetch(source, str(name.with_name(name.name.replace("encoder", part)))))
            for part in ("encoder", "decoder", "joiner")
        ]
        with loading(weights.parent):
            self._model = (
                sherpa_onnx.OnlineRecognizer.from_transducer(tokens, *parts, num_threads=1)
                if self._is_streaming
                else sherpa_onnx.OfflineRecognizer.from_nemo_ctc(str(weights), tokens, num_threads=1)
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
