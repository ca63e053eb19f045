"""What is timed: random inputs for each operation, with cryptography's answers."""

import os
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import jwt
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

SHORT, MEBIBYTE = 32, 2**20


class Sample(NamedTuple):
    arguments: tuple
    answer: object


class Workload(NamedTuple):
    method: str  # The contenders' method that takes a sample's arguments.
    make_samples: Callable[[int], list[Sample]]
    rounds: int = 40
    calls_per_round: int = 32
    beside_busy_thread: bool = False

    def samples(self):
        """Return a different sample for each call of each round."""
        return self.make_samples(self.rounds * self.calls_per_round)


def _public_bytes(key):
    return key.public_key().public_bytes_raw()


def _exchanges(count):
    keys = [X25519PrivateKey.generate() for _ in range(count + 1)]
    return [
        Sample((key.private_bytes_raw(), _public_bytes(peer)), key.exchange(peer.public_key()))
        for key, peer in pairwise(keys)
    ]


def _exchanges_with_one_peer(count):
    peer = X25519PrivateKey.generate().public_key()
    keys = (X25519PrivateKey.generate() for _ in range(count))
    return [
        Sample((k.private_bytes_raw(), peer.public_bytes_raw()), k.exchange(peer)) for k in keys
    ]


def _key_generations(key_class):
    def make(count):
        keys = (key_class.generate() for _ in range(count))
        return [Sample((key.private_bytes_raw(),), _public_bytes(key)) for key in keys]

    return make


def _signings(length):
    def make(count):
        key = Ed25519PrivateKey.generate()
        messages = (os.urandom(length) for _ in range(count))
        return [Sample((key.private_bytes_raw(), data), key.sign(data)) for data in messages]

    return make


def _verifications(length):
    def make(count):
        key = Ed25519PrivateKey.generate()
        messages = (os.urandom(length) for _ in range(count))
        return [Sample((_public_bytes(key), key.sign(data), data), True) for data in messages]

    return make


def _verifications_with_new_keys(count):
    # Each backend sees each key once, which is far too seldom for the key to earn a table.
    return [_verifications(SHORT)(1)[0] for _ in range(count)]


def _tokens(count):
    key = Ed25519PrivateKey.generate()
    for _ in range(count):
        claims = {"sub": os.urandom(16).hex(), "scope": "read write", "exp": 2**32}
        yield key, claims, jwt.encode(claims, jwt.Key.load(key, "EdDSA"), "EdDSA")


def _token_encodings(count):
    return [
        Sample((key.private_bytes_raw(), claims), token) for key, claims, token in _tokens(count)
    ]


def _token_decodings(count):
    return [Sample((_public_bytes(key), token), claims) for key, claims, token in _tokens(count)]


WORKLOADS = {
    "exchange": Workload("exchange", _exchanges),
    "x_keygen": Workload("x_keygen", _key_generations(X25519PrivateKey)),
    "ed_keygen": Workload("ed_keygen", _key_generations(Ed25519PrivateKey)),
    "sign": Workload("sign", _signings(SHORT)),
    "verify_new": Workload("verify_new", _verifications_with_new_keys),
    "verify_reused": Workload("verify", _verifications(SHORT)),
    "exchange_reused": Workload("exchange_reused", _exchanges_with_one_peer),
    "sign_1mib": Workload("sign", _signings(MEBIBYTE), rounds=16, calls_per_round=1),
    "verify_1mib": Workload("verify", _verifications(MEBIBYTE), rounds=16, calls_per_round=1),
    "exchange_busy": Workload("exchange", _exchanges, beside_busy_thread=True),
    "jwt_encode": Workload("jwt_encode", _token_encodings),
    "jwt_decode": Workload("jwt_decode", _token_decodings),
}
