"""The checked build asserts just the bounds that the proofs assume and claim.

Its checks run on arguments that are laid out by the specifications, with each value at its limit
and then just past it. For generated kernels the specification is the generator's description,
which the proofs read too.
"""

import ctypes
import mmap
import re
import shutil
import subprocess
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from proofs.inventory import CSRC
from proofs.model.binary import Binary
from proofs.model.memory import Pointer, size_of
from proofs.specs.calls import MOST_ITERATIONS, Routine, buffer
from proofs.specs.contracts import GENERATED, read
from proofs.specs.routines import SPECIFICATIONS
from proofs.watching import watch_calls

NUMBERS = [*range(70), MOST_ITERATIONS, MOST_ITERATIONS + 1, 2**64 - 1]
SPACING = 0x2000  # between regions
SETS = sorted(path.stem for path in GENERATED.glob("*.json"))
KERNELS = {kernel.symbol: kernel for stem in SETS for kernel in read(stem).values()}
MOMENTS = {"entry": "before", "return": "after"}


def build(csrc, directory):
    source, output = Path(__file__).with_name("contracts_alone.c"), directory / "contracts.so"
    subprocess.run(["cc", "-shared", "-fPIC", f"-I{csrc}", "-o", output, source], check=True)
    return ctypes.CDLL(output)


@pytest.fixture(scope="session")
def contracts(tmp_path_factory):
    return build(CSRC, tmp_path_factory.mktemp("contracts"))


@cache
def calls_of(wheel, name):
    return watch_calls(Routine(Binary(wheel), name))


def limbs_of(bound, value):
    return [value >> at & 2**64 - 1 for at in bound.positions]


def largest(bound):
    return limbs_of(bound, bound.whole - 1) if bound.whole else [n - 1 for n in bound.limbs]


def too_large(bound):
    """The least values that break the bound, in each way that there is."""
    if bound.whole:
        return [limbs_of(bound, bound.whole)] if bound.whole < 2**256 else []
    size = len(bound.limbs)
    return [[n * (i == j) for j in range(size)] for i, n in enumerate(bound.limbs) if n < 2**64]


def values_of(word):
    """Every value of a word that is made of a few bits."""
    bits = sorted(word.value.variables)
    cases = product([0, 1], repeat=len(bits))
    return {word.value.evaluate(dict(zip(bits, case, strict=True))) for case in cases}


def numbers_of(word, program):
    """Those of NUMBERS that a constant or a count may be."""
    if word.value.constant is not None:
        return {word.value.constant}
    ((low, high),) = (program.inputs[v] for v in word.value.variables)
    return {n for n in NUMBERS if low <= n <= high}


