"""AES-256-GCM, with each ciphertext bound to the place where it is stored."""

import hmac
import secrets
from dataclasses import dataclass, field
from json.encoder import encode_basestring_ascii
from typing import NamedTuple, Self

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from config.errors import TrunkcallError

KEY_BYTES = 32
NONCE_BYTES = 12
FORMAT = b"\x01"


class DecryptionError(TrunkcallError):
    """The key is wrong, or the value was altered or moved."""


class Cell(NamedTuple):
    """Where a value is stored. Copied to any other cell, it no longer decrypts."""

    tenant: str
    table: str
    row: str
    column: str


@dataclass(frozen=True)
class Key:
    secret: bytes = field(repr=False)

    @classmethod
    def generate(cls) -> Self:
        return cls(secrets.token_bytes(KEY_BYTES))

    def encrypt(self, plain: bytes, cell: Cell) -> bytes:
        nonce = secrets.token_bytes(NONCE_BYTES)
        return FORMAT + nonce + AESGCM(self.secret).encrypt(nonce, plain, _associated_data(cell))

    def decrypt(self, stored: bytes, cell: Cell) -> bytes:
        version, nonce, body = stored[:1], stored[1 : 1 + NONCE_BYTES], stored[1 + NONCE_BYTES :]
        try:
            if version != FORMAT:
                raise InvalidTag
            return AESGCM(self.secret).decrypt(nonce, body, _associated_data(cell))
        except (InvalidTag, ValueError):
            raise DecryptionError(
                f"{cell.table}.{cell.column} of row {cell.row} does not decrypt: "
                "restore the database from a backup."
            ) from None

    def wrap(self, key: "Key", cell: Cell) -> bytes:
        return self.encrypt(key.secret, cell)

    def unwrap(self, stored: bytes, cell: Cell) -> "Key":
        return Key(self.decrypt(stored, cell))

    def digest(self, text: str) -> bytes:
        """A keyed hash. Phone numbers are so few that a plain hash is reversed by trying them all."""
        return hmac.digest(self.secret, text.encode(), "sha256")


def _associated_data(cell: Cell) -> bytes:
    # As json.dumps writes it, in a third of the time: an import encrypts three values a row.
    return FORMAT + f"[{', '.join(map(encode_basestring_ascii, cell))}]".encode()
