"""The shapes and bounds of a generated backend's kernels, from its list in csrc/asm/generated/.

The generator is not trusted. A list only says what is to be proved, and is first held to what the C
relies on. What a kernel computes, and which lane holds what, are never read from it.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from proofs.inventory import CSRC
from proofs.logic.goal import Unproved
from proofs.model.memory import Pointer
from proofs.specs.calls import buffer
from proofs.specs.elements import LOOSE, TIGHT, Bound, Cell, Element, Layout

GENERATED = CSRC / "asm/generated"
_BOUNDS = "carried", "narrow", "wide"


@dataclass(frozen=True)
class Kernel:
    """One kernel's contract. Parameters are counted from 0."""

    symbol: str
    layout: Layout  # of the type `vector` in csrc/lanes/types.h
    bounds: Mapping[str, Bound]
    parameters: Sequence[Mapping[str, Any]]
    state_registers: Sequence[str]

    @property
    def carried(self) -> Bound:
        return self.bounds["carried"]

    @property
    def narrow(self) -> Bound:
        return self.bounds["narrow"]

    def before(self, parameter: int) -> list[Bound]:
        return [self.bounds[name] for name in self.parameters[parameter]["before"]]

    def after(self, parameter: int) -> list[Bound]:
        return [self.bounds[name] for name in self.parameters[parameter]["after"]]

    def may_be_result(self, parameter: int) -> bool:
        return bool(self.parameters[parameter]["may_be_result"])

    @property
    def lanes(self) -> int:
        return self.layout.instances

    def vectors(self, name: str, count: int, writable: bool = False) -> Pointer:
        return buffer(name, count * self.layout.element_size, self.layout.alignment, writable)

    @property
    def quads(self) -> range:
        return range(self.lanes // 4)

    def one_quad(self, name: str) -> Pointer:
        """Any one of a vector's quads, with only as much room behind it as the last one has."""
        size = 4 * self.layout.limb_size
        return buffer(name, self.layout.element_size - size * self.quads[-1], size)

    def quad(self, base: Pointer, index: int, lanes: Sequence[int], bound: Bound) -> list[Element]:
        return [self.layout.element(base, 0, 4 * index + lane, bound) for lane in lanes]

    def loop_state(self, first_argument: Pointer, index: int, lane: int, bound: Bound) -> Element:
        """Where an element lies between iterations. A wrong register only fails the proof."""
        if not self.state_registers:
            return self.layout.element(first_argument, index, lane, bound)
        size = len(bound.limbs)
        names = self.state_registers[size * index : size * (index + 1)]
        width = 8 * self.layout.limb_size
        whole = (re.sub("^[xy]mm", "zmm", name) for name in names)
        return Element([Cell(name, width, width * lane) for name in whole], bound)


def _layout(lanes: int, scalar_lanes: int, limbs: int, limb_size: int) -> Layout:
    stride = limb_size * (lanes - scalar_lanes)
    size, alignment = stride * limbs + 32 * scalar_lanes, stride if limb_size == 8 else 16
    return Layout(lanes, size, stride, alignment, limb_size, scalar_lanes)


def _faults(layout: Layout, bounds: Mapping[str, Bound], header: str) -> Iterator[str]:
    carried, narrow, wide = bounds.values()
    positions = [*carried.positions, 255]
    for macro, numbers in {
        "LANES": [layout.instances],
        "SCALAR_LANES": [layout.scalar_instances],
        "LIMB_SIZE": [layout.limb_size],
        "LIMBS": [len(positions) - 1],
        "LIMB_POSITIONS": positions,
    }.items():
        definitions = " ".join(re.findall(rf"^#define {macro} (.*)", header, re.MULTILINE))
        if re.findall(r"\w+", definitions) != [*map(str, numbers)]:
            yield f"its header has another {macro}"

    def holds(bound: Bound, limits: Sequence[int]) -> bool:
        return all(a <= b for a, b in zip(limits, bound.limbs, strict=True))

    # csrc/curve/radix.h
    for words, limbs in (TIGHT, carried), (LOOSE, narrow):
        assert words.whole
        lower = [2 ** (above - at) for at, above in pairwise(carried.positions)]
        if not holds(limbs, [*lower, (words.whole - 1 >> carried.positions[-1]) + 1]):
            yield f"a {words.name} element does not split into {limbs.name} limbs"
    for bound in bounds.values():
        if max(bound.limbs) > min(2**63, 256**layout.limb_size):
            yield f"{bound.name} limbs are too large for radix_join"
    # The C passes a result wherever a laxer bound is required.
    for strict, lax in pairwise([carried, narrow, wide]):
        if not holds(lax, strict.limbs):
            yield f"{strict.name} limbs are not {lax.name}"


def read(backend: str, directory: Path = GENERATED) -> dict[str, Kernel]:
    """The backend's kernels by name. Raises Unproved if its bounds would not serve the C."""
    listed = json.loads((directory / f"{backend}.json").read_text("utf-8"))
    header = (directory / f"{backend}.h").read_text("utf-8")
    positions = tuple(listed["positions"])
    layout = _layout(listed["lanes"], listed["scalar_lanes"], len(positions), listed["limb_size"])
    bounds = {name: Bound(name, positions, tuple(listed["bounds"][name])) for name in _BOUNDS}
    if faults := list(_faults(layout, bounds, header)):
        raise Unproved(f"{backend}.json: {'; '.join(faults)}")
    return {
        name: Kernel(f"c25519_{backend}_{name}", layout, bounds, k["parameters"], k["loop_state"])
        for name, k in listed["kernels"].items()
    }
