"""The loaders give cryptography's verdicts and keys, in our classes where we have them."""

import codecs
import inspect
from pathlib import Path

import cryptography_vectors
import pytest
from cryptography.hazmat.primitives import serialization as theirs
from cryptography.hazmat.primitives.asymmetric import ed25519, x25519
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from curve25519fast import serialization as ours
from new_process import WITHOUT_CRYPTOGRAPHY, run_code

VECTORS = Path(cryptography_vectors.__file__).parent / "asymmetric"
FILES = {
    f"{folder}/{folder.lower()}-{stem}.{suffix}": (f"load_{suffix}_{half}_key", *password)
    for folder in ("Ed25519", "X25519")
    for suffix in ("pem", "der")
    for stem, half, *password in [
        ("pkcs8", "private", None),
        ("pkcs8-enc", "private", b"password"),
        ("pub", "public"),
    ]
} | {
    "OpenSSH/ed25519-nopsw.key": ("load_ssh_private_key", None),
    "OpenSSH/ed25519-nopsw.key.pub": ("load_ssh_public_key",),
    "OpenSSH/ed25519-nopsw.key-cert.pub": ("load_ssh_public_key",),
    "OpenSSH/ecdsa-nopsw.key": ("load_ssh_private_key", None),
    "OpenSSH/rsa-nopsw.key.pub": ("load_ssh_public_key",),
    "Ed448/ed448-pkcs8.pem": ("load_pem_private_key", None),
    "X448/x448-pkcs8.der": ("load_der_private_key", None),
    "Ed448/ed448-pub.der": ("load_der_public_key",),
    "X448/x448-pub.pem": ("load_pem_public_key",),
}
SAVED_FORMS = {
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "byte-order mark": lambda data: codecs.BOM_UTF8 + data,
    "notepad": lambda data: codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n"),
    "blank lines": lambda data: b"\n\n" + data + b"\n\n",
    "text around": lambda data: "Clé de test\n".encode() + data + b"\nRotate yearly.\n",
    "no final newline": lambda data: data.rstrip(b"\n"),
    "cut short": lambda data: data[: len(data) // 2],
    "empty": lambda data: b"",
    "bytearray": bytearray,
    "str": lambda data: data.decode("latin-1"),
}
OUR_KINDS = (
    ed25519.Ed25519PrivateKey,
    ed25519.Ed25519PublicKey,
    x25519.X25519PrivateKey,
    x25519.X25519PublicKey,
)


def outcome(module, loader, *arguments):
    """Return the key's bytes, or the exception."""
    try:
        key = getattr(module, loader)(*arguments)
    except Exception as error:
        return type(error), str(error.args[0])
    is_ours = type(key).__module__.startswith("curve25519fast")
    assert is_ours == (module is ours and isinstance(key, OUR_KINDS))
    secret = key.private_bytes_raw() if hasattr(key, "private_bytes_raw") else b""
    public = key.public_key() if "private" in loader else key
    return secret + public.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)


def agreed_outcome(*call):
    result, expected = outcome(ours, *call), outcome(theirs, *call)
    if type(result) is type(expected) is tuple:  # ours adds the cause, and quotes no data
        assert result[0] is expected[0]
        assert result[1].endswith(expected[1].partition(": b'")[0])
    else:
        assert result == expected
    return result


@pytest.mark.parametrize("name", FILES)
def test_25519_keys_load_as_ours_and_others_pass_through(backend, name):
    loader, *password = FILES[name]

    assert type(agreed_outcome(loader, (VECTORS / name).read_bytes(), *password)) is bytes


@pytest.mark.parametrize("name", [name for name in FILES if "25519" in name])
def test_files_as_users_save_them_get_cryptographys_verdict(name):
    (loader, *password), data = FILES[name], (VECTORS / name).read_bytes()

    key = outcome(ours, loader, data, *password)

    for form, save in SAVED_FORMS.items():
        if name.endswith(".pub") and form in ("byte-order mark", "notepad", "blank lines"):
            assert outcome(ours, loader, save(data)) == key  # where cryptography refuses
        else:
            result = agreed_outcome(loader, save(data), *password)
            if name.endswith(".pem") and form in ("crlf", "blank lines", "text around"):
                assert result == key


@pytest.mark.parametrize("password", [None, b"", b"wrong", "password", b"password"], ids=repr)
@pytest.mark.parametrize(
    "loader, name",
    [
        ("load_pem_private_key", "Ed25519/ed25519-pkcs8.pem"),
        ("load_pem_private_key", "Ed25519/ed25519-pkcs8-enc.pem"),
        ("load_der_private_key", "X25519/x25519-pkcs8-enc.der"),
        ("load_ssh_private_key", "OpenSSH/ed25519-psw.key"),
    ],
)
def test_passwords_get_cryptographys_verdict(loader, name, password):
    agreed_outcome(loader, (VECTORS / name).read_bytes(), password)


@pytest.mark.parametrize("loader", ours.__all__)
def test_the_parameters_are_cryptographys(loader):
    def parameters(module):
        found = inspect.signature(getattr(module, loader)).parameters.values()
        return [(parameter.name, parameter.kind, parameter.default) for parameter in found]

    expected = parameters(theirs)

    assert parameters(ours)[: len(expected)] == expected  # older versions have fewer


@pytest.mark.parametrize("loader", [name for name in ours.__all__ if "private" in name])
def test_rsa_validation_is_skipped_only_on_request(loader, monkeypatch):
    option = "unsafe_skip_rsa_key_validation"
    monkeypatch.setattr(theirs, loader, lambda *_, **options: options.get(option, False))

    assert getattr(ours, loader)(b"", None) is False
    assert getattr(ours, loader)(b"", None, **{option: True}) is True


def test_without_cryptography_the_error_says_what_to_install():
    process = run_code(f"{WITHOUT_CRYPTOGRAPHY}import curve25519fast.serialization")

    error = process.stderr.splitlines()[-1]
    assert error.startswith("ImportError: ")
    assert error.endswith("pip install cryptography")
