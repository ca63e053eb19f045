"""NEON for fetching table entries: it moves words, and needs no callee-saved register."""

from collections.abc import Sequence
from dataclasses import replace

from codegen.targets.aarch64 import NEOVERSE_V1, SCRATCH_VECTORS, SHORT
from codegen.targets.neon import Neon
from codegen.values import Value

_ROW = "{{v28.16b, v29.16b, v30.16b, v31.16b}}"  # TBL takes only neighbouring registers


class NeonForTables(Neon):
    vectors = replace(SCRATCH_VECTORS, registers=SCRATCH_VECTORS.registers[:-4])
    core = NEOVERSE_V1

    def bytes_in_lanes(self, base: str, count: int) -> Value:
        """A byte in each of the first 32-bit lanes, and zeros in the rest."""
        lines = [f"ldrb w4, [{base}, {i}]\nmov {{r}}.s[{i}], w4" for i in range(count)]
        return self.emit("\n".join(["movi {r}.4s, 0", *lines]), [255] * 4)

    def flip(self, a: Value, bits: int) -> Value:
        return self.emit("eor {r}.16b, {0}.16b, {1}.16b", a.highest, a, self.constant([bits] * 4))

    def byte_indices(self, column: Value) -> Value:
        """Of the 32-bit word that the low four bits of each lane choose."""
        x = self.shift_each(self.low_bits(column, 4), [2] * 4)
        for places in 8, 16:
            x = self.insert_above(x, x, places)
        text = "eor {r}.16b, {0}.16b, {1}.16b"
        return self.emit(text, x.highest, x, self.constant([0x03020100] * 4))

    def look_up(self, base: str, offset: int, indices: Value) -> Value:
        """Among the 64 bytes at this offset."""
        loads = [f"ldp q{n}, q{n + 1}, [{base}, {offset + 16 * (n - 28)}]" for n in (28, 30)]
        text = "\n".join([*loads, f"tbl {{r}}.16b, {_ROW}, {{0}}.16b"])
        return self.emit(text, [SHORT - 1] * 4, indices, pipe="vector multiply", latency=4)

    def zip(self, a: Value, b: Value, half: int, highest: Sequence[int]) -> Value:
        """That half of a's lanes, each followed by b's. The result counts as two 64-bit words."""
        shape = ".4s" if len(a.highest) == 4 else ".2d"
        return self.emit(f"zip{half + 1} {{r}}{shape}, {{0}}{shape}, {{1}}{shape}", highest, a, b)

    def spread(self, a: Value, lane: int) -> Value:
        return self.emit(f"dup {{r}}~, {{0}}.s[{lane}]", [a.highest[lane]] * 4, a)

    def stack_bytes(self, frame_bytes: int) -> int:
        return frame_bytes

    def whole_function(
        self, frame_bytes: int, body: list[str], subroutines: list[str]
    ) -> list[str]:
        return [
            f"reserve {frame_bytes}",
            *self._find_constants(),
            *body,
            f"release {frame_bytes}",
            "ret",
        ]
