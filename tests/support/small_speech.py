"""Tiny sherpa-onnx models that hear any loud sound as one word, and a speech server with OpenAI's API."""

import contextlib
import io
import json
import threading
import wave
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import onnx

from tests.support.switchboard import tone

WORD = "हाँ"
_HEADER = '<ir_version: 8, opset_import: ["": 13]>'
# Frames in which some band stands well above the mean, as the logit of the word against a blank's 0.
_LOUD = """peak = ReduceMax<axes=[{axis}]>(x)  mean = ReduceMean<axes=[{axis}]>(x)  rise = Sub(peak, mean)
    least = Constant<value=float {{5}}>()  loud = Sub(rise, least)  blank = Sub(loud, loud)"""


def _save(path, text, **metadata):
    model = onnx.parser.parse_model(_HEADER + text)
    onnx.helper.set_model_props(model, {key: str(value) for key, value in metadata.items()})
    onnx.save(model, path)
    return path


def nemo_ctc(folder):
    """Laid out as IndicConformer's export is."""
    (folder / "tokens.txt").write_text(f"▁{WORD} 0\n<blk> 1\n")
    graph = f"""ctc (float[N, 80, T] x, int64[N] length) => (float[N, T, 2] logprobs) {{
        {_LOUD.format(axis=1)}
        both = Concat<axis=1>(loud, blank)  rows = Transpose<perm=[0, 2, 1]>(both)
        logprobs = LogSoftmax<axis=2>(rows) }}"""
    shape = {"vocab_size": 1, "subsampling_factor": 1, "normalize_type": "NA"}
    return _save(folder / "model.onnx", graph, model_type="EncDecCTCModel", **shape)


def streaming_transducer(folder):
    """Its decoder holds the word back once it has been said."""
    (folder / "tokens.txt").write_text(f"<blk> 0\n▁{WORD} 1\n")
    decoder = """decoder (int64[N, 2] y) => (float[N, 1] out) {
        last = ReduceMax<axes=[1]>(y)  said = Cast<to=1>(last)  much = Constant<value=float {-100}>()
        out = Mul(said, much) }"""
    _save(folder / "decoder.onnx", decoder, vocab_size=2, context_size=2)
    joiner = """joiner (float[N, 1] heard, float[N, 1] said) => (float[N, 2] logits) {
        word = Add(heard, said)  blank = Sub(word, word)  logits = Concat<axis=1>(blank, word) }"""
    _save(folder / "joiner.onnx", joiner)
    encoder = f"""encoder (float[N, 8, 80] x, float[1, N, 1] h, float[1, N, 1] c)
        => (float[N, 8, 1] loud, float[1, N, 1] next_h, float[1, N, 1] next_c) {{ {_LOUD.format(axis=2)}
        next_h = Identity(h)  next_c = Identity(c) }}"""
    shape = {"num_encoder_layers": 1, "T": 8, "decode_chunk_len": 8, "rnn_hidden_size": 1, "d_model": 1}
    return _save(folder / "encoder.onnx", encoder, model_type="lstm", **shape)


@contextlib.contextmanager
def speech_server():
    """It notes each request's path, key and body in `asked`, and answers with `status`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            server.asked.append((self.path, self.headers["Authorization"], body))
            heard = json.dumps({"text": f" {WORD}", "segments": [{"avg_logprob": np.log(0.9)}]}).encode()
            self.send_response(server.status)
            self.end_headers()
            self.wfile.write(heard if self.path.endswith("transcriptions") else _wav())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.status, server.url = [], 200, f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def _wav():
    """Half a second of sound between silences, at a rate that is not a call's."""
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 24000, 0, "NONE", ""))
        sound.writeframes(bytes(9600) + tone(200, 1.5) + bytes(9600))
    return file.getvalue()
