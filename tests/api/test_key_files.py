"""Text that can mean only one key loads. Otherwise the error names the cause, and not the key."""

import base64
import codecs
import datetime
import re
from itertools import permutations, product
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import serialization as theirs
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat, PublicFormat

from curve25519fast import serialization as ours

SEED = bytes(range(200, 220)) + b" " + bytes(range(11))
KEY = Ed25519PrivateKey.from_private_bytes(SEED)
PUBLIC, SPKI, PLAIN = KEY.public_key(), PublicFormat.SubjectPublicKeyInfo, theirs.NoEncryption()
FILES = {
    "pem_private": KEY.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, PLAIN),
    "ssh_private": KEY.private_bytes(Encoding.PEM, PrivateFormat.OpenSSH, PLAIN),
    "pem_public": PUBLIC.public_bytes(Encoding.PEM, SPKI),
    "ssh_public": PUBLIC.public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH) + b"\n",
    "der_private": KEY.private_bytes(Encoding.DER, PrivateFormat.PKCS8, PLAIN),
    "der_public": PUBLIC.public_bytes(Encoding.DER, SPKI),
}
TEXT = [form for form in FILES if not form.startswith("der")]
SAVED = {
    "PowerShell": lambda data: codecs.BOM_UTF16_LE + crlf(data).decode().encode("utf-16-le"),
    "big-endian": lambda data: codecs.BOM_UTF16_BE + data.decode().encode("utf-16-be"),
    "two marks": lambda data: ("\ufeff" + data.decode()).encode("utf-16"),
    "UTF-16 and a stray byte": lambda data: data.decode().encode("utf-16") + b"\n",
    "Notepad": lambda data: codecs.BOM_UTF8 + crlf(data),
    "blank space first": lambda data: b" \r\n\t" + data,
    ".env": lambda data: data.replace(b"\n", b"\\n"),
    ".env, from Windows": lambda data: data.replace(b"\n", b"\\r\\n") + b"\r\n",
    "escaped twice": lambda data: data.replace(b"\n", b"\\\\n"),
    ".env, in UTF-16": lambda data: data.decode().replace("\n", "\\n").encode("utf-16"),
}


def crlf(data):
    return data.replace(b"\n", b"\r\n")


def load(module, form, data, password=None):
    return getattr(module, f"load_{form}_key")(data, *[password] * ("private" in form))


def public_key(form, data):
    key = load(ours, form, data)
    return key.public_key() if "private" in form else key


def message(form, data, password=None):
    """Our error's text. Its type must be cryptography's, and it must not quote the seed."""
    with pytest.raises(Exception) as expected:
        load(theirs, form, data, password)
    with pytest.raises(expected.type) as caught:
        load(ours, form, data, password)
    assert caught.type is expected.type
    text = str(caught.value)
    for secret in repr(SEED)[2:20], SEED.hex()[:12], FILES["pem_private"][52:64].decode():
        assert secret not in text
    return text


def certificate(encoding):
    name, day = x509.Name.from_rfc4514_string("CN=test"), datetime.datetime(2030, 1, 1)
    builder = x509.CertificateBuilder(name, name, PUBLIC, 1, day, day)
    return builder.sign(KEY, None).public_bytes(encoding)


@pytest.mark.parametrize(("form", "saved"), [*product(TEXT, SAVED)])
def test_text_as_people_save_it_loads(form, saved):
    assert public_key(form, SAVED[saved](FILES[form])) == PUBLIC


@pytest.mark.parametrize("kind", [bytearray, memoryview])
def test_other_buffers_load_too(kind):
    assert public_key("ssh_private", kind(SAVED["PowerShell"](FILES["ssh_private"]))) == PUBLIC


@pytest.mark.parametrize("before", [b"From C:\\new\\keys\n", codecs.BOM_UTF16_LE + b"\n"])
def test_what_only_looks_encoded_still_loads(before):
    assert public_key("pem_private", before + FILES["pem_private"]) == PUBLIC


@pytest.mark.parametrize(("form", "loader"), [*permutations(FILES, 2)])
def test_a_good_file_at_the_wrong_loader_names_the_right_one(form, loader):
    assert f"serialization.load_{form}_key()" in message(loader, FILES[form])


@pytest.mark.parametrize("form", FILES)
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\r\n", "empty"),
        (b"/run/secrets/signing-key-of-the-service/current/id_ed25519", "a path"),
        (b"C:\\Users\\me\\new key.pem", "a path"),
        (b"key.pem", "a path"),
        (Path("key.pem"), "a path"),
        ("keys/key.pem", "a path"),
        (b"/Users/JohnSmith/Library/CloudStorage/OneDrive/keys/id_ed25519", "a path"),
        (b"S" + base64.b32encode(SEED + SEED[:3]), "is text"),
        (b"ed25519 a_key " + base64.b64encode(SEED), "is text"),
        (certificate(Encoding.PEM), "a certificate"),
        (certificate(Encoding.DER), "a certificate"),
        (base64.b64encode(FILES["pem_private"]), "base64 of a key file"),
        (base64.b64encode(FILES["der_private"]), "base64 text"),
        (SEED, "from_private_bytes"),
        (SEED.hex().encode() + b" comment", "is text"),
        (b'{"kty": "OKP"}', "JWK"),
        (b"---- BEGIN SSH2 PUBLIC KEY ----\n", "ssh-keygen -i"),
        (b"PuTTY-User-Key-File-3: ssh-ed25519\n", "puttygen"),
        (b"restrict " + FILES["ssh_public"], "authorized_keys"),
        (FILES["pem_private"][:60], "no END line"),
        (FILES["pem_private"][40:], "no BEGIN line"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_key_file_is_named(form, data, cause):
    assert cause in message(form, data)


@pytest.mark.parametrize("form", ["der_private", "der_public", "ssh_public"])
def test_a_cut_key_without_armour_is_named(form):
    assert "cut short" in message(form, FILES[form][:-9])


def test_bytes_of_no_known_kind_are_not_quoted():
    assert "\\x" not in message("ssh_public", SEED + b"\n")


def test_a_password_is_not_blamed_for_broken_armour():
    damaged = FILES["pem_private"].replace(b"MC4", b"M!4")

    assert "password" not in message("pem_private", damaged, b"s3cret")


def test_a_newline_after_der_is_named():
    assert "ends in a newline" in message("der_public", FILES["der_public"] + b"\n")


@pytest.mark.parametrize("form", ["pem_private", "der_private", "ssh_private"])
@pytest.mark.parametrize("password", [None, b"s3cret\n"])
def test_a_wrong_or_missing_password_is_named_and_not_quoted(form, password):
    if form == "ssh_private":
        encryption = PrivateFormat.OpenSSH.encryption_builder().kdf_rounds(1).build(b"s3cret")
        data = KEY.private_bytes(Encoding.PEM, PrivateFormat.OpenSSH, encryption)
    else:
        encoding = Encoding.PEM if form == "pem_private" else Encoding.DER
        encryption = theirs.BestAvailableEncryption(b"s3cret")
        data = KEY.private_bytes(encoding, PrivateFormat.PKCS8, encryption)

    text = message(form, data, password)

    assert re.search("[Pp]assword", text)
    assert "s3cret" not in text
    assert "cut short" not in text


@pytest.mark.parametrize("unit", [b" ", b"\\", b"a", b"-----BEGIN ", b" ssh-", b"A/"])
def test_a_megabyte_of_junk_is_refused(unit):
    """A pattern that took quadratic time would never finish."""
    with pytest.raises(ValueError):
        ours.load_der_public_key(unit * (2**20 // len(unit)) + b"\0")
