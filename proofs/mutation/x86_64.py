"""Faults for x86-64 code, made by changing a decoded instruction and encoding it again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import iced_x86 as iced

from proofs.model.binary import Binary
from proofs.mutation.edits import Edit, Kind

_CODES: dict[str, Any] = {n: code for n, code in vars(iced.Code).items() if isinstance(code, int)}
_NAMES = {code: name for name, code in _CODES.items()}
_IMMEDIATES = {code for name, code in vars(iced.OpKind).items() if name.startswith("IMMEDIATE")}
_WITHOUT_CARRY = {"ADC": "ADD", "ADCX": "ADD", "ADOX": "ADD", "SBB": "SUB"}
# In a vector, the high half of a product is what carries into the next limb.
_WITHOUT_CARRY |= {"VPMADD52HUQ": "VPMADD52LUQ"}
_SHIFTS = ("SH", "SA", "RO", "VPSLL", "VPSRL", "VPSRA", "VPSHL", "VPSHR", "PSLL", "PSRL", "PSRA")

_Change = tuple[Kind, iced.Instruction]


def _mnemonic(instruction: iced.Instruction) -> str:
    return _NAMES[instruction.code].removeprefix("E").removeprefix("VEX_").split("_")[0]


def _recoded(instruction: iced.Instruction, old: str, new: str) -> iced.Instruction:
    result = instruction.copy()
    result.code = _CODES[_NAMES[instruction.code].replace(old, new, 1)]
    return result


def _immediates(instruction: iced.Instruction, *steps: int) -> Iterator[iced.Instruction]:
    for index in range(instruction.op_count):
        if instruction.op_kind(index) in _IMMEDIATES:
            for step in steps:
                result = instruction.copy()
                result.set_immediate_u64(index, (instruction.immediate(index) + step) % 2**64)
                yield result


def _registers(instruction: iced.Instruction) -> dict[int, Any]:
    indices = range(instruction.op_count)
    kind = iced.OpKind.REGISTER
    return {i: instruction.op_register(i) for i in indices if instruction.op_kind(i) == kind}


def _changes(instruction: iced.Instruction, before: iced.Instruction) -> Iterator[_Change]:
    mnemonic = _mnemonic(instruction)
    if mnemonic == "VPSRLQ":  # a shift by 64 leaves nothing to carry
        for shift in _immediates(instruction, 64 - instruction.immediate8):
            yield Kind.CARRY, shift
    elif mnemonic in _WITHOUT_CARRY:
        yield Kind.CARRY, _recoded(instruction, mnemonic, _WITHOUT_CARRY[mnemonic])
    for result in _immediates(instruction, -1, 1):
        yield Kind.SHIFT if mnemonic.startswith(_SHIFTS) else Kind.CONSTANT, result
    for index, old in _registers(instruction).items():
        for new in sorted({*_registers(before).values()} - {old}):
            if iced.RegisterExt.base(new) == iced.RegisterExt.base(old):
                result = instruction.copy()
                result.set_op_register(index, new)
                yield Kind.REGISTER, result


def _counts(code: Sequence[iced.Instruction]) -> Iterator[_Change]:
    """For a loop that ends in DEC and JNZ: start its counter one higher or lower."""
    for index, branch in enumerate(code):
        decrement = code[index - 1]
        if _mnemonic(decrement) != "DEC" or not 0 < branch.near_branch_target < branch.ip:
            continue
        source, counter = decrement, str(decrement).split(" ")[-1]
        # Follow the moves before the loop back to where the count began.
        for earlier in reversed([i for i in code if i.ip < branch.near_branch_target]):
            if _mnemonic(earlier) == "MOV" and f" {counter}," in str(earlier):
                source, counter = earlier, str(earlier).split(",")[-1]
        if results := list(_immediates(source, -1, 1)):
            yield from ((Kind.COUNT, result) for result in results)
        elif registers := _registers(source):
            # The count is an argument, and there is room to change it in place of the ENDBR64.
            for step in -1, 1:
                argument = registers[max(registers)]
                result = iced.Instruction.create_reg_i32(iced.Code.ADD_RM64_IMM8, argument, step)
                result.ip = code[0].ip
                yield Kind.COUNT, result


def _encoded(instruction: iced.Instruction, old: iced.Instruction) -> bytes | None:
    """None if there is no encoding of the old length."""
    encoder = iced.Encoder(64)
    try:
        encoder.encode(instruction, old.ip)
    except ValueError:
        return None
    code = bytes(encoder.take_buffer())
    if code[0] & 0xF8 == 0x48:  # REX.W overrides operand-size prefixes, so they can pad it
        code = code.rjust(old.len, b"\x66")
    return code if len(code) == old.len else None


def edits(binary: Binary, extent: range) -> Iterator[Edit]:
    code = list(iced.Decoder(64, binary.read(extent.start, len(extent)), ip=extent.start))
    by_address = {instruction.ip: instruction for instruction in code}
    changes = [c for before, i in pairwise(code) for c in _changes(i, before)]
    for kind, new in [*changes, *_counts(code)]:
        old = by_address[new.ip]
        if (replacement := _encoded(new, old)) and replacement != binary.read(old.ip, old.len):
            yield Edit(kind, old.ip, replacement, f"{old} -> {new}")
    for old in code:
        if old.is_ip_rel_memory_operand and iced.MemorySizeExt.size(old.memory_size):
            address = old.ip_rel_memory_address
            flipped = bytes([binary.read(address, 1)[0] ^ 1])
            yield Edit(Kind.CONSTANT, address, flipped, f"the lowest bit that {old} loads")
