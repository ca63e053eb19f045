"""What the two architectures' models share: state, the calling convention, and running."""

from __future__ import annotations

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from proofs.logic.goal import Program, Unproved
from proofs.logic.polynomial import Poly
from proofs.model.binary import Binary
from proofs.model.memory import Memory, Pointer, Region, Value, size_of
from proofs.model.words import Bit, Word, Words, constant

STACK_SIZE = 8192
_MOST_INSTRUCTIONS = 100_000
_CALLER = Pointer.to(Region("the caller's code", 0))
_OWN_CODE = Region("the code", 0)
_Machine = TypeVar("_Machine", bound="Machine")


@dataclass(frozen=True)
class Fork:
    """A branch whose direction is symbolic. The machine stands at the next instruction."""

    taken: Bit
    target: int


class Machine(ABC):
    """A processor in a symbolic state. A register that has not been set holds anything."""

    ARGUMENTS: ClassVar[Sequence[str]]
    CALLEE_SAVED: ClassVar[Sequence[str]]  # their low 64 bits
    STACK_POINTER: ClassVar[str]
    RED_ZONE = 0  # how many bytes below the stack pointer may be used
    has_four_word_elements = True  # only a hint for the search

    def __init__(self, binary: Binary, program: Program) -> None:
        self.binary, self.program = binary, program
        self.words = Words(program)
        self.memory = Memory(self.words)
        self.registers: dict[str, Value] = {}
        # A flag is worked out when it is read. Reading one that is absent is refused.
        self.flags: dict[str, Callable[[], Bit]] = {}
        self.image = Region("the library", 0, alignment=4096, contents=self._read_image)
        self.image_reads: set[tuple[int, int]] = set()  # address and size, of code and constants
        self.address = 0
        self.returned = False
        self._fork: Fork | None = None
        self._saved: dict[str, Value] = {}
        self._frame_top = Pointer.to(Region("no stack", 0))
        self._aligned_frame: Region | None = None

    @abstractmethod
    def width_of(self, register: str) -> int: ...

    @abstractmethod
    def _decode_and_perform(self) -> None:
        """Run the instruction at self.address, and move on."""

    @abstractmethod
    def pass_return_address(self, address: Pointer) -> None: ...

    def copy(self: _Machine) -> _Machine:
        twin = copy.copy(self)
        twin.registers, twin.flags = dict(self.registers), dict(self.flags)
        twin.memory = copy.copy(self.memory)
        twin.memory.cells = dict(self.memory.cells)
        return twin

    def register(self, name: str) -> Value:
        if name not in self.registers:
            self.registers[name] = self.words.unknown(self.width_of(name))
        return self.registers[name]

    def as_data(self, value: Value) -> Word:
        return as_word(value)

    def flag(self, name: str) -> Bit:
        if name not in self.flags:
            raise Unproved(f"flag {name} is undefined, or not modelled, here")
        return self.flags[name]()

    def code(self, size: int) -> bytes:
        """Note the instruction's place for messages, and return up to *size* bytes of it."""
        name, extent = self.binary.function_at(self.address)
        self.program.place = f"{name}+{self.address - extent.start:#x}"
        self.image_reads.add((extent.start, len(extent)))
        return self.binary.read(self.address, min(size, extent.stop - self.address))

    def _read_image(self, offset: Poly, size: int) -> Word:
        address = Pointer(self.image, offset).known_offset()
        self.image_reads.add((address, size))
        return constant(int.from_bytes(self.binary.read(address, size), "little"), 8 * size)

    def _check_stack(self, pointer: Pointer, size: int, limit: int) -> None:
        if pointer.region in (self._frame_top.region, self._aligned_frame):
            bottom = as_pointer(self.register(self.STACK_POINTER))
            if bottom.region is not pointer.region or not (
                bottom.known_offset() - self.RED_ZONE <= pointer.known_offset() <= limit - size
            ):
                raise Unproved("an access to the stack is outside the frame")

    def align_stack(self, alignment: int) -> Pointer:
        """The stack pointer, rounded down by a distance that is not known.

        All that is surely below the stack's lowest cell becomes a region of its own. The two may
        overlap, so only the one that the stack pointer is in may be used.
        """
        bottom, stack = as_pointer(self.register(self.STACK_POINTER)), self._frame_top.region
        if self._aligned_frame or alignment & alignment - 1:
            raise Unproved("aligning the stack twice, or by this mask, is not modelled")
        used = min((at for region, at in self.memory.cells if region is stack), default=0)
        above = used - bottom.known_offset()
        below = (bottom.known_offset() // alignment - 1) * alignment
        self._aligned_frame = Region("the frame", below + above, True, alignment)
        return Pointer.to(self._aligned_frame, below)

    def load(self, pointer: Pointer, size: int) -> Value:
        self._check_stack(pointer, size, pointer.region.size)
        return self.memory.load(pointer, size)

    def store(self, pointer: Pointer, value: Value) -> None:
        if not pointer.region.writable:
            raise Unproved(f"{pointer.region.name} is read-only")
        self._check_stack(pointer, size_of(value), self._frame_top.known_offset())
        self.memory.store(pointer, value)
        if self.has_four_word_elements:
            self._note_element(pointer)

    def _note_element(self, pointer: Pointer) -> None:
        """Tell the search of four words in a row that end here, which may be a field element."""
        end = pointer.known_offset()
        cells = [self.memory.cells.get((pointer.region, at)) for at in range(end - 24, end + 8, 8)]
        limbs = [c.value for c in cells if isinstance(c, Word) and c.width == 64]
        variables = tuple(v for limb in limbs for v in limb.variables if limb == Poly.variable(v))
        seen = {v for element in self.program.elements for v in element}
        if len(variables) == 4 and all(
            v in self.program.steps and v not in seen for v in variables
        ):
            self.program.elements.append(variables)

    def branch(self, taken: Bit, target: int) -> None:
        if taken.constant is None:
            self._fork = Fork(taken, target)
        elif taken == 1:
            self.address = target

    def jump_to(self, target: Value) -> None:
        if not isinstance(target, Pointer) or target.region is not self.image:
            raise Unproved("a jump to anything but the library's own code is not modelled")
        self.address = target.known_offset()

    def next_instruction(self) -> Pointer:
        """What a call of a subroutine leaves for its return."""
        return Pointer.to(_OWN_CODE, self.address)

    def return_to(self, address: Value) -> None:
        if isinstance(address, Pointer) and address.region is _OWN_CODE:
            self.address = address.known_offset()
        elif address == _CALLER:
            self.returned = True
        else:
            raise Unproved("the return address has been overwritten")

    def _preserved(self) -> dict[str, Value]:
        values = {name: self.register(name) for name in self.CALLEE_SAVED}
        return {
            n: self.words.bits(v, 0, 64) if isinstance(v, Word) else v for n, v in values.items()
        }

    def new_stack(self) -> Pointer:
        """The convention promises only that it is aligned to 16 bytes."""
        return Pointer.to(Region("the stack", STACK_SIZE, True, 16), STACK_SIZE)

    def enter(self, function: str, arguments: Sequence[Value]) -> None:
        """Call a function."""
        self._frame_top = self.new_stack()
        self.registers[self.STACK_POINTER] = self._frame_top
        self.registers.update(zip(self.ARGUMENTS, arguments, strict=False))
        self._saved = self._preserved()
        self.pass_return_address(_CALLER)
        self.address = self.binary.functions[function].start

    def execute(self) -> Fork | None:
        """Run one instruction. A signal may follow it, and overwrite what is below the stack."""
        self._fork, before = None, self.registers.get(self.STACK_POINTER)
        # Once the aligned frame is left, the stack may overwrite it.
        is_left = isinstance(before, Pointer) and self._aligned_frame not in (None, before.region)
        self._decode_and_perform()
        if (after := self.registers.get(self.STACK_POINTER)) is not before:
            stacks = self._frame_top.region, None if is_left else self._aligned_frame
            if not (
                isinstance(after, Pointer)
                and after.region in stacks
                and 0 <= after.known_offset() <= after.region.size
            ):
                raise Unproved("the stack pointer leaves the frame")
            is_deeper = (
                isinstance(before, Pointer)
                and before.region is after.region
                and before.known_offset() > after.known_offset()
            )
            if not is_deeper:
                self.memory.forget_below(after + -self.RED_ZONE)
        return self._fork

    def require_restored(self) -> None:
        for name, value in self._preserved().items():
            if value != self._saved[name]:
                raise Unproved(f"{name} is not restored")

    def run(self) -> Fork | None:
        """Run to a symbolic branch, or else to a return that keeps the calling convention."""
        try:
            for _ in range(_MOST_INSTRUCTIONS):
                if fork := self.execute():
                    return fork
                if self.returned:
                    self.require_restored()
                    return None
            raise Unproved("the routine does not end")
        except Unproved as error:
            raise Unproved(f"at {self.program.place}: {error}") from None

    def finish(self) -> None:
        if self.run():
            raise Unproved(f"at {self.program.place}: a branch depends on data")


def as_word(value: Value) -> Word:
    if isinstance(value, Pointer):
        raise Unproved("a pointer is used as data")
    return value


def as_pointer(value: Value) -> Pointer:
    if isinstance(value, Word):
        raise Unproved("data is used as an address")
    return value


def displacement(value: Value) -> Poly:
    """A word as a distance: signed if it is constant. A region checks a symbolic one's range."""
    x = as_word(value)
    known = x.value.constant
    return x.value if known is None or known < 2**63 else x.value - 2**64
