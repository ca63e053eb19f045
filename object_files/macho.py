"""The Mach-O format. Names lose their leading underscore, to read as they do in C."""

import io
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

import lief

from object_files.contents import ObjectFile, Relocation, Section, Segment, Symbol

lief.logging.disable()  # it reports reading empty sections

_ARCHITECTURES = {"X86_64": "x86_64", "ARM64": "aarch64"}
_WRITABLE, _EXECUTABLE = 2, 4
_DEBUGGING_ENTRY = 0xE0
_END = ".end"  # tools/macho_assembly.py marks the end of each assembly function


def parse(data: bytes) -> ObjectFile:
    archive: Any = lief.MachO.parse(io.BytesIO(data))  # which must outlive its one file
    file = archive.at(0)
    if file.has_dyld_chained_fixups:
        raise ValueError("chained fixups cannot be read here: link for macOS 11")
    sections = [
        Section(each.name, each.has(each.FLAGS.SOME_INSTRUCTIONS), bytes(each.content))
        for each in file.sections
    ]
    return ObjectFile(
        data=data,
        architecture=_ARCHITECTURES.get(file.header.cpu_type.name, file.header.cpu_type.name),
        sections=sections,
        segments=[_segment(each) for each in file.segments if each.name != "__LINKEDIT"],
        symbols=list(_symbols(file, sections)),
        exports={each.name.removeprefix("_") for each in file.exported_symbols},
        relocations=list(_relocations(file)),
    )


def _segment(segment: Any) -> Segment:
    return Segment(
        extent=range(segment.virtual_address, segment.virtual_address + segment.virtual_size),
        file_offset=segment.file_offset,
        is_code=bool(segment.init_protection & _EXECUTABLE),
        is_writable=bool(segment.init_protection & _WRITABLE),
        data=bytes(segment.content),
    )


def _symbols(file: Any, sections: list[Section]) -> Iterator[Symbol]:
    """A symbol has no size, so it is taken to reach the next one, or its section's end."""
    entries = [s for s in file.symbols if s.numberof_sections and not s.raw_type & _DEBUGGING_ENTRY]
    ends = {each.virtual_address + each.size for each in file.sections}
    limits = sorted(ends | {entry.value for entry in entries})
    for entry in entries:
        if entry.name.startswith("_") and not entry.name.endswith(_END):
            size = limits[bisect_right(limits, entry.value)] - entry.value
            section = sections[entry.numberof_sections - 1]
            yield Symbol(entry.name[1:], entry.value, size, section.is_code, False, section)


def _relocations(file: Any) -> Iterator[Relocation]:
    """Pointers within the library hold their addresses already, so only imports are listed."""
    for binding in file.dyld_info.bindings:
        symbol = Symbol(binding.symbol.name.removeprefix("_"), 0, 0, False, True, None)
        yield Relocation(binding.address, symbol, binding.addend, None)
