"""Write the formulas of csrc/curve/formulas.inc for eight AVX-512 lanes, as scheduled macros.

Elements and bounds are those of ifma_field.inc. Every result is carried, except that a lazy product
is wide. A factor may be narrow. MACROS names each operand's register, and the swaps are in k1.
"""

import os
import re
import subprocess
from collections.abc import Iterable
from textwrap import indent

from generated_files import CSRC, write_or_check
from vector_scheduler import (
    BLEND,
    INPUT,
    MULTIPLY_HIGH,
    MULTIPLY_LOW,
    STORE,
    ZERO,
    Allocation,
    Value,
    schedule,
)

MACROS = {
    "ladder_step": "LADDER_STEP(rdi)",
    "point_add_affine": "POINT_ADD_AFFINE(rdi, rsi, rdx); POINT_FINISH(rdi)",
    "point_add": "POINT_ADD(rdi, rsi, rdx)",
    "point_double": "POINT_DOUBLE(rdi, rsi)",
    "point_finish": "POINT_FINISH(rdi)",
    "point_to_addend": "POINT_TO_ADDEND(rdi, rsi, MEMBER(rdx, two_d, 0))",
    "point_from_affine": "POINT_FROM_AFFINE(rdi, rsi)",
}
BEFORE_FINISH = {"point_add", "point_double"}  # these leave E and H for point_finish
LIMBS = range(4, -1, -1)  # limb 0 is the last to be carried, so it comes last
ELEMENT_BYTES = 320

Element = dict[int, Value]
Pairs = Iterable[tuple[Value, Value]]


def constant(name: str) -> Value:
    return Value(INPUT, address=f"[rip + .L{name}]")


LOW_51_BITS, NINETEEN, TWICE_121666 = map(constant, ["low_51_bits", "nineteen", "twice_121666"])
BIAS = dict.fromkeys(LIMBS, constant("bias")) | {0: constant("bias_0")}


def add(a: Value, b: Value) -> Value:
    return Value("vpaddq", (a, b))


def shift_left(a: Value, places: int) -> Value:
    return Value("vpsllq", (a,), places)


def shift_right(a: Value, places: int) -> Value:
    return Value("vpsrlq", (a,), places)


def zero() -> Value:
    return Value(ZERO)


def double(a: Value) -> Value:
    return a if a.operation == ZERO else add(a, a)


def add_halves(half: str, total: Value, pairs: Pairs) -> Value:
    for a, b in pairs:
        total = Value(half, (total, a, b))
    return total


def add_lows(total: Value, pairs: Pairs) -> Value:
    return add_halves(MULTIPLY_LOW, total, pairs)


def add_highs(total: Value, pairs: Pairs) -> Value:
    """These count twice in the column above, as IFMA splits a product at bit 52 and not 51."""
    return add_halves(MULTIPLY_HIGH, total, pairs)


def multiply(a: Element, b: Element) -> Element:
    """narrow, narrow -> wide. Column k inherits column k + 5, u, as 19u = u + 2 (9u)."""

    def column(k: int) -> Pairs:
        return [(a[i], b[k - i]) for i in LIMBS if k - i in LIMBS]

    def limb(k: int) -> Value:
        upper = add_lows(double(add_highs(zero(), column(k + 4))), column(k + 5))
        twice = add_highs(add(shift_left(upper, 3), upper), column(k - 1))
        return add(add_lows(upper, column(k)), double(twice))

    return {k: limb(k) for k in LIMBS}


def square(a: Element) -> Element:
    """narrow -> wide. A term counts once, twice or four times, so the heaviest start each sum."""

    def mixed(k: int) -> Pairs:
        return [(a[i], a[k - i]) for i in LIMBS if i < k - i < 5]

    def equal(k: int) -> Pairs:
        return [(a[i], a[i]) for i in LIMBS if 2 * i == k]

    def add_twice_counted(total: Value, k: int) -> Value:
        return add_highs(add_lows(total, mixed(k)), equal(k - 1))

    def limb(k: int) -> Value:
        upper = add_twice_counted(double(add_highs(zero(), mixed(k + 4))), k + 5)
        upper = add_lows(double(upper), equal(k + 5))
        if mixed(k - 1):
            eight_times = double(add_highs(shift_left(upper, 2), mixed(k - 1)))
        else:
            eight_times = shift_left(upper, 3)
        twice = add_twice_counted(add(eight_times, upper), k)
        return add(double(twice), add_lows(upper, equal(k)))

    return {k: limb(k) for k in LIMBS}


def add_excess(limb: int, total: Value, excess: Value) -> Value:
    """Limb 4's excess wraps round to limb 0, times 19."""
    return add(total, excess) if limb else add_lows(total, [(excess, NINETEEN)])


def carry(a: Element) -> Element:
    """64 bits -> carried"""

    def limb(k: int) -> Value:
        excess = shift_right(a[(k - 1) % 5], 51)
        return add_excess(k, Value("vpandq", (a[k], LOW_51_BITS)), excess)

    return {k: limb(k) for k in LIMBS}


