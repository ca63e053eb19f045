"""Compute the constants in csrc/tables/ from their definitions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice

from codegen import CSRC, NOTICE, P

L = 2**252 + 27742317777372353535851937790883648493
D = -121665 * pow(121666, -1, P) % P
SQRT_MINUS_ONE = pow(2, (P - 1) // 4, P)

Point = tuple[int, int]
Niels = tuple[int, int, int]


def point_with(y: int) -> Point:
    """The point with this y and an even x."""
    square = (y * y - 1) * pow(D * y * y + 1, -1, P) % P
    x = pow(square, (P + 3) // 8, P)
    if x * x % P != square:
        x = x * SQRT_MINUS_ONE % P
    return (P - x if x % 2 else x), y


BASE = point_with(4 * pow(5, -1, P) % P)


def add(p: Point, q: Point) -> Point:
    (x1, y1), (x2, y2) = p, q
    cross = D * x1 * x2 * y1 * y2
    x = (x1 * y2 + x2 * y1) * pow(1 + cross, -1, P)
    y = (y1 * y2 + x1 * x2) * pow(1 - cross, -1, P)
    return x % P, y % P


def order_eight_y() -> int:
    """L times a point leaves its torsion part, which has order 8 when y is 3."""
    total = 0, 1
    for bit in f"{L:b}":
        total = add(add(total, total), point_with(3) if bit == "1" else (0, 1))
    return total[1]


def niels(p: Point) -> Niels:
    x, y = p
    half, dt = (P + 1) // 2, D * x * y % P
    if dt % 2**64 > P % 2**64:
        raise ValueError("this entry cannot be negated without a borrow")
    return (y + x) * half % P, (y - x) * half % P, dt


def odd_multiples(count: int, doublings: int) -> Iterator[list[Niels]]:
    """For each row i, *count* entries: 1, 3, ... times 2^(doublings i) B."""
    unit = BASE
    for _ in range(-(-255 // doublings)):
        twice, row = add(unit, unit), [unit]
        while len(row) < count:
            row.append(add(row[-1], twice))
        yield [niels(p) for p in row]
        for _ in range(doublings):
            unit = add(unit, unit)


def comb(window: str) -> Iterator[list[Niels]]:
    return odd_multiples(2 ** (geometry(window) - 1), geometry(window))


def spaced_comb(teeth: int, spacing: int) -> Iterator[list[Niels]]:
    """For each row, its top tooth plus or minus each other tooth, by the bits of the column."""
    unit = BASE
    for _ in range(-(-255 // (teeth * spacing))):
        row = [(0, 1)]
        for tooth in range(teeth):
            signed = [unit] if tooth == teeth - 1 else [(P - unit[0], unit[1]), unit]
            row = [add(so_far, term) for term in signed for so_far in row]
            for _ in range(spacing):
                unit = add(unit, unit)
        yield [niels(p) for p in row]


def root_fractions(degree: int, how_many: int) -> list[int]:
    """The first 64 fractional bits of the roots of the first primes (FIPS 180-4)."""

    def fraction(prime: int) -> int:
        root = 0
        for bit in reversed(range(70)):
            if (root | 1 << bit) ** degree <= prime << 64 * degree:
                root |= 1 << bit
        return root % 2**64

    primes = (n for n in count(2) if all(n % factor for factor in range(2, n)))
    return [fraction(prime) for prime in islice(primes, how_many)]


def limbs(value: int, how_many: int = 4) -> list[int]:
    return [value >> 64 * i & 2**64 - 1 for i in range(how_many)]


def words(values: Iterable[int], bits: int = 64) -> str:
    return ", ".join(f"0x{value:0{bits // 4}x}" for value in values)


def element(value: int) -> str:
    return "{{" + words(limbs(value)) + "}}"


def entry(point: Niels) -> str:
    return "{" + ",\n     ".join(map(element, point)) + "}"


def braced(row: Iterable[Niels]) -> str:
    return "  {\n" + "".join(f"    {entry(point)},\n" for point in row) + "  },\n"


def array(name: str, values: Sequence[int]) -> str:
    lines = "".join(f"    {words(values[i : i + 4])},\n" for i in range(0, len(values), 4))
    return f"const uint64_t c25519_{name}[{len(values)}] = {{\n{lines}}};\n"


def geometry(name: str) -> int:
    header = (CSRC / "curve" / "geometry.h").read_text()
    (value,) = re.findall(rf"#define {name} (\d+)", header)
    return int(value)


def constants() -> str:
    elements = {
        "prime": P,
        "d": D,
        "2d": 2 * D % P,
        "minus_2d": -2 * D % P,
        "sqrt_minus_one": SQRT_MINUS_ONE,
    }
    elements |= {"inverse_of_361": pow(361, -1, P), "order_eight_y": order_eight_y()}
    parts = [f"const fe c25519_{name} =\n    {element(n)};\n" for name, n in elements.items()]
    parts += [
        f"const scalar c25519_order =\n    {element(L)};\n",
        f"const niels c25519_identity_niels =\n    {entry(niels((0, 1)))};\n",
        array("order_reciprocal", limbs(2**512 // L, 5)),
        array("sha512_initial_state", root_fractions(2, 8)),
        "_Alignas(64) " + array("sha512_round_constants", root_fractions(3, 80)),
    ]
    return "\n".join(parts)


def base_table() -> str:
    text = "_Alignas(64) const point_table c25519_base_table = {{\n"
    text += "".join(map(braced, comb("TABLE_WINDOW")))
    text += "}};\n\n_Alignas(64) const niels c25519_base_comb[][1 << (LARGE_TEETH - 1)] = {\n"
    text += "".join(map(braced, spaced_comb(geometry("LARGE_TEETH"), geometry("KEY_SPACING"))))
    text += "};\n\n_Alignas(64) const niels c25519_half_rows[2][1 << HALF_ROW_BITS] = {\n"
    return text + "".join(map(braced, odd_multiples(2 ** geometry("HALF_ROW_BITS"), 128))) + "};\n"


def by_word(points: Sequence[Niels], bits: int = 64) -> str:
    """Each line has one word of every point."""
    rows = [
        [n >> at & 2**bits - 1 for n in point for at in range(0, 256, bits)] for point in points
    ]
    lines = ("{" + words(word, bits) + "}" for word in zip(*rows, strict=True))
    return "    {" + ",\n     ".join(lines) + "},\n"


def vector_tables() -> str:
    windows, rows = list(comb("LANE_WINDOW")), geometry("LANE_ROWS")
    text = '#include "platform.h"\n#if defined(C25519_X86_64)\n\n'
    text += "_Alignas(64) const uint64_t c25519_lane_table[LANE_ROWS][LANE_COLUMNS][12][8] = {\n"
    for row in range(rows):
        text += (
            "  {\n"
            + "".join(map(by_word, zip(*windows[8 * row : 8 * row + 8], strict=True)))
            + "  },\n"
        )
    text += "};\n\n"
    text += "_Alignas(64) const uint64_t c25519_column_table[TABLE_ROWS][12][TABLE_COLUMNS] = {\n"
    text += "".join(map(by_word, comb("TABLE_WINDOW")))
    text += "};\n\n#elif defined(C25519_AARCH64)\n\n"
    for name, lanes in ("three", 3), ("four", 4):
        text += (
            f"_Alignas(64) const uint32_t c25519_comb_for_{name}_lanes[][24][TABLE_COLUMNS] = {{\n"
        )
        text += "".join(by_word(row, 32) for row in spaced_comb(geometry("TABLE_WINDOW"), lanes))
        text += "};\n\n"
    return text + "#endif\n"


def files() -> Iterator[tuple[str, str]]:
    header = f'/* {NOTICE} */\n/* clang-format off */\n#include "tables/tables.h"\n\n'
    for body in constants, base_table, vector_tables:
        yield f"tables/{body.__name__}.c", header + body()
