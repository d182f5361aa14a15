"""A model hub on loopback, which the real client is pointed at, with an empty cache of its own."""

import contextlib
import hashlib
import json
import re
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from huggingface_hub import constants, hf_api

from inference.hub import _reach_the_hub

COMMIT = "c0ffee00" * 5
_LARGE_BYTES = 1000  # the hub names a large file by its SHA-256, and others by their id in git


class Hub:
    def __init__(self, folder):
        self._models, self.downloads = folder / "models", folder / "downloads"
        self.asked, self.gated = [], set()

    def model(self, name):
        """The folder that is served under this name."""
        (folder := self._models / name).mkdir(parents=True, exist_ok=True)
        return folder

    def vanish(self):
        """As on another machine: nothing can be downloaded, and nothing was."""
        for folder in (self._models, self.downloads):
            shutil.rmtree(folder, ignore_errors=True)

    def answer(self, path):
        if not (asked := re.fullmatch(r"(?:/api/models)?/([^/]+/[^/]+)/(\w+)/([^/]+)/?(.*)", path)):
            return 200, {}, b""
        self.asked.append(path)
        name, what, _, file = asked.groups()
        if name in self.gated:
            return 403, {"X-Error-Code": "GatedRepo"}, b""
        if not (found := self._models / name / file).exists():
            return 404, {"X-Error-Code": "RepoNotFound"}, b""
        if what == "resolve":
            body = found.read_bytes()
            return 200, {"ETag": f'"{_id(body)}"', "X-Repo-Commit": COMMIT}, body
        files = {str(one.relative_to(found)): one.read_bytes() for one in found.rglob("*") if one.is_file()}
        tree = [
            {"type": "file", "path": at, "size": len(body), "oid": _id(body)} for at, body in files.items()
        ]
        facts = {"id": name, "sha": COMMIT, "siblings": [{"rfilename": at} for at in files]}
        return 200, {}, json.dumps(tree if what == "tree" else facts).encode()


def _id(body):
    is_large = len(body) >= _LARGE_BYTES
    return (hashlib.sha256(body) if is_large else hashlib.sha1(b"blob %d\0" % len(body) + body)).hexdigest()


@contextlib.contextmanager
def run_hub(folder, monkeypatch):
    hub = Hub(folder)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, headers, body = hub.answer(self.path.partition("?")[0])
            self.send_response(status)
            for header in (headers | {"Content-Length": len(body)}).items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(hub.downloads))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", True)
        monkeypatch.setattr(hf_api.api, "endpoint", url)
        try:
            yield hub
        finally:
            server.shutdown()
            _reach_the_hub.cache_clear()
