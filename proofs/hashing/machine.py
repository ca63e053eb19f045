"""What both architectures share: registers, memory, branches and the calling convention.

Everything is a word. An address is a region's unknown base plus a constant, so a proof holds
wherever the regions lie. The machine never forks: it refuses a branch that it cannot decide.
"""

from __future__ import annotations

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar
from weakref import WeakKeyDictionary

from proofs.hashing.terms import ONES, Word, base_and_offset, constant, known
from proofs.logic.goal import Unproved
from proofs.model.binary import Binary

_STACK_SIZE = 8192
_MOST_INSTRUCTIONS = 50_000

# A register and a lane, or a region and an offset.
Location = tuple[str, int]


@dataclass(frozen=True)
class Region:
    """Memory that overlaps no other region, and starts at a multiple of its alignment."""

    name: str
    size: int
    alignment: int
    writable: bool = False


class Machine(ABC):
    """A processor in a symbolic state. A location that has not been set holds anything."""

    ARGUMENTS: ClassVar[Sequence[str]]
    CALLEE_SAVED: ClassVar[Sequence[str]]  # their low 64 bits
    STACK_POINTER: ClassVar[str]
    RED_ZONE: ClassVar[int]  # bytes below the stack pointer that signals leave alone

    def __init__(
        self, binary: Binary, image_reads: set[tuple[int, int]], alignment: int, remainder: int
    ) -> None:
        """The caller's stack pointer is that remainder above a multiple of the alignment."""
        self.binary, self._image_reads = binary, image_reads
        self.values: dict[Location, Word] = {}
        self.regions: dict[Word, Region] = {}  # by base
        self.ranges: dict[Word, range] = {}  # what is assumed of counts
        self.image = Word()
        self.canary, self._canary_at = Word(), Word()  # the stack protector's word
        self._top = _STACK_SIZE + remainder
        self._stack = self.add(Region("the stack", self._top, alignment, writable=True))
        self._caller = Word()
        self._saved: dict[str, Word] = {}
        # The flags: the last result, and its operands if it was a difference. None is refused.
        self.result: Word | None = None
        self.compared: tuple[Word, Word] | None = None
        self.address = self.current = 0  # of the next instruction, and of the one that is running
        self._function = range(0)
        self.returned = False
        self.trace: list[int] = []
        self.origins: WeakKeyDictionary[Word, int] = WeakKeyDictionary()  # for messages

    @abstractmethod
    def _decode_and_perform(self) -> None:
        """Run the instruction at self.address, and move on."""

    @abstractmethod
    def _call_from(self, caller: Word) -> None: ...

    def copy(self) -> Machine:
        twin = copy.copy(self)
        twin.values, twin.regions = dict(self.values), dict(self.regions)
        twin.ranges, twin.trace = dict(self.ranges), []
        return twin

    def add(self, region: Region) -> Word:
        base = Word()
        self.regions[base] = region
        return base

    def get(self, name: str, index: int = 0) -> Word:
        return self.values.get((name, index)) or self.values.setdefault((name, index), Word())

    def put(self, name: str, word: Word, index: int = 0) -> None:
        self.values[name, index] = word
        self.origins.setdefault(word, self.current)

    def contents(self, name: str, count: int) -> list[Word]:
        """The first words of a region."""
        return [self.get(name, 8 * i) for i in range(count)]

    def _locate(self, address: Word, count: int, alignment: int) -> tuple[Region, range]:
        base, offset = base_and_offset(address)
        if not (region := self.regions.get(base)):
            raise Unproved("an address is not a known place in an argument or the stack")
        lowest = max(0, self._depth() - self.RED_ZONE) if base is self._stack else 0
        if not lowest <= offset <= region.size - 8 * count:
            name = "the frame" if base is self._stack else region.name
            raise Unproved(f"{8 * count} bytes at offset {offset} are outside {name}")
        if offset % 8:
            raise Unproved(f"an access to {region.name} straddles its words")
        if region.alignment % alignment or offset % alignment:
            raise Unproved(f"an address in {region.name} may not be a multiple of {alignment}")
        return region, range(offset, offset + 8 * count, 8)

    def load(self, address: Word, count: int, alignment: int = 1) -> list[Word]:
        if address is self._canary_at and count == 1:
            return [self.canary]
        if (offset := known(address - self.image)) is None:
            region, offsets = self._locate(address, count, alignment)
            return [self.get(region.name, at) for at in offsets]
        if offset % alignment:
            raise Unproved(f"a constant's address is not a multiple of {alignment}")
        if offset in self.binary.canary_slots and count == 1:
            return [self._canary_at]
        data = self.binary.read(offset, 8 * count)
        self._image_reads.add((offset, len(data)))
        return [constant(int.from_bytes(data[8 * i : 8 * i + 8], "little")) for i in range(count)]

    def store(self, address: Word, words: Sequence[Word], alignment: int = 1) -> None:
        region, offsets = self._locate(address, len(words), alignment)
        if not region.writable:
            raise Unproved(f"{region.name} is read-only")
        for at, word in zip(offsets, words, strict=True):
            self.put(region.name, word, at)

    def masked(self, x: Word, mask: Word) -> Word:
        """x & mask. Rounding an address down to its region's alignment leaves an address."""
        if (bits := known(mask)) is not None:
            (base, offset), step = base_and_offset(x), ONES + 1 - bits
            if base in self.regions and self.regions[base].alignment % step == 0:
                return base + (offset & bits)
        return x & mask

    def _bounds(self, word: Word) -> tuple[int, int]:
        if (value := known(word)) is not None:
            return value, value
        base, offset = base_and_offset(word)
        if (span := self.ranges.get(base)) and span[0] + offset >= 0 and span[-1] + offset <= ONES:
            return span[0] + offset, span[-1] + offset
        return 0, ONES

    def is_zero(self, word: Word | None) -> bool:
        if word is None:
            raise Unproved("the zero flag is undefined, or not modelled, here")
        least, most = self._bounds(word)
        if least == 0 < most:
            raise Unproved("a condition depends on data")
        return most == 0

    def is_below(self) -> bool:
        """Whether the last subtraction borrowed."""
        if self.compared is None:
            raise Unproved("the carry flag is undefined, or not modelled, here")
        (base, x), (other, y) = map(base_and_offset, self.compared)
        region = self.regions.get(base)
        # Addresses in one region do not wrap round.
        if region and base is other and min(x, y) >= 0 and max(x, y) < region.size:
            return x < y
        (least, most), (least_limit, most_limit) = map(self._bounds, self.compared)
        if most >= least_limit and least < most_limit:
            raise Unproved("a condition depends on data")
        return most < least_limit

    def code(self, size: int) -> bytes:
        """Up to *size* bytes of the next instruction."""
        if self.address not in self._function:
            _, self._function = self.binary.function_at(self.address)
            self._image_reads.add((self._function.start, len(self._function)))
        self.current = self.address
        return self.binary.read(self.address, min(size, self._function.stop - self.address))

    def place(self, address: int | None = None) -> str:
        address = self.current if address is None else address
        name, extent = self.binary.function_at(address)
        return f"{name}+{address - extent.start:#x}"

    def enter(self, function: str, arguments: Sequence[Word]) -> None:
        self.address = self.current = self.binary.functions[function].start
        self.put(self.STACK_POINTER, self._stack + self._top)
        for name, argument in zip(self.ARGUMENTS, arguments, strict=False):
            self.put(name, argument)
        self._saved = {name: self.get(name) for name in (self.STACK_POINTER, *self.CALLEE_SAVED)}
        self._call_from(self._caller)

    def return_to(self, address: Word) -> None:
        if address is not self._caller:
            raise Unproved("the return address has been overwritten")
        for name, word in self._saved.items():
            if self.get(name) is not word:
                raise Unproved(f"{name} is not restored")
        self.returned = True

    def _depth(self) -> int:
        """The stack pointer's offset in the stack."""
        base, offset = base_and_offset(self.get(self.STACK_POINTER))
        if base is not self._stack or not 0 <= offset <= self._top:
            raise Unproved("the stack pointer leaves the frame")
        return offset

    def step(self) -> None:
        """Run one instruction. A signal may follow it, and overwrite what is below the stack."""
        before = self.get(self.STACK_POINTER)
        self.trace.append(self.address)
        try:
            if len(self.trace) > _MOST_INSTRUCTIONS:
                raise Unproved("the routine does not end")
            self._decode_and_perform()
            if self.get(self.STACK_POINTER) is not before:
                for offset in range(0, self._depth() - self.RED_ZONE, 8):
                    self.values.pop((self.regions[self._stack].name, offset), None)
        except Unproved as error:
            raise Unproved(f"at {self.place()}: {error}") from None

    def run_to(self, address: int) -> None:
        while self.address != address:
            self.step()
            if self.returned:
                raise Unproved(f"at {self.place()}: it returns with blocks left")

    def finish(self) -> None:
        while not self.returned:
            self.step()
