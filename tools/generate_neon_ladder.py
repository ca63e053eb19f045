"""Write the ladder step that runs NEON beside scalar code, for cores with a narrow multiplier.

Both units multiply 32 bits by 32 in one cycle, so field elements have ten limbs, of 26 and 25 bits
in turn. NEON works on two elements at once. With RFC 7748's names:

    NEON    (DA, CB)       ((DA - CB)^2, x3)       (z3, x2) = ((DA - CB)^2, AA) (u, BB)
    scalar  AA, BB         E, BB + 121666 E        z2

The core looks only about a hundred instructions ahead, so the two streams must be merged
instruction by instruction, which assembler macros cannot do. They share no registers, and pass
values through memory.

A *carried* limb exceeds its 26 or 25 bits by less than 2^17. A factor is at most a carried limb
plus 2p's, so 19 times it fits 32 bits, and a column of a product stays below 2^63.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import indent

from generated_files import CSRC, write_or_check

LIMBS = range(10)
BITS = [26, 25] * 5
TWICE_P = [2 * (2**bits - (19 if i == 0 else 1)) for i, bits in enumerate(BITS)]
# Two chains side by side. Each entry is the limb that gives up its excess.
CARRY_ORDER = [5, 0, 6, 1, 7, 2, 8, 3, 9, 4, 0, 5]


@dataclass(frozen=True)
class Slot:
    """Eighty bytes: limb i of lane j is the 32-bit word 2i + j."""

    base: str
    offset: int

    def word(self, limb: int, lane: int) -> str:
        return f"[{self.base}, {self.offset + 8 * limb + 4 * lane}]"

    def quad(self, index: int) -> str:
        return f"[{self.base}, {self.offset + 16 * index}]"


X3_X2, Z3_Z2, U_BB = (Slot("x0", 80 * i) for i in range(3))
SCRATCH = [Slot("sp", 80 * i) for i in range(5)]
TO_DOUBLE, AA_E, Z2, MM_X3, BIASES = SCRATCH


def terms(row: int, square: bool) -> Iterator[tuple[int, int, bool, int]]:
    """For f[row] g[j]: j, the column, whether it wraps past 2^255, and a power of two.

    Two odd limbs each lie half a bit above their places, so their product counts twice. So does,
    in a square, the product of different limbs, which is made once.
    """
    for j in LIMBS[row if square else 0 :]:
        yield j, (row + j) % 10, row + j >= 10, (row & j & 1) + (square and j != row)


class Stream:
    """Instructions, each with the cycles that it is expected to hold its unit for."""

    def __init__(self) -> None:
        self.timed: list[tuple[float, str]] = []
        self.cycles = 0.0

    def emit(self, text: str, cycles: float = 0.5) -> None:
        self.timed.append((self.cycles, text))
        self.cycles += cycles

    def lines(self) -> list[str]:
        return [text for _, text in self.timed]


class Neon(Stream):
    """An operand is five registers, each with an even limb's two lanes and then an odd limb's."""

    F, G, WRAPPED, COLUMNS = range(5), range(5, 10), range(10, 15), range(15, 25)
    ROW, SCALED, SPARE = 25, 26, 27
    NINETEEN, DOUBLE_ODD = 28, 29
    MASKS = (30, 31)

    def each(self, operation: str, *operands: Sequence[int], shape: str = "4s") -> None:
        for registers in zip(*operands, strict=True):
            self.emit(f"{operation} " + ", ".join(f"v{r}.{shape}" for r in registers))

    def move(self, operation: str, registers: Sequence[int], slot: Slot) -> None:
        for index, register in enumerate(registers):
            self.emit(f"{operation} q{register}, {slot.quad(index)}", 0.25)

    def multiply(self, result: Sequence[int], f: Sequence[int], g: Sequence[int]) -> None:
        square, started = f == g, set()
        for index in (4, 3, 2) if square else (4, 3, 2, 1, 0):
            self.emit(f"mul v{self.WRAPPED[index]}.4s, v{g[index]}.4s, v{self.NINETEEN}.4s", 2)
        for row in LIMBS:
            self.emit(f"dup v{self.ROW}.2d, v{f[row // 2]}.d[{row % 2}]", 0)
            if row % 2:  # The upper half meets only odd limbs.
                self.emit(f"ushl v{self.ROW}.4s, v{self.ROW}.4s, v{self.DOUBLE_ODD}.4s", 0)
            if square and row < 9:
                self.emit(f"shl v{self.SCALED}.4s, v{self.ROW}.4s, 1", 0)
            for j, column, wraps, doublings in terms(row, square):
                left = self.SCALED if doublings > row & j & 1 else self.ROW
                right = (self.WRAPPED if wraps else g)[j // 2]
                name = "umlal" if column in started else "umull"
                name, shape = (name + "2", "4s") if j % 2 else (name, "2s")
                self.emit(
                    f"{name} v{self.COLUMNS[column]}.2d, v{left}.{shape}, v{right}.{shape}", 1
                )
                started.add(column)
        self.carry()
        self.each("uzp1", result, self.COLUMNS[::2], self.COLUMNS[1::2])

    def carry(self) -> None:
        excess, multiple = f"v{self.ROW}.2d", f"v{self.SCALED}.2d"
        for i in CARRY_ORDER:
            limb, above = f"v{self.COLUMNS[i]}", f"v{self.COLUMNS[(i + 1) % 10]}.2d"
            if i < 9:
                self.emit(f"usra {above}, {limb}.2d, {BITS[i]}", 2)
            else:
                self.emit(f"ushr {excess}, {limb}.2d, {BITS[i]}", 2)
                self.emit(f"shl {multiple}, {excess}, 4")
                self.emit(f"add {above}, {above}, {excess}")
                self.emit(f"add {excess}, {excess}, {excess}")
                self.emit(f"add {multiple}, {multiple}, {excess}", 2)
                self.emit(f"add {above}, {above}, {multiple}", 2)
            self.emit(f"and {limb}.16b, {limb}.16b, v{self.MASKS[i % 2]}.16b", 0)

    def sum_and_difference(self) -> None:
        """The first five COLUMNS = F + G, and G = F + 2p - G."""
        self.emit(f"ldp q{self.ROW}, q{self.SCALED}, {BIASES.quad(0)}")
        self.each("sub", self.WRAPPED, [self.ROW, *[self.SCALED] * 4], self.G)
        self.each("add", self.COLUMNS[:5], self.F, self.G)
        self.each("add", self.G, self.F, self.WRAPPED)


def neon_step() -> Neon:
    """From (x3, x2) in F and (z3, z2) in G to the next step's."""
    unit = Neon()
    f, g, first, second = unit.F, unit.G, unit.COLUMNS[:5], unit.COLUMNS[5:]

    unit.emit("csetm w3, ne", 0)
    unit.emit(f"dup v{unit.SPARE}.4s, w3", 0)
    unit.sum_and_difference()  # (C, A) and (D, B)
    unit.each("trn1", second, first, g)
    unit.each("trn2", unit.WRAPPED, first, g)
    unit.each("bit", unit.WRAPPED, second, [unit.SPARE] * 5, shape="16b")
    unit.move("str", unit.WRAPPED, TO_DOUBLE)  # (A, B), or (C, D) on a swap
    unit.each("rev64", f, first)
    unit.multiply(f, f, g)  # (DA, CB)

    unit.each("rev64", g, f)
    unit.sum_and_difference()
    unit.each("trn1", g, g, first)
    unit.multiply(g, g, g)  # ((DA - CB)^2, x3)
    unit.move("str", g, MM_X3)

    unit.move("ldr", f, AA_E)
    unit.each("trn1", f, g, f)
    unit.move("ldr", g, U_BB)
    unit.multiply(g, f, g)  # (z3, x2)

    unit.move("ldr", f, MM_X3)
    unit.each("trn2", f, f, g)
    unit.move("ldr", first, Z2)
    unit.each("trn1", g, g, first)
    return unit


