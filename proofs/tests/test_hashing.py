"""The proofs of SHA-512's block routines, and evidence for what they trust."""

import hashlib
import math
import operator
import random
import struct
from functools import cache

import hashing_runs as runs
import pytest
from hashing_faults import aarch64, round_constant, x86
from iced_x86 import Code, Register

from proofs import fingerprint
from proofs.hashing import induction, specification
from proofs.hashing.routines import ASSEMBLY, COMPILED, LANES, prove
from proofs.hashing.terms import ONES, Word, constant, evaluate, select_bytes
from proofs.logic.goal import Unproved
from proofs.model.binary import Binary
from proofs.specs.calls import Routine

AVX2 = "x86_64", "c25519_avx2_sha512_blocks"
FOUR_LANES = "x86_64", "c25519_avx2_lanes_sha512_block"
EIGHT_LANES = "x86_64", "c25519_ifma_lanes_sha512_block"
ARMV8 = "aarch64", "c25519_armv8_sha512_blocks"
X86_C, AARCH64_C = ((architecture, *COMPILED) for architecture in ("x86_64", "aarch64"))
ROUTINES = [(each, name) for each, names in ASSEMBLY.items() for name in names + COMPILED]

binary_of = cache(Binary)


@pytest.fixture(scope="session")
def driver_for(tmp_path_factory):
    return cache(lambda architecture: runs.build_driver(architecture, tmp_path_factory.mktemp("c")))


def samples(name, count):
    """States and data."""
    for fill in bytes, lambda size: b"\xff" * size, random.Random(1).randbytes:
        yield fill(64 * LANES.get(name, 1)), fill(128 * LANES.get(name, count))


@pytest.mark.parametrize(("architecture", "name"), ROUTINES)
def test_each_routine_is_proved(wheel_for, architecture, name):
    routine = Routine(binary := binary_of(wheel_for(architecture)), name)

    prove(routine)

    if name not in COMPILED:
        proved = fingerprint.of_proof(binary, name, routine.image_reads)
        assert fingerprint.matches(binary, name, proved)
        assert not fingerprint.matches(round_constant(wheel_for(architecture), 79), name, proved)


@pytest.mark.parametrize("length", [0, 3, 111, 112, 300])
def test_the_specification_agrees_with_hashlib(length):
    message = random.Random(length).randbytes(length)
    padded = message + b"\x80" + bytes(-(length + 17) % 128) + (8 * length).to_bytes(16, "big")
    # FIPS 180-4, section 5.3.5
    state = [constant(math.isqrt(prime << 128)) for prime in specification.PRIMES[:8]]
    loaded = {Word(): value for value in runs.words_of(padded)}
    words = list(map(specification.big_endian, loaded))

    for start in range(0, len(words), 16):
        state = specification.compress(state, words[start : start + 16], [])

    assert struct.pack(">8Q", *evaluate(state, loaded)) == hashlib.sha512(message).digest()


@pytest.mark.parametrize(("architecture", "name"), ROUTINES)
def test_the_model_agrees_with_the_processor(wheel_for, driver_for, architecture, name):
    routine = Routine(binary_of(wheel_for(architecture)), name)
    runs.require_processor(architecture, name)
    count = 3 if name == AVX2[1] else 2  # that one takes blocks in pairs

    model = runs.modelled(routine, count)

    for state, data in samples(name, count):
        assert model(state, data) == runs.really_run(driver_for(architecture), routine, state, data)


def test_the_model_agrees_with_the_avx512_interpreter(wheel_for, tmp_path):
    wheel, name = wheel_for("x86_64"), EIGHT_LANES[1]
    runs.require_processor(*AVX2)

    model = runs.modelled(Routine(binary_of(wheel), name), 1)
    interpreted = runs.interpreted(wheel, name, tmp_path)

    for state, data in samples(name, 1):
        assert model(state, data) == interpreted(state, data)


def random_step(generator, pool):
    """One operation, on terms and on their values."""
    (x, m), (y, n) = generator.choices(pool, k=2)
    places, indices = generator.randrange(64), generator.choices(range(16), k=8)
    binary = generator.choice([operator.add, operator.sub])
    bitwise = generator.choice([operator.xor, operator.and_, operator.or_])
    both = struct.pack("<2Q", m, n)
    steps = [
        *[lambda: (binary(x, y), binary(m, n)), lambda: (bitwise(x, y), bitwise(m, n))] * 4,
        lambda: (~x, ~m),
        lambda: (x >> places, m >> places),
        lambda: (x << places, m << places),
        lambda: (x.rotated(places), m >> places | m << 64 - places),
        lambda: (*select_bytes([x, y], indices), *runs.words_of(bytes(both[i] for i in indices))),
    ]
    term, value = generator.choice(steps)()
    return term, value % 2**64


