"""What every radix shares: its three bounds, and all that is done a limb at a time."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from codegen import P
from codegen.targets.target import Target
from codegen.values import Value

Element = list[Value]  # its limbs, from the lowest


@dataclass(frozen=True)
class Bound:
    name: str
    limits: Sequence[int]  # what each limb is below

    @property
    def highest(self) -> Sequence[int | tuple[int, ...]]:
        """For each register."""
        return [limit - 1 for limit in self.limits]

    def holds_for(self, a: Element) -> bool:
        return all(max(limb.highest) < limit for limb, limit in zip(a, self.limits, strict=True))


class Radix(ABC):
    """The bounds are for contracts. Inside a function each value has its own, which is tighter."""

    target: Target
    positions: Sequence[int]  # each limb's place, in bits
    carried: Bound  # what a carry gives, and what a tight element splits into
    narrow: Bound  # also holds the negative of a carried element; may multiply a carried one
    wide: Bound  # the product of those two, which may be added or subtracted once
    # How many more lanes each element has on the scalar unit, in four words each.
    scalar_lanes = 0

    @abstractmethod
    def multiply(self, a: Element, b: Element) -> Element: ...

    @abstractmethod
    def square(self, a: Element) -> Element: ...

    @abstractmethod
    def carry(self, a: Element) -> Element: ...

    @abstractmethod
    def scale(self, a: Element, factors: Sequence[int], onto: Element | None = None) -> Element:
        """Each lane times its own factor, which is below 2^18, plus *onto*."""

    @property
    def coordinate(self) -> Bound:
        """Points are left wide, since most coordinates are added before they are multiplied."""
        return self.wide

    @property
    def factors(self) -> tuple[Bound, Bound]:
        """The laxest bounds that are kept for two values that will be multiplied."""
        return self.carried, self.carried

    @property
    def lanes(self) -> int:
        return self.target.lanes + self.scalar_lanes

    @property
    def limbs(self) -> range:
        return range(len(self.positions))

    @property
    def element_size(self) -> int:
        return self.target.vectors.size * len(self.limbs) + 32 * self.scalar_lanes

    @property
    def widths(self) -> list[int]:
        return [above - at for at, above in pairwise([*self.positions, 255])]

    def in_order(self) -> Sequence[int]:
        """The limbs, as a product finishes them."""
        return self.limbs

    def arrange(self, work: list[Value]) -> list[Value]:
        """A block's instructions, in the order that the scheduler should consider them."""
        return work

    def each(self, limb: Callable[[int], Value]) -> Element:
        made = {k: limb(k) for k in self.in_order()}
        return [made[k] for k in self.limbs]

    def add(self, a: Element, b: Element) -> Element:
        return self.each(lambda k: self.target.add(a[k], b[k]))

    def subtract(self, a: Element, b: Element) -> Element:
        t, bias = self.target, self._bias(b)
        return self.each(lambda k: t.subtract(t.add(a[k], t.constant(bias[k])), b[k], bias[k]))

    def negate(self, a: Element) -> Element:
        t, bias = self.target, self._bias(a)
        return self.each(lambda k: t.subtract(t.constant(bias[k]), a[k], bias[k]))

    def negate_lanes(self, a: Element, lanes: Collection[int]) -> Element:
        t, bias = self.target, self._bias(a)

        def limb(k: int) -> Value:
            return t.blend(lanes, a[k], t.subtract(t.constant(bias[k]), a[k], bias[k]))

        return self.each(limb)

    def times(self, a: Element, factors: Sequence[int], onto: Element | None = None) -> Element:
        """As scale, but doubling needs no multiplication, and so no carry before it."""
        if max(factors) > 2:
            return self.scale(a, factors, onto)
        if min(factors) == 2:
            a = self.add(a, a)
        elif max(factors) == 2:
            places = [factor // 2 for factor in factors]
            a = self._shifted(a, places)
        return self.add(onto, a) if onto else a

    def _shifted(self, a: Element, places: Sequence[int]) -> Element:
        return self.each(lambda k: self.target.shift_left(a[k], places))

    def _bias(self, a: Element) -> list[int]:
        return self.multiple_of_p_above([max(limb.highest) for limb in a])

    def multiple_of_p_above(self, highest: Sequence[int]) -> list[int]:
        """Limbs that exceed these. Rounding them up first lets many subtractions share a result."""
        steps = [1 << max(high.bit_length() - 4, 0) for high in highest]
        least = [high // step * step + step for high, step in zip(highest, steps, strict=True)]
        lack = -sum(limb << at for limb, at in zip(least, self.positions, strict=True)) % P
        return [
            limb + (lack >> at) % 2**width
            for limb, at, width in zip(least, self.positions, self.widths, strict=True)
        ]

    def split(self, words: Sequence[Value]) -> Element:
        """From four 64-bit words. The top limb keeps all that is left."""
        t = self.target

        def limb(k: int) -> Value:
            (index, shift), width = divmod(self.positions[k], 64), self.widths[k]
            low = t.shift_right(words[index], shift) if shift else words[index]
            if k == self.limbs[-1]:
                return low
            if shift + width <= 64:
                return t.low_bits(low, width)
            high = t.shift_left(words[index + 1], 64 - shift, wraps=True)
            return t.low_bits_of_either(low, high, width)

        return [limb(k) for k in self.limbs]
