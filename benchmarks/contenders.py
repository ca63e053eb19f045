"""Who is timed. Each method prepares one call, outside the timing, and returns it unmade.

Key generation goes from 32 private bytes to 32 public bytes. `verify_new` includes loading the
key, and every other operation starts from loaded keys.
"""

import ctypes
import re
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import jwt
from cryptography.hazmat.primitives.asymmetric import ed25519, x25519
from nacl import bindings as sodium

import curve25519fast


class Call(NamedTuple):
    run: Callable[[], object]
    # Turns what `run` returned into the workload's form of answer, outside the timing.
    to_answer: Callable[[object], object] = lambda result: result


def _returned_none(result):
    return result is None


@lru_cache(1)
def _jwt_key(load, data):
    return jwt.Key.load(load(data), "EdDSA")


class KeyClasses:
    """This library or cryptography, through the public key classes."""

    def __init__(self, classes):
        self._x_private = classes.X25519PrivateKey.from_private_bytes
        self._x_public = classes.X25519PublicKey.from_public_bytes
        self._ed_private = classes.Ed25519PrivateKey.from_private_bytes
        self._ed_public = classes.Ed25519PublicKey.from_public_bytes
        self._recipient = lru_cache(1)(self._x_public)
        self._signer = lru_cache(1)(self._ed_private)
        self._verifier = lru_cache(1)(self._ed_public)

    def exchange(self, private_key, peer):
        return Call(partial(self._x_private(private_key).exchange, self._x_public(peer)))

    def exchange_reused(self, private_key, peer):
        return Call(partial(self._x_private(private_key).exchange, self._recipient(peer)))

    def x_keygen(self, private_key):
        return Call(lambda: self._x_private(private_key).public_key().public_bytes_raw())

    def ed_keygen(self, seed):
        return Call(lambda: self._ed_private(seed).public_key().public_bytes_raw())

    def sign(self, seed, message):
        return Call(partial(self._signer(seed).sign, message))

    def verify(self, public_key, signature, message):
        return Call(partial(self._verifier(public_key).verify, signature, message), _returned_none)

    def verify_new(self, public_key, signature, message):
        return Call(lambda: self._ed_public(public_key).verify(signature, message), _returned_none)

    def jwt_encode(self, seed, claims):
        return Call(partial(jwt.encode, claims, _jwt_key(self._signer, seed), "EdDSA"))

    def jwt_decode(self, public_key, token):
        return Call(partial(jwt.decode, token, _jwt_key(self._verifier, public_key), ["EdDSA"]))


class PyNaCl:
    """libsodium, through PyNaCl's thinnest layer."""

    def exchange(self, private_key, peer):
        return Call(partial(sodium.crypto_scalarmult, private_key, peer))

    exchange_reused = exchange

    def x_keygen(self, private_key):
        return Call(partial(sodium.crypto_scalarmult_base, private_key))

    def ed_keygen(self, seed):
        return Call(partial(sodium.crypto_sign_seed_keypair, seed), lambda pair: pair[0])

    def sign(self, seed, message):
        _, keypair = sodium.crypto_sign_seed_keypair(seed)
        return Call(partial(sodium.crypto_sign, message, keypair), lambda signed: signed[:64])

    def verify(self, public_key, signature, message):
        run = partial(sodium.crypto_sign_open, signature + message, public_key)
        return Call(run, lambda opened: opened == message)

    verify_new = verify


class AwsLc:
    """Bare C calls that keep the GIL and write to buffers made in advance."""

    def __init__(self, path):
        self._library = ctypes.PyDLL(str(path))
        # The crate puts its version in the file's name and before every symbol.
        self._prefix = re.match(r"lib(aws_lc_[\d_]+)crypto", path.name)[1]

    def _bind(self, name, *arguments):
        return partial(getattr(self._library, self._prefix + name), *arguments)

    def _writing(self, size, name, *arguments):
        output = ctypes.create_string_buffer(size)
        return Call(self._bind(name, output, *arguments), lambda _: output.raw)

    def exchange(self, private_key, peer):
        return self._writing(32, "X25519", private_key, peer)

    exchange_reused = exchange

    def x_keygen(self, private_key):
        return self._writing(32, "X25519_public_from_private", private_key)

    def ed_keygen(self, seed):
        keypair = ctypes.create_string_buffer(64)
        return self._writing(32, "ED25519_keypair_from_seed", keypair, seed)

    def sign(self, seed, message):
        keygen = self.ed_keygen(seed)
        keypair = seed + keygen.to_answer(keygen.run())
        return self._writing(64, "ED25519_sign", message, ctypes.c_size_t(len(message)), keypair)

    def verify(self, public_key, signature, message):
        length = ctypes.c_size_t(len(message))
        return Call(self._bind("ED25519_verify", message, length, signature, public_key), bool)

    verify_new = verify


def _peers():
    peers = {
        "cryptography": KeyClasses(SimpleNamespace(**vars(ed25519) | vars(x25519))),
        "PyNaCl": PyNaCl(),
    }
    target = Path(__file__).parent / "aws-lc" / "target"
    built = [*target.rglob("libaws_lc_*_crypto.so"), *target.rglob("libaws_lc_*_crypto.dylib")]
    if built:
        peers["AWS-LC"] = AwsLc(max(built, key=lambda path: path.stat().st_mtime))
    return peers


BACKENDS = dict.fromkeys(curve25519fast.available_backends(), KeyClasses(curve25519fast))
PEERS = _peers()
CONTENDERS = BACKENDS | PEERS
