"""Scalar multiplications agree with the model on scalars that strain their recodings."""

import pytest

import model
from internals import ffi, pack, symbol, unpack
from model import L, P
from operands import POINTS, SCALARS, TIGHT, affine, multiply, pack_points


def test_base_multiples_are_right_for_every_shape_of_scalar(kernels):
    for k in SCALARS:
        secret, public = pack("point"), pack("point")
        symbol("c25519_base_multiply")(kernels, secret, pack("scalar", k), 1)
        symbol("c25519_tables_multiply_vartime")(
            kernels, public, pack("scalar", k), ffi.NULL, ffi.NULL
        )

        assert affine(secret) == affine(public) == multiply(k, model.BASE), k


def build_table(kernels, point):
    table = ffi.new("point_table *")
    symbol("c25519_build_table")(kernels, table, pack_points(point))
    return table


def test_a_table_built_for_the_base_point_matches_the_generated_one(kernels):
    count = ffi.sizeof("point_table") // 32
    built = unpack(build_table(kernels, model.BASE), count)

    assert max(built) < TIGHT
    assert [n % P for n in built] == unpack(symbol("c25519_base_table", "void *"), count)


@pytest.mark.parametrize("point", [model.IDENTITY, model.TORSION[1], POINTS[-3]])
def test_table_multiples_are_exact_for_points_of_any_order(kernels, point):
    table = build_table(kernels, point)

    for s, k in zip(SCALARS, reversed(SCALARS), strict=True):
        result = pack("point")
        symbol("c25519_tables_multiply_vartime")(
            kernels, result, pack("scalar", s), table, pack("scalar", k)
        )

        assert affine(result) == model.add(multiply(s, model.BASE), multiply(k, point)), (s, k)


def test_two_point_sums_are_right_for_scalars_of_any_length(kernels):
    scalars = [*SCALARS, 8 * L, 8 * L - 1, 2**128 - 1, 2**128, 2**129 - 1, 15, 16, 17, 31]
    cases = [(0, 0), *zip(scalars, scalars[7:] + scalars[:7], strict=True)]

    for i, (j, k) in enumerate(cases):
        p, q = POINTS[-1 - i % 3], POINTS[i % len(POINTS)]
        result = pack("point")
        kernels.multiply_two_vartime(kernels, result, pack_points(p, q), pack("scalar[2]", j, k))

        assert affine(result) == model.add(multiply(j, p), multiply(k, q)), (j, k)
