"""Many operations in one call. Each result is exactly what the single call would give.

The functions take any iterable, and either library's keys. They read it a chunk at a time, and
release the GIL while they work on a chunk of several. An item goes alone, through its key's own
method, if the key is of a program's subclass or the message is too long to copy.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, overload

from curve25519fast import _chunks
from curve25519fast._adopt import LIBRARIES, _Class, adopt, has_own_methods
from curve25519fast._cryptography import (
    Ed25519PrivateKeyBase,
    Ed25519PublicKeyBase,
    InvalidSignature,
    X25519PrivateKeyBase,
    X25519PublicKeyBase,
)
from curve25519fast._interfaces import interface_of
from curve25519fast._keys import KEY_SIZE, Buffer
from curve25519fast._memory import Secret, clears_frames, copy_bytes, copy_if_short, random_secret
from curve25519fast.ed25519 import (
    _SIGNATURE_SIZE,
    Ed25519PrivateKey,
    Ed25519PublicKey,
    _Ed25519PrivateKey,
    _Ed25519PublicKey,
)
from curve25519fast.x25519 import (
    X25519PrivateKey,
    _new_owner,
    _X25519PrivateKey,
    _X25519PublicKey,
    adopt_peer,
)

__all__ = ["InvalidSignatures", "exchange", "generate", "sign", "verify"]

# A chunk is short enough for Ctrl-C to answer promptly, and long enough to hide its fixed cost.
_CHUNK_ITEMS = 256
# Messages are joined for the core, so they fill a chunk too. A long one goes alone, uncopied.
_ITEM_BYTES = 1024
_CHUNK_BYTES = _CHUNK_ITEMS * _ITEM_BYTES
_ARGUMENT_ERRORS = (TypeError, ValueError, BufferError)
_NOT_A_PRIVATE_CLASS = "cls must be the class Ed25519PrivateKey or X25519PrivateKey"


class InvalidSignatures(InvalidSignature):
    """Some signatures in a batch are wrong. ``indices`` lists them all, in order."""

    def __init__(self, indices: list[int]) -> None:
        super().__init__(indices)
        self.indices = indices

    def __str__(self) -> str:
        return f"{len(self.indices)} invalid, the first at index {self.indices[0]}"


@clears_frames
def verify(items: Iterable[tuple[Ed25519PublicKeyBase, Buffer, Buffer]]) -> None:
    """Check each ``(public_key, signature, data)``. Raise InvalidSignatures if any is wrong."""
    invalid: list[int] = []
    keys: list[bytes] = []
    signatures: list[bytes] = []
    messages: list[bytes] = []
    start, room = 0, _CHUNK_BYTES
    key: Any
    data: Any
    for item in items:
        alone = False
        try:
            key, signature, data = item
            if type(key) is not _Ed25519PublicKey:
                alone = has_own_methods(key, Ed25519PublicKey)
                key = key if alone else adopt(key, Ed25519PublicKey)
            if type(signature) is not bytes or len(signature) != _SIGNATURE_SIZE:
                signature = copy_bytes(signature, "signature")
                alone |= len(signature) != _SIGNATURE_SIZE
            if type(data) is not bytes:
                data, alone = _copy_unless_alone(data, alone)
        except _ARGUMENT_ERRORS as error:
            raise _at_index(start + len(keys), item, 3, error) from error
        if alone or (room := room - len(data) - _ITEM_BYTES) < 0:
            invalid += _chunks.find_invalid(keys, signatures, messages, start)
            start += len(keys)
            keys, signatures, messages, room = [], [], [], _CHUNK_BYTES
            if alone:
                try:
                    key.verify(signature, data)
                except InvalidSignature:
                    invalid.append(start)
                start += 1
                continue
            room -= len(data) + _ITEM_BYTES
        keys.append(key._raw)
        signatures.append(signature)
        messages.append(data)
    invalid += _chunks.find_invalid(keys, signatures, messages, start)
    if invalid:
        raise InvalidSignatures(invalid)


@clears_frames
def sign(pairs: Iterable[tuple[Ed25519PrivateKeyBase, Buffer]]) -> list[bytes]:
    """Return the signature for each ``(private_key, data)``."""
    signatures: list[bytes] = []
    keys: list[Secret] = []
    messages: list[bytes] = []
    room = _CHUNK_BYTES
    key: Any
    data: Any
    foreign = adopted = object()  # adopting costs as much as a signature, so do it once
    for item in pairs:
        alone = False
        try:
            key, data = item
            if type(key) is not _Ed25519PrivateKey:
                if key is not foreign:
                    alone = has_own_methods(key, Ed25519PrivateKey)
                    if not alone:
                        foreign, adopted = key, adopt(key, Ed25519PrivateKey)
                key = key if alone else adopted
            if type(data) is not bytes:
                # As in the single call: a change between the two hashes would reveal the key.
                data, alone = _copy_unless_alone(data, alone)
        except _ARGUMENT_ERRORS as error:
            raise _at_index(len(signatures) + len(keys), item, 2, error) from error
        if alone or (room := room - len(data) - _ITEM_BYTES) < 0:
            signatures += _chunks.sign(keys, messages)
            keys, messages, room = [], [], _CHUNK_BYTES
            if alone:
                signatures.append(key.sign(data))
                continue
            room -= len(data) + _ITEM_BYTES
        keys.append(key._expanded or key._expand())
        messages.append(data)
    signatures += _chunks.sign(keys, messages)
    return signatures


@clears_frames
def exchange(
    pairs: Iterable[tuple[X25519PrivateKeyBase, X25519PublicKeyBase]],
) -> list[bytes | None]:
    """Return the secret for each ``(private_key, peer_public_key)``.

    The result is None where ``exchange`` would refuse the peer for its small order.
    """
    secrets: list[bytes | None] = []
    keys: list[Secret] = []
    peers: list[bytes] = []
    owners: list[int] = []
    key: Any
    for item in pairs:
        alone = False
        try:
            key, given_peer = item
            if type(key) is not _X25519PrivateKey:
                alone = has_own_methods(key, X25519PrivateKey)
                key = key if alone else adopt(key, X25519PrivateKey)
            peer = given_peer
            if type(peer) is not _X25519PublicKey:
                peer = adopt_peer(peer)
        except _ARGUMENT_ERRORS as error:
            raise _at_index(len(secrets) + len(keys), item, 2, error) from error
        if alone or len(keys) == _CHUNK_ITEMS:
            secrets += _chunks.exchange(keys, peers, owners)
            keys, peers, owners = [], [], []
            if alone:
                secrets.append(_own_exchange(key, given_peer, peer._raw))
                continue
        keys.append(key._secret)
        peers.append(peer._raw)
        owners.append(peer._owner)
        if not peer._owner:
            peer._owner = _new_owner()
    secrets += _chunks.exchange(keys, peers, owners)
    return secrets


@overload
def generate(cls: _Class[Ed25519PrivateKeyBase], count: int) -> list[Ed25519PrivateKey]: ...
@overload
def generate(cls: _Class[X25519PrivateKeyBase], count: int) -> list[X25519PrivateKey]: ...
@clears_frames
def generate(cls: object, count: int) -> Sequence[Ed25519PrivateKey | X25519PrivateKey]:
    """Return *count* new keys of either private key class, with their public keys derived."""
    count = operator.index(count)  # a fixed-width integer could overflow below
    if count < 0:
        raise ValueError(f"count must not be negative, but is {count}")
    if not isinstance(cls, type):
        raise TypeError(_NOT_A_PRIVATE_CLASS)
    interface, generate_chunk = _generator_for(cls)
    if count == 1:
        key = interface.generate()
        key.public_key()
        return [key]
    keys: list[Any] = []
    for done in range(0, count, _CHUNK_ITEMS):
        keys += generate_chunk(min(_CHUNK_ITEMS, count - done))
    return keys


@cache
def _generator_for(cls: type) -> tuple[Any, Callable[[int], list[Any]]]:
    interface = interface_of(cls)
    if interface is not Ed25519PrivateKey and interface is not X25519PrivateKey:
        raise TypeError(_NOT_A_PRIVATE_CLASS)
    if not cls.__module__.startswith(LIBRARIES):
        raise TypeError(f"'{cls.__name__}' is a subclass, whose keys only its own methods can make")
    return interface, _chunks.x25519_keys if interface is X25519PrivateKey else _chunks.ed25519_keys


def _copy_unless_alone(data: Buffer, alone: bool) -> tuple[Buffer, bool]:
    copy = copy_if_short(data, "data", _CHUNK_BYTES)
    return (data, True) if alone or copy is None else (copy, False)


def _own_exchange(key: X25519PrivateKeyBase, peer: X25519PublicKeyBase, raw: bytes) -> bytes | None:
    try:
        return key.exchange(peer)
    except ValueError:
        # A peer of small order gives every private key the zero secret.
        if _chunks.exchange([random_secret(KEY_SIZE)], [raw], [0])[0] is None:
            return None
        raise


def _at_index(index: int, item: object, length: int, error: Exception) -> Exception:
    if isinstance(item, tuple | list) and len(item) != length:
        return TypeError(f"item {index}: expected {length} values, not {len(item)}")
    kind = next(kind for kind in _ARGUMENT_ERRORS if isinstance(error, kind))
    return kind(f"item {index}: {error}")
