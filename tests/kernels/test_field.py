"""Each field kernel gives the right residue within its stated bound."""

import operator
import random
from itertools import product

import pytest

from internals import pack, symbol, unpack, value_of
from model import P
from operands import LOOSE, TIGHT, pairs, singles, tuples

BINARY = {
    "fe_add": (operator.add, TIGHT, TIGHT, LOOSE),
    "fe_sub": (operator.sub, LOOSE, TIGHT, LOOSE),
    "fe_mul": (operator.mul, LOOSE, LOOSE, TIGHT),
}


@pytest.mark.parametrize("name", BINARY)
def test_arithmetic_is_exact_on_extreme_limbs(kernels, name):
    exact, a_bound, b_bound, result_bound = BINARY[name]
    result = pack("fe")

    for a, b in pairs(a_bound, b_bound):
        getattr(kernels, name)(result, pack("fe", a), pack("fe", b))

        assert value_of(result) % P == exact(a, b) % P, (a, b)
        assert value_of(result) < result_bound


@pytest.mark.parametrize("name", BINARY)
def test_the_output_may_be_either_input_or_both(kernels, name):
    exact, kernel = BINARY[name][0], getattr(kernels, name)

    for a, b in tuples(100, TIGHT, TIGHT):
        left, right, both = pack("fe", a), pack("fe", b), pack("fe", a)
        kernel(left, left, pack("fe", b))
        kernel(right, pack("fe", a), right)
        kernel(both, both, both)

        assert value_of(left) % P == value_of(right) % P == exact(a, b) % P
        assert value_of(both) % P == exact(a, a) % P


def test_products_whose_residue_is_extreme_carry_through_the_last_fold(kernels):
    result = pack("fe")

    for a, wanted in tuples(1000, LOOSE, P):
        if a % P:
            kernels.fe_mul(result, pack("fe", a), pack("fe", wanted * pow(a, -1, P) % P))

            assert value_of(result) % P == wanted


def test_canonical_form_is_the_least_residue(kernels):
    for a in singles(LOOSE):
        element = pack("fe", a)
        kernels.fe_canonical(element, element)

        assert value_of(element) == a % P


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize("in_place", [False, True])
def test_squaring_keeps_its_bound_at_the_limits(kernels, count, in_place):
    values = singles(LOOSE)

    for pair in zip(values, reversed(values), strict=True):
        source = pack("fe[2]", *pair)
        result = source if in_place else pack("fe[2]")
        kernels.fe_square_pair(result, source, count)

        assert [r % P for r in unpack(result, 2)] == [pow(a, 2**count, P) for a in pair]
        assert max(unpack(result, 2)) < TIGHT


def inverter(name):
    return symbol(f"c25519_{name}", "invert_fn *")


@pytest.mark.parametrize("name", ["fe_invert", "fe_invert_vartime"])
def test_inversion_is_exact_and_takes_zero_to_zero(kernels, name):
    rng = random.Random(1)
    powers = [2**i for i in range(256)]
    values = singles(LOOSE) + powers + [-n % P for n in powers] + [pow(n, -1, P) for n in powers]

    for a in values + [rng.getrandbits(256) for _ in range(1000)]:
        element = pack("fe", a)
        inverter(name)(kernels, element)

        assert value_of(element) % P == (pow(a, -1, P) if a % P else 0), a
        assert value_of(element) < TIGHT


def test_the_quick_guess_at_an_inverse_is_nearly_always_right(kernels):
    rng, guess = random.Random(2), pack("fe")

    for a in [rng.randrange(P) for _ in range(2000)]:
        symbol("c25519_guess_inverse_vartime")(kernels, guess, pack("fe", a))

        assert value_of(guess) * a % P == 1, a


def test_no_zero_spoils_a_shared_inversion(kernels):
    for count in range(1, 6):
        for values in product([0, P, 2 * P, 1, LOOSE - 1], repeat=min(count, 3)):
            values = [*values, *range(7, 4 + count)]
            elements = pack(f"fe[{count}]", *values)
            symbol("c25519_fe_invert_all")(kernels, elements, count, inverter("fe_invert"))

            assert [n % P for n in unpack(elements, count)] == [pow(n, P - 2, P) for n in values]
