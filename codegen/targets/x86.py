"""What AVX2 and AVX-512 share: 64-bit lanes, constants, frames and most spellings."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from codegen.targets.target import WORD, ZERO, Order, Source, Target
from codegen.values import RegisterFile, Value, require_below

# AVX2's encoding is a byte shorter with the high register first. Some assemblers swap the sources
# to get that and others do not, so it is done here, and all give the bytes that were proved.
_HIGH_SOURCE_LAST = re.compile(
    r"(vp(?:addq|and|or|xor|muludq) [xy]mm\d+,) ([xy]mm[0-7]), ([xy]mm(?:[89]|1[0-5]))\b"
)


def repeating(order: Order, period: int) -> list[int] | None:
    """The pattern, if every group of *period* lanes is rearranged within itself in the same way."""
    pattern: dict[int, int] = {}
    for lane, source in enumerate(order):
        if source is not None and source != ZERO:
            is_near = source // period == lane // period
            if not is_near or pattern.setdefault(lane % period, source % period) != source % period:
                return None
    return [pattern.get(lane, lane) for lane in range(period)]


def immediate(fields: Sequence[int], width: int) -> str:
    return hex(sum(field << width * index for index, field in enumerate(fields)))


class X86(Target):
    logic_suffix: str

    guard = "C25519_X86_64"
    frame_macros = "asm/x86_64/frame.inc"
    arguments = ("rdi", "rsi", "rdx", "rcx")
    stack_pointer = "rsp"
    return_address_size = 8
    subroutine_pointers = ("r8", "rax", "rcx")  # for functions of up to three arguments

    # Operands

    def at(self, base: str, offset: int) -> str:
        return f"[{base} + {offset}]"

    def constant(self, lanes: int | Sequence[int]) -> Value:
        return _constant(self.vectors, self._each_lane(lanes))

    def emit(self, text: str, highest: int | Sequence[int], *inputs: Value, **traits: Any) -> Value:
        if traits.get("reads_memory") and not self.has_spare_registers and _is_constant(inputs[-1]):
            traits["streams"] = True
        return super().emit(text, highest, *inputs, **traits)

    def _binary(
        self, name: str, a: Value, b: Value, bound: Callable[[int, int], int], commutes: bool = True
    ) -> Value:
        highest = list(map(bound, a.highest, b.highest))
        text = name + " {r}, {0}, {1}"
        return self.emit(text, highest, a, b, reads_memory=True, commutes=commutes)

    def zero(self) -> Value:
        return self.emit(f"vpxor{self.logic_suffix} {{r}}, {{r}}, {{r}}", 0)

    def load_bytes(self, address: str) -> Value:
        return self.emit(f"vpmovzxbq {{r}}, {address}", 255)

    # Arithmetic

    def add(self, a: Value, b: Value) -> Value:
        total = self._binary("vpaddq", a, b, int.__add__)
        require_below(WORD, total)
        return total

    def add_wrapping(self, a: Value, b: Value) -> Value:
        return self._binary("vpaddq", a, b, lambda *_: WORD - 1)

    def subtract(self, a: Value, b: Value, least: int) -> Value:
        require_below(least + 1, b)
        return self._binary("vpsubq", a, b, lambda high, _: high, commutes=False)

    def shift_left(self, a: Value, places: int | Sequence[int], wraps: bool = False) -> Value:
        highest = [high << n for high, n in zip(a.highest, self._each_lane(places), strict=True)]
        if wraps:
            highest = [min(high, WORD - 1) for high in highest]
        if isinstance(places, int):
            result = self.emit(f"vpsllq {{r}}, {{0}}, {places}", highest, a, pipe="shift")
        else:
            text, counts = "vpsllvq {r}, {0}, {1}", self.constant(places)
            result = self.emit(text, highest, a, counts, pipe="shift", reads_memory=True)
        require_below(WORD, result)
        return result

    def shift_right(self, a: Value, places: int) -> Value:
        highest = [high >> places for high in a.highest]
        return self.emit(f"vpsrlq {{r}}, {{0}}, {places}", highest, a, pipe="shift")

    def both(self, a: Value, b: Value) -> Value:
        return self._binary("vpand" + self.logic_suffix, a, b, min)

    def either(self, a: Value, b: Value) -> Value:
        return self._binary("vpor" + self.logic_suffix, a, b, _all_bits)

    def xor(self, a: Value, b: Value, *more: Value) -> Value:
        first = self._binary("vpxor" + self.logic_suffix, a, b, _all_bits)
        return self.xor(first, *more) if more else first

    def low_bits(self, a: Value, count: int) -> Value:
        return self.both(a, self.constant(2**count - 1))

    def low_bits_of_either(self, a: Value, b: Value, count: int) -> Value:
        return self.low_bits(self.either(a, b), count)

    # Moving lanes

    def _moved(self, x: Value, order: Order) -> list[int]:
        """The bounds after a permutation. An unused lane may get any of them."""
        return [max(x.highest) if i is None else 0 if i == ZERO else x.highest[i] for i in order]

    def _shuffle(self, x: Value, order: Order) -> Value | None:
        """A permutation that fits in an immediate, with anything in the lanes of zeros."""
        highest = self._moved(x, [None if source == ZERO else source for source in order])
        if repeating(order, 1):
            return x
        if pair := repeating(order, 2):
            halves = immediate([2 * lane + half for lane in pair for half in (0, 1)], 2)
            return self.emit(f"vpshufd {{r}}, {{0}}, {halves}", highest, x, reads_memory=True)
        if quad := repeating(order, 4):
            text = f"vpermq {{r}}, {{0}}, {immediate(quad, 2)}"
            return self.emit(text, highest, x, reads_memory=True, latency=self.latency + 4)
        return None

    def _unpack(self, a: Value, b: Value) -> tuple[Value, Value]:
        """The even lanes of a and b in turn, and then their odd lanes."""
        highest = max(*a.highest, *b.highest)
        low, high = (
            self.emit(f"vpunpck{half}qdq {{r}}, {{0}}, {{1}}", highest, a, b, reads_memory=True)
            for half in "lh"
        )
        return low, high

    # For SHA-512

    def broadcast(self, address: str) -> Value:
        return self.emit(f"vpbroadcastq {{r}}, {address}", WORD - 1)

    # Whole functions

    def whole_function(
        self, frame_bytes: int, body: list[str], subroutines: list[str]
    ) -> list[str]:
        body, subroutines = (
            [_HIGH_SOURCE_LAST.sub(r"\1 \3, \2", line) for line in lines]
            for lines in (body, subroutines)
        )
        if not frame_bytes:
            return [*body, "vzeroupper", "ret"]
        enter = f"aligned_frame_enter {frame_bytes}, {self.vectors.size}"
        return [enter, *body, "vzeroupper", "aligned_frame_leave", *subroutines]

    def call(self, label: str, addresses: Sequence[str]) -> list[str]:
        pointers = zip(self.subroutine_pointers, addresses, strict=False)
        return [*(f"lea {pointer}, {address}" for pointer, address in pointers), f"call {label}"]

    def repeat(self, count: str) -> list[str]:
        return [f"dec {count}", "jnz 1b"]

    def skip_if_zero(self, count: str) -> list[str]:
        return [f"test {count}, {count}", "jz 2f"]

    def set_count(self, register: str, number: int) -> str:
        return f"mov {register}, {number}"

    def point_to(self, register: str, symbol: str) -> str:
        return f"lea {register}, [rip + {symbol}]"

    def advance(self, register: str, size: int) -> str:
        return f"add {register}, {size}"

    def copy_pointer(self, to: str, source: str) -> str:
        return f"mov {to}, {source}"

    def last_byte(self, base: str, count: str) -> str:
        return f"[{base} + {count} - 1]"

    def pointed_to(self, array: str) -> Source:
        return lambda lane: (f"mov rax, {self.at(array, 8 * lane)}\n", "rax")

    def constants_in(self, code: str) -> list[str]:
        found = dict.fromkeys(re.findall(r"\.L(?:all|lanes|mask)_\w+", code))
        lines = []
        for label in sorted(found, key=lambda label: "mask" in label):
            kind, *numbers = label.split("_")
            data = ", ".join(f"0x{n}" for n in numbers * (self.lanes if kind == ".Lall" else 1))
            lines.append(f"{label}: {'.short' if kind == '.Lmask' else '.quad'} {data}")
        return lines


@cache
def _constant(file: RegisterFile, lanes: tuple[int, ...]) -> Value:
    spelt = (
        f"all_{lanes[0]:x}"
        if len(set(lanes)) == 1
        else "lanes" + "".join(map("_{:x}".format, lanes))
    )
    return Value(file, lanes, place=f"[rip + .L{spelt}]")


def _is_constant(value: Value) -> bool:
    return "rip" in (value.place or "")


def _all_bits(a: int, b: int) -> int:
    return (1 << max(a, b).bit_length()) - 1
