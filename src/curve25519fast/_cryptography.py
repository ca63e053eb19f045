"""The key classes' contact with pyca/cryptography, which is optional."""

from __future__ import annotations

import functools
from abc import ABCMeta
from types import ModuleType
from typing import TYPE_CHECKING, Any

__all__ = [
    "Ed25519PrivateKeyBase",
    "Ed25519PublicKeyBase",
    "Encoding",
    "InvalidSignature",
    "KeySerializationEncryption",
    "PrivateFormat",
    "PublicFormat",
    "X25519PrivateKeyBase",
    "X25519PublicKeyBase",
    "asks_for_raw",
    "asks_for_raw_public",
    "counterpart",
    "link",
]

# To a type checker, our classes inherit from cryptography's, so ours go wherever those do. At run
# time they inherit from empty markers, so an abstract method added there breaks nothing here.
if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric import ed25519, x25519
    from cryptography.hazmat.primitives.serialization import (
        Encoding,
        KeySerializationEncryption,
        PrivateFormat,
        PublicFormat,
    )

    Ed25519PrivateKeyBase = ed25519.Ed25519PrivateKey
    Ed25519PublicKeyBase = ed25519.Ed25519PublicKey
    X25519PrivateKeyBase = x25519.X25519PrivateKey
    X25519PublicKeyBase = x25519.X25519PublicKey
else:
    # Importing the real ones would double the time that this package takes to import.
    Encoding = KeySerializationEncryption = PrivateFormat = PublicFormat = object

    class Ed25519PrivateKeyBase:
        __slots__ = ()

    class Ed25519PublicKeyBase:
        __slots__ = ()

    class X25519PrivateKeyBase:
        __slots__ = ()

    class X25519PublicKeyBase:
        __slots__ = ()


try:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric import ed25519, x25519
except ModuleNotFoundError:
    _COUNTERPARTS: dict[type, Any] = {}

    class InvalidSignature(Exception):  # type: ignore[no-redef]
        """The signature does not match the key and the message."""

        __module__ = "curve25519fast"
else:
    _COUNTERPARTS = {
        Ed25519PrivateKeyBase: ed25519.Ed25519PrivateKey,
        Ed25519PublicKeyBase: ed25519.Ed25519PublicKey,
        X25519PrivateKeyBase: x25519.X25519PrivateKey,
        X25519PublicKeyBase: x25519.X25519PublicKey,
    }


def counterpart(marker: type) -> Any:
    """Return cryptography's class for one of the four markers, or None without cryptography."""
    return _COUNTERPARTS.get(marker)


def link(ours: ABCMeta, marker: type) -> None:
    """Make ``isinstance`` hold both ways between *ours* and cryptography's class of that name."""
    if theirs := counterpart(marker):
        # Two abstract classes cannot register each other: the check would never end. The marker
        # is a plain class, so the check stops there.
        ours.register(theirs)
        theirs.register(marker)


def asks_for_raw(
    encoding: Encoding, format: PrivateFormat, encryption: KeySerializationEncryption
) -> bool:
    """Return whether these arguments of ``private_bytes`` mean ``private_bytes_raw``."""
    names = _serialization()
    return (
        encoding is names.Encoding.Raw
        and format is names.PrivateFormat.Raw
        and type(encryption) is names.NoEncryption
    )


def asks_for_raw_public(encoding: Encoding, format: PublicFormat) -> bool:
    """Return whether these arguments of ``public_bytes`` mean ``public_bytes_raw``."""
    names = _serialization()
    return encoding is names.Encoding.Raw and format is names.PublicFormat.Raw


@functools.cache
def _serialization() -> ModuleType:
    if not _COUNTERPARTS:
        raise ImportError(
            "private_bytes() and public_bytes() need the cryptography package: "
            "pip install cryptography. private_bytes_raw() and public_bytes_raw() do not."
        )
    from cryptography.hazmat.primitives import serialization

    return serialization
