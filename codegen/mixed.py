"""Lanes on NEON and on the scalar unit at once.

Each field operation is a subroutine, which merges NEON's instructions for two lanes with the scalar
backend's for the others. The units share no register, and only the scalar one uses the flags. A
backend's kernels all share the subroutines, so that a loop fits the cache of decoded instructions.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from codegen import macros
from codegen.carries import Block, Node
from codegen.formulas import Definition
from codegen.functions import Function, Parameter, Place, Result
from codegen.layouts.per_lane import operation
from codegen.radices.radix import Bound, Element
from codegen.radices.radix25 import PairRadix
from codegen.scheduling import Core
from codegen.targets.aarch64 import SCRATCH_VECTORS, SHORT
from codegen.targets.neon import Neon
from codegen.values import Value

# The macros leave only x0 to x2 and x26 to x28 alone, so a kernel keeps its pointers in its frame.
_RESULTS, _OPERANDS = ("x0", "x27"), ("x1", "x2")
_COUNT, _SWAPS = "x26", "x27"
# Every kernel has the same frame, so that one can be unwound from inside another's subroutine.
_SPILL_BYTES, _POINTER_BYTES, _TEMPORARIES = 64, 32, 9
_NEON_BYTES = 80  # of an element
_NAMES = {"mul": "multiply", "sub": "subtract"}


class NeonBesideScalar(Neon):
    vectors = SCRATCH_VECTORS
    constants = "x28"
    has_spare_registers = False

    def __init__(self, core: Core) -> None:
        self.core = core

    def stack_bytes(self, frame_bytes: int) -> int:
        return frame_bytes + 96

    def whole_function(
        self, frame_bytes: int, body: list[str], subroutines: list[str]
    ) -> list[str]:
        enter, leave = f"calling_frame_enter {frame_bytes}", f"calling_frame_leave {frame_bytes}"
        return [enter, *self._find_constants(), *body, leave, *subroutines]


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


class MixedFunction(Function):
    """A place is where NEON's part of an element lies. The scalar lanes follow it.

    A result is stored as soon as it is made, so the formula must have read its inputs by then.
    """

    radix: PairRadix

    def __init__(self, radix: PairRadix, name: str, summary: str, *parameters: Parameter) -> None:
        super().__init__(radix, name, summary, *parameters)
        self.in_frame((_SPILL_BYTES + _POINTER_BYTES) // self.target.vectors.size)
        self.frame_bytes += _TEMPORARIES * radix.element_size
        self._whole_frame = self.frame_bytes
        for register, parameter in zip(self.target.arguments, parameters, strict=False):
            is_count = parameter.name == "count"
            self.lines.append(
                f"mov {_COUNT}, {register}" if is_count else f"str {register}, {_home(register)}"
            )

    def register(self, parameter: str) -> str:
        return _COUNT if parameter == "count" else super().register(parameter)

    def in_frame(self, count: int) -> list[str]:
        places = super().in_frame(count)
        if self.frame_bytes > getattr(self, "_whole_frame", self.frame_bytes):
            raise ValueError(f"{self.name} needs more than {_TEMPORARIES} temporaries")
        return places

    def _point(self, pointer: str, place: Place) -> None:
        base, offset = re.findall(r"\w+", place[0])
        if base != self.target.stack_pointer:
            self.lines.append(f"ldr {pointer}, {_home(base)}")
            base = pointer
        if (base, offset) != (pointer, "0"):
            self.lines.append(f"add {pointer}, {base}, {offset}")

    def go_on_from_result(self, parameter: str) -> None:
        self.lines += [f"ldr x0, {_home('x0')}", f"str x0, {_home(self.register(parameter))}"]

    def swaps(self, by_lane: bool) -> Value:
        t = self.radix.target
        byte = t.emit(f"dup {{r}}~, w{_SWAPS[1:]}", [SHORT - 1] * 4, pipe="multiply")
        self._swap = t.have_bits(byte, [1, 2, 1, 2])
        return self._swap

    def copy(self, to: Place, source: Place, bound: Bound) -> None:
        if to != source:
            self._point("x0", to)
            self._point("x1", source)
            for at in range(0, self.radix.element_size, 16):
                self.lines += [f"ldr q0, [x1, {at}]", f"str q0, [x0, {at}]"]

    def set_to_one(self, place: Place) -> None:
        self._point("x0", place)
        self.lines += ["mov x1, 1", "orr x2, x1, x1, lsl 32"]
        for at in range(0, self.radix.element_size, 16):
            starts_lane = at >= _NEON_BYTES and (at - _NEON_BYTES) % 32 == 0
            low = "x2" if at == 0 else "x1" if starts_lane else "xzr"
            self.lines.append(f"stp {low}, xzr, [x0, {at}]")

    def finish(self, block: Block, results: Sequence[Result]) -> None:
        for _, node, bound in results:
            block.within(node, bound)
        carried, elements = block.fewest_carries(), block.lower()
        places = {node: place for place, node, _ in results}
        calls = list(_calls([node for node in block.nodes if node.step]))
        last_use = {operand: i for i, call in enumerate(calls) for operand in call[0].operands}
        slots: dict[Node, Place] = {}

        for now, call in enumerate(calls):
            for node in call:
                if node not in places:
                    free = next((old for old in slots if last_use[old] < now), None)
                    places[node] = slots[node] = (
                        slots.pop(free) if free else self.element_in_frame()
                    )
            operands = call[0].operands
            self.lines.append(f"// {'; '.join(node.label for node in call)}")
            for pointer, node in [*zip(_RESULTS, call), *zip(_OPERANDS, operands)]:  # noqa: B905
                self._point(pointer, places.get(node) or [str(elements[node][0].place)])
            steps = [(node.step, node in carried) for node in call if node.step]
            self._call(steps, [elements[operand] for operand in operands])

    def _call(self, steps: list[tuple[Definition, bool]], operands: list[Element]) -> None:
        """Each step says whether its result is carried."""
        label = f".L{'_and_'.join(_name(*each) for each in steps)}"
        if steps[0][0].operation == "select":
            swaps = _home(self.register("swaps"))
            self.lines += [f"ldr {_SWAPS}, {swaps}", f"add {_SWAPS}, {_SWAPS}, {_COUNT}"]
            self.lines += [f"sub {_SWAPS}, {_SWAPS}, 1", f"ldrb w{_SWAPS[1:]}, [{_SWAPS}]"]
        self.lines.append(f"bl {label}")
        if label not in self.subroutines:
            lanes = range(self.radix.scalar_lanes)
            scalar = [
                line for lane in lanes for line in self._on_scalar(steps, len(operands), lane)
            ]
            self.subroutines[label] = [
                f"{label}:",
                *merged(self._on_neon(steps, operands), scalar),
                "ret",
            ]

    def _on_neon(self, steps: list[tuple[Definition, bool]], operands: list[Element]) -> list[str]:
        t, radix = self.target, self.radix
        body = Function(radix, "", "")

        def place(pointer: str) -> Place:
            return [t.at(pointer, t.vectors.size * k) for k in radix.limbs]

        inputs = [
            [t.given(at, limb.highest) for at, limb in zip(place(pointer), element, strict=True)]
            for pointer, element in zip(_OPERANDS, operands, strict=False)
        ]
        stores: list[tuple[str, Value]] = []
        for pointer, (step, carries) in zip(_RESULTS, steps, strict=False):
            result = operation(radix, step, getattr(self, "_swap", None))(*inputs)
            stores += zip(place(pointer), radix.carry(result) if carries else result, strict=True)
        body.write(stores)
        if body.frame_bytes > _SPILL_BYTES:
            raise ValueError(f"{steps[0][0]} spills {body.frame_bytes} bytes")
        return paired(line for line in body.lines if not line.startswith("//"))

    def _on_scalar(
        self, steps: list[tuple[Definition, bool]], operands: int, lane: int
    ) -> Iterator[str]:
        """To this unit carried means tight, as the results of all but sums already are."""
        at, step = _NEON_BYTES + 32 * lane, steps[0][0]
        arguments = [f"{p}, {at}" for p in (*_RESULTS[: len(steps)], *_OPERANDS[:operands])]
        name = "_".join(each.operation for each, _ in steps)
        if name == "scale":
            name, arguments = "scale_add", [*arguments[:2], str(step.factor), arguments[2]]
        lines = [f"field_{name} {', '.join(arguments)}"]
        if name == "select":
            lines.insert(0, f"tst {_SWAPS}, {1 << self.target.lanes + lane}")
        for result, (each, carries) in zip(arguments, steps, strict=False):
            if carries and each.operation in ("add", "sub"):
                lines.append(f"field_canonical {result}, {result}")
        for line in lines:
            yield from macros.expand(self.radix.multiplier, line)


def _home(argument: str) -> str:
    return f"[sp, {_SPILL_BYTES + 8 * int(argument[1:])}]"


def _name(step: Definition, carries: bool) -> str:
    name = _NAMES.get(step.operation, step.operation) + f"_by_{step.factor}" * (step.factor != 1)
    return name + "_carried" * (carries and step.operation not in ("mul", "square"))


def _calls(nodes: list[Node]) -> Iterator[list[Node]]:
    """A sum and a difference of the same values share a call."""
    while nodes:
        kinds = [node.step and node.step.operation for node in nodes[:2]]
        size = 2 if kinds == ["add", "sub"] and nodes[0].operands == nodes[1].operands else 1
        yield nodes[:size]
        nodes = nodes[size:]
