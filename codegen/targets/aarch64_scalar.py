"""AArch64's scalar unit as a target of one lane, with only products of 32 bits by 32."""

from collections.abc import Sequence
from dataclasses import replace

from codegen.targets.aarch64 import INTEGERS, SHORT, AArch64
from codegen.values import Value, require_below


class AArch64Scalar(AArch64):
    lanes = column_lanes = short_limbs = 1
    vectors = INTEGERS
    latency = 1

    def add(self, a: Value, b: Value) -> Value:
        return self._checked(self.emit("add {r}, {0}, {1}", a.highest[0] + b.highest[0], a, b))

    def subtract_from(self, numbers: Sequence[int], a: Value) -> Value:
        require_below(numbers[0] + 1, a)
        return self.emit("sub {r}, {0}, {1}", numbers, self.constant(numbers), a)

    def shift_right(self, a: Value, places: int) -> Value:
        return self.emit(f"lsr {{r}}, {{0}}, {places}", a.highest[0] >> places, a)

    def low_bits(self, a: Value, count: int) -> Value:
        ones = 2**count - 1
        return self.emit(f"and {{r}}, {{0}}, {ones:#x}", min(*a.highest, ones), a)

    def add_shifted(self, total: Value, a: Value, places: int) -> Value:
        text = f"add {{r}}, {{0}}, {{1}}, {'lsl' if places > 0 else 'lsr'} {abs(places)}"
        # Any other shift than these goes through the multiplier's pipe.
        traits = {} if 0 < places <= 4 else {"pipe": "multiply", "latency": 2}
        highest = self._shifted_sum_bounds(total, a, places)
        return self._checked(self.emit(text, highest, total, a, **traits))

    def times(self, a: Value, factor: int) -> Value:
        return self.pack([self.multiply_add(None, a, self.constant(factor), 0)])

    def multiply_add(self, total: Value | None, a: Value, b: Value, part: int) -> Value:
        text = "umaddl {r}, {0:w}, {1:w}, {2}" if total else "umull {r}, {0:w}, {1:w}"
        highest, inputs = self._product_bounds(total, a, b, part), filter(None, [a, b, total])
        return self._checked(self.emit(text, highest, *inputs, pipe="multiply", latency=2))

    def swap_parts(self, a: Value) -> Value:
        return a

    def widen(self, a: Value, part: int) -> Value:
        return a

    def pack(self, columns: Sequence[Value]) -> Value:
        require_below(SHORT, *columns)
        return columns[0]

    def load_short(self, address: str, highest: int, after: tuple[Value, ...]) -> Value:
        return replace(self.emit(f"ldr {{r:w}}, {address}", highest), after=after)

    def condition(self, address: str, by_lane: bool) -> Value:
        """32 equal bits."""
        return self.emit(f"ldrb {{r:w}}, {address}\ntst {{r}}, 1\ncsetm {{r:w}}, ne", SHORT - 1)
