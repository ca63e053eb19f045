"""What compiled C needs of its machine, beyond what a kernel does: a loaded library, pointers that
are copied and compared like data, and calls that are not followed."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Callable
from functools import cache
from typing import ClassVar

from object_files.contents import Symbol
from proofs.logic.goal import Program, Unproved
from proofs.logic.polynomial import Poly
from proofs.model.binary import Binary
from proofs.model.machine import STACK_SIZE, Machine, as_pointer, as_word
from proofs.model.memory import Memory, Pointer, Region, Value
from proofs.model.words import Word, constant, join
from proofs.whole.bits import BitWords

_WHOLE_STACK = 1 << 16
# No object lies at either end of the address space, so offsets from here compare as addresses do.
_SOME_ADDRESS = 1 << 40
_CPU_FEATURES = re.compile(r"features|saved_state|capabilities|c25519_has_\w+|c25519_dit_barrier")


@cache
def _relocations(binary: Binary) -> dict[int, int | str]:
    """What loading puts in each word: an address in the library, or an imported function's."""
    return {
        r.address: r.symbol.name.split("@")[0]
        if r.symbol and r.symbol.is_imported
        else r.addend + (r.symbol.address if r.symbol else 0)
        for r in binary.file.relocations
    }


@cache
def backends(binary: Binary) -> dict[str, int]:
    """The address of each assembly backend's table, which starts with its name."""
    found = {}
    for symbol in binary.file.symbols:
        if isinstance(name := _relocations(binary).get(symbol.address), int) and symbol.size > 128:
            text = binary.read(name, 32).partition(b"\0")[0]
            if text.startswith(binary.architecture.encode()):
                found[text.decode()] = symbol.address
    if not found:
        raise Unproved("no backend's table was found")
    return found


