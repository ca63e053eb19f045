"""Arguments are accepted and refused as cryptography does it."""

import array
import ctypes
import mmap
import sys

import pytest
from cryptography.exceptions import InvalidSignature

from curve25519fast._native import ffi
from libraries import OURS, SEED, THEIRS, each_class, each_library, each_recent_library, raw_bytes
from lying import bytes_claiming

LyingBytes = bytes_claiming(32)


class HasBytesMethod:
    def __bytes__(self):
        return SEED


def mapped(data):
    memory = mmap.mmap(-1, len(data))
    memory.write(data)
    return memory


def released_view():
    with memoryview(SEED) as view:
        return view


BUFFERS = {
    "bytes subclass": LyingBytes,
    "bytearray": bytearray,
    "mmap": mapped,
    "array": lambda data: array.array("B", data),
    "cffi": lambda data: ffi.buffer(ffi.from_buffer(data)),
    "view": memoryview,
    "view with offset": lambda data: memoryview(b"x" + data)[1:],
    "view of characters": lambda data: memoryview(data).cast("c"),
    "view in two dimensions": lambda data: memoryview(data).cast("B", [2, len(data) // 2]),
}
NOT_BYTE_BUFFERS = {
    "str": "x" * 32,
    "None": None,
    "int": 32,
    "list": list(SEED),
    "__bytes__": HasBytesMethod(),
    "signed array": array.array("b", SEED),
    "wide array": array.array("I", SEED),
    "wide view": memoryview(SEED).cast("I"),
    "wide strided view": memoryview(SEED * 2).cast("I")[::2],
    "scalar view": memoryview(b"x").cast("B", []),
    "released view": released_view(),
    "ctypes": (ctypes.c_ubyte * 32)(),
}
# The name of the parameter, and a call that passes a value for it.
BUFFER_PARAMETERS = {
    "Ed25519 seed": ("data", lambda library, value: library.load("Ed25519PrivateKey", value)),
    "X25519 scalar": ("data", lambda library, value: library.load("X25519PrivateKey", value)),
    "message to sign": ("data", lambda library, value: signer(library).sign(value)),
    "signature": ("signature", lambda library, value: verifier(library).verify(value, b"")),
    # The empty signature shows that a wrong type is reported before a wrong length.
    "signed message": ("data", lambda library, value: verifier(library).verify(b"", value)),
}


def each(names, cases):
    return pytest.mark.parametrize(names, cases.values(), ids=list(cases))


def signer(library):
    return library.key("Ed25519PrivateKey")


def verifier(library):
    return library.key("Ed25519PublicKey")


@each_class
@each("make", BUFFERS)
def test_keys_load_from_any_byte_buffer(name, make):
    assert raw_bytes(OURS.load(name, make(SEED))) == SEED


@each_recent_library
@each("make", BUFFERS)
def test_messages_and_signatures_may_be_any_byte_buffer(library, make):
    message = b"six by"
    signature = signer(THEIRS).sign(message)

    assert signer(library).sign(make(message)) == signature
    assert verifier(library).verify(make(signature), make(message)) is None
    with pytest.raises(InvalidSignature):
        verifier(library).verify(make(signature), make(message.upper()))


@each_library
def test_an_empty_buffer_is_the_empty_message(library):
    signature = signer(THEIRS).sign(b"")

    assert signer(library).sign(bytearray()) == signature
    assert verifier(library).verify(signature, bytearray()) is None


@each_recent_library
@each("parameter, call", BUFFER_PARAMETERS)
@each("value", NOT_BYTE_BUFFERS)
def test_anything_but_a_byte_buffer_is_a_type_error(library, parameter, call, value):
    with pytest.raises(TypeError) as error:
        call(library, value)

    hint = "\nDid you mean to pass a bytestring instead?" if isinstance(value, str) else ""
    assert str(error.value) == f'Cannot convert "{type(value)}" instance to a buffer.{hint}'
    if sys.version_info >= (3, 11):
        assert error.value.__notes__ == [f"while processing '{parameter}'"]


@each_library
@pytest.mark.parametrize("name", ["Ed25519PublicKey", "X25519PublicKey"])
@each("value", NOT_BYTE_BUFFERS)
def test_a_public_key_from_anything_but_a_byte_buffer_is_a_type_error(library, name, value):
    with pytest.raises(TypeError):
        library.load(name, value)


@each_recent_library
@each("parameter, call", BUFFER_PARAMETERS)
@each("view", {"strided": memoryview(SEED * 2)[::2], "reversed": memoryview(SEED)[::-1]})
def test_a_view_with_gaps_is_a_buffer_error(library, parameter, call, view):
    with pytest.raises(BufferError, match=r"^Buffer is not contiguous\."):
        call(library, view)


@each_library
@each_class
@pytest.mark.parametrize("length", [0, 1, 31, 33, 64])
@pytest.mark.parametrize("kind", [bytes, LyingBytes])
def test_a_key_of_the_wrong_length_is_a_value_error(library, name, length, kind):
    algorithm, half = name.removesuffix("Key").lower().split("25519")
    message = f"^An {algorithm.title()}25519 {half} key is 32 bytes long"

    with pytest.raises(ValueError, match=message):
        library.load(name, kind(length))


@each_library
@pytest.mark.parametrize("length", [0, 63, 65, 128])
def test_a_signature_of_the_wrong_length_is_invalid(library, length):
    signature = (signer(library).sign(b"message") * 2)[:length]

    key = verifier(library)

    with pytest.raises(InvalidSignature) as error:
        key.verify(signature, b"message")

    is_ours = type(key).__module__.startswith("curve25519fast")
    ours = (f"An Ed25519 signature is 64 bytes long, not {length}",)
    assert error.value.args == (ours if is_ours else ())


@each_library
def test_a_key_off_the_curve_loads_but_verifies_nothing(library):
    raw = (2).to_bytes(32, "little")
    key = library.load("Ed25519PublicKey", raw)

    assert key.public_bytes_raw() == raw
    with pytest.raises(InvalidSignature):
        key.verify(bytes(64), b"")


@each_recent_library
def test_exchange_takes_only_an_x25519_public_key(library):
    key = library.key("X25519PrivateKey")

    with pytest.raises(TypeError, match=r"^'bytes' object is not an instance of 'X25519PublicKey'"):
        key.exchange(SEED)
    for peer in (None, key, verifier(library)):
        with pytest.raises(TypeError):
            key.exchange(peer)


@each_library
def test_an_all_zero_secret_is_a_value_error(library):
    peer = library.load("X25519PublicKey", bytes(32))

    with pytest.raises(ValueError, match=r"^Error computing shared key\.$"):
        library.key("X25519PrivateKey").exchange(peer)


@each_library
def test_a_peer_keeps_its_high_bit_but_exchange_ignores_it(library):
    key = library.key("X25519PrivateKey")
    raw = SEED[:31] + bytes([SEED[31] | 0x80])
    plain, marked = library.load("X25519PublicKey", SEED), library.load("X25519PublicKey", raw)

    assert marked.public_bytes_raw() == raw
    assert marked != plain
    assert key.exchange(marked) == key.exchange(plain)


@each_library
def test_a_loaded_x25519_key_stays_unclamped(library):
    key = library.load("X25519PrivateKey", b"\xff" * 32)
    key.exchange(key.public_key())

    assert key.private_bytes_raw() == b"\xff" * 32


@each_library
def test_a_generated_x25519_key_is_clamped_and_otherwise_random(library):
    ever_set, always_set = 0, -1
    for _ in range(100):
        raw = library.cls("X25519PrivateKey").generate().private_bytes_raw()
        ever_set |= int.from_bytes(raw, "little")
        always_set &= int.from_bytes(raw, "little")

    assert ever_set == 2**255 - 8
    assert always_set == 2**254


@each_class
def test_a_key_does_not_change_with_the_buffer_it_came_from(name):
    source = bytearray(SEED)
    key = OURS.load(name, source)
    source.clear()

    assert raw_bytes(key) == SEED
