"""What the gate relied on for a dial. It is proof, so it is not under a key that an erasure destroys."""

import json
from collections.abc import Mapping

from privacy.cipher import Cell
from storage.campaign_tables import dials
from storage.keyring import Keyring


def sealed(keyring: Keyring, dial_id: str, grounds: Mapping[str, str]) -> bytes:
    return keyring.lookup.encrypt(json.dumps(grounds).encode(), _cell(keyring, dial_id))


def opened(keyring: Keyring, dial_id: str, stored: bytes) -> dict[str, str]:
    return dict(json.loads(keyring.lookup.decrypt(stored, _cell(keyring, dial_id))))


def _cell(keyring: Keyring, dial_id: str) -> Cell:
    return Cell(keyring.tenant, dials.name, dial_id, dials.c.grounds.name)
