"""Operands that provoke rare carries, and conversions between the model's points and C's."""

import random
from functools import cache
from itertools import product

import model
from internals import pack, unpack
from model import D, L, P

TIGHT = 2**255 + 2**24
LOOSE = 2**256

_EXTREME_LIMBS = [0, 1, 19, 38, 2**32, 2**63 - 1, 2**63, 2**64 - 38, 2**64 - 19, 2**64 - 1]
_LANDMARKS = [0, P, 2**255, TIGHT, 2 * P, LOOSE, LOOSE // 38, P // 2]


def _from_limbs(limbs, bits=64):
    return sum(limb << bits * i for i, limb in enumerate(limbs))


def corners(bound):
    """Values next to each landmark, and every pattern of empty and full limbs."""
    near = {landmark + step for landmark in _LANDMARKS for step in (-2, -1, 0, 1)}
    near |= {_from_limbs(limbs) for limbs in product([0, 2**64 - 1], repeat=4)}
    return sorted(value for value in near if 0 <= value < bound)


def extreme(rng, bound):
    """A value below the bound whose limbs, in either radix, are mostly at their extremes."""
    while True:
        kind = rng.randrange(4)
        if kind == 0:
            value = rng.choice(_LANDMARKS) + rng.randrange(-40, 40)
        elif kind == 1:
            limbs = [rng.choice([0, 1, 2**51 - 1, rng.getrandbits(51)]) for _ in range(5)]
            value = _from_limbs(limbs, 51) + (rng.getrandbits(1) << 255)
        else:
            value = _from_limbs(
                rng.choice([*_EXTREME_LIMBS, rng.getrandbits(64)]) for _ in range(4)
            )
        if 0 <= value < bound:
            return value


def tuples(count, *bounds):
    """Seeded tuples of extreme values, one below each bound."""
    rng = random.Random(25519)
    return [tuple(extreme(rng, bound) for bound in bounds) for _ in range(count)]


def pairs(first_bound, second_bound):
    return [
        *product(corners(first_bound), corners(second_bound)),
        *tuples(1500, first_bound, second_bound),
    ]


def singles(bound):
    return corners(bound) + [value for (value,) in tuples(1500, bound)]


def extended(point, z=1):
    x, y = point
    return [x * z % P, y * z % P, z % P, x * y * z % P]


def niels(point):
    x, y = point
    half = (P + 1) // 2
    return [(y + x) * half % P, (y - x) * half % P, D * x * y % P]


def pack_points(*points):
    return pack(f"point[{len(points)}]", *(c for p in points for c in extended(p, z=p[0] + 5)))


def affine(pointer):
    """The model's form of a C point, which must be tight and consistent."""
    x, y, z, t = coordinates = unpack(pointer, 4)
    assert max(coordinates) < TIGHT
    assert (x * y - z * t) % P == 0
    inverse = pow(z, -1, P)
    return x * inverse % P, y * inverse % P


# Every torsion point, and points of prime and of mixed order.
POINTS = [
    *model.TORSION,
    model.BASE,
    model.negate(model.BASE),
    *(model.add(model.multiply(3**k, model.BASE), model.TORSION[k]) for k in (1, 2, 4)),
]

# Scalars that strain the recodings.
SCALARS = [
    *(landmark + step for landmark in (2, L, 2 * L, 2**252, 2**254) for step in (-2, -1, 0, 1)),
    2**255 - 1,
    2**255 - 2,
    *(int(digit * 63, 16) for digit in "178f"),
    *(k for (k,) in tuples(12, 2**255)),
]

multiply = cache(model.multiply)


def two_point_scalars():
    """Each is s, j and k for s B - j P - k Q."""
    scalars = [*SCALARS, 8 * L, 8 * L - 1, 2**128 - 1, 2**128, 2**129 - 1, 15, 16, 17, 31]
    cases = [
        (scalars[-i] % L, min(j | 1, 8 * L - 1), scalars[i - 7]) for i, j in enumerate(scalars)
    ]
    # Either half of s may be 0 or even, and either point's scalar may be much the longest.
    cases += product([0, 1, 2**128, 2**128 - 1, L - 1], [1, 8 * L - 1], [0, 1, 2, 8 * L])
    return cases
