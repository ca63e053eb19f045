"""Kernels that fetch table entries, or only move limbs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import prod

from proofs.logic.goal import Goal, equal
from proofs.logic.polynomial import Poly
from proofs.model.machine import Machine
from proofs.model.memory import Pointer
from proofs.model.words import constant, join, mask, word
from proofs.specs.across_lanes import POINT_LANES, half_of_pair
from proofs.specs.calls import Routine, any_bits, buffer
from proofs.specs.elements import (
    CANONICAL,
    CARRIED,
    LANES,
    LOOSE,
    NARROW,
    SCALARS,
    TIGHT,
    Bound,
    Cell,
    Element,
    assume_all,
    claim_all,
)
from proofs.specs.mathematics import P, Values, negate

# csrc/curve/geometry.h
TABLE_WINDOW, LANE_WINDOW = 5, 4

# table_select needs each limb of dt to be at most p's.
NEGATABLE = Bound("negatable", LOOSE.positions, [(P >> at) % 2**64 + 1 for at in LOOSE.positions])
LANE_ADDEND = [CARRIED, CARRIED, NARROW]


def signed_entry(row: Sequence[Values], digit: int) -> Values:
    """Entry i is 2i + 1 times a point; the digit stands for 2 digit + 1 - 2 len(row) times it."""
    multiple = 2 * digit + 1 - 2 * len(row)
    return row[multiple // 2] if multiple > 0 else negate(row[-multiple // 2])


def _choose(bits: Sequence[Poly], option: Callable[[int], Values]) -> Values:
    """option(n), for the number n that the bits spell."""
    numbers = range(2 ** len(bits))
    is_n = [
        prod((b if n >> i & 1 else 1 - b for i, b in enumerate(bits)), start=Poly(1))
        for n in numbers
    ]
    return [
        Poly.sum(map(Poly.__mul__, is_n, column))
        for column in zip(*map(option, numbers), strict=True)
    ]


def table_select(routine: Routine) -> Iterator[Goal]:
    """For every digit, the signed entry."""
    columns = 2 ** (TABLE_WINDOW - 1)
    for digit in range(2 * columns):
        machine = routine.machine()
        result, row = buffer("the result", 96, writable=True), buffer("the row", 96 * columns)
        bounds = [TIGHT, TIGHT, NEGATABLE]
        entries = [
            assume_all(machine, SCALARS.elements(row + 96 * i, 0, bounds)) for i in range(columns)
        ]
        machine.enter(routine.name, [result, row, constant(digit, 64)])
        machine.finish()
        yield machine.program.goal(
            claim_all(
                machine, SCALARS.elements(result, 0, [TIGHT] * 3), signed_entry(entries, digit)
            )
        )


def _assume_entry(machine: Machine, first_word: Pointer, stride: int) -> Values:
    words = [Cell(first_word + stride * i) for i in range(12)]
    return assume_all(machine, [Element(words[i : i + 4], CANONICAL) for i in (0, 4, 8)])


def _lane_goals(
    machine: Machine, result: Pointer, bounds: Sequence[Bound], wanted: Sequence[Values]
) -> Iterator[Goal]:
    machine.finish()
    for lane, values in enumerate(wanted):
        yield machine.program.goal(claim_all(machine, LANES.elements(result, lane, bounds), values))


def _signed_entries(
    rows: Sequence[Sequence[Values]], digits: Sequence[Sequence[Poly]]
) -> list[Values]:
    def one(row: Sequence[Values], bits: Sequence[Poly]) -> Values:
        return _choose(bits, lambda digit: signed_entry(row, digit))

    return list(map(one, rows, digits))


def lanes_select(routine: Routine) -> Iterator[Goal]:
    """Each lane's signed entry in its own row, for the digit at any of the eight shifts."""
    columns = 2 ** (LANE_WINDOW - 1)
    for shift in range(0, 32, LANE_WINDOW):
        machine = routine.machine()
        result, table, words = (
            buffer("the result", 960, 64, True),
            buffer("the row", 768 * columns, 64),
            buffer("the digits", 32),
        )
        rows = [
            [_assume_entry(machine, table + 768 * i + 8 * lane, 64) for i in range(columns)]
            for lane in range(8)
        ]
        digits = [any_bits(machine, LANE_WINDOW) for _ in range(8)]
        for lane, bits in enumerate(digits):
            below, above = (
                machine.words.unknown(shift),
                machine.words.unknown(32 - shift - LANE_WINDOW),
            )
            machine.memory.store(
                words + 4 * lane, join([below, *(word(bit, 1) for bit in bits), above])
            )
        machine.enter(routine.name, [result, table, words, constant(shift, 64)])
        yield from _lane_goals(machine, result, LANE_ADDEND, _signed_entries(rows, digits))


