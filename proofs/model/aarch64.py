"""The general-purpose AArch64 instructions that the kernels use. Any other is refused."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable

import capstone  # type: ignore[import-untyped]

from proofs.logic.goal import Unproved
from proofs.logic.polynomial import Poly
from proofs.model.machine import Machine, as_pointer, as_word, displacement
from proofs.model.memory import Pointer, Region, Value
from proofs.model.words import ONE, ZERO, Bit, Word, constant, extend, join, mask, word

_DECODER = capstone.Cs(capstone.CS_ARCH_ARM64, capstone.CS_MODE_ARM)
_LOGIC = {"and": operator.and_, "orr": operator.or_, "eor": operator.xor}
_CONDITIONS = {"eq": "Z", "ne": "!Z", "hs": "C", "lo": "!C", "mi": "N", "pl": "!N"}
_WIDTHS = {"w": 32, "x": 64, "d": 64, "q": 128}
# Each of these is another instruction with the zero register as its destination.
_COMPARISONS = {"cmp": "subs", "cmn": "adds", "tst": "ands"}


def immediate(operand: str) -> int:
    if not operand.startswith("#"):
        raise Unproved("this form of the instruction is not modelled")
    return int(operand[1:], 0)


class GeneralAArch64(Machine):
    """Operands are the decoder's text. Flag V is not modelled."""

    ARGUMENTS = ("x0", "x1", "x2", "x3", "x4", "x5")
    CALLEE_SAVED = ("sp", *(f"x{n}" for n in range(18, 30)), *(f"v{n}" for n in range(8, 16)))
    STACK_POINTER = "sp"
    _signed: tuple[Value, Value, Value] | None = None  # x30 after and before signing, and sp

    def width_of(self, register: str) -> int:
        return 128 if register.startswith("v") else 64

    def pass_return_address(self, address: Pointer) -> None:
        self.registers["x30"] = address

    def _sign_return_address(self) -> None:
        """The result may be anything, and is good only for checking under the same sp."""
        signed = Pointer.to(Region("a signed address", 0))
        self._signed = signed, self.register("x30"), self.register("sp")
        self.registers["x30"] = signed

    def _check_return_address(self) -> None:
        if not self._signed or self._signed[::2] != (self.register("x30"), self.register("sp")):
            raise Unproved("the return address was not signed here")
        self.registers["x30"] = self._signed[1]

    def _decode_and_perform(self) -> None:
        decoded = next(_DECODER.disasm_lite(self.code(4), self.address), None)
        if decoded is None:
            raise Unproved("these bytes are no instruction")
        _, _, mnemonic, text = decoded
        self.program.place += f" ({mnemonic} {text})"
        self.address += 4
        self.perform(mnemonic, re.findall(r"\[[^\]]*\]!?|{[^}]*}|[^ ,][^,]*", text))

    def _parse(self, operand: str) -> tuple[str, int]:
        """The register's full name, and the width that is meant."""
        if operand == "sp":
            return operand, 64
        if not (match := re.fullmatch(r"([wxdq])(\d+|zr)", operand)):
            raise Unproved(f"operand {operand} is not modelled")
        return ("x" if match[1] in "wx" else "v") + match[2], _WIDTHS[match[1]]

    def read(self, operand: str) -> Value:
        name, width = self._parse(operand)
        value = constant(0, 64) if name == "xzr" else self.register(name)
        if isinstance(value, Pointer) and width == 64:
            return value
        return self.words.bits(as_word(value), 0, width)

    def data(self, operand: str) -> Word:
        return as_word(self.read(operand))

    def write(self, operand: str, value: Value) -> None:
        """Writing part of a register clears the rest."""
        name, _ = self._parse(operand)
        if name != "xzr":
            is_pointer = isinstance(value, Pointer) and name[0] != "v"
            self.registers[name] = (
                value if is_pointer else extend(as_word(value), self.width_of(name))
            )

    def _shifted(self, operands: list[str], width: int) -> Word:
        """A last operand: a register or an immediate, perhaps with a shift."""
        first, *shift = operands
        x = constant(immediate(first), width) if first.startswith("#") else self.data(first)
        if x.width != width:
            raise Unproved("extended registers are not modelled")
        if not shift:
            return x
        kind, _, amount = shift[0].partition(" ")
        return self._shift(kind, x, amount)

    def _shift(self, kind: str, x: Word, amount: str) -> Word:
        if kind not in ("lsl", "lsr", "asr"):
            raise Unproved(f"{kind} is not modelled")
        if kind == "lsl":
            return self.words.shift_left(x, immediate(amount))
        return self.words.shift_right(x, immediate(amount), signed=kind == "asr")

    def _condition(self, name: str) -> Bit:
        if name not in _CONDITIONS:
            raise Unproved(f"condition {name} is not modelled")
        flag = _CONDITIONS[name]
        return 1 - self.flag(flag[1]) if flag[0] == "!" else self.flag(flag)

    def _flags_of(self, result: Word, carry: Bit) -> dict[str, Callable[[], Bit]]:
        words = self.words
        return {
            "N": lambda: words.sign(result),
            "Z": lambda: words.is_zero(result),
            "C": lambda: carry,
        }

    def _arithmetic(self, name: str, sets_flags: bool, operands: list[str]) -> None:
        first = self.read(operands[1])
        b = self._shifted(operands[2:], self._parse(operands[1])[1])
        if isinstance(first, Pointer) and name in ("add", "sub") and not sets_flags:
            distance = displacement(b)
            self.write(operands[0], first + (distance if name == "add" else -distance))
            return
        a = as_word(first)
        if name in _LOGIC:
            result, carry = self.words.bitwise(_LOGIC[name], a, b), ZERO
        elif name == "add" and a == b and operands[0] == "xzr":  # reads the top bit
            result, carry = self.words.shift_left(a, 1), self.words.sign(a)
        elif name in ("add", "adc"):
            result, carry = self.words.add(a, b, self.flag("C") if name == "adc" else ZERO)
        else:
            result, borrow = self.words.subtract(
                a, b, 1 - self.flag("C") if name == "sbc" else ZERO
            )
            carry = 1 - borrow
        if sets_flags:
            self.flags = self._flags_of(result, carry)
        self.write(operands[0], result)

    def _conditional_compare(self, a: str, b: str, otherwise: str, condition: str) -> None:
        first, holds = self.data(a), self._condition(condition)
        result, borrow = self.words.subtract(first, self._shifted([b], first.width))

        def choose(flag: Callable[[], Bit], position: int) -> Callable[[], Bit]:
            fallback = constant(immediate(otherwise) >> position, 1)
            return lambda: self.words.select(holds, word(flag(), 1), fallback).value

        flags = self._flags_of(result, 1 - borrow)
        self.flags = {name: choose(flags[name], 3 - i) for i, name in enumerate("NZC")}

    def _transfer(self, mnemonic: str, operands: list[str]) -> None:
        *registers, address = operands
        if not (match := re.fullmatch(r"\[(\w+)(?:, ([^,]+))?\](!?)", address)):
            raise Unproved("this form of address is not modelled")
        base, offset, write_back = match.groups()
        pointer = as_pointer(self.read(base))
        if base == "sp":
            pointer.require_alignment(16)
        pointer += displacement(self._shifted([offset], 64)) if offset else Poly(0)
        names = [self._parse(operand)[0] for operand in [*registers, *([base] * len(write_back))]]
        if (write_back or mnemonic == "ldp") and len(set(names)) < len(names):
            raise Unproved("the architecture leaves this combination of registers unpredictable")
        if write_back:
            self.write(base, pointer)
        for register in registers:
            size = 1 if mnemonic == "ldrb" else self._parse(register)[1] // 8
            if mnemonic.startswith("ld"):
                self.write(register, self.load(pointer, size))
            else:
                self.store(pointer, self.read(register))
            pointer += size

    def _conditional(self, mnemonic: str, operands: list[str]) -> Word:
        *registers, condition = operands
        holds, width = self._condition(condition), self._parse(operands[0])[1]
        if mnemonic in ("cset", "csetm"):
            if mnemonic == "csetm":
                self.program.choices |= holds.variables
            return mask(holds, width if mnemonic == "csetm" else 1)
        if_true, if_false = map(self.data, registers[1:])
        if mnemonic == "csinc":
            if_false, _ = self.words.add(if_false, constant(1, width))
        elif mnemonic == "csinv":
            if_false = self.words.bitwise(operator.invert, if_false)
        return self.words.select(holds, if_true, if_false)

    def _product(self, mnemonic: str, sources: list[Word]) -> Word:
        a, b, *addend = sources
        if mnemonic in ("umull", "umaddl", "madd"):
            width = a.width if mnemonic == "madd" else 64
            return self.words.wrap(a.value * b.value + sum(x.value for x in addend), width)
        if mnemonic == "smulh":
            return self.words.multiply_signed(a, b)[1]
        return self.words.multiply(a, b)[mnemonic == "umulh"]

    def perform(self, mnemonic: str, operands: list[str]) -> None:
        words = self.words
        if mnemonic in _COMPARISONS:
            mnemonic, operands = _COMPARISONS[mnemonic], ["xzr", *operands]
        match mnemonic, operands:
            case "bti", ["c"]:
                pass
            case "paciasp", []:
                self._sign_return_address()
            case "autiasp", []:
                self._check_return_address()
            case "bl", [target]:
                self.registers["x30"] = self.next_instruction()
                self.branch(ONE, immediate(target))
            case "ret", []:
                self.return_to(self.register("x30"))
            case "b", [target]:
                self.branch(ONE, immediate(target))
            case "cbnz", [register, target]:
                self.branch(1 - words.is_zero(self.data(register)), immediate(target))
            case "cbz", [register, target]:
                self.branch(words.is_zero(self.data(register)), immediate(target))
            case "adrp", [result, page]:
                self.write(result, Pointer.to(self.image, immediate(page)))
            case "mov", [result, source] if source.startswith("#"):
                self.write(result, constant(immediate(source), self._parse(result)[1]))
            case "mov", [result, source]:
                self.write(result, self.read(source))
            case "movk", [result, part, *shift]:
                pieces = words.lanes(self.data(result), 16)
                pieces[immediate(shift[0][4:]) // 16 if shift else 0] = constant(
                    immediate(part), 16
                )
                self.write(result, join(pieces))
            case "add" | "adc" | "sub" | "sbc" | "and" | "orr" | "eor", _:
                self._arithmetic(mnemonic, False, operands)
            case "adds" | "adcs" | "subs" | "sbcs" | "ands", _:
                self._arithmetic(mnemonic[:3], True, operands)
            case "ccmp", [a, b, otherwise, condition]:
                self._conditional_compare(a, b, otherwise, condition)
            case "csel" | "csinc" | "csinv" | "cset" | "csetm", _:
                self.write(operands[0], self._conditional(mnemonic, operands))
            case "lsl" | "lsr" | "asr", [result, source, amount]:
                self.write(result, self._shift(mnemonic, self.data(source), amount))
            case "extr", [result, high, low, amount]:
                both, start = join([self.data(low), self.data(high)]), immediate(amount)
                self.write(result, words.bits(both, start, start + both.width // 2))
            case "ubfx" | "sbfx", [result, source, first, count]:
                x, start = self.data(source), immediate(first)
                field = words.bits(x, start, start + immediate(count))
                fill = words.sign(field) if mnemonic == "sbfx" else ZERO
                self.write(result, join([field, mask(fill, x.width - field.width)]))
            case "mul" | "madd" | "umulh" | "smulh" | "umull" | "umaddl", [result, *sources]:
                self.write(result, self._product(mnemonic, [*map(self.data, sources)]))
            case "ldr" | "ldrb" | "ldp" | "str" | "stp", _:
                self._transfer(mnemonic, operands)
            case _:
                raise Unproved("this instruction is not modelled")
