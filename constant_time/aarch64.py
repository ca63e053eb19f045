"""Taint rules for AArch64, from Capstone's text. An instruction that is not listed is refused."""

import re
import struct
from dataclasses import replace

import capstone  # type: ignore[import-untyped]
from unicorn import arm64_const, unicorn_const
from unicorn.unicorn_py3.unicorn import Uc

from .rules import (
    ADDRESS,
    BRANCH,
    LATENCY,
    Architecture,
    Barrier,
    CheckFailed,
    Flow,
    Place,
    ReadMode,
    Rule,
    WriteMode,
)

# x0 to x30 and sp, then the vectors, then the flags as one.
SP, VECTORS, FLAGS = 31, 32, 1 << 64


def words(text: str) -> set[str]:
    return set(text.split())


NO_EFFECT = words("nop hint bti paciasp autiasp")
BRANCHES = words("b bl br blr ret cbz cbnz tbz tbnz")
# The rest of what is listed here is on Arm's list of instructions whose timing DIT covers.
BEYOND_DIT = words("udiv sdiv fmov")
COMPARISONS = words("cmp cmn tst ccmp ccmn")
SETS_FLAGS = COMPARISONS | words("adds subs ands bics negs adcs sbcs ngcs")
READS_FLAGS = words("""
    adc adcs sbc sbcs ngc ngcs ccmp ccmn csel cset csetm csinc csinv csneg cinc cinv cneg""")
# These keep some of their destination.
ACCUMULATES = words("""
    movk bfi bfxil bfc bif bit bsl ins mla mls sli sri usra ssra umlal umlal2 umlsl umlsl2
    xtn2 shrn2 sha512h sha512h2 sha512su0 sha512su1""")
OVERWRITES = words("""
    add addp adr adrp and asr bic clz cmeq cmhi cmhs cmtst cmge cmgt cmlt dup eon eor ext extr
    lsl lsr madd mneg mov movi movn movz msub mul mvn mvni neg orn orr rbit rev rev16 rev32
    rev64 ror sbfiz sbfx shl shrn smaddl smulh smull sshl sshll sshll2 sshr sub sxtb sxth sxtw tbl
    trn1 trn2 uaddl uaddl2 uaddw uaddw2 ubfiz ubfx umaddl umov umsubl umulh umull umull2 ushl
    ushll ushll2 ushr uxtb uxth uzp1 uzp2 xtn zip1 zip2""")
COMPUTES = BEYOND_DIT | SETS_FLAGS | READS_FLAGS | ACCUMULATES | OVERWRITES

REGISTER = re.compile(r"\b(?:[wxbhsdqv]\d+|[wx]zr|w?sp)\b")
TRANSFER = re.compile(r"(?:ld|st)(?:(?:u?r|ar|lr|p)(?:s?(?P<width>[bhw]))?|[1-4]r?)")
OPERAND = re.compile(
    r"(?P<data>.*), \[(?P<base>\w+)(?:, #(?P<offset>-?\w+)|, (?P<index>\w+)"
    r"(?:, (?P<extend>\w+)(?: #(?P<shift>\d))?)?)?\]!?(?:, (?P<step>.*))?"
)
SIZES = {"b": 1, "h": 2, "w": 4, "s": 4, "x": 8, "d": 8, "q": 16}

READ_DIT, WRITE_DIT, NOP = 0xD53B42A0, 0xD51B42A0, 0xD503201F
BARRIERS = {0xD50330FF: "sb", 0xD503379F: "dsb nsh", 0xD5033FDF: "isb"}
DECODER = capstone.Cs(capstone.CS_ARCH_ARM64, capstone.CS_MODE_ARM)


def slot(register: str) -> int:
    if register.endswith("zr"):
        return 0
    if register.endswith("sp"):
        return 1 << SP
    return 1 << int(register[1:]) + (0 if register[0] in "wx" else VECTORS)


def slots(text: str) -> int:
    return sum({slot(register) for register in REGISTER.findall(text)})


def in_unicorn(register: str | None) -> int:
    return int(getattr(arm64_const, f"UC_ARM64_REG_{register.upper()}")) if register else 0


def decode_mode(word: int) -> Rule | None:
    """The rule for a barrier, or for a use of DIT."""
    name = "xzr" if word & 31 == 31 else f"x{word & 31}"
    if word in BARRIERS:
        return Rule(BARRIERS[word], mode_effect=Barrier(BARRIERS[word]))
    if word & ~31 == READ_DIT:
        flows = [Flow(writes=slot(name))]
        return Rule(f"mrs {name}, dit", flows, mode_effect=ReadMode(in_unicorn(name)))
    if word & ~31 == WRITE_DIT:
        effect = WriteMode(0 if name == "xzr" else in_unicorn(name))
        return Rule(f"msr dit, {name}", guards={LATENCY: slot(name)}, mode_effect=effect)
    return None


