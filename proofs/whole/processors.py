"""Each architecture's process. It adds comparing and choosing pointers, and the instructions of the
CPU's timing mode, which change no result."""

from __future__ import annotations

from proofs.logic.goal import Unproved
from proofs.model.aarch64_neon import AArch64
from proofs.model.binary import Binary
from proofs.model.machine import as_pointer, displacement
from proofs.model.memory import Pointer, Value
from proofs.model.words import Bit, constant
from proofs.model.x86_64 import names_canary
from proofs.model.x86_64_vector import X86
from proofs.whole.process import Process

_DIT = "dit", "s3_3_c4_c2_5"


def _has_pointer(*values: Value) -> bool:
    return any(isinstance(value, Pointer) for value in values)


def _known(condition: Bit) -> int:
    if condition.constant is None:
        raise Unproved("the choice of a pointer depends on data")
    return condition.constant


class X86Process(Process, X86):
    RED_ZONE = 128
    RETURN_SIZE = 8
    RESULT = "rax"
    STACK_ALIGNMENT = 64

    def return_at_once(self) -> None:
        self.return_to(self._pop())

    def read(self, index: int) -> Value:
        if self.kind(index) == "memory" and names_canary(self.instruction):
            return self.load(self.canary, 8)
        return super().read(index)

    def write(self, index: int, value: Value) -> None:
        super().write(index, self.decoded(value))

    def perform(self, mnemonic: str) -> None:
        match mnemonic:
            case "lfence":
                pass
            case "ldmxcsr":
                self.data(0)
            case "stmxcsr":
                self.write(0, self.words.unknown(32))
            case "cmp" if _has_pointer(*(operands := (self.read(0), self.read(1)))):
                self.add_or_subtract(mnemonic, *self.comparable(*operands))
            case "sub" if _has_pointer(self.read(1)):
                numbers = self.comparable(as_pointer(self.read(0)), self.read(1))
                self.write(0, self.add_or_subtract(mnemonic, *numbers))
            case "test" if _has_pointer(self.read(0)) and self.read(0) == self.read(1):
                self.add_or_subtract("cmp", *self.comparable(self.read(0), constant(0, 64)))
            case _ if mnemonic.startswith("cmov") and _has_pointer(self.read(0), self.read(1)):
                self.write(0, self.read(_known(self.condition(mnemonic[4:]))))
            case _:
                super().perform(mnemonic)


class AArch64Process(Process, AArch64):
    # Linux leaves x18 to C.
    CALLEE_SAVED = tuple(name for name in AArch64.CALLEE_SAVED if name != "x18")
    RESULT = "x0"
    STACK_ALIGNMENT = 16

    def return_at_once(self) -> None:
        self.return_to(self.register("x30"))

    def _are_pointers(self, *operands: str) -> list[bool]:
        return [x[0] in "xs" and _has_pointer(self.read(x)) for x in operands]

    def _operand(self, text: str) -> Value:
        return self._shifted([text], 64) if text[0] == "#" else self.read(text)

    def perform(self, mnemonic: str, operands: list[str]) -> None:
        match mnemonic, operands:
            case "sb" | "dsb" | "isb", _:
                pass
            case "msr", [register, _] if register.lower() in _DIT:
                pass
            case "mrs", [result, register] if register.lower() in _DIT:
                self.write(result, self.words.unknown(64))
            case "cmp", [a, b] if any(self._are_pointers(a, b)):
                _, self.flags = self.compute(
                    "sub", *self.comparable(self.read(a), self._operand(b))
                )
            case "sub", [result, a, b] if all(self._are_pointers(a, b)):
                difference, _ = self.compute("sub", *self.comparable(self.read(a), self.read(b)))
                self.write(result, difference)
            case "cbz" | "cbnz", [register, target] if all(self._are_pointers(register)):
                self.comparable(self.read(register), constant(0, 64))  # or it may be null
                if mnemonic == "cbnz":
                    super().perform("b", [target])
            case "madd" | "umaddl", [result, a, b, base] if all(self._are_pointers(base)):
                distance = self.data(a).known() * self.data(b).known()
                self.write(
                    result, as_pointer(self.read(base)) + displacement(constant(distance, 64))
                )
            case "csel", [result, a, b, condition] if any(self._are_pointers(a, b)):
                self.write(result, self.read(a if _known(self.condition(condition)) else b))
            case _:
                super().perform(mnemonic, operands)


_PROCESSES: dict[str, type[Process]] = {"x86_64": X86Process, "aarch64": AArch64Process}


def stack_offsets(binary: Binary) -> range:
    """Every way in which a caller's stack can be aligned."""
    return range(0, _PROCESSES[binary.architecture].STACK_ALIGNMENT, 16)


def start(binary: Binary, backend: str, stack_offset: int) -> Process:
    return _PROCESSES[binary.architecture](binary, backend, stack_offset)
