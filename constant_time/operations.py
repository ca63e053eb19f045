"""Every secret operation of the C API, on every backend."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .machine import Machine
from .rules import CheckFailed

HEADER = Path(__file__).resolve().parent.parent / "csrc/curve25519fast.h"
KEY_SIZE = 128
# An empty message, both sides of SHA-512's padding boundary in either hash, and several blocks.
MESSAGE_LENGTHS = (0, 47, 48, 79, 80, 300)
SERIAL_COUNTS = (0, 3)
# One by one; part of a vector; three vectors and three lanes; and a full group with two left over.
LANE_COUNTS = (0, 2, 7, 27, 66)


@dataclass(frozen=True)
class Secret:
    size: int


@dataclass(frozen=True)
class Output:
    """Starts public, and must end secret, or the tracker has lost the secret on the way."""

    size: int


Argument = Secret | Output | bytes | int


@dataclass(frozen=True)
class Setup:
    backend: str
    cpu: str
    # The library's record of the CPU's features.
    variables: dict[str, int]
    # Functions that show that the intended paths were taken.
    must_reach: str
    counts: tuple[int, ...] = SERIAL_COUNTS


AVX2 = 1 << 3 | 1 << 5 | 1 << 8
ADX = AVX2 | 1 << 19
IFMA = ADX | 1 << 16 | 1 << 21
OLD_X86 = {"features": 0, "saved_state": 0}
OLD_ARM = {"capabilities": 0, "c25519_has_dit": 0}
NEW_ARM = {"capabilities": 1 << 21, "c25519_has_dit": 1}
SETUPS = {
    "x86_64": [
        Setup(
            "x86_64_ifma",
            "AVX-512",
            {"features": IFMA, "saved_state": 0xE7},
            "ifma_ladder lanes_ladder lanes_select lanes_select_in_row "
            "lanes_sha512_block avx512_wipe",
            LANE_COUNTS,
        ),
        Setup("x86_64_adx", "ADX", {"features": ADX, "saved_state": 7}, "adx_ladder avx_wipe"),
        Setup("x86_64", "AVX2", {"features": AVX2, "saved_state": 7}, "avx2_sha512_blocks"),
        Setup("x86_64", "SSE2", OLD_X86, "x86_64_ladder x86_64_wipe portable_sha512_blocks"),
        Setup("portable", "SSE2", OLD_X86, "portable_divsteps"),
    ],
    "aarch64": [
        Setup("aarch64_schoolbook", "SHA512", NEW_ARM, "schoolbook_ladder armv8_sha512_blocks"),
        Setup("aarch64_karatsuba", "Armv8.0", OLD_ARM, "neon_ladder portable_sha512_blocks"),
        Setup("portable", "Armv8.0", OLD_ARM, "portable_divsteps"),
    ],
}


def calls(counts: tuple[int, ...]) -> Iterator[tuple[str, list[Argument]]]:
    """Peers, messages and public keys count as secret too. Only sizes and addresses do not."""
    key = Secret(KEY_SIZE)
    yield "x25519_public_key", [Output(32), Secret(32)]
    yield "x25519", [Output(32), Secret(32), Secret(32)]
    yield "ed25519_expand", [Output(KEY_SIZE), Secret(32)]
    for length in MESSAGE_LENGTHS:
        yield "ed25519_sign", [Output(64), key, Secret(length), length]
    for size in (34, 289):
        yield "ed25519_sign_in_domain", [Output(64), key, Secret(size), size, Secret(64), 64]
    for n in counts:
        yield "x25519_clamp", [Secret(32 * n), n]
        yield "x25519_public_key_batch", [Output(32 * n), Secret(32 * n), n]
        yield "x25519_batch", [Output(32 * n), Output(n), Secret(32 * n), Secret(32 * n), n]
        yield "ed25519_expand_batch", [Output(KEY_SIZE * n), Secret(32 * n), n]
        lengths = [MESSAGE_LENGTHS[i % len(MESSAGE_LENGTHS)] for i in range(n)]
        messages: list[Argument] = [Secret(sum(lengths)), struct.pack(f"<{n}Q", *lengths)]
        yield "ed25519_sign_batch", [Output(64 * n), Secret(KEY_SIZE * n), *messages, n]


def require_whole_api() -> None:
    declared = set(re.findall(r"c25519_(\w+)\(", HEADER.read_text()))
    public = {name for name in declared if re.search(r"backend|_table_size$|_vartime$", name)}
    if missing := declared - public - {name for name, _ in calls(SERIAL_COUNTS)}:
        raise CheckFailed(f"not checked, and not named _vartime: {sorted(missing)}")


def require_every_backend(machine: Machine) -> None:
    names: list[str] = []
    while name := machine.call("c25519_backend_name", len(names)):
        names.append(machine.string_at(name))
    if missing := set(names) - {setup.backend for setup in SETUPS[machine.image.machine]}:
        raise CheckFailed(f"backends that are not checked: {sorted(missing)}")


def follow(machine: Machine, function: str, arguments: list[Argument]) -> None:
    def place(argument: Argument) -> int:
        if isinstance(argument, int):
            return argument
        if isinstance(argument, bytes):
            return machine.allocate(argument, secret=False)
        return machine.allocate(b"\x5a" * argument.size, secret=isinstance(argument, Secret))

    values = [place(argument) for argument in arguments]
    machine.call(function, *values)
    for argument, start in zip(arguments, values, strict=True):
        if (
            isinstance(argument, Output)
            and 0 in machine.secret_bytes[start : start + argument.size]
        ):
            raise CheckFailed("the secret did not reach all of the output")


def check_setup(machine: Machine, setup: Setup) -> list[str]:
    """The failures, at most one for each call."""
    for name, value in setup.variables.items():
        machine.set_variable(name, value)
    backend = machine.allocate(setup.backend.encode() + b"\0", secret=False)
    if not machine.call("c25519_select_backend", backend) & 1:
        raise CheckFailed(f"{setup.backend} could not be selected")

    machine.visited[:] = bytes(len(machine.visited))
    failures: dict[str, str] = {}
    for function, arguments in calls(setup.counts):
        try:
            follow(machine, f"c25519_{function}", arguments)
        except CheckFailed as error:
            failures.setdefault(str(error), f"c25519_{function}: {error}")
    missing = {f"c25519_{name}" for name in setup.must_reach.split()} - machine.reached()
    if missing and not failures:
        return [f"never reached {sorted(missing)}"]
    return list(failures.values())
