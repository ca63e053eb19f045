"""A block of field operations, and the fewest carries that keep it from overflowing."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache

from codegen.formulas import Definition
from codegen.radices.radix import Bound, Element, Radix
from codegen.values import Overflow, Value, labelled, work_for

_Bounds = tuple[tuple[int, ...], ...]  # by limb, then by lane


@dataclass(eq=False)
class Node:
    name: str
    label: str
    function: Callable[..., Element]
    operands: tuple[Node, ...] = ()
    is_product: bool = False
    is_contract: bool = False
    # The result's bounds, or None for an overflow, by the operands' bounds.
    known: dict[tuple[_Bounds, ...], _Bounds | None] = field(default_factory=dict)
    radix: Radix | None = None  # if it is not the block's
    step: Definition | None = None  # if it is one step of a formula, in every lane


class Block:
    """Layouts add nodes, as if no limb could overflow. Nothing is computed until `lower`."""

    def __init__(self, radix: Radix) -> None:
        self.radix = radix
        self.products: set[Value] = set()  # the instructions of products, once lowered
        self.nodes: list[Node] = []
        self._carry = cache(lambda own: Node("", "carry", (own or radix).carry))

    def add(
        self,
        name: str,
        label: str,
        function: Callable[..., Element],
        *operands: Node,
        is_product: bool = False,
        radix: Radix | None = None,
    ) -> Node:
        self.nodes.append(Node(name, label, function, operands, is_product, radix=radix))
        return self.nodes[-1]

    def given(self, name: str, element: Element) -> Node:
        return self.add(name, f"load {name}", lambda: element)

    def within(self, node: Node, bound: Bound) -> Node:
        """The same value, which must meet a contract."""

        def check(a: Element) -> Element:
            if not bound.holds_for(a):
                raise Overflow(f"{node.name} is not {bound.name}")
            return a

        label = f"{node.name} is {bound.name}"
        self.nodes.append(Node(node.name, label, check, (node,), is_contract=True))
        return self.nodes[-1]

    def lower(self) -> dict[Node, Element]:
        carried, elements = self.fewest_carries(), dict[Node, Element]()
        for node in self.nodes:
            result = labelled(node.label, node.function(*map(elements.__getitem__, node.operands)))
            if node.is_product:
                self.products |= {value for value in work_for(result) if value.label == node.label}
            if node in carried:
                result = labelled(f"carry {node.name}", self._carry(node.radix).function(result))
            elements[node] = result
        return elements

    def fewest_carries(self) -> frozenset[Node]:
        """Breadth first: each overflow is met by carrying one of the values that led to it."""
        waiting, seen = deque([frozenset[Node]()]), set()
        while waiting:
            carried = waiting.popleft()
            failed = self._first_overflow(carried)
            if not failed:
                return carried
            for more in (carried | {node} for node in _causes(failed, carried)):
                if more not in seen:
                    seen.add(more)
                    waiting.append(more)
        raise Overflow(f"no carries make room for {failed and failed.label}")

    def _first_overflow(self, carried: frozenset[Node]) -> Node | None:
        bounds: dict[Node, _Bounds] = {}
        for node in self.nodes:
            result = self._bounds(node, tuple(bounds[operand] for operand in node.operands))
            if result and node in carried:
                result = self._bounds(self._carry(node.radix), (result,))
            if not result:
                return node
            bounds[node] = result
        return None

    def _bounds(self, node: Node, operands: tuple[_Bounds, ...]) -> _Bounds | None:
        if operands not in node.known:
            stand_ins = ([self.radix.target.given("?", limb) for limb in x] for x in operands)
            try:
                node.known[operands] = tuple(limb.highest for limb in node.function(*stand_ins))
            except Overflow:
                node.known[operands] = None
        return node.known[operands]


def _causes(node: Node, carried: frozenset[Node]) -> Iterator[Node]:
    """The uncarried values whose size reaches the node, the nearest first."""
    operands = [operand for operand in node.operands if operand not in carried]
    yield from operands
    for operand in operands:
        if not operand.is_product:
            yield from _causes(operand, carried)
