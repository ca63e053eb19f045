"""A digest of a table, or of a routine's code and constants, wherever the linker put them.

Each displacement that leaves a function is masked, and what it points at is hashed instead.
"""

from __future__ import annotations

import hashlib
import struct
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

import iced_x86 as iced

from proofs.logic.goal import Unproved
from proofs.model.binary import Binary

_POOL_BYTES = 1024


@dataclass(frozen=True)
class Fingerprint:
    digest: str
    # Where code takes a constant's address, only the proof knows how many bytes it then reads.
    # A table's length is here too, since not every format records it.
    lengths: tuple[int, ...] = ()


@dataclass(frozen=True)
class _Reference:
    offset: int  # in the function, of the bits that depend on the link
    bits: int
    target: int
    size: int | None = None  # None if only the address is taken
    is_call: bool = False


def _x86_references(code: bytes, extent: range) -> Iterator[_Reference]:
    decoder = iced.Decoder(64, code, ip=extent.start)
    for instruction in decoder:
        offset, fields = instruction.ip - extent.start, decoder.get_constant_offsets(instruction)
        if instruction.is_ip_rel_memory_operand:
            size = iced.MemorySizeExt.size(instruction.memory_size) or None
            target = instruction.ip_rel_memory_address
            yield _Reference(offset + fields.displacement_offset, 2**32 - 1, target, size)


def _signed(value: int, width: int) -> int:
    return (value & (1 << width) - 1) - 2 * (value & 1 << width - 1)


def _aarch64_references(code: bytes, extent: range) -> Iterator[_Reference]:
    """ADRP, followed at once by the ADD that completes its address; and BL."""
    words = struct.unpack(f"<{len(code) // 4}I", code)
    for index, (word, following) in enumerate(zip(words, [*words[1:], 0], strict=True)):
        offset, register = 4 * index, word & 31
        if word & 0x9F000000 == 0x90000000:
            if following & 0xFFC003FF != 0x91000000 | register << 5 | register:
                raise Unproved(f"the ADRP at +{offset:#x} is not followed by its ADD")
            pages = _signed((word >> 5 & 0x7FFFF) << 2 | word >> 29 & 3, 21)
            target = ((extent.start + offset >> 12) + pages << 12) + (following >> 10 & 0xFFF)
            yield _Reference(offset, 0x60FFFFE0 | 0x003FFC00 << 32, target)
        elif word >> 26 == 0b100101:
            target = extent.start + offset + 4 * _signed(word, 26)
            if target not in extent:
                yield _Reference(offset, 2**26 - 1, target, is_call=True)


class _Walk:
    def __init__(self, binary: Binary, length_at: Callable[[int], int]) -> None:
        self._binary, self._length_at = binary, length_at
        self.lengths: list[int] = []
        self.covered: set[int] = set()
        self._digests: dict[str, str] = {}

    def _read(self, address: int, size: int) -> bytes:
        self.covered.update(range(address, address + size))
        return self._binary.read(address, size)

    def digest(self, name: str) -> str:
        if table := self._binary.objects.get(name):
            self.lengths.append(size := self._length_at(table.start))
            contents = self._read(table.start, size) + bytes([table.start % 64])
            return hashlib.sha256(contents).hexdigest()
        extent = self._binary.functions[name]
        code = self._read(extent.start, len(extent))
        find = _x86_references if self._binary.architecture == "x86_64" else _aarch64_references
        masked, targets = int.from_bytes(code, "little"), []
        for reference in find(code, extent):
            masked &= ~(reference.bits << 8 * reference.offset)
            targets.append((self._callee if reference.is_call else self._constant)(reference))
        return hashlib.sha256(" ".join([f"{len(code)} {masked:x}", *targets]).encode()).hexdigest()

    def _callee(self, reference: _Reference) -> str:
        """The whole function that holds a subroutine, and the place in it."""
        name, extent = self._binary.function_at(reference.target)
        if name not in self._digests:
            self._digests[name] = name  # for a call that leads back
            self._digests[name] = self.digest(name)
        return f"{self._digests[name]}+{reference.target - extent.start}"

    def _constant(self, reference: _Reference) -> str:
        """Its bytes, and its alignment, which some x86-64 loads need."""
        if (size := reference.size) is None:
            size = self._length_at(reference.target)
            self.lengths.append(size)
        strictest = 64 if self._binary.architecture == "x86_64" else 1
        alignment = min(strictest, size & -size) or 1
        return f"{self._read(reference.target, size).hex()}@{reference.target % alignment}"


def of_proof(binary: Binary, name: str, reads: Collection[tuple[int, int]]) -> Fingerprint:
    """The fingerprint of a proved routine. It must cover every byte that the proof read."""
    read = {at for address, size in reads for at in range(address, address + size)}

    def length_at(address: int) -> int:
        """Kernels that share a pool of constants each read only some of it."""
        if name in binary.objects:
            return len(binary.objects[name])
        return max((at + 1 - address for at in read if 0 <= at - address < _POOL_BYTES), default=0)

    walk = _Walk(binary, length_at)
    digest = walk.digest(name)
    if missed := read - walk.covered:
        raise Unproved(f"{name}: the proof read {min(missed):#x}, which its digest leaves out")
    return Fingerprint(digest, tuple(walk.lengths))


def matches(binary: Binary, name: str, fingerprint: Fingerprint) -> bool:
    """Whether the binary has a routine of that name and fingerprint."""
    if name not in binary.functions | binary.objects:
        return False
    lengths = iter(fingerprint.lengths)
    walk = _Walk(binary, lambda _: next(lengths, 0))
    try:
        return walk.digest(name) == fingerprint.digest
    except Unproved:
        return False
