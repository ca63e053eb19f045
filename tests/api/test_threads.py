"""Short calls keep the GIL. Longer ones release it while that pays, and survive other threads."""

import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat

import pytest

from curve25519fast import Ed25519PrivateKey, X25519PrivateKey, _key_tables, batch

LONG = 16 * 1024
SEED = bytes(range(32))

needs_gil = pytest.mark.skipif(
    not getattr(sys, "_is_gil_enabled", lambda: True)(), reason="this Python has no GIL"
)


def interrupt(call, action=lambda: None, patience=30.0):
    """Repeat *call* until it lets another thread run *action*, or for *patience* seconds.

    Returns whether that happened, and the last call's result. Forced switches are turned off,
    so the other thread can run only while a call has released the GIL.
    """
    gate = threading.Lock()
    interrupted = False

    def other_thread():
        nonlocal interrupted
        with gate:
            action()
            interrupted = True

    thread = threading.Thread(target=other_thread)
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        with gate:
            thread.start()
        deadline = time.monotonic() + patience
        while True:
            result = call()
            if interrupted or time.monotonic() > deadline:
                return interrupted, result
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def message_call(operation, message):
    key = Ed25519PrivateKey.from_private_bytes(SEED)
    signature = key.sign(message)
    if operation == "sign":
        return lambda: key.sign(message)
    return lambda: key.public_key().verify(signature, message)


def exchange_call():
    key = X25519PrivateKey.from_private_bytes(SEED)
    peer = key.public_key()
    return lambda: key.exchange(peer)


CALLS_WITH_TABLES = {"exchange": exchange_call, "verify": lambda: message_call("verify", b"")}


@needs_gil
def test_loading_keys_keeps_the_gil():
    def call():
        Ed25519PrivateKey.from_private_bytes(SEED).public_key()
        X25519PrivateKey.from_private_bytes(SEED).public_key()

    interrupted, _ = interrupt(call, patience=0.1)

    assert not interrupted


@needs_gil
@pytest.mark.parametrize("operation", ["sign", "verify"])
@pytest.mark.parametrize("kind", [bytes, bytearray])
def test_a_short_message_of_a_frequent_key_keeps_the_gil(operation, kind):
    call = message_call(operation, kind(LONG - 1))
    for _ in range(_key_tables.USES_FOR_SMALL):
        call()

    interrupted, _ = interrupt(call, patience=0.1)

    assert not interrupted


@needs_gil
def test_a_frequent_peer_keeps_the_gil():
    call = exchange_call()
    for _ in range(_key_tables.USES_FOR_PEER + 1):
        call()

    interrupted, _ = interrupt(call, patience=0.1)

    assert not interrupted


@needs_gil
@pytest.mark.parametrize("operation", CALLS_WITH_TABLES)
def test_a_key_without_a_table_lends_the_gil_until_a_thread_is_slow_to_return_it(operation):
    _key_tables.reset(small=0, large=0, peer=0)
    call, calls = CALLS_WITH_TABLES[operation](), []

    def hold_the_gil():
        deadline = time.monotonic() + 0.05
        while time.monotonic() < deadline:
            pass

    assert interrupt(call, hold_the_gil)[0]
    # It lends again in the end, but not for dozens of calls, even under emulation.
    assert interrupt(lambda: calls.append(call()))[0]
    assert len(calls) > 20


@needs_gil
@pytest.mark.parametrize("operation", ["sign", "verify"])
@pytest.mark.parametrize("kind", [bytes, bytearray])
def test_a_long_message_releases_the_gil(operation, kind):
    interrupted, _ = interrupt(message_call(operation, kind(LONG)))

    assert interrupted


@needs_gil
@pytest.mark.parametrize("wrap", [lambda data: data, lambda data: memoryview(data).toreadonly()])
def test_a_message_that_changes_during_signing_is_signed_as_it_was(wrap):
    message = bytearray(1 << 20)
    sign = message_call("sign", wrap(message))
    original_signature = sign()

    def change():
        message[0] = message[-1] = 1

    assert interrupt(sign, change) == (True, original_signature)


@needs_gil
def test_a_message_cannot_be_resized_during_verification_but_can_afterwards():
    message = bytearray(1 << 20)
    refusals = []

    def resize():
        try:
            message.clear()
        except BufferError as error:
            refusals.append(error)

    interrupt(message_call("verify", message), resize)
    resize()

    assert len(refusals) == 1
    assert not message


@needs_gil
def test_a_signature_that_vanishes_during_verification_is_judged_as_it_was():
    key, message = Ed25519PrivateKey.from_private_bytes(SEED), bytes(1 << 20)
    signature = bytearray(key.sign(message))

    outcome = interrupt(lambda: key.public_key().verify(signature, message), signature.clear)

    assert outcome == (True, None)


@needs_gil
@pytest.mark.parametrize("operation", ["verify", "sign", "exchange", "ed25519", "x25519"])
def test_a_batch_releases_the_gil(backend, operation):
    signer, agreer = Ed25519PrivateKey.generate(), X25519PrivateKey.generate()
    call, *arguments = {
        "verify": (batch.verify, [(signer.public_key(), signer.sign(b""), b"")] * 64),
        "sign": (batch.sign, [(signer, b"")] * 64),
        "exchange": (batch.exchange, [(agreer, agreer.public_key())] * 64),
        "ed25519": (batch.generate, Ed25519PrivateKey, 8),  # so few that randomness keeps it
        "x25519": (batch.generate, X25519PrivateKey, 8),
    }[operation]

    interrupted, _ = interrupt(lambda: call(*arguments))

    assert interrupted


def test_threads_that_share_a_key_in_batches_get_their_own_results(backend):
    key = Ed25519PrivateKey.from_private_bytes(SEED)
    jobs = [[b"%d %d" % (job, number) for number in range(300)] for job in range(8)]

    def sign_and_verify(messages):
        signatures = batch.sign((key, message) for message in messages)
        batch.verify(zip(repeat(key.public_key()), signatures, messages))
        return signatures

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(sign_and_verify, jobs)) == [[*map(key.sign, job)] for job in jobs]


def test_threads_that_share_a_key_get_their_own_results():
    key = Ed25519PrivateKey.from_private_bytes(SEED)
    public_key = key.public_key()
    messages = [bytes([number]) * LONG for number in range(200)]

    def sign_and_verify(message):
        signature = key.sign(message)
        public_key.verify(signature, message)
        return signature

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(sign_and_verify, messages)) == list(map(key.sign, messages))


def test_threads_that_exchange_and_verify_get_their_own_results(backend):
    agreer = X25519PrivateKey.from_private_bytes(SEED)

    def work(number):
        seed = bytes([number]) * 32
        signer, peer = (
            kind.from_private_bytes(seed) for kind in (Ed25519PrivateKey, X25519PrivateKey)
        )
        signer.public_key().verify(signer.sign(seed), seed)
        return agreer.exchange(peer.public_key())

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(100))) == list(map(work, range(100)))
