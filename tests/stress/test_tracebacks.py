"""Wherever a call fails or is interrupted, no frame of its traceback holds a secret."""

import hashlib
from contextlib import nullcontext, suppress
from random import Random

import nacl.bindings
import pytest
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    NoEncryption,
    PrivateFormat,
)

from core_calls import installed
from curve25519fast import Ed25519PrivateKey, X25519PrivateKey, batch, convert, ed25519
from curve25519fast.serialization import load_der_private_key, load_ssh_private_key
from interruption import interruptions

SEED, PASSWORD = Random(1).randbytes(32), b"the right password"
SIGNER = convert.to_cryptography(Ed25519PrivateKey.from_private_bytes(SEED))
AGREER = convert.to_cryptography(X25519PrivateKey.from_private_bytes(SEED))
PEER, DIGEST = AGREER.public_key(), hashlib.sha512(SEED).digest()
PLAIN = SIGNER.private_bytes(Encoding.DER, PrivateFormat.PKCS8, NoEncryption())
LOCKED = SIGNER.private_bytes(Encoding.DER, PrivateFormat.PKCS8, BestAvailableEncryption(PASSWORD))
OPENSSH = Encoding.PEM, PrivateFormat.OpenSSH, NoEncryption()
SECRETS = [SEED[1:31], DIGEST[1:31], DIGEST[32:], PASSWORD[1:], AGREER.exchange(PEER)]


def our_signer():
    return Ed25519PrivateKey.from_private_bytes(SEED)


CALLS = {
    "sign": lambda: (our_signer().sign(b""), SIGNER.sign(b"")),
    "public_key": lambda: our_signer().public_key(),
    "exchange": lambda: (convert.from_cryptography(AGREER).exchange(PEER), AGREER.exchange(PEER)),
    "variants": lambda: (ed25519.sign_ctx(SIGNER, b"", b"c"), ed25519.sign_ph(SIGNER, bytes(64))),
    "batches": lambda: (batch.sign([(SIGNER, b"")]), batch.exchange([(AGREER, PEER)])),
    "load": lambda: load_der_private_key(LOCKED, PASSWORD),
    "export": lambda: convert.to_cryptography(our_signer()).private_bytes(
        Encoding.DER, PrivateFormat.PKCS8, NoEncryption()
    ),
    "export as OpenSSH": lambda: our_signer().private_bytes(*OPENSSH),
    "to_x25519": lambda: convert.to_x25519(SIGNER),
    "nacl": lambda: convert.from_nacl_secret_key(convert.to_nacl_secret_key(SIGNER)),
}
FAILURES = {
    "wrong size": lambda: Ed25519PrivateKey.from_private_bytes(SEED + b"\n"),
    "a private key as a public one": lambda: ed25519.Ed25519PublicKey.from_public_bytes(PLAIN),
    "wrong public half": lambda: convert.from_nacl_secret_key(SEED + bytes(32)),
    "wrong password": lambda: load_der_private_key(LOCKED, b"T" + PASSWORD[1:]),
    "a seed as a file": lambda: load_ssh_private_key(SEED, PASSWORD),
    "damaged file": lambda: load_der_private_key(PLAIN[:-1], None),
    "mutable password": lambda: load_ssh_private_key(b"", bytearray(PASSWORD)),
    "a seed for to_x25519": lambda: convert.to_x25519(SEED),
    "a seed for to_nacl_secret_key": lambda: convert.to_nacl_secret_key(SEED),
    "a seed for from_cryptography": lambda: convert.from_cryptography(SEED),
    "malformed item": lambda: batch.exchange([(AGREER, PEER)] * 300 + [None]),
}


def holds_a_secret(value):
    if isinstance(value, list | tuple):
        return any(map(holds_a_secret, value))
    is_buffer = isinstance(value, bytes | bytearray | memoryview)
    return is_buffer and any(secret in bytes(value) for secret in SECRETS)


def secret_locals(error):
    found, traceback = [], error.__traceback__
    while traceback:
        frame, traceback = traceback.tb_frame, traceback.tb_next
        found += [name for name, value in frame.f_locals.items() if holds_a_secret(value)]
    return found + (secret_locals(error.__context__) if error.__context__ else [])


@pytest.mark.parametrize("context", [nullcontext, installed])
@pytest.mark.parametrize("name", CALLS)
def test_an_interruption_at_any_step_shows_no_secret(name, context):
    with context():
        assert [found for e in interruptions(CALLS[name]) for found in secret_locals(e)] == []


def test_an_interruption_of_pynacls_replacements_shows_no_secret():
    def call():
        nacl.bindings.crypto_sign(b"", nacl.bindings.crypto_sign_seed_keypair(SEED)[1])

    with installed():
        assert [found for e in interruptions(call) for found in secret_locals(e)] == []


@pytest.mark.parametrize("name", FAILURES)
def test_a_failure_shows_no_secret(name):
    with pytest.raises((TypeError, ValueError)) as caught:
        FAILURES[name]()

    assert secret_locals(caught.value) == []


@pytest.mark.parametrize("name", ["wrong size", "a seed as a file", "a seed for to_x25519"])
def test_an_interrupted_failure_shows_no_secret(name):
    def attempt():
        with suppress(TypeError, ValueError):
            FAILURES[name]()

    assert [found for e in interruptions(attempt) for found in secret_locals(e)] == []


def test_a_secret_among_the_locals_is_seen():
    def careless(seed):
        raise ValueError

    with pytest.raises(ValueError) as caught:
        careless(SEED)

    assert secret_locals(caught.value) == ["seed"]
