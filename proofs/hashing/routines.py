"""SHA-512's block routines, and what is proved of each.

name(state, data, count) leaves in the state what FIPS 180-4 makes of it and of count blocks, for
every count from 1 to 2^57 - 1. name(state, block) does so for one block of words in each lane, and
may overwrite the block; both are aligned as a vector is. The arguments must not overlap.

Each touches only its arguments, its own stack frame and read-only constants, and returns with the
callee-saved registers restored.
"""

from __future__ import annotations

from proofs.hashing.claims import STATE, Hash, enter_lanes, machines
from proofs.hashing.induction import prove_every_count
from proofs.hashing.terms import unknowns
from proofs.specs.calls import Routine

LANES = {"c25519_avx2_lanes_sha512_block": 4, "c25519_ifma_lanes_sha512_block": 8}
ASSEMBLY: dict[str, list[str]] = {
    "x86_64": ["c25519_avx2_sha512_blocks", *LANES],
    "aarch64": ["c25519_armv8_sha512_blocks"],
}
COMPILED: list[str] = ["c25519_portable_sha512_blocks"]


def _prove_lanes(routine: Routine, lanes: int) -> None:
    state, block = unknowns(8 * lanes), unknowns(16 * lanes)
    hashes = [Hash(state[lane::lanes], [block[lane::lanes]]) for lane in range(lanes)]
    for machine in machines(routine):
        enter_lanes(machine, routine.name, state, block)
        machine.finish()
        result = machine.contents(STATE, 8 * lanes)
        for lane, expected in enumerate(hashes):
            expected.require(machine, result[lane::lanes], f" in lane {lane}")


def prove(routine: Routine) -> None:
    """Raises Unproved, with a place."""
    if routine.name in LANES:
        _prove_lanes(routine, LANES[routine.name])
    else:
        prove_every_count(routine)
