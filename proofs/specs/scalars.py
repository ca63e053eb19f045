"""Arithmetic modulo L."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from proofs.logic.goal import Goal, at_most, congruent
from proofs.logic.polynomial import Poly
from proofs.model.machine import Machine, as_word
from proofs.model.memory import Pointer
from proofs.specs.calls import Routine, Specification, buffer
from proofs.specs.elements import SCALARS, Bound, Element
from proofs.specs.mathematics import L

_ANY = (4, 2**256)
_RETURNED = {"x86_64": "rax", "aarch64": "x0"}


def _integer(pointer: Pointer, words: int, limit: int) -> Element:
    positions = range(0, 64 * words, 64)
    limbs = [min(2**64, ((limit - 1) >> at) + 1) for at in positions]
    name = "below L" if limit == L else f"below 2^{limit.bit_length() - 1}"
    return SCALARS.element(pointer, 0, 0, Bound(name, positions, limbs, limit, modulus=L))


def _inputs(
    machine: Machine, inputs: Sequence[tuple[int, int]]
) -> tuple[list[Pointer], list[Poly]]:
    """A buffer of its own for each input, and the integers in them."""
    pointers = [buffer(f"input {i}", 8 * words) for i, (words, _) in enumerate(inputs)]
    pairs = zip(pointers, inputs, strict=True)
    return pointers, [_integer(pointer, *size).assume(machine) for pointer, size in pairs]


@dataclass(frozen=True)
class ScalarOperation:
    """kernel(r, *inputs) sets r's four words to a number that is formula(*inputs) modulo L.

    It writes nowhere else. No two arguments overlap.
    """

    formula: Callable[..., Poly]
    inputs: Sequence[tuple[int, int]]  # the number of words, and what their value is below
    limit: int = L  # what the result is below
    is_odd: bool = False  # the result

    def __call__(self, routine: Routine) -> Iterator[Goal]:
        machine, r = routine.machine(), buffer("the result", 32, writable=True)
        pointers, values = _inputs(machine, self.inputs)
        machine.enter(routine.name, [r, *pointers])
        machine.finish()
        result = _integer(r, 4, self.limit)
        claims = result.claims(machine, self.formula(*values), "the result")
        if self.is_odd:
            claims.append(congruent(result.cells[0].get(machine).value, 1, 2, "the result is odd"))
        yield machine.program.goal(claims)


def is_reduced(routine: Routine) -> Iterator[Goal]:
    """kernel(a) writes nowhere, and its whole returned register is 1 if a < L, and otherwise 0."""
    machine = routine.machine()
    pointers, (a,) = _inputs(machine, [_ANY])
    machine.enter(routine.name, pointers)
    machine.finish()
    answer = as_word(machine.register(_RETURNED[routine.binary.architecture])).value
    yield machine.program.goal(
        [
            at_most(answer, 1, "it returns 0 or 1"),
            at_most(L, a + answer * 2**256, "it returns 0 only if a is at least L"),
            at_most(a, L - 1 + (1 - answer) * 2**256, "it returns 1 only if a is below L"),
        ]
    )


SCALAR_ROUTINES: dict[str, Specification] = {
    "scalar_reduce": ScalarOperation(lambda x: x, [(8, 2**512)]),
    "scalar_mul_add": ScalarOperation(lambda a, b, c: a * b + c, [_ANY] * 3),
    "scalar_make_odd": ScalarOperation(lambda k: k, [(4, 2**255)], 2**255, is_odd=True),
    "scalar_is_reduced": is_reduced,
}