class Scalar(Stream):
    """One factor is in G, and the other is read from memory a limb at a time."""

    G = (5, 6, 7, 8, 9, 10, 11, 12, 13, 14)
    COLUMNS = (15, 16, 17, 19, 20, 21, 22, 23, 24, 25)
    ROW = (2, 3, 4)  # a limb, times 1, 2 and 4
    NINETEEN, A24 = 27, 28

    def load(self, slot: Slot, lane: int) -> None:
        for i in LIMBS:
            self.emit(f"ldr w{self.G[i]}, {slot.word(i, lane)}", 0.25)

    def store(self, slot: Slot, lane: int) -> None:
        for i in LIMBS:
            self.emit(f"str w{self.COLUMNS[i]}, {slot.word(i, lane)}")

    def multiply(self, slot: Slot, lane: int, square: bool) -> None:
        """COLUMNS = G times the element in memory. A limb of G is scaled in place when it wraps."""
        started, scaled = set(), set()
        for row in LIMBS:
            self.emit(f"ldr w{self.ROW[0]}, {slot.word(row, lane)}", 0)
            row_terms = list(terms(row, square))
            for doublings in sorted({term[3] for term in row_terms} - {0}):
                self.emit(f"lsl w{self.ROW[doublings]}, w{self.ROW[0]}, {doublings}", 0)
            for j, _, wraps, _ in row_terms:
                if wraps and j not in scaled:
                    self.emit(f"mul w{self.G[j]}, w{self.G[j]}, w{self.NINETEEN}", 1)
                    scaled.add(j)
            for j, column, _, doublings in row_terms:
                total = f"x{self.COLUMNS[column]}"
                addend = total if column in started else "xzr"
                self.emit(f"umaddl {total}, w{self.ROW[doublings]}, w{self.G[j]}, {addend}", 1)
                started.add(column)
        self.carry(self.COLUMNS)

    def carry(self, result: Sequence[int]) -> None:
        limbs = list(self.COLUMNS)
        for i in CARRY_ORDER:
            above = limbs[(i + 1) % 10]
            self.emit(f"lsr x2, x{limbs[i]}, {BITS[i]}")
            if i == 9:
                self.emit("add x3, x2, x2, lsl 3")
                self.emit("add x2, x2, x3, lsl 1")
            self.emit(f"add x{above}, x{above}, x2")
            self.emit(f"and x{result[i]}, x{limbs[i]}, {2 ** BITS[i] - 1:#x}", 0)
            limbs[i] = result[i]


