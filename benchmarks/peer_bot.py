"""The peer: Pipecat behind Asterisk, tuned. It runs in its own environment and imports nothing of ours.

It has our Whisper and our voice, each loaded once. Decoding is greedy, the reply is fixed and its audio
cached, and no language model runs. Turn detection is Pipecat's default.
"""

import sys
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace

import uvicorn
from fastapi import FastAPI, WebSocket
from faster_whisper import WhisperModel
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators import llm_response_universal as aggregators
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.services.piper import tts
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.workers.runner import WorkerRunner
from pipecat_asterisk import AsteriskWebsocketTransport

RATE_HZ = 16000
OPENING = "Hello, this is the automated assistant."
REPLY = "I have made a note of that, so please tell me a little more about the loan."

PORT, WHISPER, VOICE = int(sys.argv[1]), sys.argv[2], Path(sys.argv[3])

model = WhisperModel(WHISPER, compute_type="int8", cpu_threads=2)
model.transcribe = partial(model.transcribe, beam_size=1, temperature=0, without_timestamps=True)
piper = tts.PiperVoice.load(VOICE)
rendered = cache(lambda text, render=piper.synthesize: tuple(render(text)))
piper.synthesize = lambda text, *_, **__: iter(rendered(text))
tts.PiperVoice = SimpleNamespace(load=lambda *_, **__: piper)
rendered(REPLY)


class SharedWhisper(WhisperSTTService):
    def _load(self) -> None:
        self._model = model


class Replier(FrameProcessor):
    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.LLMContextFrame):
            await self.push_frame(frames.LLMFullResponseStartFrame())
            await self.push_frame(frames.LLMTextFrame(REPLY))
            await self.push_frame(frames.LLMFullResponseEndFrame())
        else:
            await self.push_frame(frame, direction)


async def hold_call(websocket: WebSocket) -> None:
    await websocket.accept("media")
    transport = AsteriskWebsocketTransport(websocket=websocket)
    listening = aggregators.LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
    context = aggregators.LLMContextAggregatorPair(LLMContext(), user_params=listening)
    voice = tts.PiperTTSService(
        settings=tts.PiperTTSService.Settings(voice=VOICE.stem), download_dir=VOICE.parent
    )
    stages = [transport.input(), SharedWhisper(), context.user(), Replier(), voice, transport.output()]
    rates = PipelineParams(audio_in_sample_rate=RATE_HZ, audio_out_sample_rate=RATE_HZ)
    worker = PipelineWorker(Pipeline([*stages, context.assistant()]), params=rates)

    async def connected(*_: object) -> None:
        await worker.queue_frame(frames.TTSSpeakFrame(OPENING))

    async def disconnected(*_: object) -> None:
        await worker.cancel()

    transport.add_event_handler("on_client_connected", connected)
    transport.add_event_handler("on_client_disconnected", disconnected)
    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await runner.run()


logger.configure(handlers=[{"sink": sys.stderr, "level": "WARNING"}])
server = FastAPI()
server.add_api_websocket_route("/", hold_call)
uvicorn.run(server, host="127.0.0.1", port=PORT, log_level="warning")
