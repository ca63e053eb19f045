"""One operation on two units: a pair of the formula's values on NEON, or one on the scalar unit.

A layout only names those values, as in "DA CB", where "." is an unused lane. What they are comes
from the formula, and the moves between lanes and units follow. The units share no registers, and
pass values through the frame.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from codegen import formulas
from codegen.carries import Block, Node
from codegen.functions import Function
from codegen.layouts.across_lanes import UNUSED
from codegen.layouts.per_lane import operation
from codegen.radices.radix import Element
from codegen.radices.radix25 import PairRadix, Radix25
from codegen.targets.aarch64_scalar import AArch64Scalar
from codegen.targets.neon import Neon
from codegen.values import Instruction, Value, labelled, store

_Pair = tuple[str, ...]
_NEON, _SCALAR = Neon(), AArch64Scalar()
ON_NEON, ON_SCALAR = PairRadix(_NEON), Radix25(_SCALAR)
# In memory, limb k of lane j is the 32-bit word 2k + j.
_LIMB_BYTES, _LANE_BYTES = 8, 4


class TwoUnits:
    def __init__(self, f: Function, formula: str, swap_address: str) -> None:
        self.block, self._function = Block(ON_NEON), f
        self._definitions = {step.name: step for step in formulas.read(formula)}
        self._swap = _NEON.from_scalar(_SCALAR.condition(swap_address, by_lane=False))
        labelled("swap", [self._swap])
        self._pairs: dict[_Pair, Node] = {}
        self._scalars: dict[str, Node] = {}
        self._in_memory: dict[Node, Node] = {}

    def given(self, names: str, node: Node) -> None:
        self._pairs[tuple(names.split())] = node

    def on_neon(self, names: str, by: str = "") -> None:
        """Two values from the same kind of operation. *by* may name each product's first factor."""
        steps = [None if name == UNUSED else self._definitions[name] for name in names.split()]
        first, *others = used = [step for step in steps if step]
        if any((step.operation, step.factor) != (first.operation, first.factor) for step in others):
            raise ValueError(f"no one operation gives {names}")
        lanes = [step.operands if step else (UNUSED,) * len(first.operands) for step in steps]
        for lane, factor in enumerate(by.split()):
            if first.operation != "mul" or factor not in lanes[lane]:
                raise ValueError(f"{by} are not factors of {names}")
            lanes[lane] = lanes[lane][:: 1 if factor == lanes[lane][0] else -1]
        operands = [self.pair(operand) for operand in zip(*lanes, strict=True)]
        label = f"NEON: {', '.join(map(str, used))}"
        self.given(names, self._compute(ON_NEON, names, label, first, operands))

    def on_scalar(self, names: str) -> None:
        for name in names.split():
            step = self._definitions[name]
            operands = [self._scalar(operand) for operand in step.operands]
            self._scalars[name] = self._compute(ON_SCALAR, name, f"scalar: {step}", step, operands)

    def set_aside(self, name: str) -> None:
        """Let the scalar unit too read this value from where it is stored for NEON."""
        self._scalars[name] = self._stored(self._scalars[name], ON_SCALAR)

    def _compute(
        self, radix: Radix25, name: str, label: str, step: formulas.Definition, inputs: list[Node]
    ) -> Node:
        is_product = step.operation in ("mul", "square")
        function = operation(radix, step, self._swap)
        return self.block.add(name, label, function, *inputs, is_product=is_product, radix=radix)

    # Between lanes

    def pair(self, names: Sequence[str]) -> Node:
        """A vector of values that exist already."""
        holders = [self._holder(name) for name in names if name != UNUSED]
        for held, node in self._pairs.items():
            if all(name in (UNUSED, there) for name, there in zip(names, held, strict=True)):
                return node
        mirror = holders[0] if UNUSED in names else tuple(reversed(names))
        if mirror in self._pairs:
            return self._moved(mirror[::-1], _NEON.swap_lanes, self._pairs[mirror])
        lane = holders[0].index(names[0])
        halves = [self.pair([UNUSED, name] if lane else [name, UNUSED]) for name in names]
        return self._moved(tuple(names), partial(_NEON.pair_up, lane=lane), *halves)

    def _holder(self, name: str) -> _Pair:
        """The latest pair that has the value."""
        for held in reversed(self._pairs):
            if name in held:
                return held
        stored = self._stored(self._scalars[name], ON_SCALAR)
        self._pairs[name, UNUSED] = self.block.add(name, f"NEON: load {name}", _as_pair, stored)
        return name, UNUSED

    def _moved(self, names: _Pair, move: Callable[..., Value], *sources: Node) -> Node:
        def function(*elements: Element) -> Element:
            return list(map(move, *map(ON_NEON.short, elements)))

        name = " ".join(names)
        self._pairs[names] = self.block.add(name, f"NEON: gather {name}", function, *sources)
        return self._pairs[names]

    # Between units

    def _scalar(self, name: str) -> Node:
        if name not in self._scalars:
            held = self._holder(name)
            stored = self._stored(self._pairs[held], ON_NEON)
            load, label = partial(_as_scalar, lane=held.index(name)), f"scalar: load {name}"
            self._scalars[name] = self.block.add(name, label, load, stored, radix=ON_SCALAR)
        return self._scalars[name]

    def _stored(self, node: Node, radix: Radix25) -> Node:
        """The same element, as it lies in the frame."""
        if node in self._in_memory:
            return self._in_memory[node]
        t, start = radix.target, self._function.in_frame(len(ON_NEON.limbs))[0]
        label = f"{'NEON' if radix is ON_NEON else 'scalar'}: store {node.name}"
        timing = Instruction("", pipe="store", latency=t.store_to_load)

        def register(index: int, value: Value) -> Value:
            place = t.further(start, t.vectors.size * index)
            written = replace(store(place, value), instruction=timing, label=label)
            return replace(t.given(place, value.highest), after=(written,))

        def function(a: Element) -> Element:
            return [register(*each) for each in enumerate(radix.short(a))]

        stored = self.block.add(node.name, label, function, node, radix=radix)
        self._in_memory[node] = self._in_memory[stored] = stored
        return stored


def _place(stored: Value) -> str:
    if not stored.is_given:
        raise ValueError("a value that passes between the units needs a carry before it is stored")
    return str(stored.place)


def _as_pair(stored: Element) -> Element:
    """The scalar unit stores 64 bits for each limb, which leaves zeros in the second lane."""

    def register(even: Value, odd: Value) -> Value:
        given = _NEON.given(_place(even), [*even.highest, 0, *odd.highest, 0])
        return replace(given, after=even.after + odd.after)

    return list(map(register, stored[::2], stored[1::2]))


def _as_scalar(stored: Element, lane: int) -> Element:
    def limb(register: Value, part: int) -> Value:
        address = _SCALAR.further(_place(register), _LIMB_BYTES * part + _LANE_BYTES * lane)
        return _SCALAR.load_short(address, _NEON.in_part(register, part)[lane], register.after)

    return [limb(register, part) for register in stored for part in range(_NEON.short_limbs)]
