"""Assembling instruction forms, and running them on the host's processor or under qemu."""

import platform
import random
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import capstone
import iced_x86 as iced
import pytest

from proofs.model.binary import Binary
from proofs.model.x86_64 import KINDS, MNEMONICS, names_in

HOST = platform.machine()
HOST_FEATURES = set(Path("/proc/cpuinfo").read_text().split())
_X86_BITS = 512 if "avx512f" in HOST_FEATURES else 256 if "avx" in HOST_FEATURES else 128
_FEATURES = names_in(iced.CpuidFeature)
# The others are in every x86-64 processor, or are ignored by those that lack them.
_OPTIONAL = re.compile(r"avx.*|adx|bmi2|sse4_1|ssse3")

# A record is memory, then the registers, the flags, and the address of the form to run.
MEMORY_SIZE, FLAGS_AT, FORM_AT, RECORD_SIZE = 128, 432, 440, 448


@dataclass(frozen=True)
class Architecture:
    pointer: str  # the register that points to the memory
    registers: dict[str, tuple[int, int]]  # offset in the record, and how many bits it holds
    flags: dict[str, int]  # bit positions
    return_size: int


def _registers(vector, bits, general):
    vectors = {f"{vector}{i}": (128 + 64 * i, bits) for i in range(4)}
    return vectors | {name: (384 + 8 * i, 64) for i, name in enumerate(general.split())}


_MASKS = {"k1": (416, 16), "k2": (424, 16)} if _X86_BITS == 512 else {}
ARCHITECTURES = {
    "x86_64": Architecture(
        "rsi",
        _registers("zmm", _X86_BITS, "rax rdx rcx r8") | _MASKS,
        {"C": 0, "Z": 6, "S": 7, "O": 11},
        1,
    ),
    "aarch64": Architecture(
        "x4", _registers("v", 128, "x0 x1 x2 x3"), {"V": 28, "C": 29, "Z": 30, "N": 31}, 4
    ),
}


def link(architecture, output, *arguments):
    compiler = "cc" if architecture == HOST else f"{architecture}-linux-gnu-gcc"
    if architecture == "x86_64" and not shutil.which(compiler):
        pytest.skip(f"the x86-64 forms need {compiler} on this host")
    subprocess.run([compiler, "-nostdlib", "-o", output, *arguments], check=True)
    return Binary(output)


class Forms:
    """A program in which each form is a function, followed by a return."""

    def __init__(self, architecture, forms, directory, *more_arguments):
        self.architecture, self._path = architecture, directory / architecture
        self.names = {form: f"form_{i}" for i, form in enumerate(forms)}
        table = ", ".join(map(str, random.Random(0).randbytes(128)))
        lines = [
            f'#include "{Path(__file__).with_name(f"model_{architecture}.S")}"',
            f".section .rodata; .balign 64; table: .byte {table}; .text",
            *(
                f".type {name}, %function; {name}: {form}; ret; .size {name}, . - {name}"
                for form, name in self.names.items()
            ),
        ]
        source = self._path.with_suffix(".S")
        source.write_text("\n".join(lines) + "\n")
        options = "-static", f"-DVECTOR_BITS={_X86_BITS}"
        self.binary = link(architecture, self._path, source, *options, *more_arguments)

    def extent(self, form):
        return self.binary.functions[self.names[form]]

    def require_processor(self, form):
        """Skip the test if the host cannot run the form."""
        if self.architecture == "x86_64":
            if HOST != "x86_64":
                pytest.skip(f"`{form}` needs an x86-64 host")
            callees = (self.binary.functions[name] for name in re.findall(r"c25519_\w+", form))
            extents = self.extent(form), *callees
            instructions = (i for e in extents for i in _x86_instructions(self.binary, e))
            needed = {_FEATURES[f] for i in instructions for f in i.cpuid_features()}
            needed = {f.replace("512_", "512") for f in needed if _OPTIONAL.fullmatch(f)}
            if missing := needed - HOST_FEATURES:
                pytest.skip(f"`{form}` needs {', '.join(sorted(missing))}")

    def run(self, form, records):
        """Each record after the form has run. A record is a little-endian number."""
        address = self.extent(form).start << 8 * FORM_AT
        given = self._path.with_suffix(".records")
        given.write_bytes(b"".join((r | address).to_bytes(RECORD_SIZE, "little") for r in records))
        emulator = [] if self.architecture == HOST else [f"qemu-{self.architecture}"]
        with given.open("rb") as stdin:
            output = subprocess.check_output([*emulator, self._path], stdin=stdin, timeout=60)
        starts = range(0, len(output), RECORD_SIZE)
        return [int.from_bytes(output[at : at + RECORD_SIZE], "little") for at in starts]


def _x86_instructions(binary, extent):
    return iced.Decoder(64, binary.read(extent.start, len(extent)), ip=extent.start)


def _x86_form(instruction):
    def operand(index):
        kind = KINDS[instruction.op_kind(index)]
        if kind == "register":
            register = instruction.op_register(index)
            letter = "k" if iced.RegisterExt.is_k(register) else "r"
            return f"{letter}{8 * iced.RegisterExt.size(register)}"
        if kind == "memory":
            return f"m{8 * iced.MemorySizeExt.size(instruction.memory_size)}"
        return "immediate"

    options = {
        "{k}": instruction.op_mask,
        "{z}": instruction.zeroing_masking,
        "{broadcast}": instruction.is_broadcast,
    }
    operands = map(operand, range(instruction.op_count))
    return " ".join([MNEMONICS[instruction.mnemonic], *operands, *filter(options.get, options)])


def forms_in(binary, leaving_out=()):
    """The functions' instructions, without their register numbers and immediates."""
    found = set()
    for extent in (e for name, e in binary.functions.items() if name not in leaving_out):
        if binary.architecture == "x86_64":
            found |= set(map(_x86_form, _x86_instructions(binary, extent)))
            continue
        decoder = capstone.Cs(capstone.CS_ARCH_ARM64, capstone.CS_MODE_ARM)
        code = binary.read(extent.start, len(extent))
        for _, _, mnemonic, text in decoder.disasm_lite(code, extent.start):
            text = re.sub(r"\b([wxdqv])(\d+|zr)", r"\1", re.sub(r"\bsp\b", "x", text))
            found.add(f"{mnemonic} " + re.sub(r"#-?\w+", "#", text))
    return found
