"""Recodings add up to their scalars, and Straus's method visits every window. Integers stand in for
the points."""

import pytest

from internals import GEOMETRY, ffi, pack, symbol
from model import L
from operands import SCALARS

MULTIPLE_BITS = 3
TABLE_BITS = [MULTIPLE_BITS, GEOMETRY["HALF_ROW_BITS"]]
# Every length, with long runs of zeros and of ones, and patterns that take the most windows.
EDGES = [
    *(2**length + step for length in range(256) for step in (-1, 0, 1)),
    *(2**256 // (2**period - 1) % 2**256 for period in range(2, 15)),
    *(8 * L - step for step in range(3)),
    2**256 - 1,
    *SCALARS,
]


def pack_scalars(scalars):
    return pack(f"scalar[{len(scalars)}]", *scalars)


def recode(r, scalars, table_bits, negated=0):
    symbol("c25519_recode_vartime")(r, pack_scalars(scalars), len(scalars), table_bits, negated)


def windows(r, chain):
    return [(r.position[i], r.digit[i][chain]) for i in range(r.count)]


def total(r, chain):
    return sum(digit << position for position, digit in windows(r, chain))


@pytest.mark.parametrize("table_bits", TABLE_BITS)
@pytest.mark.parametrize("chains", [1, 2, 4, 8])
def test_a_recoding_adds_up_to_each_scalar_in_digits_that_the_table_has(chains, table_bits):
    r = ffi.new("recoding *")

    for first in range(len(EDGES)):
        scalars, negated = [EDGES[first - chain] for chain in range(chains)], first * 37 % 256
        recode(r, scalars, table_bits, negated)

        assert r.count <= len(r.position)
        assert list(r.position[0 : r.count]) == sorted(r.position[0 : r.count])
        # The scalar code has no entry for 0, and neither has B's row in a batch.
        may_start_with_zero = chains > 1 and any(k % 2 == 0 for k in scalars)
        for chain, k in enumerate(scalars):
            assert total(r, chain) == (-k if negated >> chain & 1 else k)
            for index, (_, digit) in enumerate(windows(r, chain)):
                assert abs(digit) < 2 ** (table_bits + 1)
                assert digit % 2 or (may_start_with_zero and index == digit == 0)


def steps_of(terms):
    """The doublings, term, window and announcement of each."""
    steps = []
    step = ffi.callback("straus_step_fn *", lambda _, *arguments: steps.append(arguments))
    symbol("c25519_straus_vartime")(ffi.NULL, step, terms, len(terms))
    return steps


@pytest.mark.parametrize("count", [1, 2, 4])
@pytest.mark.parametrize("chains", [1, 4])
def test_the_steps_build_each_multiple_and_announce_each_doubling(chains, count):
    terms = ffi.new("recoding[]", count)

    for first in range(0, len(EDGES), 7):
        scalars = [EDGES[first] | 1, EDGES[-first], 0, EDGES[first // 2]][:count]
        for term, k in enumerate(scalars):
            recode(terms + term, [k] * chains, TABLE_BITS[term % 2])
        steps, sums = steps_of(terms), [0] * count
        for doublings, term, index, _ in steps:
            sums = [each << doublings for each in sums]
            sums[term] += terms[term].digit[index][0]

        assert sums == scalars
        doublings, order, _, announced = zip(*steps, strict=True)
        assert list(announced) == [each > 0 for each in doublings[1:]] + [False]
        assert all(doublings[i] or order[i - 1] <= order[i] for i in range(1, len(order)))


@pytest.mark.parametrize("chains", [1, 2])
def test_four_terms_are_the_halves_of_s_and_the_negatives_of_the_others(chains):
    terms = ffi.new("recoding[4]")

    for i in range(len(EDGES)):
        s, k = EDGES[i] % L, [min(EDGES[i // 2] | 1, 8 * L - 1), min(EDGES[-i], 8 * L)]
        terms[1].count = terms[3].count = 1
        symbol("c25519_recode_four_terms_vartime")(
            terms, chains, pack("scalar", s), pack_scalars(k)
        )

        totals = [total(terms[t], chain) for t in range(0, 4, chains) for chain in range(chains)]
        assert totals == [s % 2**128, s >> 128, -k[0], -k[1]]
        assert chains == 1 or terms[1].count == terms[3].count == 0
