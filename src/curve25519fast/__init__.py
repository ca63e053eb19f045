"""X25519 and Ed25519 in assembly, with the key classes of pyca/cryptography."""

from curve25519fast import _backend, _key_tables
from curve25519fast._backend import available_backends, backend
from curve25519fast._cryptography import InvalidSignature
from curve25519fast.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from curve25519fast.x25519 import X25519PrivateKey, X25519PublicKey

__all__ = [
    "Ed25519PrivateKey",
    "Ed25519PublicKey",
    "InvalidSignature",
    "X25519PrivateKey",
    "X25519PublicKey",
    "available_backends",
    "backend",
    "install",
    "uninstall",
]


def install() -> None:
    """Run cryptography's own Ed25519 and X25519 keys on this package's core, process-wide.

    It reaches keys that already exist, and calling it again does nothing. Raises ImportError
    without cryptography, and RuntimeError in FIPS mode or on a cryptography that cannot be
    patched. After an error, nothing has changed.
    """
    from curve25519fast import _install

    _install.install()


def uninstall() -> None:
    """Undo install(), if it is in effect. All keys keep working."""
    from curve25519fast import _install

    _install.uninstall()


_backend.select_at_import()
_key_tables.reset()  # until a key earns a table, the cache takes no memory
