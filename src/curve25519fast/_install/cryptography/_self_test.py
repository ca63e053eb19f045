"""Check that this cryptography may be patched, and that the patches agree with it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey

from curve25519fast._install._plan import Patch, require_parameters_of, require_same
from curve25519fast._install.cryptography._stand_ins import rust

_SEED = bytes(range(32))
_MESSAGE = b"self-test"
_DECLARED_BY = {"sign": Ed25519PrivateKey, "verify": Ed25519PublicKey, "exchange": X25519PrivateKey}

_Methods = dict[tuple[type, str], Any]


def refuse_fips_mode() -> None:
    """Raise RuntimeError if cryptography must keep to validated code."""
    if rust.is_fips_enabled():
        raise RuntimeError("OpenSSL is in FIPS mode, and curve25519fast is not validated")


def check(patches: list[Patch]) -> None:
    """Raise unless each replacement takes the original's parameters and gives its results."""
    for patch in patches:
        require_parameters_of(vars(_DECLARED_BY.get(patch.name, patch.owner))[patch.name], patch)
    expected = _results({(patch.owner, patch.name): patch.original for patch in patches})
    actual = _results({(patch.owner, patch.name): patch.replacement for patch in patches})
    require_same(expected, actual)


def _results(methods: _Methods) -> dict[str, object]:
    """Use every one of *methods*, on keys from cryptography's own factories."""

    def method(key: object, name: str) -> Any:
        if (type(key), name) not in methods:
            raise RuntimeError(f"its keys are of an unknown class, {type(key).__name__}")
        return methods[type(key), name].__get__(key)

    def factory(owner: type, name: str) -> Any:
        return methods[owner, name].__get__(None, owner)

    signer = Ed25519PrivateKey.from_private_bytes(_SEED)
    signed = signer.sign(_MESSAGE)
    verify = method(signer.public_key(), "verify")
    agreer = X25519PrivateKey.from_private_bytes(_SEED)
    exchange = method(agreer, "exchange")
    results = {
        "signing": method(signer, "sign")(_MESSAGE),
        "verifying": _outcome(verify, signed, _MESSAGE),
        "a forged signature": _outcome(verify, signed, b"forged"),
        "key agreement": exchange(agreer.public_key()),
        "a peer of small order": _outcome(exchange, X25519PublicKey.from_public_bytes(bytes(32))),
    }
    for owner in Ed25519PrivateKey, X25519PrivateKey:
        new = factory(owner, "generate")()
        loaded = factory(owner, "from_private_bytes")(_SEED)
        results[owner.__name__] = (
            isinstance(new, owner),
            new.public_key() == owner.from_private_bytes(new.private_bytes_raw()).public_key(),
            loaded.private_bytes_raw(),
            loaded.public_key(),
        )
    return results


def _outcome(call: Callable[..., object], *arguments: object) -> object:
    try:
        return call(*arguments)
    except (InvalidSignature, ValueError) as error:
        return type(error)
