"""Scalar multiplications agree with the model on scalars that strain their recodings."""

from functools import cache

import pytest

import model
from internals import pack, symbol
from model import L
from operands import POINTS, affine, pack_points, tuples

multiply = cache(model.multiply)

SCALARS = [
    *(landmark + step for landmark in (2, L, 2 * L, 2**252, 2**254) for step in (-2, -1, 0, 1)),
    2**255 - 1,
    2**255 - 2,
    *(int(digit * 63, 16) for digit in "178f"),
    *(k for (k,) in tuples(12, 2**255)),
]


@pytest.mark.parametrize("name", ["c25519_base_multiply", "c25519_base_multiply_vartime"])
def test_base_multiples_are_right_for_every_shape_of_scalar(kernels, name):
    for k in SCALARS:
        result = pack("point")
        symbol(name)(kernels, result, pack("scalar", k))

        assert affine(result) == multiply(k, model.BASE), k


def test_two_point_sums_are_right_for_scalars_of_any_length(kernels):
    scalars = [*SCALARS, 8 * L, 8 * L - 1, 2**128 - 1, 2**128, 2**129 - 1, 15, 16, 17, 31]
    cases = [(0, 0), *zip(scalars, scalars[7:] + scalars[:7], strict=True)]

    for i, (j, k) in enumerate(cases):
        p, q = POINTS[-1 - i % 3], POINTS[i % len(POINTS)]
        result = pack("point")
        symbol("c25519_multiply_two_vartime")(
            kernels, result, pack_points(p, q), pack("scalar[2]", j, k)
        )

        assert affine(result) == model.add(multiply(j, p), multiply(k, q)), (j, k)
