"""Faults to plant in SHA-512's routines."""

import re
import struct

import capstone
import iced_x86 as iced

import object_files
from proofs.hashing.specification import K
from proofs.model.binary import Binary


def _code(binary, name):
    extent = binary.functions[name]
    return binary.read(extent.start, len(extent)), extent.start


def x86(pattern, index=0, **changes):
    """Changes fields of an instruction whose text matches, or with no changes removes it."""

    def plant(binary, name):
        code, start = _code(binary, name)
        instructions = iced.Decoder(64, code, ip=start)
        found = [each for each in instructions if re.fullmatch(pattern, f"{each:xs}".lower())][
            index
        ]
        for field, value in changes.items():
            setattr(found, field, value)
        encoder = iced.Encoder(64)
        if changes:
            assert encoder.encode(found, found.ip) <= found.len
        return binary.patched(found.ip, encoder.take_buffer().ljust(found.len, b"\x90"))

    return plant


def aarch64(pattern, change, index=0):
    """Changes the encoding of an instruction whose text matches."""

    def plant(binary, name):
        decoder = capstone.Cs(capstone.CS_ARCH_ARM64, capstone.CS_MODE_ARM)
        instructions = decoder.disasm_lite(*_code(binary, name))
        at = [at for at, _, *text in instructions if re.fullmatch(pattern, " ".join(text))][index]
        (word,) = struct.unpack("<I", binary.read(at, 4))
        return binary.patched(at, struct.pack("<I", change(word)))

    return plant


def round_constant(wheel, t):
    """Flips its top bit."""
    symbols = object_files.read(wheel).symbols
    (table,) = (each.address for each in symbols if each.name == "c25519_sha512_round_constants")
    return Binary(wheel).patched(table + 8 * t, struct.pack("<Q", K[t] ^ 2**63))
