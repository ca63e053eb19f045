"""What NEON and AArch64's scalar unit share: a core, frames, constants and 32-bit products.

Every instruction here is one whose timing Arm's DIT covers. FMOV is not.
"""

import re
from abc import abstractmethod
from collections.abc import Sequence
from functools import cache

from codegen.scheduling import Core
from codegen.targets.target import WORD, Target
from codegen.values import RegisterFile, Value, require_below

SHORT = 2**32  # what a factor is below
_SAVED_BYTES = 144  # by full_frame_enter


class Register(str):
    """A format picks the view: if {0} is x5, then {0:w} is w5."""

    def __format__(self, view: str) -> str:
        return view + self[1:] if view else str(self)


def _file(registers: list[str], size: int, move: str, view: str) -> RegisterFile:
    load, store = f"ldr {{to:{view}}}, {{source}}", f"str {{source:{view}}}, {{to}}"
    return RegisterFile(tuple(map(Register, registers)), size, move, load, store)


VECTORS = _file([f"v{n}" for n in range(32)], 16, "mov {to}.16b, {source}.16b", "q")
# These need no saving.
SCRATCH_VECTORS = _file([f"v{n}" for n in range(32) if not 8 <= n < 16], 16, VECTORS.move, "q")
# x18 is the platform's, and x29 and x30 stay as they are for the sake of profilers.
INTEGERS = _file([f"x{n}" for n in range(4, 29) if n != 18], 8, "mov {to}, {source}", "x")

# Each unit has one multiplier. One of NEON's two pipes multiplies, and the other shifts.
# On llvm-mca's model, a longer view is a little slower.
NEOVERSE_N1 = Core(
    look_ahead=8,
    issue_width=4,
    scarce_pipes={"vector multiply": 1, "vector shift": 1, "vector": 2, "multiply": 1},
    second_unit=INTEGERS,
)
# Two of NEON's four pipes multiply, and the other two shift.
NEOVERSE_V1 = Core(
    look_ahead=12,
    issue_width=5,
    scarce_pipes={"vector multiply": 2, "vector shift": 2, "vector": 4},
)


class AArch64(Target):
    """A register holds 64-bit *columns*, or short limbs, of which a product reads one *part*."""

    column_lanes: int
    short_limbs: int  # of each lane, in one register
    limb_size = 4
    constants = "x3"  # holds their address
    core = NEOVERSE_N1
    has_spare_registers = True
    lends_state_registers = True
    store_to_load = 12  # cycles, between the units

    guard = "C25519_AARCH64"
    frame_macros = "asm/aarch64/frame.inc"
    arguments = ("x0", "x1", "x2")
    stack_pointer = "sp"

    # Operands

    def at(self, base: str, offset: int | str) -> str:
        return f"[{base}, {offset}]"

    def further(self, address: str, offset: int) -> str:
        return f"{address[:-1]} + {offset}]" if offset else address

    def constant(self, lanes: int | Sequence[int]) -> Value:
        return _constant(self.vectors, self.constants, self._each_lane(lanes))

    def in_part(self, a: Value, part: int) -> tuple[int, ...]:
        return a.highest[self.column_lanes * part : self.column_lanes * (part + 1)]

    def _limit(self, highest: Sequence[int]) -> int:
        return WORD if len(highest) == self.column_lanes else SHORT

    def _checked(self, result: Value) -> Value:
        require_below(self._limit(result.highest), result)
        return result

    # Arithmetic

    @abstractmethod
    def subtract_from(self, numbers: Sequence[int], a: Value) -> Value:
        """Constants minus short limbs."""

    @abstractmethod
    def times(self, a: Value, factor: int) -> Value:
        """Short limbs times a constant, which are still short."""

    @abstractmethod
    def multiply_add(self, total: Value | None, a: Value, b: Value, part: int) -> Value:
        """A column plus the product of the limbs that a and b have in this part."""

    def _product_bounds(self, total: Value | None, a: Value, b: Value, part: int) -> list[int]:
        require_below(SHORT, a, b)
        so_far = total.highest if total else [0] * self.column_lanes
        lanes = zip(so_far, self.in_part(a, part), self.in_part(b, part), strict=True)
        return [high + x * y for high, x, y in lanes]

    @abstractmethod
    def add_shifted(self, total: Value, a: Value, places: int) -> Value:
        """total + a 2^places, rounded down."""

    def _shifted_sum_bounds(self, total: Value, a: Value, places: int) -> list[int]:
        shifted = (high << places if places > 0 else high >> -places for high in a.highest)
        return list(map(int.__add__, total.highest, shifted))

    # Short limbs and columns

    @abstractmethod
    def swap_parts(self, a: Value) -> Value: ...

    @abstractmethod
    def widen(self, a: Value, part: int) -> Value:
        """One part, as a column."""

    @abstractmethod
    def pack(self, columns: Sequence[Value]) -> Value:
        """A short limb from each column."""

    # Whole functions

    def stack_bytes(self, frame_bytes: int) -> int:
        return frame_bytes + -frame_bytes % 16 + _SAVED_BYTES

    def whole_function(
        self, frame_bytes: int, body: list[str], subroutines: list[str]
    ) -> list[str]:
        size = self.stack_bytes(frame_bytes) - _SAVED_BYTES
        return [
            f"full_frame_enter {size}",
            *self._find_constants(),
            *body,
            f"full_frame_leave {size}",
        ]

    def _find_constants(self) -> list[str]:
        base = self.constants
        return [f"adrp {base}, .Lconstants", f"add {base}, {base}, :lo12:.Lconstants"]

    def skip_if_zero(self, count: str) -> list[str]:
        return [f"cbz {count}, 2f"]

    def repeat(self, count: str) -> list[str]:
        return [f"sub {count}, {count}, 1", f"cbnz {count}, 1b"]

    def advance(self, register: str, size: int) -> str:
        return f"{'sub' if size < 0 else 'add'} {register}, {register}, {abs(size)}"

    def constants_in(self, code: str) -> list[str]:
        found = dict.fromkeys(re.findall(r"\.L(?:long|quad)_\w+", code))
        lines = [".Lconstants:"]
        for label in sorted(found, key=lambda label: label.count("_") == 1):
            kind, *numbers = label.removeprefix(".L").split("_")
            lines.append(f"{label}: .{kind} {', '.join(f'0x{n}' for n in numbers)}")
        return lines


@cache
def _constant(file: RegisterFile, base: str, numbers: tuple[int, ...]) -> Value:
    kind = "quad" if 8 * len(numbers) == file.size else "long"
    label = f".L{kind}" + "".join(map("_{:x}".format, numbers))
    return Value(file, numbers, place=f"[{base}, {label} - .Lconstants]")
