"""Pointers and memory. An address is a region and an offset: proofs hold wherever regions lie."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from proofs.logic.goal import Unproved
from proofs.logic.polynomial import Poly
from proofs.model.words import Word, Words, join


@dataclass(frozen=True, eq=False)
class Region:
    """Memory that overlaps no other region, and starts at a multiple of its alignment."""

    name: str
    size: int
    writable: bool = False
    alignment: int = 1
    # Answers loads in place of stored cells, given the offset and the size in bytes.
    contents: Callable[[Poly, int], Word] | None = None


@dataclass(frozen=True)
class Pointer:
    region: Region
    offset: Poly

    @staticmethod
    def to(region: Region, offset: int = 0) -> Pointer:
        return Pointer(region, Poly(offset))

    def __add__(self, distance: Poly | int) -> Pointer:
        return Pointer(self.region, self.offset + distance)

    def known_offset(self) -> int:
        if (offset := self.offset.constant) is None:
            raise Unproved(f"an address in {self.region.name} depends on data")
        return offset

    def require_alignment(self, alignment: int) -> None:
        if self.region.alignment % alignment or self.known_offset() % alignment:
            raise Unproved(f"an address in {self.region.name} may not be a multiple of {alignment}")


Value = Word | Pointer
Address = tuple[Region, int]


def size_of(value: Value) -> int:
    return 8 if isinstance(value, Pointer) else value.width // 8


class Memory:
    """Cells that do not overlap. Memory in no cell holds anything."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self.cells: dict[Address, Value] = {}

    def _cell_over(self, region: Region, offset: int) -> tuple[int, Value] | None:
        for start in range(offset, offset - 64, -1):
            if (cell := self.cells.get((region, start))) is not None:
                return (start, cell) if start + size_of(cell) > offset else None
        return None

    def _part(self, cell: Value, start: int, stop: int) -> Word:
        if isinstance(cell, Pointer):
            raise Unproved("part of a pointer is used as data")
        return self._words.bits(cell, 8 * start, 8 * stop)

    def load(self, pointer: Pointer, size: int) -> Value:
        region = pointer.region
        if region.contents:
            return region.contents(pointer.offset, size)
        offset = _checked_offset(pointer, size)
        if (whole := self.cells.get((region, offset))) is not None and size_of(whole) == size:
            return whole
        parts, end = [], offset + size
        while offset < end:
            if not (found := self._cell_over(region, offset)):
                free = next((n for n in range(offset, end) if (region, n) in self.cells), end)
                found = offset, self._words.unknown(8 * (free - offset))
                self.cells[region, offset] = found[1]
            start, cell = found
            stop = min(end, start + size_of(cell))
            parts.append(self._part(cell, offset - start, stop - start))
            offset = stop
        return join(parts)

    def store(self, pointer: Pointer, value: Value) -> None:
        region, size = pointer.region, size_of(value)
        offset = _checked_offset(pointer, size)
        for edge in offset, offset + size:
            if (found := self._cell_over(region, edge)) and found[0] < edge:
                start, cell = found
                self.cells[region, start] = self._part(cell, 0, edge - start)
                self.cells[region, edge] = self._part(cell, edge - start, size_of(cell))
        for covered in range(offset, offset + size):
            self.cells.pop((region, covered), None)
        self.cells[region, offset] = value

    def forget_below(self, pointer: Pointer) -> None:
        """Let every cell of the region that starts below the pointer hold anything."""
        region, end = pointer.region, pointer.known_offset()
        for address in [at for at in self.cells if at[0] is region and at[1] < end]:
            del self.cells[address]


def _checked_offset(pointer: Pointer, size: int) -> int:
    offset = pointer.known_offset()
    if not 0 <= offset <= pointer.region.size - size:
        raise Unproved(f"{size} bytes at offset {offset} are outside {pointer.region.name}")
    return offset