def plus(a: Element, b: Element) -> Element:
    return {k: add(a[k], b[k]) for k in LIMBS}


def minus(a: Element, b: Element) -> Element:
    return {k: add(a[k], Value("vpsubq", (BIAS[k], b[k]))) for k in LIMBS}


def scale_add(a: Element, factor: int, b: Element) -> Element:
    """factor a + b. Doubling the factor makes IFMA split its products at bit 51."""
    if factor == 2:
        return plus(plus(b, a), a)
    twice_factor = {121666: TWICE_121666}[factor]

    def limb(k: int) -> Value:
        low = shift_right(add_lows(zero(), [(a[k], twice_factor)]), 1)
        below = [(a[(k - 1) % 5], twice_factor)]
        total = add_highs(b[k], below) if k else add_excess(0, b[0], add_highs(zero(), below))
        return add(total, low)

    return {k: limb(k) for k in LIMBS}


OPERATIONS = {
    "fe_mul_lazy": lambda a, b: [multiply(a, b)],
    "fe_square_lazy": lambda a: [square(a)],
    "fe_mul": lambda a, b: [carry(multiply(a, b))],
    "fe_square": lambda a: [carry(square(a))],
    "fe_add": lambda a, b: [carry(plus(a, b))],
    "fe_sub": lambda a, b: [carry(minus(a, b))],
    "fe_add_sub": lambda a, b: [carry(plus(a, b)), carry(minus(a, b))],
    "fe_scale_add": lambda a, factor, b: [carry(scale_add(a, factor, b))],
    "fe_select": lambda a, b: [{k: Value(BLEND, (a[k], b[k])) for k in LIMBS}],
}


def expand(text: str) -> str:
    """Run the preprocessor. An element comes out as a base register, a dot and an index."""
    source = (
        "#define MEMBER(pointer, name, index) pointer.index\n"
        "#define TEMPORARY(index) rsp.index\n"
        "#define load_swap()\n"
        f'#include "curve/formulas.inc"\n{text}\n'
    )
    command = [*os.environ.get("CC", "cc").split(), "-E", "-P", f"-I{CSRC}", "-x", "c", "-"]
    return re.sub(r"\s", "", subprocess.check_output(command, input=source, text=True))


# The temporaries that pass between macros lie at the start of the frame, and spills after them.
KEPT = {expand("tE"): "rsp.0", expand("tH"): "rsp.1"}
KEPT_BYTES = len(KEPT) * ELEMENT_BYTES


def addresses(place: str) -> dict[int, str]:
    base, index = KEPT.get(place, place).split(".")
    return {k: f"[{base} + {ELEMENT_BYTES * int(index) + 64 * k}]" for k in LIMBS}


def stores_of(formula: str, keeps: bool) -> list[Value]:
    """Follow a formula. Its other temporaries need no place in memory."""
    loaded: dict[str, Element] = {}
    written: dict[str, Element] = {}
    stores: dict[str, list[Value]] = {}

    def read(place: str) -> Element | int:
        if place.isdigit():
            return int(place)
        if place not in written and place not in loaded:
            loaded[place] = {k: Value(INPUT, address=at) for k, at in addresses(place).items()}
        return written.get(place) or loaded[place]

    for name, arguments in re.findall(r"(\w+)\((.*?)\)", expand(formula)):
        places, outputs = arguments.split(","), 2 if name == "fe_add_sub" else 1
        results = OPERATIONS[name](*map(read, places[outputs:]))
        for place, result in zip(places[:outputs], results, strict=True):
            written[place] = result
            if not place.startswith("rsp") or (keeps and place in KEPT):
                at = addresses(place)
                stores[place] = [Value(STORE, (result[k],), address=at[k]) for k in LIMBS]

    # r may be p.
    for place, limbs in stores.items():
        shared = [loaded[p] for p in (place, place.replace("rdi", "rsi")) if p in loaded]
        for k, store in zip(LIMBS, limbs, strict=True):
            store.overwrites = tuple(element[k] for element in shared)
    return [store for limbs in stores.values() for store in limbs]


def source() -> str:
    macros = {
        name: Allocation(schedule(stores_of(formula, name in BEFORE_FINISH)), KEPT_BYTES)
        for name, formula in MACROS.items()
    }
    text = "// Written by tools/generate_lane_formulas.py. Do not edit.\n\n"
    text += f"#define FORMULA_FRAME {max(macro.frame_bytes for macro in macros.values())}\n"
    for name, macro in macros.items():
        body = indent("\n".join(macro.lines), "    ")
        text += f"\n.macro {name}\n{body}\n.endm\n"
    return text


if __name__ == "__main__":
    write_or_check(__doc__, CSRC / "asm/x86_64", {"ifma_formulas.inc": source()})
