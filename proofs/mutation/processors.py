"""Really running a routine, without the model: x86-64 natively, and AArch64 under Unicorn."""

from __future__ import annotations

import ctypes
import mmap
from collections.abc import Iterable, Sequence
from typing import Any

import unicorn
from unicorn import arm64_const

from proofs.model.binary import Binary

# One block holds the library at its own addresses, then the arguments, then the stack.
ARGUMENTS_AT = 0x200000
_SIZE = 0x240000
_MOST_INSTRUCTIONS = 1_000_000


class Native:
    """A fault in the code kills the process, so use this in a child."""

    def __init__(self) -> None:
        self._block = mmap.mmap(-1, _SIZE, prot=mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC)
        self.base = ctypes.addressof(ctypes.c_char.from_buffer(self._block))

    def write(self, offset: int, data: bytes) -> None:
        self._block[offset : offset + len(data)] = data

    def read(self, offset: int, size: int) -> bytes:
        return self._block[offset : offset + size]

    def call(self, offset: int, arguments: Sequence[int]) -> None:
        prototype = ctypes.CFUNCTYPE(None, *[ctypes.c_uint64] * len(arguments))
        prototype(self.base + offset)(*arguments)


class Emulated:
    base = 0x10000000

    def __init__(self) -> None:
        emulator: Any = unicorn  # its own annotations are incomplete
        self._cpu = emulator.Uc(unicorn.UC_ARCH_ARM64, unicorn.UC_MODE_ARM)
        self._cpu.mem_map(self.base, _SIZE)

    def write(self, offset: int, data: bytes) -> None:
        self._cpu.mem_write(self.base + offset, data)

    def read(self, offset: int, size: int) -> bytes:
        return bytes(self._cpu.mem_read(self.base + offset, size))

    def call(self, offset: int, arguments: Sequence[int]) -> None:
        for index, argument in enumerate(arguments):
            self._cpu.reg_write(arm64_const.UC_ARM64_REG_X0 + index, argument)
        self._cpu.reg_write(arm64_const.UC_ARM64_REG_SP, self.base + _SIZE)
        self._cpu.reg_write(arm64_const.UC_ARM64_REG_LR, self.base)
        self._cpu.emu_start(self.base + offset, self.base, count=_MOST_INSTRUCTIONS)
        if self._cpu.reg_read(arm64_const.UC_ARM64_REG_PC) != self.base:
            raise TimeoutError("the routine does not return")


Processor = Native | Emulated


def loaded(binary: Binary, ranges: Iterable[tuple[int, int]]) -> Processor:
    """A processor that holds those ranges of the binary."""
    processor = Native() if binary.architecture == "x86_64" else Emulated()
    for address, size in ranges:
        processor.write(address, binary.read(address, size))
    return processor
