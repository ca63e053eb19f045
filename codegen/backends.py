"""The sets of vector kernels. Each is a radix on a target, and the kernels that pay there."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from codegen.functions import Function
from codegen.kernels import across_lanes, lookups, mixed_lookups, per_lane, sha512
from codegen.mixed.functions import MixedFunction, NeonBesideScalar
from codegen.radices.radix import Radix
from codegen.radices.radix25 import PairRadix, QuadRadix
from codegen.radices.radix29 import Radix29
from codegen.radices.radix51 import Radix51
from codegen.subroutines import CallingFunction
from codegen.targets.aarch64 import NEOVERSE_N1, NEOVERSE_V1
from codegen.targets.avx2 import Avx2
from codegen.targets.avx512 import Avx512
from codegen.targets.neon import NeonQuad


@dataclass(frozen=True)
class KernelSet:
    name: str
    backend: str  # that runs them
    radix: Radix
    functions: Callable[[], Iterable[Function]]


def _x86(
    name: str,
    radix: Radix,
    hurried: Radix,
    comb_look_up: Callable[[Radix], Function],
    kind: type[Function],
) -> KernelSet:
    """*hurried* is the same radix, for code that waits on one product at a time."""

    def functions() -> Iterator[Function]:
        yield across_lanes.ladder(hurried)
        yield from across_lanes.functions(hurried)
        yield from per_lane.functions(radix, hurried, kind, Function)
        yield per_lane.ladder(radix, kind)
        yield from lookups.functions(radix)
        yield comb_look_up(radix)
        yield sha512.function(hurried)

    return KernelSet(name, f"x86_64_{name}", radix, functions)


def _mixed(radix: PairRadix, has_ladders: bool) -> KernelSet:
    def functions() -> Iterator[Function]:
        yield from per_lane.functions(radix, radix, MixedFunction, MixedFunction)
        if has_ladders:
            yield per_lane.ladder(radix, MixedFunction)
        yield from mixed_lookups.functions(radix)

    name = f"{radix.multiplier}_neon"
    return KernelSet(name, f"aarch64_{name}", radix, functions)


_QUADS = QuadRadix(NeonQuad())

KERNEL_SETS = [
    _x86(
        "ifma",
        Radix51(Avx512()),
        Radix51(Avx512.in_a_hurry(), True),
        lookups.select_in_own_rows,
        Function,
    ),
    _x86("avx2", Radix29(Avx2()), Radix29(Avx2()), lookups.load_entries, CallingFunction),
    _mixed(PairRadix(NeonBesideScalar(NEOVERSE_V1), "schoolbook", 2), has_ladders=True),
    _mixed(PairRadix(NeonBesideScalar(NEOVERSE_N1), "karatsuba", 1), has_ladders=False),
    KernelSet(
        "neon_quads", "aarch64_karatsuba_neon", _QUADS, lambda: across_lanes.functions(_QUADS)
    ),
]