def make_runnable(code: bytes) -> bytes:
    """Unicorn has no DIT bit, so the checker keeps it."""
    runnable = (NOP if decode_mode(word) else word for (word,) in struct.iter_unpack("<I", code))
    return b"".join(struct.pack("<I", word) for word in runnable)


def offsets(code: bytes) -> list[int]:
    return [4 * i for i, (word,) in enumerate(struct.iter_unpack("<I", code)) if word != NOP]


def decode_transfer(name: str, width: str | None, operands: str) -> Rule:
    text = f"{name} {operands}"
    parts = OPERAND.fullmatch(operands)
    if not parts:
        raise CheckFailed(f"no rule for `{text}`")
    data = parts["data"]
    registers = REGISTER.findall(data)
    place = Place(
        base=in_unicorn(parts["base"]),
        index=in_unicorn(parts["index"]),
        shift=int(parts["shift"] or 0),
        index_is_int32=parts["extend"] == "sxtw",
        offset=int(parts["offset"] or "0", 0),
    )
    is_one_lane = data.endswith("]")
    if shape := re.search(r"\.(\d*)([bhsd])", data):
        size = SIZES[shape[2]] * (1 if name.endswith("r") else int(shape[1] or 1))
    else:
        size = SIZES[width or registers[0][0]]

    # Pairs and lists move each register by itself, but ld2 and its like interleave them.
    pieces = [(slot(r), size * i, size) for i, r in enumerate(registers)]
    if name[2] in "234":
        pieces = [(slots(data), 0, size * len(registers))]
    flows = []
    for own, start, length in pieces:
        piece = replace(place, offset=place.offset + start, size=length)
        if name.startswith("ld"):
            flows.append(Flow(reads=own if is_one_lane else 0, writes=own, load=piece))
        else:
            flows.append(Flow(reads=own, store=piece))
    guards = {ADDRESS: slots(operands[len(data) :])}
    return Rule(text, flows, guards, needs_mode=name.startswith("st"))


def decode(code: bytes, address: int) -> Rule:
    if rule := decode_mode(int.from_bytes(code[:4], "little")):
        return rule
    decoded = list(DECODER.disasm_lite(code[:4], address))
    if not decoded:
        raise CheckFailed(f"no rule for the bytes {code[:4].hex()}")
    _, _, name, operands = decoded[0]
    text = f"{name} {operands}"

    if name in NO_EFFECT:
        return Rule(text)
    if name.startswith("b."):
        return Rule(text, guards={BRANCH: FLAGS})
    if name in BRANCHES:
        link = [Flow(writes=slot("x30"))] if name in ("bl", "blr") else []
        return Rule(text, link, {BRANCH: slots(operands or "x30")})
    if name in ("prfm", "prfum"):
        return Rule(text, guards={ADDRESS: slots(operands)})
    if transfer := TRANSFER.fullmatch(name):
        return decode_transfer(name, transfer["width"], operands)
    if name not in COMPUTES:
        raise CheckFailed(f"no rule for `{text}`")

    destination, _, sources = operands.partition(",")
    reads, writes = slots(sources), slots(destination)
    has_vector_immediate = name in ("orr", "bic") and not REGISTER.search(sources)
    if name in ACCUMULATES | COMPARISONS or "[" in destination or has_vector_immediate:
        reads |= writes
    if name in COMPARISONS:
        writes = 0
    guards = {LATENCY: reads} if name in BEYOND_DIT else {}
    reads |= FLAGS if name in READS_FLAGS else 0
    writes |= FLAGS if name in SETS_FLAGS else 0
    return Rule(text, [Flow(reads, writes)], guards, needs_mode=True)


def new_engine() -> Uc:
    engine = Uc(unicorn_const.UC_ARCH_ARM64, unicorn_const.UC_MODE_ARM)
    engine.ctl_set_cpu_model(arm64_const.UC_CPU_ARM64_MAX)
    return engine


ARCHITECTURE = Architecture(
    new_engine=new_engine,
    decode=decode,
    make_runnable=make_runnable,
    offsets=offsets,
    return_instruction=struct.pack("<I", 0xD65F03C0),
    arguments=[(in_unicorn(f"x{i}"), slot(f"x{i}")) for i in range(6)],
    result=(in_unicorn("x0"), slot("x0")),
    stack_pointer=in_unicorn("sp"),
    program_counter=in_unicorn("pc"),
    link_register=in_unicorn("x30"),
)
