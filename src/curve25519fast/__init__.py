"""X25519 and Ed25519 in assembly, with the key classes of pyca/cryptography."""

from curve25519fast import _backend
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
]

_backend.select_at_import()
