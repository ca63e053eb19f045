"""status() says what is running, and install() patches only what gains."""

from importlib.metadata import version

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    load_der_private_key,
)

import curve25519fast
from core_calls import installed, on_our_core
from curve25519fast import Ed25519PrivateKey as Ours
from curve25519fast import _key_tables, status

LONG = bytes(100_000)


def test_status_follows_install_and_uninstall(backend):
    assert status()[:4] == (version("curve25519fast"), backend, (), ())
    with installed():
        assert status().installed == ("cryptography", "pynacl")
        assert bool(status().left_alone) == (backend == "portable")
        assert len(str(status()).splitlines()) == 1
    assert status()[2:4] == ((), ())
    assert status().version == curve25519fast.__version__


def test_status_counts_tables_and_cannot_be_changed():
    key, before = Ours.generate(), status()
    for _ in range(_key_tables.USES_FOR_SMALL):
        key.public_key().verify(key.sign(b""), b"")

    assert (before.tables.small, status().tables.small) == (0, 1)
    assert str(status()).endswith("installed in nothing; tables: 1 small, 0 large, 0 for peers")
    with pytest.raises(AttributeError):
        before.backend = "other"


def test_a_reason_of_several_lines_prints_as_one():
    assert "(two lines)" in str(status()._replace(left_alone=(("pynacl", "two\nlines"),)))


@pytest.mark.parametrize("backend", ["portable"], indirect=True)
def test_on_portable_openssl_keeps_what_it_does_faster(backend):
    loaded = Ed25519PrivateKey.generate()
    der = loaded.private_bytes(Encoding.DER, PrivateFormat.PKCS8, NoEncryption())
    expected = loaded.sign(LONG)

    with on_our_core():
        keys = load_der_private_key(der, None), Ed25519PrivateKey.from_private_bytes(der[16:])
        assert [key.sign(LONG) for key in keys] == [expected] * 2
        loaded.public_key().verify(expected, LONG)
        agreer = X25519PrivateKey.generate()
        secret = agreer.exchange(agreer.public_key())

    with on_our_core(sign=2, verify=1, exchange=1):
        loaded.public_key().verify(loaded.sign(b"short"), b"short")
        assert loaded.sign(bytearray(LONG)) == expected  # which could change under OpenSSL
        peer = curve25519fast.convert.from_cryptography(agreer.public_key())
        assert agreer.exchange(peer) == secret
