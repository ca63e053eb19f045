"""Where a field element's limbs lie, and how large they may be."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from proofs.logic.goal import Fact, at_most, congruent
from proofs.logic.polynomial import Poly
from proofs.model.machine import Machine, as_word
from proofs.model.memory import Address, Pointer
from proofs.model.words import Word, extend, join, word
from proofs.specs.mathematics import P


@dataclass(frozen=True)
class Bound:
    """Each limb's place value in bits and what it is below, and what the whole is below."""

    name: str
    positions: Sequence[int]
    limbs: Sequence[int]
    whole: int | None = None
    modulus: int = P  # L for a scalar

    def value(self, limbs: Sequence[Poly]) -> Poly:
        return Poly.sum(limb * 2**at for limb, at in zip(limbs, self.positions, strict=True))


def four_words(name: str, whole: int) -> Bound:
    return Bound(name, [0, 64, 128, 192], [2**64] * 3 + [((whole - 1) >> 192) + 1], whole)


# csrc/curve/types.h
CANONICAL = four_words("canonical", P)
TIGHT = four_words("tight", 2**255 + 2**24)
LOOSE = four_words("loose", 2**256)
# codegen/radices/radix25.py
TEN_LIMBS = Bound(
    "carried", [-(-51 * i // 2) for i in range(10)], [2**26 + 2**17, 2**25 + 2**17] * 5
)


@dataclass(frozen=True)
class Cell:
    """Some bits in memory, or in a register from bit `start` on."""

    where: Pointer | str
    width: int = 64
    start: int = 0

    def places(self) -> list[Address]:
        """Where each piece of it starts in memory."""
        assert isinstance(self.where, Pointer)
        return [(self.where.region, self.where.known_offset())]

    def get(self, machine: Machine) -> Word:
        if isinstance(self.where, Pointer):
            return as_word(machine.memory.load(self.where, self.width // 8))
        register = as_word(machine.register(self.where))
        return machine.words.bits(register, self.start, self.start + self.width)

    def set(self, machine: Machine, value: Word) -> None:
        value = extend(value, self.width)
        if isinstance(self.where, Pointer):
            machine.memory.store(self.where, value)
        else:
            old, bits = as_word(machine.register(self.where)), machine.words.bits
            below, above = bits(old, 0, self.start), bits(old, self.start + self.width, old.width)
            machine.registers[self.where] = join([below, value, above])


@dataclass(frozen=True)
class Element:
    cells: Sequence[Cell]
    bound: Bound

    def assume(self, machine: Machine, meaning: Poly | None = None) -> Poly:
        """Fill the cells with any limbs within the bound, and return their residue.

        A scalar stands for its own value.
        """
        program = machine.program
        if meaning is None and self.bound.modulus == P:
            meaning = program.input(0, P - 1)
        limbs = [program.input(0, limit - 1) for limit in self.bound.limbs]
        for cell, limb in zip(self.cells, limbs, strict=True):
            cell.set(machine, word(limb, cell.width))
        value = self.bound.value(limbs)
        if meaning is not None:
            program.assumptions.append(congruent(value, meaning, self.bound.modulus))
        if self.bound.whole:
            program.assumptions.append(at_most(value, self.bound.whole - 1))
        return value if meaning is None else meaning

    def claims(self, machine: Machine, meaning: Poly, name: str) -> list[Fact]:
        """That the cells hold this residue, within the bound."""
        limbs = [cell.get(machine).value for cell in self.cells]
        value, in_bounds = self.bound.value(limbs), f"{name} is {self.bound.name}"
        sizes = (
            [(value, self.bound.whole)]
            if self.bound.whole
            else zip(limbs, self.bound.limbs, strict=True)
        )
        modulus = self.bound.modulus
        letter = "p" if modulus == P else "L"
        right = congruent(value, meaning, modulus, f"{name} is right modulo {letter}")
        return [right, *(at_most(size, limit - 1, in_bounds) for size, limit in sizes)]


@dataclass(frozen=True)
class Layout:
    """An array of elements in memory, each of which holds several instances side by side."""

    instances: int
    element_size: int
    limb_stride: int
    alignment: int
    limb_size: int = 8
    # The last instances may each be four words, at the end of the element. See csrc/lanes/types.h.
    scalar_instances: int = 0

    def element(self, base: Pointer, index: int, instance: int, bound: Bound) -> Element:
        if (left := self.instances - instance) <= self.scalar_instances:
            words = base + (index + 1) * self.element_size + -32 * left
            return SCALARS.element(words, 0, 0, TIGHT if bound.name == "carried" else LOOSE)
        start = index * self.element_size + instance * self.limb_size
        offsets = (start + i * self.limb_stride for i in range(len(bound.limbs)))
        return Element([Cell(base + offset, 8 * self.limb_size) for offset in offsets], bound)

    def elements(self, base: Pointer, instance: int, bounds: Sequence[Bound]) -> list[Element]:
        return [self.element(base, i, instance, bound) for i, bound in enumerate(bounds)]


SCALARS = Layout(instances=1, element_size=32, limb_stride=8, alignment=8)
NEON_PAIRS = Layout(instances=2, element_size=80, limb_stride=8, alignment=4, limb_size=4)


def assume_all(machine: Machine, elements: Sequence[Element]) -> list[Poly]:
    return [element.assume(machine) for element in elements]


def claim_all(
    machine: Machine, elements: Sequence[Element], meanings: Sequence[Poly], name: str = "result"
) -> list[Fact]:
    pairs = enumerate(zip(elements, meanings, strict=True))
    return [
        fact
        for i, (element, value) in pairs
        for fact in element.claims(machine, value, f"{name} {i}")
    ]
