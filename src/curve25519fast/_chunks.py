"""One native call for each chunk of a batch. The caller has checked every type and size."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import compress, filterfalse, repeat
from struct import Struct
from typing import TYPE_CHECKING

from curve25519fast._key_tables import count_use, tables
from curve25519fast._keys import KEY_SIZE, blank
from curve25519fast._native import ffi, lib
from curve25519fast.ed25519 import _EXPANDED_KEY, _SIGNATURE_SIZE, _Ed25519PrivateKey
from curve25519fast.x25519 import _generated_key, _X25519PrivateKey

if TYPE_CHECKING:
    from curve25519fast._native import CData

_BYTES = ffi.typeof("char[]")
_VERDICTS = ffi.typeof("bool[]")
_NO_TABLE = ffi.NULL
_SAMPLE = 8
_new = ffi.new
_unpack = ffi.unpack
_join = b"".join


@lru_cache(64)
def _splitter(size: int, count: int) -> Callable[[bytes], tuple[bytes, ...]]:
    return Struct(f"{size}s" * count).unpack


def _split(joined: CData, size: int, count: int) -> tuple[bytes, ...]:
    return _splitter(size, count)(_unpack(joined, size * count))


def find_invalid(
    keys: list[bytes], signatures: list[bytes], messages: list[bytes], start: int
) -> list[int]:
    """Return the indices, counted from *start*, of the signatures that are wrong."""
    count = len(keys)
    valid = _new(_VERDICTS, count)
    found = [*map(tables.get, keys, repeat(_NO_TABLE))]
    lib.c25519_ed25519_verify_batch_vartime(
        valid, _join(keys), found, _join(signatures), _join(messages), [*map(len, messages)], count
    )
    verdicts = ffi.buffer(valid)[:]
    # Counting every use would cost a twentieth of the batch, so one key stands for several.
    # A frequent key is soon the one, and then no longer in the list.
    new_keys = [*filterfalse(tables.__contains__, compress(keys, verdicts))]
    for index in range(0, len(new_keys), _SAMPLE):
        if new_keys[index] not in tables:
            count_use(new_keys[index], min(_SAMPLE, len(new_keys) - index))
    if 0 not in verdicts:
        return []
    return [index for index, is_valid in enumerate(verdicts, start) if not is_valid]


def sign(keys: list[CData], messages: list[bytes]) -> Sequence[bytes]:
    """Return each message's signature."""
    count = len(keys)
    signatures = _new(_BYTES, _SIGNATURE_SIZE * count)
    lib.c25519_ed25519_sign_batch(signatures, keys, _join(messages), [*map(len, messages)], count)
    return _split(signatures, _SIGNATURE_SIZE, count)


def exchange(keys: list[CData], peers: list[bytes]) -> Sequence[bytes | None]:
    """Return each shared secret, or None for one that is all zero."""
    count = len(keys)
    joined, agreed = _new(_BYTES, KEY_SIZE * count), _new(_VERDICTS, count)
    lib.c25519_x25519_batch(joined, agreed, keys, _join(peers), count)
    secrets, verdicts = _split(joined, KEY_SIZE, count), ffi.buffer(agreed)[:]
    if 0 not in verdicts:
        return secrets
    return [secret if good else None for secret, good in zip(secrets, verdicts, strict=True)]


def ed25519_keys(seeds: bytes) -> list[_Ed25519PrivateKey]:
    """Return a key for each 32 bytes."""
    expanded = [_new(_EXPANDED_KEY) for _ in range(len(seeds) // KEY_SIZE)]
    lib.c25519_ed25519_expand_batch(expanded, seeds, len(expanded))
    keys = []
    for memory in expanded:
        key = blank(_Ed25519PrivateKey)
        key._expanded = memory
        keys.append(key)
    return keys


def x25519_keys(seeds: bytes) -> list[_X25519PrivateKey]:
    """Return a key for each 32 bytes."""
    count = len(seeds) // KEY_SIZE
    keys = [*map(_generated_key, _splitter(KEY_SIZE, count)(seeds))]
    joined = _new(_BYTES, KEY_SIZE * count)
    lib.c25519_x25519_public_key_batch(joined, [key._scalar for key in keys], count)
    for key, public in zip(keys, _split(joined, KEY_SIZE, count), strict=True):
        key._public = public
    return keys