class Process(Machine):
    """*backend* is the selected one. The CPU's features are unknown. No other variable is read.

    The stack pointer starts *stack_offset* bytes below a multiple of STACK_ALIGNMENT.
    """

    RESULT: ClassVar[str]
    STACK_ALIGNMENT: ClassVar[int]  # the most that any function may ask for
    RETURN_SIZE: ClassVar[int] = 0  # of the address that a call leaves on the stack
    words: BitWords
    has_four_word_elements = False

    def __init__(self, binary: Binary, backend: str, stack_offset: int) -> None:
        super().__init__(binary, Program())
        self.words = BitWords(self.program)
        self.memory = Memory(self.words)
        self.backend = Pointer.to(self.image, backends(binary)[backend])
        self.canary = Pointer.to(Region("the stack protector's word", 8, False, 8))
        self.memory.store(self.canary, self.words.unknown(64))
        self._stack_offset = stack_offset
        self._words_of: dict[Pointer, Word] = {}
        self._pointers: dict[Word, Pointer] = {}
        self._imports = {name: Region(name, 0) for name in _LIBC}
        self._variables: dict[tuple[int, int], Word] = {}
        self._callers: tuple[str, ...] = ()  # only for messages

    def next_instruction(self) -> Pointer:
        self._callers = self.program.place.partition(" (")[0], *self._callers
        return super().next_instruction()

    def return_to(self, address: Value) -> None:
        self._callers = self._callers[1:]
        super().return_to(address)

    def note_call(self, name: str) -> None:
        """Make the place that of the call, and of those that led to it."""
        first, *others = self._callers or [self.program.place]
        self.program.place = f"{first} (a call of {', from '.join([name, *others[:2]])})"

    # Pointers as data

    def as_data(self, value: Value) -> Word:
        """A pointer becomes an unknown word, which only copying can turn back."""
        if isinstance(value, Word):
            return value
        if value not in self._words_of:
            self._words_of[value] = self.words.unknown(64)
            self._pointers[self._words_of[value]] = value
        return self._words_of[value]

    def decoded(self, value: Value) -> Value:
        is_one_word = isinstance(value, Word) and value.width == 64 and len(value.fields) == 1
        return self._pointers.get(as_word(value), value) if is_one_word else value

    def load(self, pointer: Pointer, size: int) -> Value:
        return self.decoded(super().load(pointer, size))

    def store(self, pointer: Pointer, value: Value) -> None:
        super().store(pointer, self.as_data(value))

    def comparable(self, a: Value, b: Value) -> tuple[Word, Word]:
        """Numbers that compare as two pointers into one object do, or as one does with null."""

        def number(x: Value, other: Value) -> Word:
            if isinstance(x, Pointer) and not x.region.size and x.region is not self.image:
                raise Unproved(f"{x.region.name} is compared, and may be null")
            if isinstance(x, Pointer) and (
                not isinstance(other, Pointer) or x.region is other.region
            ):
                return constant(_SOME_ADDRESS + x.known_offset(), 64)
            if x != constant(0, 64):
                raise Unproved("a pointer is compared with something outside its object")
            return as_word(x)

        return number(a, b), number(b, a)

    # The library

    def _read_image(self, offset: Poly, size: int) -> Word:
        address = Pointer(self.image, offset).known_offset()
        if self.binary.is_constant(address, size):
            return super()._read_image(offset, size)
        if size > 8:
            return join(self._read_image(offset + at, 8) for at in range(0, size, 8))
        if size == 8 and address in self.binary.canary_slots:
            return self.as_data(self.canary)
        relocations = _relocations(self.binary)
        symbol = next((s for s in self.binary.file.symbols if address in s.extent), None)
        if symbol and symbol.section and symbol.section.name != ".data.rel.ro":
            return self._read_variable(symbol, address, size)
        if size == 8 and isinstance(target := relocations.get(address), int):
            return self.as_data(Pointer.to(self.image, target))
        if size == 8 and target in self._imports:
            return self.as_data(Pointer.to(self._imports[str(target)]))
        if not symbol or any(at in relocations for at in range(address - 7, address + size)):
            raise Unproved(f"what lies at {address:#x} in the library is not modelled")
        data = self.binary.file.bytes_at(address, size)
        return constant(int.from_bytes(data, "little"), 8 * size)

    def _read_variable(self, symbol: Symbol, address: int, size: int) -> Word:
        is_unique = [each.name for each in self.binary.file.symbols].count(symbol.name) == 1
        if is_unique and address + size <= symbol.extent.stop:
            if symbol.name == "selected" and size == 8:
                return self.as_data(self.backend)
            if _CPU_FEATURES.fullmatch(symbol.name):
                return self._variables.setdefault((address, size), self.words.unknown(8 * size))
        raise Unproved(f"it reads the variable {symbol.name}")

    def code(self, size: int) -> bytes:
        """The stubs that lead to imported functions have no names."""
        try:
            return super().code(size)
        except Unproved:
            self.program.place = self.program.place.partition(" (")[0]
            return self.binary.read(self.address, size)

    def jump_to(self, target: Value) -> None:
        if isinstance(target, Pointer) and target.region in self._imports.values():
            to, source, size = self.arguments(3)
            _LIBC[target.region.name](self, as_pointer(to), source, as_word(size).known())
            self.leave(to)
        else:
            super().jump_to(target)

    # The stack, and calls that are not followed

    def new_stack(self) -> Pointer:
        stack = Region("the stack", _WHOLE_STACK, True, self.STACK_ALIGNMENT)
        return Pointer.to(stack, _WHOLE_STACK - self._stack_offset)

    @property
    def stack_pointer(self) -> Pointer:
        return as_pointer(self.register(self.STACK_POINTER))

    def align_stack(self, alignment: int) -> Pointer:
        if self.STACK_ALIGNMENT % alignment:
            raise Unproved("aligning the stack by this mask is not modelled")
        return self.stack_pointer + -(self.stack_pointer.known_offset() % alignment)

    def arguments(self, count: int) -> list[Value]:
        return [self.register(name) for name in self.ARGUMENTS[:count]]

    def require_inside(self, pointer: Pointer) -> None:
        """That a byte is in its object, and on the stack is not below the stack pointer."""
        region, at, bottom = pointer.region, pointer.known_offset(), self.stack_pointer
        lowest = bottom.known_offset() + self.RETURN_SIZE if region is bottom.region else 0
        if region is self.image:
            self.binary.read(at, 1)
        elif not lowest <= at < region.size:
            raise Unproved(f"an argument reaches outside {region.name}")

    def forget(self, pointer: Pointer, size: int) -> None:
        for at in range(0, size, 8):
            self.store(pointer + at, self.words.unknown(8 * min(8, size - at)))

    def leave(self, result: Value | None = None) -> None:
        """Return from a function that has just been entered, and that kept the convention."""
        if self.stack_pointer.known_offset() < STACK_SIZE:
            raise Unproved("too little stack is left for a kernel")
        (self.stack_pointer + self.RETURN_SIZE).require_alignment(16)
        self.memory.forget_below(self.stack_pointer)
        self.return_at_once()
        kept = self._preserved()
        self.registers = {
            name: join([value, self.words.unknown(self.width_of(name) - 64)])
            if isinstance(value, Word) and self.width_of(name) > 64
            else value
            for name, value in kept.items()
        }
        if result is not None:
            self.registers[self.RESULT] = result
        self.flags = {}

    @abstractmethod
    def return_at_once(self) -> None: ...


def _copy(process: Process, to: Pointer, source: Value, size: int) -> None:
    pieces = [(at, min(8, size - at)) for at in range(0, size, 8)]
    for at, value in [(at, process.load(as_pointer(source) + at, n)) for at, n in pieces]:
        process.store(to + at, value)


def _copy_apart(process: Process, to: Pointer, source: Value, size: int) -> None:
    if overlap(to, size, as_pointer(source), size):
        raise Unproved("the arguments of memcpy overlap")
    _copy(process, to, source, size)


def _fill(process: Process, to: Pointer, byte: Value, size: int) -> None:
    for at in range(0, size, 8):
        process.store(to + at, join([process.words.bits(as_word(byte), 0, 8)] * min(8, size - at)))


def overlap(a: Pointer, a_size: int, b: Pointer, b_size: int) -> bool:
    return a.region is b.region and -b_size < b.known_offset() - a.known_offset() < a_size


_LIBC: dict[str, Callable[[Process, Pointer, Value, int], None]] = {
    "memcpy": _copy_apart,
    "memmove": _copy,
    "memset": _fill,
}