def lanes_select_in_row(routine: Routine) -> Iterator[Goal]:
    """Each lane's signed entry in one row."""
    machine, columns = routine.machine(), 2 ** (TABLE_WINDOW - 1)
    result, table, digit_bytes = (
        buffer("the result", 960, 64, True),
        buffer("the row", 96 * columns, 64),
        buffer("the digits", 8, 1),
    )
    row = [_assume_entry(machine, table + 8 * i, 8 * columns) for i in range(columns)]
    digits = [any_bits(machine, TABLE_WINDOW) for _ in range(8)]
    for lane, bits in enumerate(digits):
        Cell(digit_bytes + lane, 8).set(machine, join(word(bit, 1) for bit in bits))
    machine.enter(routine.name, [result, table, digit_bytes])
    return _lane_goals(machine, result, LANE_ADDEND, _signed_entries([row] * 8, digits))


def _gather(
    routine: Routine,
    sources: Sequence[Pointer],
    entry: Callable[[Pointer], Sequence[Element]],
    bounds: Sequence[Bound],
) -> Iterator[Goal]:
    """The entries at eight addresses, each kept if its byte is 0, negated if it is 1 or 255."""
    machine = routine.machine()
    result = buffer("the result", 320 * len(bounds), 64, writable=True)
    addresses, signs = buffer("the addresses", 64), buffer("the signs", 8, 1)
    wanted = []
    for lane, source in enumerate(sources):
        machine.memory.store(addresses + 8 * lane, source)
        values = assume_all(machine, entry(source))
        # These two bits also spell 254, which negates.
        low_bit, other_bits = any_bits(machine, 2)
        machine.memory.store(signs + lane, join([word(low_bit, 1), mask(other_bits, 7)]))
        wanted.append(_choose([low_bit, other_bits], [values, *[negate(values)] * 3].__getitem__))
    machine.enter(routine.name, [result, addresses, signs])
    return _lane_goals(machine, result, bounds, wanted)


def lanes_gather(routine: Routine) -> Iterator[Goal]:
    sources = [buffer(f"entry {lane}", 96) for lane in range(8)]
    return _gather(routine, sources, lambda at: SCALARS.elements(at, 0, [TIGHT] * 3), LANE_ADDEND)


def lanes_gather_halves(routine: Routine) -> Iterator[Goal]:
    sources = [buffer(f"half {lane}", 320 - 32, 32) for lane in range(8)]
    return _gather(
        routine,
        sources,
        lambda at: half_of_pair(at, 0, POINT_LANES, CARRIED),
        [*LANE_ADDEND, CARRIED],
    )


def lanes_to_pairs(routine: Routine) -> Iterator[Goal]:
    """Pair i gets the limbs of points i and i + 4, unchanged."""
    machine = routine.machine()
    pairs, points = buffer("the pairs", 1280, 64, writable=True), buffer("the points", 1280, 64)

    def limbs(elements: Sequence[Element]) -> list[Poly]:
        return [cell.get(machine).value for element in elements for cell in element.cells]

    before = [limbs(LANES.elements(points, lane, [CARRIED] * 4)) for lane in range(8)]
    machine.enter(routine.name, [pairs, points])
    machine.finish()
    for lane, old in enumerate(before):
        new = limbs(half_of_pair(pairs + 320 * (lane % 4), lane // 4, POINT_LANES, CARRIED))
        yield machine.program.goal(
            [equal(a, b, "a limb is in its place") for a, b in zip(new, old, strict=True)]
        )
