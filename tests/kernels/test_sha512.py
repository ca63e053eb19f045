"""SHA-512 agrees with hashlib however the message is cut."""

import hashlib
import random

from internals import ffi, symbol

MESSAGE = random.Random(512).randbytes(700)


def digest(kernels, *pieces):
    state, result = ffi.new("sha512 *"), ffi.new("uint8_t[64]")
    symbol("c25519_sha512_start")(state, kernels)
    for piece in pieces:
        symbol("c25519_sha512_update")(state, piece, len(piece))
    symbol("c25519_sha512_finish")(state, result)
    return bytes(result)


def test_every_length_up_to_five_blocks(kernels):
    for length in range(len(MESSAGE)):
        assert digest(kernels, MESSAGE[:length]) == hashlib.sha512(MESSAGE[:length]).digest()


def test_every_cut(kernels):
    for cut in range(len(MESSAGE)):
        pieces = MESSAGE[: cut // 3], MESSAGE[cut // 3 : cut], MESSAGE[cut:]

        assert digest(kernels, *pieces) == hashlib.sha512(MESSAGE).digest()
