"""X25519 on unusual peers and scalars, against cryptography and the model, on every backend."""

from functools import cache
from itertools import product
from random import Random

import pytest

import model
from model import BASE, TORSION, L, P, to_bytes
from operations import ours, theirs

pytestmark = pytest.mark.usefixtures("backend")

HIGH_BIT = 2**255
KEYS = [Random(seed).randbytes(32) for seed in range(2)]


def is_on_twist(u):
    return model.square_root(u**3 + model.MONTGOMERY_A * u**2 + u) is None


# The curve's torsion points, the twist's (u = -1), and the two that also fit unreduced.
SMALL_ORDER = sorted({model.montgomery_u(point) for point in TORSION} | {P - 1, P, P + 1})
NEAR_THE_ENDS = [*range(2, 20), *range(P - 20, P - 1)]
PEERS = {
    "twist": [u for u in NEAR_THE_ENDS if is_on_twist(u)],
    "curve": [u for u in NEAR_THE_ENDS if not is_on_twist(u)],
    "unreduced": range(P + 2, HIGH_BIT),
    "mixed_order": [model.montgomery_u(model.add(BASE, point)) for point in TORSION[1:]],
    "limb_boundaries": [
        u
        for bits in (51, 64, 102, 128, 153, 192, 204, 254)
        for u in (2**bits - 1, 2**bits, HIGH_BIT - 2**bits)
    ],
}

EXTREME_SCALARS = [
    *(bytes([byte]) * 32 for byte in b"\x00\x0f\x55\x77\x7f\x80\x88\xaa\xf0\xff"),
    # Bits that clamping removes or sets, and the lowest and highest that it keeps.
    *map(to_bytes, (7, 8, 2**253, 2**254, HIGH_BIT)),
    # The clamped scalars on either side of each multiple of L: the ladder passes by infinity.
    *(to_bytes(n * L // 8 * 8 + step) for n in range(4, 8) for step in (0, 8)),
]

modelled = cache(model.x25519)


def assert_exchange_is_right(private_key, peer):
    secret = ours.exchange(private_key, peer)
    assert secret == theirs.exchange(private_key, peer) == modelled(private_key, peer), peer.hex()


def test_small_order_peers_are_refused():
    assert len(SMALL_ORDER) == 7
    for key, u, high_bit in product(KEYS + EXTREME_SCALARS, SMALL_ORDER, (0, HIGH_BIT)):
        peer = to_bytes(u | high_bit)
        assert theirs.exchange(key, peer) is None
        assert ours.exchange(key, peer) is None, peer.hex()


@pytest.mark.parametrize("family", PEERS)
def test_unusual_peers_give_the_right_secret(family):
    assert PEERS[family]
    for key, u in product(KEYS, PEERS[family]):
        assert_exchange_is_right(key, to_bytes(u))


@pytest.mark.parametrize("family", PEERS)
def test_the_high_bit_of_a_peer_is_ignored(family):
    for key, u in product(KEYS, PEERS[family]):
        peer = to_bytes(u | HIGH_BIT)
        assert ours.exchange(key, peer) == theirs.exchange(key, peer) == modelled(key, to_bytes(u))


def test_extreme_scalars_give_the_right_secret():
    for key, family in product(EXTREME_SCALARS, PEERS.values()):
        assert_exchange_is_right(key, to_bytes(family[0]))


def test_extreme_scalars_give_the_right_public_key():
    for key in EXTREME_SCALARS:
        public_key = ours.x25519_public_key(key)
        assert public_key == theirs.x25519_public_key(key) == modelled(key, to_bytes(9)), key.hex()


def test_secrets_with_extreme_limbs_are_fully_reduced():
    # Working back from the secret reaches final reductions that random peers never do.
    key = KEYS[0]
    inverse = pow(model.clamp(key), -1, L)
    candidates = [*range(2, 64), *range(P - 64, P - 1)]
    secrets = [u for u in candidates if model.ladder(L + 1, u) == u]  # Those of order L.

    assert min(secrets) < 19 < P - 64 <= max(secrets)
    for u in secrets:
        peer = to_bytes(model.ladder(inverse, u))
        assert ours.exchange(key, peer) == theirs.exchange(key, peer) == to_bytes(u)
