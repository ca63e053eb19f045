"""install() applies all or nothing, and uninstall() undoes it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from cryptography.hazmat.bindings._rust import openssl as rust
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey

import curve25519fast
from core_calls import counted, installed
from curve25519fast._install.cryptography import _patches
from new_process import WITHOUT_CRYPTOGRAPHY, run_code

CLASSES = [
    *(Ed25519PrivateKey, rust.ed25519.Ed25519PrivateKey),
    *(Ed25519PublicKey, rust.ed25519.Ed25519PublicKey),
    *(X25519PrivateKey, rust.x25519.X25519PrivateKey),
    *(X25519PublicKey, rust.x25519.X25519PublicKey),
]


def snapshot():
    return [dict(vars(cls)) for cls in CLASSES]


def refusal():
    """Return install()'s error message, having checked that it changed nothing."""
    before = snapshot()
    with pytest.raises(RuntimeError, match="which is unchanged") as caught, installed():
        pass
    assert snapshot() == before
    assert curve25519fast.status().installed == ()
    return str(caught.value)


def test_importing_installs_nothing():
    with counted() as calls:
        Ed25519PrivateKey.generate().sign(b"")

    assert not calls


def test_one_uninstall_undoes_any_number_of_installs():
    before = snapshot()
    with installed():
        once = snapshot()
        curve25519fast.install()
        assert snapshot() == once != before
    assert snapshot() == before
    curve25519fast.uninstall()
    assert snapshot() == before


def test_threads_may_install_and_uninstall_while_others_use_keys():
    before = snapshot()

    def work(_):
        with installed():
            key = Ed25519PrivateKey.generate()
            key.public_key().verify(key.sign(b""), b"")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(40)))
    assert snapshot() == before


def test_fips_mode_is_refused(monkeypatch):
    monkeypatch.setattr(rust, "is_fips_enabled", lambda: True)

    assert "FIPS mode" in refusal()


def test_missing_internals_are_refused(monkeypatch):
    monkeypatch.delattr(rust.x25519, "X25519PrivateKey")

    assert "X25519PrivateKey" in refusal()


def test_keys_of_an_unknown_class_are_refused(monkeypatch):
    other = curve25519fast.X25519PrivateKey.from_private_bytes
    monkeypatch.setattr(rust.x25519, "from_private_bytes", other)

    assert "unknown class" in refusal()


def test_a_method_with_a_new_parameter_is_refused(monkeypatch):
    monkeypatch.setattr(Ed25519PrivateKey, "sign", lambda self, data, context=None: None)

    assert "Ed25519PrivateKey.sign has parameters" in refusal()


def test_a_class_that_cannot_be_patched_undoes_the_patches_before_it(monkeypatch):
    class Frozen(type):
        def __setattr__(cls, name, value):
            raise TypeError("immutable type")

    patches = _patches.prepare()
    last = patches[-1]._replace(owner=Frozen("Key", (), {patches[-1].name: patches[-1].original}))
    monkeypatch.setattr(_patches, "prepare", lambda: [*patches, last])

    assert "immutable type" in refusal()


@pytest.mark.parametrize(
    ("module", "name", "fault", "report"),
    [
        ("ed25519", "_sign", lambda *_: None, "signing"),
        ("ed25519", "_verify", lambda *_: True, "a forged signature"),
        ("ed25519", "_verify", lambda *_: False, "verifying"),
        ("ed25519", "_expand_seed", lambda *_: None, "Ed25519PrivateKey"),
        ("x25519", "_exchange", lambda *_: True, "key agreement, a peer of small order"),
        ("x25519", "_derive_public_key", lambda *_: None, "X25519PrivateKey"),
    ],
)
def test_the_self_test_catches_a_faulty_core(monkeypatch, module, name, fault, report):
    monkeypatch.setattr(getattr(curve25519fast, module), name, fault)

    assert report in refusal()


def test_without_either_library_install_says_so_and_uninstall_does_nothing():
    process = run_code(
        f"{WITHOUT_CRYPTOGRAPHY}sys.modules['nacl'] = None; import curve25519fast\n"
        "curve25519fast.uninstall(); print('uninstalled')\n"
        "curve25519fast.install()"
    )

    assert process.stdout == "uninstalled\n"
    assert "ImportError: install() needs the cryptography package" in process.stderr


@pytest.mark.parametrize("order", [1, -1], ids=["install first", "install last"])
def test_the_order_of_imports_does_not_matter(order):
    steps = [
        "import curve25519fast; curve25519fast.install()",
        "from cryptography.hazmat.primitives.serialization import load_der_private_key\n"
        "der = bytes.fromhex('302e020100300506032b657004220420') + bytes(32)\n"
        "key = load_der_private_key(der, None)",
    ]
    use = "curve25519fast.ed25519._sign = lambda *_: print('our core')\nkey.sign(b'')"

    assert run_code("\n".join([*steps[::order], use])).stdout == "our core\n"
