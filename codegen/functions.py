"""A whole function: its contract, and blocks of scheduled code between its loops' instructions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from codegen.allocation import Allocation
from codegen.carries import Block, Node
from codegen.radices.radix import Bound, Element, Radix
from codegen.scheduling import follow_closely, schedule
from codegen.values import Value, store, work_for

Place = Sequence[str]  # where each limb lies: an address or a register
Members = Mapping[str, Bound]  # a structure's vectors, in order
Result = tuple[Place, Node, Bound]


@dataclass(frozen=True)
class Parameter:
    """*before* and *after* are the bounds of the vectors that it points to, on entry and return."""

    name: str
    c_type: str
    before: Members | None = None
    after: Members | None = None
    may_be_result: bool = False  # it may point where the first parameter does
    note: str = ""  # what the bounds do not say
    check: str = ""  # the kind in csrc/checked/kinds.inc that asserts that, on entry


class Function:
    def __init__(self, radix: Radix, name: str, summary: str, *parameters: Parameter) -> None:
        self.radix, self.target = radix, radix.target
        self.name, self.summary, self.parameters = name, summary, parameters
        self.state_registers: list[str] = []  # where its loop keeps limbs between iterations
        self.lines: list[str] = []
        self.subroutines: dict[str, list[str]] = {}
        self.frame_bytes = self._kept_bytes = 0
        self.frame_address: Callable[[int], str] = self.target.in_frame
        self._given: list[Value] = []

    def register(self, parameter: str) -> str:
        names = [each.name for each in self.parameters]
        return self.target.arguments[names.index(parameter)]

    # Places

    def _vectors(self, address: Callable[[int], str], first: int, count: int) -> list[str]:
        return [address(self.target.vectors.size * (first + i)) for i in range(count)]

    def vectors(self, parameter: str, first: int, count: int) -> list[str]:
        return self._vectors(lambda at: self.target.at(self.register(parameter), at), first, count)

    def place(self, parameter: str, index: int = 0) -> Place:
        first = index * self.radix.element_size // self.target.vectors.size
        return self.vectors(parameter, first, len(self.radix.limbs))

    def in_frame(self, count: int) -> list[str]:
        """Room for vectors that pass from one block to another."""
        first = self._kept_bytes // self.target.vectors.size
        self._kept_bytes += count * self.target.vectors.size
        self.frame_bytes = max(self.frame_bytes, self._kept_bytes)
        return self._vectors(self.target.in_frame, first, count)

    def element_in_frame(self) -> Place:
        whole = self.in_frame(self.radix.element_size // self.target.vectors.size)
        return whole[: len(self.radix.limbs)]

    def loop_state(self, otherwise: Place) -> Place:
        """Registers for an element that each iteration waits on, if the target can spare them."""
        if not self.target.has_spare_registers:
            return otherwise
        taken = len(self.state_registers)
        registers = self.target.vectors.registers[taken : taken + len(otherwise)]
        self.state_registers += registers
        return registers

    # Blocks

    def given(self, place: str, highest: int | Sequence[int]) -> Value:
        self._given.append(self.target.given(place, highest))
        return self._given[-1]

    def element(self, place: Place, bound: Bound) -> Element:
        return [self.given(at, high) for at, high in zip(place, bound.highest, strict=True)]

    def load(self, block: Block, name: str, place: Place, bound: Bound) -> Node:
        return block.given(name, self.element(place, bound))

    def finish(self, block: Block, results: Sequence[Result]) -> None:
        """Write a block that stores each node at its place, within its bound."""
        checked = [(place, block.within(node, bound)) for place, node, bound in results]
        elements = block.lower()
        limbs = [(at[k], elements[node][k]) for at, node in checked for k in self.radix.in_order()]
        self.write(limbs, block.products)

    def copy(self, to: Place, source: Place, bound: Bound) -> None:
        if to != source:
            self.write(zip(to, self.element(source, bound), strict=True))

    def set_to_one(self, place: Place) -> None:
        one = [self.target.constant(1), *[self.target.zero()] * (len(place) - 1)]
        self.write(zip(place, one, strict=True))

    def swaps(self, by_lane: bool) -> Value:
        """The condition of this iteration of a ladder."""
        address = self.target.last_byte(self.register("swaps"), self.register("count"))
        return self.target.condition(address, by_lane)

    def go_on_from_result(self, parameter: str) -> None:
        """Point this parameter where the first one does."""
        self.lines.append(
            self.target.copy_pointer(self.register(parameter), self.target.arguments[0])
        )

    def write(
        self, results: Iterable[tuple[str, Value]], products: set[Value] | None = None
    ) -> None:
        """Write the code that stores each value at its place."""
        stores = [store(at, value, self._lying_at(at)) for at, value in results]
        is_crowded = products and not self.target.has_spare_registers
        work = follow_closely(stores, products or set()) if is_crowded else _stores_early(stores)
        code = Allocation(
            schedule(self.radix.arrange(work), self.target.core),
            self.frame_address,
            self._kept_bytes,
            self.state_registers,
            self.target.lends_state_registers,
        )
        self.lines += code.lines
        self.frame_bytes = max(self.frame_bytes, code.frame_bytes)

    def _lying_at(self, place: str) -> list[Value]:
        result = self.target.arguments[0]
        aliases = [self.register(each.name) for each in self.parameters if each.may_be_result]
        places = {place, *(place.replace(result, alias) for alias in aliases)}
        return [value for value in self._given if value.place in places]

    @contextmanager
    def loop(self, count: str) -> Iterator[None]:
        """Repeat the blocks written meanwhile, as often as the register says, which is not 0."""
        self.lines.append("1:")
        yield
        self.lines += self.target.repeat(count)


def _stores_early(stores: list[Value]) -> list[Value]:
    """The work in the order that it was written, with each store just after its value."""
    return sorted(work_for(stores), key=lambda v: (v.inputs[0] if v.is_store else v).serial)
