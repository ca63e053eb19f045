"""A field operation for all the lanes: NEON's instructions, merged with the scalar backend's.

The units share no register, and only the scalar one uses the flags, so any merge is right.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from codegen.formulas import Definition
from codegen.functions import Function, Place
from codegen.layouts.per_lane import operation
from codegen.mixed import macros
from codegen.radices.radix import Element
from codegen.radices.radix25 import PairRadix
from codegen.targets.aarch64 import SHORT
from codegen.values import Value

# The macros leave only x0 to x2 and x26 to x28 alone.
RESULTS, OPERANDS, SWAPS = ("x0", "x27"), ("x1", "x2"), "x27"
SPILL_BYTES = 64  # at the bottom of the caller's frame
NEON_BYTES = 80  # of an element, before its scalar lanes
_NAMES = {"mul": "multiply", "sub": "subtract"}


def lane_swaps(radix: PairRadix) -> Value:
    byte = radix.target.emit(f"dup {{r}}~, w{SWAPS[1:]}", [SHORT - 1] * 4, pipe="multiply")
    return radix.target.have_bits(byte, [1, 2, 1, 2])


@dataclass(frozen=True)
class Subroutine:
    """One step, or a sum and a difference of the same operands."""

    radix: PairRadix
    steps: Sequence[Definition]
    carries: Sequence[bool]  # for each step's result
    operands: Sequence[Element]

    @property
    def label(self) -> str:
        def name(step: Definition, carries: bool) -> str:
            by = f"_by_{step.factor}" * (step.factor != 1)
            carried = "_carried" * (carries and step.operation not in ("mul", "square"))
            return _NAMES.get(step.operation, step.operation) + by + carried

        return ".L" + "_and_".join(map(name, self.steps, self.carries))

    def lines(self) -> list[str]:
        scalar = [line for lane in range(self.radix.scalar_lanes) for line in self._on_scalar(lane)]
        return [f"{self.label}:", *merged(self._on_neon(), scalar), "ret"]

    def _on_neon(self) -> list[str]:
        radix, t, body = self.radix, self.radix.target, Function(self.radix, "", "")

        def place(pointer: str) -> Place:
            return [t.at(pointer, t.vectors.size * k) for k in radix.limbs]

        inputs = [
            [t.given(at, limb.highest) for at, limb in zip(place(pointer), element, strict=True)]
            for pointer, element in zip(OPERANDS, self.operands, strict=False)
        ]
        stores: list[tuple[str, Value]] = []
        for pointer, step, carries in zip(RESULTS, self.steps, self.carries, strict=False):
            result = operation(radix, step, lane_swaps(radix))(*inputs)
            stores += zip(place(pointer), radix.carry(result) if carries else result, strict=True)
        body.write(stores)
        if body.frame_bytes > SPILL_BYTES:
            raise ValueError(f"{self.label} spills {body.frame_bytes} bytes")
        return paired(line for line in body.lines if not line.startswith("//"))

    def _on_scalar(self, lane: int) -> Iterator[str]:
        """To this unit carried means tight, as every result already is but a sum or difference."""
        pointers = *RESULTS[: len(self.steps)], *OPERANDS[: len(self.operands)]
        arguments = [f"{pointer}, {NEON_BYTES + 32 * lane}" for pointer in pointers]
        name = "_".join(step.operation for step in self.steps)
        if name == "scale":
            name = "scale_add"
            arguments.insert(2, str(self.steps[0].factor))
        lines = [f"field_{name} {', '.join(arguments)}"]
        if name == "select":
            lines.insert(0, f"tst {SWAPS}, {1 << self.radix.target.lanes + lane}")
        for result, step, carries in zip(arguments, self.steps, self.carries, strict=False):
            if carries and step.operation in ("add", "sub"):
                lines.append(f"field_canonical {result}, {result}")
        for line in lines:
            yield from macros.expand(self.radix.multiplier, line)


def paired(lines: Iterable[str]) -> list[str]:
    """Neighbouring loads or stores of neighbouring vectors become one instruction."""
    result: list[str] = []
    for line in lines:
        both = re.fullmatch(
            r"(ld|st)r (q\d+), \[(\w+), (\d+)\] \1r (?!\2,)(q\d+), \[\3, (\d+)\]",
            " ".join([*result[-1:], line]),
        )
        if both and int(both[6]) == int(both[4]) + 16:
            result[-1] = both.expand(r"\1p \2, \5, [\3, \4]")
        else:
            result.append(line)
    return result


def merged(*streams: Sequence[str]) -> list[str]:
    """Each stream is spread evenly over the whole."""
    placed = [((i + 0.5) / len(s), line) for s in streams for i, line in enumerate(s)]
    return [line for _, line in sorted(placed, key=lambda each: each[0])]
