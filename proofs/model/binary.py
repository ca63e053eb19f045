"""The linked extension: its functions, and the bytes that cannot change while it runs."""

from __future__ import annotations

import copy
import io
import zipfile
from pathlib import Path

from elftools.elf.constants import P_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from proofs.logic.goal import Unproved

ARCHITECTURES = {"EM_X86_64": "x86_64", "EM_AARCH64": "aarch64"}


def read_elf(path: Path) -> ELFFile:
    """The file itself, or the one extension in a wheel."""
    if path.suffix != ".whl":
        return ELFFile(io.BytesIO(path.read_bytes()))
    with zipfile.ZipFile(path) as wheel:
        (name,) = (name for name in wheel.namelist() if name.endswith(".so"))
        return ELFFile(io.BytesIO(wheel.read(name)))


class Binary:
    """An ELF extension, read from its own file or from a wheel."""

    def __init__(self, path: Path) -> None:
        elf = read_elf(path)
        self.architecture = ARCHITECTURES[elf["e_machine"]]

        table = elf.get_section_by_name(".symtab")
        if not isinstance(table, SymbolTableSection):
            raise Unproved(f"{path} has no symbol table")
        # Local functions may share a name.
        self._extents: list[tuple[str, range]] = [
            (symbol.name, range(symbol["st_value"], symbol["st_value"] + symbol["st_size"]))
            for symbol in table.iter_symbols()
            if symbol["st_info"]["type"] == "STT_FUNC" and symbol["st_size"]
        ]
        self.functions = dict(self._extents)
        self._segments: dict[int, bytes] = {
            segment["p_vaddr"]: segment.data()
            for segment in elf.iter_segments("PT_LOAD")
            if not segment["p_flags"] & P_FLAGS.PF_W
        }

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
