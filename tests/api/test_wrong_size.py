"""A raw key of the wrong size gets cryptography's message, its size and a cause."""

import base64

import pytest
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

from curve25519fast import (
    Ed25519PrivateKey,
    Ed25519PublicKey,
    InvalidSignature,
    X25519PrivateKey,
    X25519PublicKey,
    convert,
    ed25519,
)

FACTORIES = {
    "Ed25519 private": Ed25519PrivateKey.from_private_bytes,
    "Ed25519 public": Ed25519PublicKey.from_public_bytes,
    "X25519 private": X25519PrivateKey.from_private_bytes,
    "X25519 public": X25519PublicKey.from_public_bytes,
}


def forms(seed):
    """One key in many forms, each under the name of the function that reads it."""
    key = Ed25519PrivateKey.from_private_bytes(seed)
    public, plain = key.public_key(), NoEncryption()
    return {
        "from_nacl_secret_key": seed + public.public_bytes_raw(),
        "load_der_private_key": key.private_bytes(Encoding.DER, PrivateFormat.PKCS8, plain),
        "load_pem_private_key": key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, plain),
        "load_ssh_private_key": key.private_bytes(Encoding.PEM, PrivateFormat.OpenSSH, plain),
        "load_der_public_key": public.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo),
        "load_pem_public_key": public.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
        "load_ssh_public_key": public.public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH),
        "unhexlify": seed.hex().encode(),
        "urlsafe_b64decode": base64.b64encode(seed),
    }


FORMS, OTHER_FORMS = forms(bytes(range(32))), forms(bytes(range(100, 132)))


def message(kind, data):
    with pytest.raises(ValueError, match=f"^An {kind} key is 32 bytes long") as error:
        FACTORIES[kind](data)
    return str(error.value)


@pytest.mark.parametrize("kind", FACTORIES)
@pytest.mark.parametrize("function", FORMS)
def test_the_hint_names_the_function_and_is_the_same_for_any_key(kind, function):
    hinted = message(kind, FORMS[function])

    assert f".{function}()" in hinted
    assert hinted == message(kind, bytearray(OTHER_FORMS[function]))


@pytest.mark.parametrize("kind", FACTORIES)
@pytest.mark.parametrize("length", [31, 33, 44, 48, 64])
def test_a_length_alone_gives_no_hint(kind, length):
    data = bytes(range(128, 128 + length))

    assert message(kind, data) == f"An {kind} key is 32 bytes long, not {length}."


SEED = bytes(range(200, 232))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (SEED + b"\n", "ends in a newline"),
        (SEED + b"\r\n", "ends in a newline"),
        (b"0x" + SEED.hex().encode() + b"\n", "hexadecimal"),
        (base64.urlsafe_b64encode(SEED).rstrip(b"="), "base64"),
        (base64.b64encode(FORMS["load_der_private_key"]), "base64"),
        (base64.b64encode(b"\xff" + SEED[1:]), "base64"),
        (b"/etc/service/signing.key", "a path"),
        (b"correct horse battery staple", "is text"),
    ],
)
def test_the_cause_comes_from_the_content(data, cause):
    assert cause in message("Ed25519 private", data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SEED, "not 32. For a 32-byte seed"),
        (SEED.hex().encode(), "hexadecimal"),
        (SEED * 2, "does not match its seed. An expanded key"),
        (FORMS["from_nacl_secret_key"] + b"\n", "not 65. The data ends in a newline"),
    ],
)
def test_a_wrong_nacl_secret_key_gets_its_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        convert.from_nacl_secret_key(data)


@pytest.mark.parametrize("length", [0, 63, 65, 128])
@pytest.mark.parametrize(
    "verify",
    [
        lambda key, *arguments: key.verify(*arguments),
        ed25519.verify_strict,
        ed25519.verify_ph,
        lambda *arguments: ed25519.verify_ctx(*arguments, b"context"),
    ],
)
def test_a_signature_of_the_wrong_size_says_so(verify, length):
    key = Ed25519PrivateKey.generate().public_key()

    with pytest.raises(InvalidSignature, match=f"is 64 bytes long, not {length}$"):
        verify(key, bytes(length), bytes(64))
