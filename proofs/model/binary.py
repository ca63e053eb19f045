"""The linked extension: its functions, and the bytes that cannot change while it runs."""

from __future__ import annotations

import copy
from pathlib import Path

import object_files
from proofs.logic.goal import Unproved


class Binary:
    """An extension, read from its own file or from a wheel."""

    def __init__(self, path: Path) -> None:
        self.file = file = object_files.read(path)
        self.architecture = file.architecture
        if not file.symbols:
            raise Unproved(f"{path} has no symbol table")
        # Local functions may share a name.
        self._extents = [(each.name, each.extent) for each in file.functions if each.size]
        self.functions = dict(self._extents)
        self.objects = {each.name: each.extent for each in file.symbols if not each.is_function}
        # Where loading puts the address of the stack protector's word, on AArch64.
        self.canary_slots = {
            each.address
            for each in file.relocations
            if each.symbol and each.symbol.name.split("@")[0] == "__stack_chk_guard"
        }
        self._segments = {
            segment.extent.start: segment.data
            for segment in file.segments
            if not segment.is_writable
        }

    def is_constant(self, address: int, size: int) -> bool:
        return any(0 <= address - at <= len(data) - size for at, data in self._segments.items())

    def read(self, address: int, size: int) -> bytes:
        for start, contents in self._segments.items():
            if start <= address and address + size <= start + len(contents):
                return contents[address - start : address - start + size]
        raise Unproved(f"address {address:#x} is not in read-only memory")

    def function_at(self, address: int) -> tuple[str, range]:
        for name, extent in self._extents:
            if address in extent:
                return name, extent
        raise Unproved(f"control reaches {address:#x}, which is in no function")

    def patched(self, address: int, replacement: bytes) -> Binary:
        """A copy with other bytes at an address, for testing the prover."""
        self.read(address, len(replacement))
        result = copy.copy(self)
        start = max(start for start in self._segments if start <= address)
        contents = bytearray(self._segments[start])
        contents[address - start : address - start + len(replacement)] = replacement
        result._segments = {**self._segments, start: bytes(contents)}
        return result