class Trial:
    """A call's arguments in real memory. The elements are at their largest, and the rest is all
    ones, so a check of anything that the specification leaves free fails."""

    def __init__(self, check, call, elements):
        self.check, self.call = check, call
        self.memory = mmap.mmap(-1, SPACING * len(call.regions()))
        self.memory.write(b"\xff" * len(self.memory))
        self.base = ctypes.addressof(ctypes.c_char.from_buffer(self.memory))
        self.starts = {region: SPACING * i for i, region in enumerate(call.regions())}
        self.numbers = {
            i: min(numbers_of(value, call.program))
            for i, value in enumerate(call.arguments)
            if not isinstance(value, Pointer)
        }
        self.elements = elements
        self.fill()

    def fill(self):
        for (region, at), cell in self.call.cells.items():
            if isinstance(cell, Pointer):
                self.put(Pointer.to(region, at), self.address(cell), 8)
            elif size_of(cell) == 1:
                self.put(Pointer.to(region, at), 0, 1)
        for element in self.elements:
            self.put_limbs(element, largest(element.bound))

    def address(self, pointer):
        return self.base + self.starts[pointer.region] + pointer.known_offset()

    def put(self, pointer, value, size):
        ctypes.memmove(self.address(pointer), value.to_bytes(size, "little"), size)

    def put_limbs(self, element, limbs):
        for cell, limb in zip(element.cells, limbs, strict=True):
            self.put(cell.where, limb, cell.width // 8)

    def verdict(self):
        arguments = [
            self.numbers[i] if i in self.numbers else self.address(value)
            for i, value in enumerate(self.call.arguments)
        ]
        verdict = self.check(*map(ctypes.c_uint64, arguments))
        return verdict and verdict.decode()

    def compare_bounds(self):
        assert self.verdict() is None, "it refuses values within their bounds"
        for element in self.elements:
            for limbs in too_large(element.bound):
                self.put_limbs(element, limbs)
                assert self.verdict() == element.bound.name, "it passes a value past its bound"
            self.put_limbs(element, largest(element.bound))

    def compare_alignments(self):
        for region in self.starts:
            steps = {region.alignment: None, region.alignment // 2: "aligned"}
            for step in filter(None, steps):
                self.starts[region] += step
                self.fill()
                assert self.verdict() == steps[step], f"the alignment of {region.name} differs"
                self.starts[region] -= step
                self.memory[:] = b"\xff" * len(self.memory)
        self.fill()

    def compare_bytes(self):
        """The swaps."""
        cells = {at: cell for at, cell in self.call.cells.items() if size_of(cell) == 1}
        for region in filter(lambda region: region.contents, self.starts):
            cells[region, 0] = region.contents(Pointer.to(region).offset, 1)
        for at, cell in cells.items():
            passed = set()
            for value in reversed(range(256)):
                self.put(Pointer.to(*at), value, 1)
                passed |= {value} if self.verdict() is None else set()
            assert passed == values_of(cell), f"{at[0].name} differ"

    def compare_numbers(self, calls):
        has_swaps = any(region.contents for region in self.starts)
        for i in self.numbers:
            proved = set().union(*(numbers_of(call.arguments[i], call.program) for call in calls))
            # That many swaps would not fit.
            for self.numbers[i] in set(NUMBERS) - ({MOST_ITERATIONS} if has_swaps else set()):
                assert (self.verdict() is None) == (self.numbers[i] in proved), "a number differs"
            self.numbers[i] = min(proved)


def checks_of(contracts, moment, routine):
    """A routine has a line of its own, or else that of the slot that it fills in a backend."""
    own, slot = routine.removeprefix("c25519_"), re.sub(r"c25519_(x86_64|[^_]+)_", "", routine)
    check = getattr(contracts, f"{moment}_{own}", None) or getattr(contracts, f"{moment}_{slot}")
    check.restype = ctypes.c_char_p
    return check


def compare(contracts, wheel, name):
    calls = calls_of(wheel, name)
    call = max(calls, key=lambda call: len(call.regions()))  # one whose arguments do not overlap
    Trial(checks_of(contracts, "return", name), call, call.results).compare_bounds()
    entry = Trial(checks_of(contracts, "entry", name), call, call.inputs)
    entry.compare_bounds()
    entry.compare_alignments()
    entry.compare_bytes()
    entry.compare_numbers(calls)


@pytest.mark.parametrize(
    ("architecture", "name"),
    [
        (architecture, name)
        for architecture, names in SPECIFICATIONS.items()
        for name in names
        if name not in KERNELS
    ],
)
def test_the_checks_match_the_specification(contracts, wheel_for, architecture, name):
    compare(contracts, wheel_for(architecture), name)


def compare_generated(contracts, name):
    """Zeros suit every parameter, so each element of each lane in turn is raised from there."""
    kernel = KERNELS[name]
    parameters = kernel.parameters
    memory = mmap.mmap(-1, SPACING * (len(parameters) + 1))
    words, base = memoryview(memory).cast("Q"), ctypes.addressof(ctypes.c_char.from_buffer(memory))
    arguments = []
    for i, parameter in enumerate(parameters):
        arguments.append(base + SPACING * i if "*" in parameter["c_type"] else 1)
        for lane in range(kernel.lanes if parameter["c_type"].count("*") == 2 else 0):
            words[SPACING * i // 8 + lane] = base + SPACING * len(parameters)

    def verdict(moment, shifted=None, step=0):
        values = (value + step * (i == shifted) for i, value in enumerate(arguments))
        found = checks_of(contracts, moment, name)(*map(ctypes.c_uint64, values))
        return found and found.decode()

    assert verdict("entry") is None
    layout, start = kernel.layout, buffer("a parameter", SPACING)

    def put(i, element, limbs):
        for cell, limb in zip(element.cells, limbs, strict=True):
            at, size = SPACING * i + cell.where.known_offset(), cell.width // 8
            memory[at : at + size] = limb.to_bytes(size, "little")

    for (i, each), (moment, key) in product(enumerate(parameters), MOMENTS.items()):
        bounds = [kernel.bounds[bound] for bound in each[key] or []]
        for element in (e for n in range(kernel.lanes) for e in layout.elements(start, n, bounds)):
            put(i, element, largest(element.bound))
            assert verdict(moment) is None, "it refuses values within their bounds"
            for limbs in too_large(element.bound):
                put(i, element, limbs)
                assert verdict(moment) == element.bound.name, "it passes a value past its bound"
            put(i, element, [0] * len(element.cells))
        if bounds:
            assert verdict("entry", i, layout.alignment // 2) == "aligned", "an alignment differs"


@pytest.mark.parametrize("name", KERNELS)
def test_the_checks_of_a_generated_kernel_match_its_description(contracts, name):
    compare_generated(contracts, name)


@pytest.mark.parametrize("stem", [stem for stem in SETS if "lanes_fe_mul" in read(stem)])
@pytest.mark.parametrize(
    ("bound", "message"), [("carried", "refuses values within"), ("wide", "passes a value past")]
)
def test_a_planted_difference_from_the_description_is_caught(tmp_path, stem, bound, message):
    csrc = shutil.copytree(CSRC, tmp_path / "csrc")
    path = csrc / "asm/generated/contracts.inc"
    path.write_text(path.read_text().replace("VECTORS(1, narrow)", f"VECTORS(1, {bound})"))

    with pytest.raises(AssertionError, match=message):
        compare_generated(build(csrc, tmp_path), f"c25519_{stem}_lanes_fe_mul")


@pytest.mark.parametrize(
    ("kernel", "old", "new", "message"),
    [
        ("fe_add", '"tight", BIT(24) - 1', '"tight", BIT(24)', "passes a value past"),
        ("fe_add", '"tight", BIT(24) - 1', '"tight", BIT(24) - 2', "refuses values within"),
        ("fe_add", "(layout){8, 1, 8, 1}", "(layout){8, 1, 4, 1}", "alignment"),
        ("point_to_cached", "CACHED(tight)", "CACHED(loose)", "passes a value past"),
        ("fe_square_pair", "RANGE(1, BIT(32))", "RANGE(0, BIT(32))", "a number differs"),
        ("ladder", "swaps, count, 1,", "swaps, count, 2,", "swaps differ"),
    ],
)
def test_a_planted_difference_is_caught(tmp_path, wheel_for, kernel, old, new, message):
    csrc = shutil.copytree(CSRC, tmp_path / "csrc")
    (path,) = (path for path in csrc.glob("checked/*") if old in path.read_text())
    path.write_text(path.read_text().replace(old, new))

    with pytest.raises(AssertionError, match=message):
        compare(build(csrc, tmp_path), wheel_for("aarch64"), f"c25519_schoolbook_{kernel}")
