"""Kernels that only call subroutines. A backend's kernels all share those, so that a loop over
several of them fits the cache of decoded instructions."""

import re
from collections.abc import Iterator, Sequence

from codegen.carries import Block, Node
from codegen.functions import Function, Parameter, Place, Result
from codegen.mixed.subroutines import (
    NEON_BYTES,
    OPERANDS,
    RESULTS,
    SPILL_BYTES,
    SWAPS,
    Subroutine,
    lane_swaps,
)
from codegen.radices.radix import Bound
from codegen.radices.radix25 import PairRadix
from codegen.scheduling import Core
from codegen.targets.aarch64 import SCRATCH_VECTORS
from codegen.targets.neon import Neon
from codegen.values import Value

_COUNT = "x26"  # no register is left for the pointers, so they lie in the frame
# Every kernel has the same frame, so that one can be unwound from inside another's subroutine.
_POINTER_BYTES, _TEMPORARIES = 32, 9
_SAVED_BYTES = 96  # by calling_frame_enter


class NeonBesideScalar(Neon):
    vectors = SCRATCH_VECTORS
    constants = "x28"
    has_spare_registers = False

    def __init__(self, core: Core) -> None:
        self.core = core

    def stack_bytes(self, frame_bytes: int) -> int:
        return frame_bytes + _SAVED_BYTES

    def whole_function(
        self, frame_bytes: int, body: list[str], subroutines: list[str]
    ) -> list[str]:
        enter, leave = f"calling_frame_enter {frame_bytes}", f"calling_frame_leave {frame_bytes}"
        return [enter, *self._find_constants(), *body, leave, *subroutines]


class MixedFunction(Function):
    """A place is where NEON's part of an element lies. The scalar lanes follow it.

    A result is stored as soon as it is made, so the formula must have read its inputs by then.
    """

    radix: PairRadix

    def __init__(self, radix: PairRadix, name: str, summary: str, *parameters: Parameter) -> None:
        super().__init__(radix, name, summary, *parameters)
        self.in_frame((SPILL_BYTES + _POINTER_BYTES) // self.target.vectors.size)
        self._temporaries = [Function.element_in_frame(self) for _ in range(_TEMPORARIES)]
        for register, parameter in zip(self.target.arguments, parameters, strict=False):
            is_count = parameter.name == "count"
            self.lines.append(
                f"mov {_COUNT}, {register}" if is_count else f"str {register}, {_home(register)}"
            )

    def register(self, parameter: str) -> str:
        return _COUNT if parameter == "count" else super().register(parameter)

    def element_in_frame(self) -> Place:
        return self._temporaries.pop(0)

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
        return lane_swaps(self.radix)

    def copy(self, to: Place, source: Place, bound: Bound) -> None:
        if to != source:
            self._point("x0", to)
            self._point("x1", source)
            for at in range(0, self.radix.element_size, 16):
                self.lines += [f"ldr q0, [x1, {at}]", f"str q0, [x0, {at}]"]

    def set_to_one(self, place: Place) -> None:
        self._point("x0", place)
        self.lines += ["mov x1, 1", "orr x2, x1, x1, lsl 32"]
        lows = {0: "x2"} | dict.fromkeys(range(NEON_BYTES, self.radix.element_size, 32), "x1")
        for at in range(0, self.radix.element_size, 16):
            self.lines.append(f"stp {lows.get(at, 'xzr')}, xzr, [x0, {at}]")

    def finish(self, block: Block, results: Sequence[Result]) -> None:
        for _, node, bound in results:
            block.within(node, bound)
        carried, elements = block.fewest_carries(), block.lower()
        places = {node: [str(limb.place) for limb in elements[node]] for node in block.nodes}
        destinations = {node: list(place) for place, node, _ in results}
        calls = list(_calls([node for node in block.nodes if node.step]))
        last_use = {operand: i for i, call in enumerate(calls) for operand in call[0].operands}
        slots: dict[Node, Place] = {}

        def slot_for(node: Node, now: int) -> list[str]:
            free = next((old for old in slots if last_use[old] < now), None)
            slots[node] = slots.pop(free) if free else self.element_in_frame()
            return list(slots[node])

        for now, call in enumerate(calls):
            places |= {node: destinations.get(node) or slot_for(node, now) for node in call}
            self.lines.append(f"// {'; '.join(node.label for node in call)}")
            for pointers, nodes in (RESULTS, call), (OPERANDS, call[0].operands):
                for pointer, node in zip(pointers, nodes, strict=False):
                    self._point(pointer, places[node])
            steps = [node.step for node in call if node.step]
            operands = [elements[operand] for operand in call[0].operands]
            self._call(Subroutine(self.radix, steps, [n in carried for n in call], operands))

    def _call(self, subroutine: Subroutine) -> None:
        if subroutine.steps[0].operation == "select":
            self.lines += [
                f"ldr {SWAPS}, {_home(self.register('swaps'))}",
                f"add {SWAPS}, {SWAPS}, {_COUNT}",
                f"sub {SWAPS}, {SWAPS}, 1",
                f"ldrb w{SWAPS[1:]}, [{SWAPS}]",
            ]
        self.lines.append(f"bl {subroutine.label}")
        if subroutine.label not in self.subroutines:
            self.subroutines[subroutine.label] = subroutine.lines()


def _home(argument: str) -> str:
    return f"[sp, {SPILL_BYTES + 8 * int(argument[1:])}]"


def _calls(nodes: list[Node]) -> Iterator[list[Node]]:
    """A sum and a difference of the same values share a call."""
    while nodes:
        kinds = [node.step and node.step.operation for node in nodes[:2]]
        size = 2 if kinds == ["add", "sub"] and nodes[0].operands == nodes[1].operands else 1
        yield nodes[:size]
        nodes = nodes[size:]