@pytest.mark.parametrize("seed", range(2))
def test_normal_forms_keep_their_values(seed):
    generator = random.Random(seed)
    for _ in range(300):
        unknowns = {Word(): generator.getrandbits(64) for _ in range(3)}
        number = generator.choice([0, 1, 2**63, ONES, generator.getrandbits(64)])
        pool = [*unknowns.items(), (constant(number), number)]
        for _ in range(16):
            pool.append(random_step(generator, pool))
        terms, values = zip(*pool, strict=True)

        assert evaluate(terms, unknowns) == list(values)


def test_other_ways_to_write_a_round_have_the_same_form():
    w, x, y, z = (Word() for _ in range(4))
    ch, maj = specification.ch(x, y, z), specification.maj(x, y, z)

    assert z ^ (x & (y ^ z)) is ch
    assert w + (x & y) + (~x & z) is w + ch
    assert (x & y) | (z & (x | y)) is maj
    assert w + (x & y) + (z & (x ^ y)) is w + maj
    assert ((x.rotated(5) ^ x).rotated(6) ^ x).rotated(28) is specification.big_sigma0(x)
    assert select_bytes([x], [1, 2, 3, 4, 5, 6, 7, 0]) == [specification.rotr(8, x)]


def refused(binary, name, reason):
    with pytest.raises(Unproved, match=rf"^(at|by) {name}\+0x[0-9a-f]+: .*{reason}"):
        prove(Routine(binary, name))


@pytest.mark.parametrize(("architecture", "name", "t"), [(*FOUR_LANES, 37), (*ARMV8, 78)])
def test_a_changed_constant_is_refused_at_its_round(wheel_for, architecture, name, t):
    refused(round_constant(wheel_for(architecture), t), name, f"round {t} of block 0")


FAULTS = {
    "rotation": (*AVX2, x86(r"rorx .*, 0x12", 3, immediate8=19), "round 3 of block 0"),
    "rotation in C": (*AARCH64_C, aarch64(r".*ror.*#41", lambda w: w ^ 1 << 10), "round"),
    "shift in lanes": (*FOUR_LANES, x86(r"vpsrlq .*, 7", immediate8=8), "round 16 .* in lane 0"),
    "truth table": (*EIGHT_LANES, x86(r"vpternlogq .*, 0xca", immediate8=0xCB), "round 0 "),
    "register": (*AVX2, x86(r"andn .*", op2_register=Register.RSP), "round 0 of block 0"),
    "vector register": (*ARMV8, aarch64(r"sha512h2 .*", lambda w: w ^ 1 << 16, 2), "round 4"),
    "last store": (*FOUR_LANES, x86(r"vmovdqa .*\[rdi\+0xe0\], .*"), "word 7 of the state"),
    "store past the state": (
        *FOUR_LANES,
        x86(r"vmovdqa .*\[rdi\+0xe0\], .*", memory_displacement=0x100),
        "outside the state",
    ),
    "store to the data": (
        *AVX2,
        x86(r"mov .*\], rsi", memory_base=Register.RSI, memory_displacement=0),
        "the data is read-only",
    ),
    "store below the red zone": (
        *X86_C,
        x86(r"sub rsp, .*", immediate32to64=0),
        "outside the frame",
    ),
    "read past an odd block": (*AVX2, x86(r"cmove .*"), "outside the data"),
    "aligned load": (
        *AVX2,
        x86(r"vmovdqu xmm.*", code=Code.VEX_VMOVDQA_XMM_XMMM128),
        "may not be a multiple of 16",
    ),
    "step between blocks": (
        *AVX2,
        x86(r"add .*, 0x100", immediate32to64=128),
        "round 0 of block 2",
    ),
    "saved register": (*X86_C, x86("pop rbx", op0_register=Register.RCX), "rbx is not restored"),
    "saved vector": (*ARMV8, aarch64(r"movi .*", lambda w: w & ~31 | 8), "v8 is not restored"),
    "no vzeroupper": (*FOUR_LANES, x86("vzeroupper"), "without VZEROUPPER"),
    # and x2, x2, 255, which does no harm to small counts
    "large counts": (*ARMV8, aarch64(r"cbz .*", lambda _: 0x92401C42), "depends on data"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_refused(wheel_for, fault):
    architecture, name, plant, reason = FAULTS[fault]

    refused(plant(binary_of(wheel_for(architecture)), name), name, reason)


def test_the_induction_refuses_a_fault_without_the_trial_run(wheel_for, monkeypatch):
    architecture, name, plant, _ = FAULTS["step between blocks"]
    binary = binary_of(wheel_for(architecture))
    head = induction._guess_head(Routine(binary, name))
    monkeypatch.setattr(induction, "_guess_head", lambda _: head)

    refused(plant(binary, name), name, "")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda invariant, stride: (invariant, stride + 1),
        lambda invariant, stride: (invariant | {("x9", 0): (0, constant(0))}, stride),
    ],
    ids=["stride", "false at the start"],
)
def test_a_wrong_guess_proves_nothing(wheel_for, monkeypatch, spoil):
    guess = induction._guess_invariant
    monkeypatch.setattr(induction, "_guess_invariant", lambda *given: spoil(*guess(*given)))

    refused(binary_of(wheel_for("aarch64")), ARMV8[1], "the loop does not keep")
