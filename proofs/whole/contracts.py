"""A kernel's contract, read off its specification: what that assumes before the call, and what it
claims afterwards. So callers rely on exactly what was proved, and nothing is written twice."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from unittest import mock

from proofs.logic.goal import Fact, Goal
from proofs.logic.polynomial import Poly
from proofs.model.binary import Binary
from proofs.model.machine import Machine
from proofs.model.memory import Address, Value
from proofs.specs.calls import Loop, Routine
from proofs.specs.elements import Element
from proofs.specs.mathematics import Values
from proofs.specs.routines import SPECIFICATIONS

Claim = tuple[Element, Poly]  # an element, and its residue in the specification's variables


@dataclass
class Iteration:
    """A loop's body takes each instance from `before` to `after`."""

    count: Value
    swap: Poly
    before: Sequence[Values]
    after: Sequence[Values]


@dataclass
class Contract:
    """One way of calling a kernel. The results of one that loops are those of a count of 1."""

    arguments: Sequence[Value]
    cells: dict[Address, Value]
    inputs: list[Claim]
    results: list[list[Claim]] = field(default_factory=list)  # by point, or other structure
    iteration: Iteration | None = None


@cache
def contracts_of(binary: Binary, name: str) -> list[Contract]:
    """The specification is run with a machine that never starts."""
    contracts: list[Contract] = []
    assumed: list[Claim] = []
    assume = Element.assume

    def on_assume(element: Element, *rest: Any) -> Poly:
        assumed.append((element, assume(element, *rest)))
        return assumed[-1][1]

    def on_enter(machine: Machine, _: str, arguments: Sequence[Value]) -> None:
        contracts.append(Contract(arguments, dict(machine.memory.cells), assumed.copy()))
        assumed.clear()

    def on_claims(element: Element, _: Machine, residue: Poly, name: str) -> list[Fact]:
        if name.endswith(" 0"):
            contracts[-1].results.append([])
        contracts[-1].results[-1].append((element, residue))
        return []

    def on_loop(
        loop: Loop,
        _: object,
        first: Sequence[Values],
        step: Callable[[int, Values], Values],
        leave: Callable[[Machine, int, Values], list[Fact]],
        *__: object,
    ) -> Iterator[Goal]:
        after = [step(i, values) for i, values in enumerate(first)]
        contracts[-1].iteration = Iteration(loop.count, loop.swap_bits[0], first, after)
        for i, values in enumerate(first):
            leave(loop.machine, i, values)
        return iter(())

    with (
        mock.patch.object(Element, "assume", on_assume),
        mock.patch.object(Element, "claims", on_claims),
        mock.patch.object(Machine, "enter", on_enter),
        mock.patch.object(Machine, "finish", lambda _: None),
        mock.patch.object(Loop, "prove", on_loop),
    ):
        list(SPECIFICATIONS[binary.architecture][name](Routine(binary, name)))
    return contracts
