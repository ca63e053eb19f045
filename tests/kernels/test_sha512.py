"""SHA-512 agrees with hashlib however the message is cut."""

import hashlib
import random

from internals import ffi, symbol

MESSAGE = random.Random(512).randbytes(700)


def digests(kernels, *inputs):
    """Each input is up to four pieces, which fill the last places."""
    inputs = [[b""] * (4 - len(pieces)) + list(pieces) for pieces in inputs]
    buffers = [[ffi.from_buffer("uint8_t[]", piece) for piece in pieces] for pieces in inputs]
    spans = [[[(piece, len(piece)) for piece in pieces]] for pieces in buffers]
    result = ffi.new("uint8_t[][64]", len(inputs))
    symbol("c25519_sha512")(kernels, result, ffi.new("hash_input[]", spans), len(inputs))
    return [bytes(one) for one in result]


def digest(kernels, *pieces):
    return digests(kernels, pieces)[0]


def test_messages_side_by_side_end_at_their_own_lengths(kernels):
    rng = random.Random(8)

    for count in [*range(1, 18)] * 10:
        messages = [
            rng.randbytes(rng.choice([0, 111, 112, 128, 239, 240, 700])) for _ in range(count)
        ]

        assert digests(kernels, *((m[:100], m[100:]) for m in messages)) == [
            hashlib.sha512(m).digest() for m in messages
        ]


def test_every_length_up_to_five_blocks(kernels):
    for length in range(len(MESSAGE)):
        assert digest(kernels, MESSAGE[:length]) == hashlib.sha512(MESSAGE[:length]).digest()


def test_every_cut(kernels):
    for cut in range(len(MESSAGE)):
        pieces = MESSAGE[: cut // 3], MESSAGE[cut // 3 : cut], MESSAGE[cut:]

        assert digest(kernels, *pieces) == hashlib.sha512(MESSAGE).digest()
