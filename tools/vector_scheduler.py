"""Order straight-line AVX-512 code, and give it registers.

A core picks among only its next few dozen vector instructions. Within one field product those are
nearly all multiplications, and between products none are, so half of its pipes stand idle. This
runs the code on an imagined core that looks further ahead, and writes it in the order that it ran.

Nothing here is trusted: the result is proved from its machine code.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count

# The imagined core, tuned on Zen 5. The optimum is flat: nearby values cost only 1 or 2%.
LOOK_AHEAD, ISSUE_WIDTH, MULTIPLIERS, LATENCY = 120, 5, 2, 4
# A value that is already in memory gives up its register as if it were needed this much later.
CLEAN_BONUS = 20

REGISTERS = 32
INPUT, STORE = "input", "store"
ZERO, MOVE, BLEND = "vpxorq", "vmovdqa64", "vpblendmq"
MULTIPLY_LOW, MULTIPLY_HIGH = "vpmadd52luq", "vpmadd52huq"
COMMUTING = {MULTIPLY_LOW, MULTIPLY_HIGH, "vpaddq", "vpandq"}


@dataclass(eq=False)
class Value:
    """An instruction and its result. A multiplication's first input is the sum that it adds to."""

    operation: str
    inputs: tuple["Value", ...] = ()
    shift: int | None = None
    address: str | None = None  # of an INPUT or a STORE
    overwrites: tuple["Value", ...] = ()  # the INPUTs that may lie where a STORE writes
    serial: int = field(default_factory=count().__next__)

    @property
    def multiplies(self) -> bool:
        return self.operation in (MULTIPLY_LOW, MULTIPLY_HIGH)


def _instructions(stores: list[Value]) -> list[Value]:
    """All that the stores need, in the order that it was written. Zeros and inputs take no time."""
    found, unvisited = set(stores), list(stores)
    while unvisited:
        new = set(unvisited.pop().inputs) - found
        found |= new
        unvisited += new
    return sorted((value for value in found if value.inputs), key=lambda value: value.serial)


def schedule(stores: list[Value]) -> list[Value]:
    waiting = _instructions(stores)
    after = {value: [x for x in value.inputs if x.inputs] for value in waiting}
    for store in stores:
        after[store] += [v for v in waiting if set(v.inputs) & set(store.overwrites)]

    order: list[Value] = []
    ready_at: dict[Value, int] = {}
    for cycle in count():
        ready = [
            value
            for value in waiting[:LOOK_AHEAD]
            if all(ready_at.get(earlier, cycle + 1) <= cycle for earlier in after[value])
        ]
        products = [value for value in ready if value.multiplies][:MULTIPLIERS]
        for value in [*products, *(v for v in ready if not v.multiplies)][:ISSUE_WIDTH]:
            ready_at[value] = cycle + LATENCY
            order += [*(x for x in value.inputs if x.operation == ZERO), value]
            waiting.remove(value)
        if not waiting:
            break
    return order


class Allocation:
    """Writes instructions. The value that is needed last is the one to leave its register."""

    def __init__(self, order: list[Value], reserved_bytes: int) -> None:
        self.lines: list[str] = []
        self.frame_bytes = reserved_bytes
        self._free_registers = [f"zmm{number}" for number in range(REGISTERS)]
        self._free_slots: list[str] = []
        self._register: dict[Value, str] = {}
        self._slot: dict[Value, str] = {}
        self._uses: dict[Value, list[int]] = defaultdict(list)  # those still to come
        for position, value in enumerate(order):
            for operand in value.inputs:
                self._uses[operand].append(position)
        for value in order:
            self._write(value)

    def _emit(self, operation: str, *operands: object) -> None:
        self.lines.append(f"{operation} {', '.join(map(str, operands))}")

    def _memory(self, value: Value) -> str | None:
        return value.address or self._slot.get(value)

    def _take_register(self, keep: list[Value]) -> str:
        if self._free_registers:
            return self._free_registers.pop(0)
        evicted = max(
            (value for value in self._register if value not in keep),
            key=lambda value: self._uses[value][0] + CLEAN_BONUS * bool(self._memory(value)),
        )
        if not self._memory(evicted):
            if not self._free_slots:
                self._free_slots.append(f"[rsp + {self.frame_bytes}]")
                self.frame_bytes += 64
            self._slot[evicted] = self._free_slots.pop()
            self._emit(MOVE, self._slot[evicted], self._register[evicted])
        return self._register.pop(evicted)

    def _load(self, value: Value, keep: list[Value]) -> str:
        if value not in self._register:
            self._register[value] = self._take_register(keep)
            self._emit(MOVE, self._register[value], self._memory(value))
        return self._register[value]

    def _operands(self, value: Value) -> list[str | None]:
        """The last may stay in memory, if nothing else needs it. A blend's may not, because a
        masked load need not touch memory."""
        *others, last = value.inputs

        def stays_in_memory(operand: Value) -> bool:
            return operand not in self._register and len(self._uses[operand]) == 1

        if value.operation in COMMUTING and stays_in_memory(others[-1]):
            others[-1], last = last, others[-1]
        in_memory = value.operation not in (STORE, BLEND) and stays_in_memory(last)
        keep = list(value.inputs)
        operands = [self._load(operand, keep) for operand in others]
        return [*operands, self._memory(last) if in_memory else self._load(last, keep)]

    def _release(self, values: tuple[Value, ...]) -> None:
        for value in values:
            if not self._uses[value] and value in self._register:
                self._free_registers.append(self._register.pop(value))
            if not self._uses[value] and value in self._slot:
                self._free_slots.append(self._slot.pop(value))

    def _write(self, value: Value) -> None:
        operands = self._operands(value) if value.inputs else []
        for operand in value.inputs:
            self._uses[operand].pop(0)
        keep = list(value.inputs)

        if value.operation == STORE:
            self._emit(MOVE, value.address, *operands)
        elif value.multiplies:
            total = value.inputs[0]
            if self._uses[total]:
                self._register[value] = self._take_register(keep)
                self._emit(MOVE, self._register[value], operands[0])
            else:
                self._register[value] = self._register.pop(total)
            self._emit(value.operation, self._register[value], *operands[1:])
        else:
            # The result may take an operand's register, but a spill must not take its slot.
            self._release(tuple(x for x in value.inputs if x in self._register))
            result = self._register[value] = self._take_register(keep)
            if value.operation == ZERO:
                self._emit(ZERO, result, result, result)
            elif value.operation == BLEND:
                self._emit(BLEND, result + "{k1}", *operands)
            else:
                self._emit(value.operation, result, *operands, *filter(None, [value.shift]))
        self._release(value.inputs)
