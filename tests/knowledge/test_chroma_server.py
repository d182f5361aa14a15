"""The index on a real Chroma server."""

import contextlib
import socket
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from structlog.testing import capture_logs

from config.pack.loading import load_pack
from config.settings import Settings
from knowledge import vectors
from knowledge.library import Library
from knowledge.passage import KnowledgeError
from knowledge.rewrites import Query
from knowledge.vectors import ChromaIndex
from tests.agent.dialogue import NOW
from tests.support.agents import HANDBOOK, volume


def check_tenants_apart(agent, pack, settings, folder):
    documents = {"north": HANDBOOK, "south": "# Parking\n\nThe car park is behind the branch, and is free."}
    libraries = []
    for tenant, text in documents.items():
        libraries.append(Library(pack, settings.model_copy(update={"tenant": tenant}), str, lambda *_: True))
        libraries[-1].stock([volume(agent, folder / f"{tenant}.md", text)])
    north, south = (set(one._indexes["documents"]._collection.get()["ids"]) for one in libraries)
    assert (len(north), len(south)) == tuple(len(one.held.others.passages) for one in libraries)
    assert north - south and south - north


def test_each_tenant_has_its_own_collection(agent, tmp_path):
    check_tenants_apart(agent, load_pack("insurance_renewal"), Settings(), tmp_path)


@contextlib.contextmanager
def chroma(folder, port):
    command = [Path(sys.executable).with_name("chroma"), "run", "--path", folder, "--host", "127.0.0.1"]
    folder.mkdir()
    with subprocess.Popen([*command, "--port", str(port)], stdout=subprocess.DEVNULL, cwd=folder) as server:
        try:
            while server.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            yield
        finally:
            server.kill()


def test_two_nodes_share_a_server_and_words_alone_do_until_it_is_back(agent, tmp_path, monkeypatch):
    monkeypatch.setattr(vectors, "RETRY_S", 0.1)
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    settings, pack = Settings(chroma_url=f"http://127.0.0.1:{port}"), load_pack("insurance_renewal")
    with pytest.raises(KnowledgeError, match="CHROMA_URL"):
        ChromaIndex(settings, "early")
    [meaning] = agent.library.embedder.embed(["I misplaced my key"])
    with chroma(tmp_path / "first", port):
        nodes = [Library(pack, settings, str, lambda *_: True) for _ in range(2)]
        for node in nodes:
            node.stock([volume(agent, tmp_path / "lockers.md", HANDBOOK)])
        shelf = nodes[0].held.others
        assert nodes[1]._indexes["documents"]._collection.count() == len(shelf.passages)
        assert shelf.passages[shelf.by_meaning(meaning, bool)[0]].heading == "Keys"
        check_tenants_apart(agent, pack, settings, tmp_path)
    with capture_logs() as log:
        for _ in range(2):
            found = nodes[0].find(Query("how is a lost locker key replaced"), None, NOW.date())
            assert found.answer.heading == "Keys"
    assert [line["event"] for line in log] == ["vector index failed"]
    with chroma(tmp_path / "empty", port):
        while not (nearest := shelf.by_meaning(meaning, bool)):
            time.sleep(0.1)
        assert shelf.passages[nearest[0]].heading == "Keys"


def test_a_server_that_never_answers_does_not_hold_up_a_start_for_ever(monkeypatch):
    monkeypatch.setattr(vectors, "_WRITE_TIMEOUT_S", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as mute, pytest.raises(KnowledgeError, match="Timeout"):
        ChromaIndex(Settings(chroma_url=f"http://127.0.0.1:{mute.getsockname()[1]}"), "early")


def test_what_is_held_is_read_in_pages(monkeypatch):
    monkeypatch.setattr(vectors, "_PAGE", 2)
    index, rows = (
        ChromaIndex(Settings(), "paged"),
        dict(zip("abcde", np.eye(5, dtype=np.float32), strict=True)),
    )
    index.hold(rows)
    index.hold({"a": rows["a"]})
    assert index.nearest(rows["e"], 5) == ["a"]
