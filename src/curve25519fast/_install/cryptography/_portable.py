"""On the portable backend, OpenSSL's assembly has the faster ladder and SHA-512, and keeps them."""

from __future__ import annotations

from typing import Any

from cryptography.hazmat.primitives.asymmetric import ed25519, x25519

from curve25519fast._install._plan import Patch, Plan
from curve25519fast._install.cryptography._stand_ins import Ed25519StandIn, rust
from curve25519fast._keys import Buffer
from curve25519fast._memory import clears_frames

# About where slower hashing has used up the gain on the curve.
_LONGEST_TO_SIGN = 4 * 1024
_LONGEST_TO_VERIFY = 64 * 1024
_LEFT_ALONE = (("cryptography's X25519 and long messages", "the portable backend is slower"),)


def only_gains(patches: list[Patch]) -> Plan:
    """Narrow each patch to the calls that gain. All that *patches* accept is still accepted."""
    narrowers = {"sign": _sign, "verify": _verify, "exchange": _exchange}
    narrowed = [
        patch._replace(replacement=narrowers[patch.name](patch.original, patch.replacement))
        for patch in patches
        if patch.name in narrowers
    ]
    factories = [patch for patch in patches if patch.owner is ed25519.Ed25519PrivateKey]
    stand_in_sign = vars(Ed25519StandIn)["sign"]

    def in_rust(key: Ed25519StandIn, data: bytes) -> Any:
        return key._in_rust().sign(data)

    stand_in = Patch(Ed25519StandIn, "sign", stand_in_sign, _sign(in_rust, stand_in_sign))
    return Plan([*narrowed, *factories, stand_in], _LEFT_ALONE)


def _sign(theirs: Any, ours: Any) -> Any:
    @clears_frames
    def sign(self: Any, data: Buffer) -> Any:
        # Only bytes: OpenSSL would reveal the key if the message changed while it signed.
        is_long = type(data) is bytes and len(data) > _LONGEST_TO_SIGN
        return (theirs if is_long else ours)(self, data)

    return sign


def _verify(theirs: Any, ours: Any) -> Any:
    @clears_frames
    def verify(self: Any, signature: Buffer, data: Buffer) -> Any:
        is_long = isinstance(data, bytes | bytearray) and len(data) > _LONGEST_TO_VERIFY
        return (theirs if is_long else ours)(self, signature, data)

    return verify


def _exchange(theirs: Any, ours: Any) -> Any:
    def exchange(self: Any, peer_public_key: x25519.X25519PublicKey) -> Any:
        is_theirs = type(peer_public_key) is rust.x25519.X25519PublicKey
        return (theirs if is_theirs else ours)(self, peer_public_key)

    return exchange
