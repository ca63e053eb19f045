"""Ed25519 signatures (RFC 8032)."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from curve25519fast._buffers import Buffer, byte_view, copy_bytes
from curve25519fast._cryptography import (
    Ed25519PrivateKeyBase,
    Ed25519PublicKeyBase,
    Encoding,
    InvalidSignature,
    KeySerializationEncryption,
    PrivateFormat,
    PublicFormat,
    link,
)
from curve25519fast._key_tables import count_use, tables
from curve25519fast._keys import KEY_SIZE, Immutable, NativePrivateKey, NativePublicKey, blank
from curve25519fast._native import ffi, lib

if TYPE_CHECKING:
    from curve25519fast._native import CData

__all__ = ["Ed25519PrivateKey", "Ed25519PublicKey"]


def _key_field(name: str) -> slice:
    start = ffi.offsetof("c25519_ed25519_key", name)
    return slice(start, start + KEY_SIZE)


_SIGNATURE_SIZE = 64
_SIGNATURE = ffi.typeof(f"char[{_SIGNATURE_SIZE}]")  # char, so that unpack gives bytes
_EXPANDED_KEY = ffi.typeof("c25519_ed25519_key[1]")  # one allocation; a pointer would take two
_PUBLIC_KEY_FIELD = _key_field("public_key")
_SEED_FIELD = _key_field("seed")
_NO_TABLE = ffi.NULL
_find_table = tables.get
_new = ffi.new
_unpack = ffi.unpack
_buffer = ffi.buffer
_expand = lib.c25519_ed25519_expand
_sign = lib.c25519_ed25519_sign
_verify = lib.c25519_ed25519_verify_vartime


class Ed25519PublicKey(Immutable, Ed25519PublicKeyBase, ABC):
    """A key that verifies Ed25519 signatures."""

    __slots__ = ()

    @classmethod
    def from_public_bytes(cls, data: Buffer) -> Ed25519PublicKey:
        """Load a key from its 32 raw bytes. One that is off the curve verifies nothing."""
        if type(data) is not bytes:
            data = copy_bytes(data, "data")
        if len(data) != KEY_SIZE:
            raise ValueError("An Ed25519 public key is 32 bytes long")
        key = blank(_Ed25519PublicKey)
        key._raw = data
        return key

    @abstractmethod
    def verify(self, signature: Buffer, data: Buffer) -> None:
        """Raise InvalidSignature unless *signature* is this key's signature of *data*."""

    @abstractmethod
    def public_bytes(self, encoding: Encoding, format: PublicFormat) -> bytes:
        """Serialize the key. Needs the cryptography package."""

    @abstractmethod
    def public_bytes_raw(self) -> bytes:
        """Return the key's 32 raw bytes."""

    @abstractmethod
    def __eq__(self, other: object) -> bool:
        """Return whether *other* is an Ed25519 public key with the same bytes."""


class Ed25519PrivateKey(Immutable, Ed25519PrivateKeyBase, ABC):
    """A key that makes Ed25519 signatures."""

    __slots__ = ()

    @classmethod
    def generate(cls) -> Ed25519PrivateKey:
        """Make a new key from the operating system's randomness."""
        return Ed25519PrivateKey.from_private_bytes(os.urandom(KEY_SIZE))

    @classmethod
    def from_private_bytes(cls, data: Buffer) -> Ed25519PrivateKey:
        """Load a key from its 32-byte seed."""
        if type(data) is not bytes:
            data = copy_bytes(data, "data")
        if len(data) != KEY_SIZE:
            raise ValueError("An Ed25519 private key is 32 bytes long")
        expanded = _new(_EXPANDED_KEY)
        _expand(expanded, data)
        key = blank(_Ed25519PrivateKey)
        key._expanded = expanded
        return key

    @abstractmethod
    def public_key(self) -> Ed25519PublicKey:
        """Return the matching public key."""

    @abstractmethod
    def sign(self, data: Buffer) -> bytes:
        """Return the 64-byte signature of *data*."""

    @abstractmethod
    def private_bytes(
        self,
        encoding: Encoding,
        format: PrivateFormat,
        encryption_algorithm: KeySerializationEncryption,
    ) -> bytes:
        """Serialize the key. Needs the cryptography package."""

    @abstractmethod
    def private_bytes_raw(self) -> bytes:
        """Return the key's 32-byte seed."""


link(Ed25519PublicKey, Ed25519PublicKeyBase)
link(Ed25519PrivateKey, Ed25519PrivateKeyBase)


class _Ed25519PublicKey(NativePublicKey, Ed25519PublicKey):
    __slots__ = ()

    _interface = Ed25519PublicKey
    _marker = Ed25519PublicKeyBase

    def verify(self, signature: Buffer, data: Buffer) -> None:
        if type(signature) is not bytes:
            # Copied, so that the R that is hashed is the R that is compared.
            signature = copy_bytes(signature, "signature")
        # The message is read once, so it is only pinned.
        message = data if type(data) is bytes else ffi.from_buffer(byte_view(data, "data"))
        raw = self._raw
        table = _find_table(raw, _NO_TABLE)
        if len(signature) != _SIGNATURE_SIZE or not _verify(
            raw, table, signature, message, len(message)
        ):
            raise InvalidSignature
        if table is _NO_TABLE:
            count_use(raw)


class _Ed25519PrivateKey(NativePrivateKey, Ed25519PrivateKey):
    __slots__ = ("_expanded",)

    _interface = Ed25519PrivateKey
    _marker = Ed25519PrivateKeyBase

    _expanded: CData

    def public_key(self) -> Ed25519PublicKey:
        key = blank(_Ed25519PublicKey)
        key._raw = _buffer(self._expanded)[_PUBLIC_KEY_FIELD]
        return key

    def sign(self, data: Buffer) -> bytes:
        if type(data) is not bytes:
            # The message is hashed twice. A change in between would reuse a nonce, and so
            # reveal the key. A read-only view is no protection: its memory may have a writer.
            data = copy_bytes(data, "data")
        signature = _new(_SIGNATURE)
        _sign(signature, self._expanded, data, len(data))
        return _unpack(signature, _SIGNATURE_SIZE)

    def private_bytes_raw(self) -> bytes:
        return _buffer(self._expanded)[_SEED_FIELD]
