"""Proving a long run with fixed control flow in pieces.

At a cut, some values are claimed to meet an invariant, and fresh inputs that are assumed to meet it
take their place. Each fresh input stands for the value that it replaced, so the goals chain.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from proofs.logic.goal import Fact, Goal, Unproved, at_most, congruent, equal
from proofs.logic.polynomial import Poly
from proofs.model.machine import Machine
from proofs.model.words import join, word
from proofs.specs.elements import Cell

_MOST_INSTRUCTIONS = 10_000
_State = TypeVar("_State")


def advance(machine: Machine) -> None:
    """Run one instruction, which may neither return nor branch on data."""
    try:
        if machine.execute() or machine.returned:
            raise Unproved("it returns early, or a branch depends on data")
    except Unproved as error:
        raise Unproved(f"at {machine.program.place}: {error}") from None


def run_to(machine: Machine, addresses: Container[int]) -> None:
    for _ in range(_MOST_INSTRUCTIONS):
        advance(machine)
        if machine.address in addresses:
            return
    raise Unproved(f"at {machine.program.place}: the run does not reach its next cut")


class Cut:
    """*earlier* are the cuts whose assumptions the claims may need."""

    def __init__(self, machine: Machine, *earlier: Cut) -> None:
        self.machine, self.program = machine, machine.program
        self.claims: list[Fact] = []
        self.assumptions: list[Fact] = []
        self.pivots: list[tuple[Poly, int]] = []  # advice for the goals that follow
        self._given = [fact for cut in earlier for fact in cut.assumptions]
        self._splits = [pivot for cut in earlier for pivot in cut.pivots]

    def stand_in(self, value: Poly, low: int, high: int) -> Poly:
        """A fresh input that stands for the value, which the caller knows to be in range."""
        return self.program.input(low, high)

    def number(self, value: Poly, low: int, high: int, name: str) -> Poly:
        in_range = f"{name} is in range"
        self.claims += [at_most(low, value, in_range), at_most(value, high, in_range)]
        return self.stand_in(value, low, high)

    def multiple(self, value: Poly, modulus: int, size: int, name: str) -> Poly:
        """A multiple of the modulus, by at most *size* either way."""
        quotient, remainder = self.program.divide(value, modulus)
        self.claims.append(equal(remainder, 0, f"{name} is a multiple of {modulus}"))
        return self.number(quotient, -size, size, name) * modulus

    def invariant(
        self, facts: Callable[[_State], Iterable[Fact]], old: _State, new: _State
    ) -> None:
        self.claims += facts(old)
        self.assumptions += facts(new)

    def holds(self, cell: Cell, old: Poly, new: Poly, name: str, bits: int = 64) -> None:
        """The cell's low bits are those of *old*, which *new* stands for."""
        found, spare = cell.get(self.machine).value, cell.width - bits
        self.claims.append(congruent(found, old, 2**bits, f"{name} is right"))
        parts = [self.machine.words.wrap(new, bits)]
        if spare:
            rest = self.stand_in(self.program.divide(found, 2**bits)[0], 0, 2**spare - 1)
            parts.append(word(rest, spare))
        cell.set(self.machine, join(parts))

    def goal(self, claims: Sequence[Fact] = ()) -> Goal:
        goal = self.program.goal([*self.claims, *claims], self._splits, self._given)
        return replace(goal, hints=replace(goal.hints, signed=True, place=self.program.place))
