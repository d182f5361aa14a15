"""The index on a real Chroma server."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from config.pack.loading import load_pack
from config.settings import Settings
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


def test_two_nodes_share_a_server_and_words_alone_do_while_it_is_away(agent, tmp_path):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    settings, pack = Settings(chroma_url=f"http://127.0.0.1:{port}"), load_pack("insurance_renewal")
    with pytest.raises(KnowledgeError, match="CHROMA_URL"):
        ChromaIndex(settings, "early")
    command = [Path(sys.executable).with_name("chroma"), "run", "--path", tmp_path, "--host", "127.0.0.1"]
    with subprocess.Popen([*command, "--port", str(port)], stdout=subprocess.DEVNULL, cwd=tmp_path) as server:
        try:
            while server.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            nodes = [Library(pack, settings, str, lambda *_: True) for _ in range(2)]
            for node in nodes:
                node.stock([volume(agent, tmp_path / "lockers.md", HANDBOOK)])
            shelf = nodes[1].held.others
            assert nodes[0]._indexes["documents"]._collection.count() == len(shelf.passages)
            nearest = shelf.by_meaning(
                agent.library.embedder.embed(["I misplaced my key"])[0], lambda _: True
            )
            assert shelf.passages[nearest[0]].heading == "Keys"
            check_tenants_apart(agent, pack, settings, tmp_path)
        finally:
            server.kill()
    assert (
        nodes[0].find(Query("how is a lost locker key replaced"), None, NOW.date()).answer.heading == "Keys"
    )
