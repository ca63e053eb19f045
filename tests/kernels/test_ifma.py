"""The vector kernels are exact in every lane with limbs at their bounds.

IFMA drops a factor's bits above 52 silently, so a wrong bound shows only on such limbs.
"""

import random

import pytest

import curve25519fast
from internals import ffi, pack, symbol
from model import P
from operands import TIGHT, extreme
from test_points import ladder_step, sum_polynomials

pytestmark = pytest.mark.skipif(
    "x86_64_ifma" not in curve25519fast.available_backends(),
    reason="this CPU cannot run the x86_64_ifma backend",
)

CARRIED, NARROW, WIDE = 2**51 + 2**24, 2**52, 2**61 - 2**15
TRIALS = 150


class Vectors:
    """Aligned vectors, each filled with extreme limbs below its bound."""

    def __init__(self, rng, *bounds):
        self._memory = ffi.new("uint64_t[]", 40 * len(bounds) + 8)
        self.limbs = self._memory + -int(ffi.cast("uintptr_t", self._memory)) % 64 // 8
        self.pointer, self.count = ffi.cast("void *", self.limbs), len(bounds)
        share_at_top = rng.choice([0.2, 0.8, 1])
        for i in range(40 * len(bounds)):
            bound = bounds[i // 40]
            others = [0, 1, 2**51 - 1, 2**51, rng.randrange(bound)]
            self.limbs[i] = bound - 1 if rng.random() < share_at_top else rng.choice(others)

    def lanes(self, bound=2**64):
        """For each vector, its eight residues."""
        limbs = ffi.unpack(self.limbs, 40 * self.count)
        assert max(limbs) < bound
        return [
            [sum(limbs[at + 8 * i + lane] << 51 * i for i in range(5)) % P for lane in range(8)]
            for at in range(0, len(limbs), 40)
        ]

    def by_lane(self, bound=2**64):
        return [list(lane) for lane in zip(*self.lanes(bound), strict=True)]


@pytest.fixture
def rng():
    return random.Random(52)


def test_squaring(rng):
    for _ in range(TRIALS):
        v = Vectors(rng, NARROW)
        (before,) = v.lanes()
        symbol("c25519_lanes_fe_square")(v.pointer, v.pointer, 2)

        assert v.lanes(CARRIED) == [[pow(n, 4, P) for n in before]]


def test_eight_additions(rng):
    for _ in range(TRIALS):
        p, q = Vectors(rng, *[CARRIED] * 4), Vectors(rng, *[NARROW] * 3)
        lanes = zip(p.by_lane(), q.by_lane(), strict=True)
        expected = [sum_polynomials(*point, *addend, 1) for point, addend in lanes]
        symbol("c25519_lanes_point_add_affine")(p.pointer, p.pointer, q.pointer)

        assert p.by_lane(CARRIED) == expected


def test_gathering_negates_just_the_marked_entries(rng):
    for _ in range(TRIALS):
        values = [[extreme(rng, TIGHT) for _ in range(3)] for _ in range(8)]
        entries = [pack("affine_addend", *entry) for entry in values]
        negative = [rng.choice([0, 1, 255]) for _ in values]
        result = Vectors(rng, *[WIDE] * 3)
        symbol("c25519_lanes_gather_vartime")(result.pointer, entries, negative)

        assert result.by_lane(NARROW) == [
            [b % P, a % P, -c % P] if sign else [a % P, b % P, c % P]
            for (a, b, c), sign in zip(values, negative, strict=True)
        ]


def doubled(x, y, z, t):
    e, f, g, h = 2 * t * z, 2 * z * z + x * x - y * y, y * y - x * x, x * x + y * y
    return [e * f % P, g * h % P, f * g % P, e * h % P]


@pytest.mark.parametrize("doublings", [0, 1, 2])
def test_a_pair_doubles_and_adds(rng, doublings):
    for _ in range(TRIALS):
        pair, addends = Vectors(rng, WIDE), Vectors(rng, NARROW)
        expected = []
        for half in (slice(4), slice(4, 8)):
            y, x, z, t = pair.lanes()[0][half]
            q_sum, q_diff, q_z, minus_q_dt = addends.lanes()[0][half]
            for _ in range(doublings):
                x, y, z, t = doubled(x, y, z, t)
            x, y, z, t = sum_polynomials(x, y, z, t, q_sum, q_diff, -minus_q_dt, q_z)
            expected += [y, x, z, t]
        symbol("c25519_ifma_pair_double_add")(
            pair.pointer, addends.limbs, addends.limbs + 4, doublings
        )

        assert pair.lanes(WIDE) == [expected]


def test_a_pair_gives_addends_of_both_signs(rng):
    for _ in range(TRIALS):
        pair, plus, minus = (Vectors(rng, WIDE) for _ in range(3))
        symbol("c25519_ifma_pair_to_addends")(plus.pointer, minus.pointer, pair.pointer)

        for half in (slice(4), slice(4, 8)):
            y, x, z, t = pair.lanes()[0][half]
            a, b, c = (121666 * n % P for n in (y + x, y - x, 2 * z))
            assert plus.lanes(NARROW)[0][half] == [a, b, c, 2 * 121665 * t % P]
            assert minus.lanes(NARROW)[0][half] == [b, a, c, -2 * 121665 * t % P]


@pytest.mark.parametrize("swap", [0, 1])
def test_a_ladder_step(rng, swap):
    for _ in range(TRIALS):
        v = Vectors(rng, NARROW, NARROW)
        for limb in range(0, 40, 8):
            row, u = v.limbs + limb, v.limbs[40 + limb]
            row[2], row[3], row[6], row[7] = row[0], row[1], row[4], row[5]
            row[40:48] = [u if lane in (2, 3) else limb == 0 for lane in range(8)]
        (x3, z3, _, _, x2, z2, _, _), (_, _, u, *_) = v.lanes()
        symbol("c25519_ifma_ladder")(v.pointer, [255 * swap], 1)

        x2, z2, x3, z3 = ladder_step(x2, z2, x3, z3, u, swap)
        c, d, _, _, a, _, _, b = v.lanes()[0]
        assert [a, b, c, d] == [n % P for n in (x2 + z2, x2 - z2, x3 + z3, x3 - z3)]
