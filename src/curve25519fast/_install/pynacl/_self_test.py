"""Check that the patches agree with this PyNaCl, whose libsodium may have changed its rule."""

from __future__ import annotations

from typing import Any

from nacl.exceptions import BadSignatureError

from curve25519fast._install._plan import Patch, require_parameters_of, require_same
from curve25519fast._install.pynacl._edge_signatures import EDGE_SIGNATURES
from curve25519fast._keys import KEY_SIZE

_SEED = bytes(range(32))
_MESSAGE = b"self-test"


def check(patches: list[Patch]) -> None:
    """Raise unless each replacement takes the original's parameters and gives its results."""
    for patch in patches:
        require_parameters_of(patch.original, patch)
    expected = _results(**{patch.name: patch.original for patch in patches})
    require_same(expected, _results(**{patch.name: patch.replacement for patch in patches}))


def _results(
    crypto_sign_seed_keypair: Any, crypto_sign: Any, crypto_sign_open: Any
) -> dict[str, object]:
    def verdict(signed: bytes, public_key: bytes) -> object:
        try:
            return crypto_sign_open(signed, public_key)
        except BadSignatureError as error:
            return type(error), error.args

    public_key, secret_key = keys = crypto_sign_seed_keypair(_SEED)
    signed = crypto_sign(_MESSAGE, secret_key)
    edges = {name: bytes.fromhex(text) for name, text in EDGE_SIGNATURES.items()}
    return {
        "key generation": keys,
        "signing": signed,
        "a forged signature": verdict(signed + b"!", public_key),
        **{name: verdict(case[KEY_SIZE:], case[:KEY_SIZE]) for name, case in edges.items()},
    }