def scalar_step() -> Scalar:
    unit = Scalar()
    for lane, square_slot in enumerate((AA_E, U_BB)):
        unit.load(TO_DOUBLE, lane)
        unit.multiply(TO_DOUBLE, lane, square=True)
        unit.store(square_slot, lane)

    unit.load(AA_E, 0)
    unit.emit(f"ldr w3, {BIASES.word(0, 0)}", 0)
    for i in LIMBS:
        e, bb = unit.G[i], unit.COLUMNS[i]
        if i in (1, 2):
            unit.emit(f"mov w{3 + i % 2}, {TWICE_P[i]:#x}", 0)
        unit.emit(f"add w{e}, w{e}, w{3 + i % 2}", 0)
        unit.emit(f"sub w{e}, w{e}, w{bb}", 0)
        unit.emit(f"str w{e}, {AA_E.word(i, 1)}", 0)
        unit.emit(f"umaddl x{bb}, w{e}, w{unit.A24}, x{bb}", 1)
    unit.carry(unit.G)
    unit.multiply(AA_E, 1, square=False)
    unit.store(Z2, 0)
    return unit


def merged_step() -> list[str]:
    """Spread the scalar stream between NEON's store of its inputs and NEON's load of z2."""
    neon, scalar = neon_step(), scalar_step()

    def times(stream: Stream, operation: str, address: str) -> list[float]:
        return [at for at, text in stream.timed if text.startswith(operation) and address in text]

    start = max(times(neon, "str", TO_DOUBLE.quad(4))) + 8
    end = min(times(neon, "ldr", Z2.quad(0))) - 20
    scalar.timed = [(start + at * (end - start) / scalar.cycles, text) for at, text in scalar.timed]
    if max(times(scalar, "str", U_BB.word(9, 1))) >= min(times(neon, "ldr", AA_E.quad(0))):
        raise ValueError("NEON would read AA and BB before they are stored")
    return [text for _, text in sorted(neon.timed + scalar.timed, key=lambda timed: timed[0])]


def start() -> list[str]:
    unit = Neon()

    def load_constant(register: int, value: int) -> None:
        unit.emit(f"mov w{register}, {value & 0xFFFF:#x}")
        unit.emit(f"movk w{register}, {value >> 16:#x}, lsl 16")

    load_constant(Scalar.NINETEEN, 19)
    load_constant(Scalar.A24, 121666)
    unit.emit(f"movi v{unit.NINETEEN}.4s, 19")
    unit.emit(f"movi v{unit.DOUBLE_ODD}.4s, 0")
    unit.emit(f"mov x3, {1 << 32 | 1:#x}")
    unit.emit(f"mov v{unit.DOUBLE_ODD}.d[1], x3")
    for register, bits in zip(unit.MASKS, BITS, strict=False):
        unit.emit(f"mov x3, {2**bits - 1:#x}")
        unit.emit(f"dup v{register}.2d, x3")
    for i in range(4):
        load_constant(3, TWICE_P[i])
        unit.emit(f"str w3, {BIASES.word(i, 0)}")
        unit.emit(f"str w3, {BIASES.word(i, 1)}")
    # NEON loads these whole, before the scalar unit has written both lanes.
    unit.each("eor", unit.F, [unit.NINETEEN] * 5, [unit.NINETEEN] * 5, shape="16b")
    unit.move("str", unit.F, AA_E)
    unit.move("str", unit.F, Z2)
    unit.move("ldr", unit.F, X3_X2)
    unit.move("ldr", unit.G, Z3_Z2)
    return unit.lines()


def finish() -> list[str]:
    unit = Neon()
    unit.move("str", unit.F, X3_X2)
    unit.move("str", unit.G, Z3_Z2)
    return unit.lines()


def source() -> str:
    text = "// Written by tools/generate_neon_ladder.py. Do not edit.\n\n"
    text += f"#define LADDER_SCRATCH {BIASES.offset + 32}\n"
    for name, lines in ("start", start()), ("step", merged_step()), ("finish", finish()):
        body = indent("\n".join(lines), "    ")
        text += f"\n.macro ladder_{name}\n{body}\n.endm\n"
    return text


if __name__ == "__main__":
    write_or_check(__doc__, CSRC / "asm/aarch64", {"neon_ladder_step.inc": source()})
