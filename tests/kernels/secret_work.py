"""Each kind of secret operation, and a way to look at the CPU's state in the middle of one."""

from contextlib import contextmanager

from curve25519fast import Ed25519PrivateKey, X25519PrivateKey
from curve25519fast._native import lib
from internals import ffi, symbol

SECRET = bytes(range(32))
SIGNER, AGREER = (key.from_private_bytes(SECRET) for key in (Ed25519PrivateKey, X25519PrivateKey))
PEER = AGREER.public_key()
SECRET_WORK = {
    "x25519_public_key": lambda: X25519PrivateKey.from_private_bytes(SECRET).public_key(),
    "exchange": lambda: AGREER.exchange(PEER),
    "refused_exchange": lambda: lib.c25519_x25519(ffi.new("uint8_t[32]"), SECRET, bytes(32), 0),
    "ed25519_public_key": lambda: Ed25519PrivateKey.from_private_bytes(SECRET).public_key(),
    "sign": lambda: SIGNER.sign(b"message"),
}


@contextmanager
def watching_kernels(read):
    """Gives a list that gets the result of read() whenever an operation hashes or inverts."""
    seen = []

    def watched(kernel):
        def call(*arguments):
            seen.append(read())
            kernel(*arguments)

        return ffi.callback(ffi.typeof(kernel), call)

    # Not c25519_backend(), whose wrappers in the checked build would then call themselves.
    selected = symbol("selected", "const backend **")
    kernels = selected[0]
    spy = ffi.new("backend *", kernels[0])
    callbacks = watched(kernels.sha512_blocks), watched(kernels.fe_invert)
    spy.sha512_blocks, spy.fe_invert = callbacks
    selected[0] = spy
    try:
        yield seen
    finally:
        selected[0] = kernels
