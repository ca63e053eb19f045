"""A message that changes during a call neither reuses a nonce nor causes a crash."""

import mmap
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import pytest

from curve25519fast import Ed25519PrivateKey, InvalidSignature, batch, ed25519

KEY = Ed25519PrivateKey.from_private_bytes(bytes(range(32)))
SIZE = 1 << 16  # long enough to release the GIL
CHANGES = 20
# Only the last byte changes, so there are just two messages.
VERSIONS = [bytes(SIZE - 1) + bytes([last]) for last in (0, 1)]
WRITER = """
import mmap, os, sys, time
memory, parent = mmap.mmap(int(sys.argv[1]), 0), os.getppid()
while os.getppid() == parent:
    memory[-1] ^= 1
    time.sleep(1e-5)
"""
SIGNERS = {
    "sign": KEY.sign,
    "sign_ctx": lambda data: ed25519.sign_ctx(KEY, data, b"context"),
    "batch": lambda data: batch.sign([(KEY, data)])[0],
}


@contextmanager
def changed_by_a_thread(_directory):
    memory, stop = bytearray(SIZE), threading.Event()

    def write():
        while not stop.wait(1e-5):
            memory[-1] ^= 1

    thread = threading.Thread(target=write)
    thread.start()
    try:
        yield memory
    finally:
        stop.set()
        thread.join()


@contextmanager
def changed_by_a_process(directory):
    (directory / "message").write_bytes(bytes(SIZE))
    with open(directory / "message", "r+b") as file:
        command = [sys.executable, "-S", "-c", WRITER, str(file.fileno())]
        with subprocess.Popen(command, pass_fds=[file.fileno()]) as writer:
            try:
                yield mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            finally:
                writer.kill()


@pytest.fixture(scope="module", params=[changed_by_a_thread, changed_by_a_process])
def memory(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("shared")) as memory:
        yield memory


@pytest.fixture(params=["itself", "read-only view"])
def message(request, memory):
    return memory if request.param == "itself" else memoryview(memory).toreadonly()


def results_while_changing(call, message):
    """The results of repeating a call until the message has changed during several of them."""
    results, changes, deadline = set(), 0, time.monotonic() + 300
    while changes < CHANGES:
        assert time.monotonic() < deadline, "the writer has stopped"
        before = message[-1]
        results.add(call(message))
        changes += message[-1] != before
    return results


@pytest.mark.parametrize("name", SIGNERS)
def test_every_signature_is_that_of_one_version_of_the_message(message, name):
    sign = SIGNERS[name]

    assert results_while_changing(sign, message) <= set(map(sign, VERSIONS))


def test_verifying_gives_a_verdict(message):
    public_key, signature = KEY.public_key(), KEY.sign(VERSIONS[0])

    def verify(data):
        with suppress(InvalidSignature):
            public_key.verify(signature, data)
        with suppress(InvalidSignature):
            batch.verify([(public_key, signature, data)])
        with pytest.raises(InvalidSignature):
            ed25519.verify_ctx(public_key, signature, data, b"context")

    results_while_changing(verify, message)
