"""`python -m inference.llama_child`: llama-cpp-python's server, which ends when its parent does."""

import json
import os
import socket
import sys
import threading

import uvicorn
from llama_cpp.server.app import create_app
from llama_cpp.server.settings import ModelSettings, ServerSettings

from inference.pool import make_way_for_audio


def _leave_with_parent() -> None:
    sys.stdin.read()
    os._exit(0)


def main() -> None:
    # On standard input, as the key would show in a list of processes.
    given = json.loads(sys.stdin.readline())
    make_way_for_audio()
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    model = ModelSettings(**given["model"], logits_all=False, use_mlock=False, n_gpu_layers=-1, verbose=False)
    # By default a new request would cut another call's answer short.
    server = ServerSettings(api_key=given["key"], interrupt_requests=False)
    app = create_app(server_settings=server, model_settings=[model])
    print("ready", flush=True)
    config = uvicorn.Config(app, log_level="critical")
    uvicorn.Server(config).run([socket.socket(fileno=given["socket"])])


if __name__ == "__main__":
    main()
