"""One native call for each chunk of a batch. The caller has checked every type and size.

A chunk of one has nothing to share, and takes the single call, which costs less to set up.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from struct import Struct

from curve25519fast._keys import KEY_SIZE, blank
from curve25519fast._memory import (
    Secret,
    filled_bytes,
    filled_secret,
    join_secrets,
    random_secret,
    split_secret,
)
from curve25519fast._native import ffi, lib
from curve25519fast.ed25519 import _EXPANDED_SIZE, _SIGNATURE_SIZE, _Ed25519PrivateKey
from curve25519fast.x25519 import _X25519PrivateKey

_FLAGS = ffi.typeof("bool[]")
_verify = lib.c25519_ed25519_verify_batch_vartime
_verify_one = lib.c25519_ed25519_verify_vartime
_sign_one = lib.c25519_ed25519_sign
_exchange_one = lib.c25519_x25519
_join = b"".join


@lru_cache(64)
def _splitter(size: int, count: int) -> Callable[[bytes], tuple[bytes, ...]]:
    return Struct(f"{size}s" * count).unpack


def find_invalid(
    keys: list[bytes], signatures: list[bytes], messages: list[bytes], start: int
) -> list[int]:
    """Return the indices, counted from *start*, of the signatures that are wrong."""
    count = len(keys)
    if count == 1:
        return [] if _verify_one(keys[0], signatures[0], messages[0], len(messages[0])) else [start]
    verdicts = filled_bytes(
        count,
        _verify,
        _join(keys),
        _join(signatures),
        _join(messages),
        [*map(len, messages)],
        count,
    )
    if 0 not in verdicts:
        return []
    return [index for index, is_valid in enumerate(verdicts, start) if not is_valid]


def sign(keys: list[Secret], messages: list[bytes]) -> Sequence[bytes]:
    """Return each message's signature."""
    count = len(keys)
    if count == 1:
        return (filled_bytes(_SIGNATURE_SIZE, _sign_one, keys[0], messages[0], len(messages[0])),)
    signatures = filled_bytes(
        _SIGNATURE_SIZE * count,
        lib.c25519_ed25519_sign_batch,
        join_secrets(keys, _EXPANDED_SIZE),
        _join(messages),
        [*map(len, messages)],
        count,
    )
    return _splitter(_SIGNATURE_SIZE, count)(signatures)


def exchange(keys: list[Secret], peers: list[bytes], owners: list[int]) -> Sequence[bytes | None]:
    """Return each shared secret, or None for one that is all zero."""
    count = len(keys)
    if count == 1:
        return (filled_bytes(KEY_SIZE, _exchange_one, keys[0], peers[0], owners[0]) or None,)
    agreed = ffi.new(_FLAGS, count)
    secrets = _splitter(KEY_SIZE, count)(
        filled_secret(
            KEY_SIZE * count,
            lib.c25519_x25519_batch,
            agreed,
            join_secrets(keys, KEY_SIZE),
            _join(peers),
            owners,
            count,
        )
    )
    flags = ffi.unpack(agreed, count)
    if all(flags):
        return secrets
    return [secret if good else None for secret, good in zip(secrets, flags, strict=True)]


def ed25519_keys(count: int) -> list[_Ed25519PrivateKey]:
    """Return new keys."""
    seeds = random_secret(KEY_SIZE * count)
    joined = filled_secret(_EXPANDED_SIZE * count, lib.c25519_ed25519_expand_batch, seeds, count)
    keys = []
    for seed, expanded in zip(
        split_secret(seeds, KEY_SIZE), split_secret(joined, _EXPANDED_SIZE), strict=True
    ):
        key = blank(_Ed25519PrivateKey)
        key._secret, key._expanded = seed, expanded
        keys.append(key)
    return keys


def x25519_keys(count: int) -> list[_X25519PrivateKey]:
    """Return new keys."""
    scalars = random_secret(KEY_SIZE * count)
    lib.c25519_x25519_clamp(scalars, count)
    publics = filled_bytes(KEY_SIZE * count, lib.c25519_x25519_public_key_batch, scalars, count)
    keys = []
    for scalar, public in zip(
        split_secret(scalars, KEY_SIZE), _splitter(KEY_SIZE, count)(publics), strict=True
    ):
        key = blank(_X25519PrivateKey)
        key._secret, key._public = scalar, public
        keys.append(key)
    return keys
