"""A shared library, loaded at address 0 so that its addresses are those that objdump prints."""

from pathlib import Path

from elftools.elf.relocation import RelocationSection
from elftools.elf.sections import SymbolTableSection

from proofs.model.binary import ARCHITECTURES, read_elf

from .rules import CheckFailed

STUB_SIZE = 16
PAGE = 4096


class Image:
    """Each imported symbol is bound to a stub of its own, after the library's last page."""

    def __init__(self, path: Path) -> None:
        elf = read_elf(path)
        self.machine = ARCHITECTURES[elf["e_machine"]]
        table, dynamic = elf.get_section_by_name(".symtab"), elf.get_section_by_name(".dynsym")
        if not (isinstance(table, SymbolTableSection) and isinstance(dynamic, SymbolTableSection)):
            raise CheckFailed(f"{path} has no symbol table")

        self.symbols: dict[str, range] = {}
        self.functions: list[tuple[str, range]] = []  # local ones may share a name
        for symbol in table.iter_symbols():
            extent = range(symbol["st_value"], symbol["st_value"] + symbol["st_size"])
            self.symbols[symbol.name] = extent
            if extent and symbol["st_info"]["type"] == "STT_FUNC":
                self.functions.append((symbol.name, extent))

        segments = list(elf.iter_segments("PT_LOAD"))
        end = max(segment["p_vaddr"] + segment["p_memsz"] for segment in segments)
        self.first_stub = (end // PAGE + 1) * PAGE
        self.imports: dict[int, str] = {}
        self.contents = bytearray(self.first_stub + STUB_SIZE * dynamic.num_symbols())
        for segment in segments:
            self.write(segment["p_vaddr"], segment.data())
        for section in elf.iter_sections():
            if isinstance(section, RelocationSection):
                self.relocate(section, dynamic)

    def write(self, address: int, data: bytes) -> None:
        self.contents[address : address + len(data)] = data

    def relocate(self, section: RelocationSection, dynamic: SymbolTableSection) -> None:
        """Every dynamic relocation in these libraries is a symbol, if any, plus an addend."""
        for relocation in section.iter_relocations():
            number = relocation["r_info_sym"]
            symbol = dynamic.get_symbol(number)
            value = symbol["st_value"]
            if number and symbol["st_shndx"] == "SHN_UNDEF":
                value = self.first_stub + STUB_SIZE * number
                self.imports[value] = symbol.name
            value += relocation["r_addend"]
            self.write(relocation["r_offset"], value.to_bytes(8, "little"))

    def describe(self, address: int) -> str:
        for name, extent in self.functions:
            if address in extent:
                return f"{name}+{address - extent.start:#x} (address {address:#x})"
        return self.imports.get(address, f"address {address:#x}")
