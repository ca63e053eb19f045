"""Running a form symbolically in the model, and holding the results against the processor's."""

import random
import re

from proofs.logic.goal import Unproved
from proofs.logic.polynomial import Poly
from proofs.model.words import Word, constant, extend, join, mask, word
from proofs.specs.calls import Routine, buffer
from proofs.tests.model_cpu import ARCHITECTURES, FLAGS_AT, MEMORY_SIZE

_LAST_OPERANDS = "rcx", "zmm2", "x2", "v2"
# The kind of value in most places, and in the last operand. The model may refuse some of these:
# it wants a known shift count, and a mask on one side of a bitwise operation.
_SYMBOLIC_SHAPES = [
    ("whole", "whole"),
    ("whole", "constant"),
    ("whole", "mask"),
    ("pieces", "pieces"),
    ("pieces", "constant"),
    ("mask", "mask"),
    ("bits", "bits"),
    ("aliased", "aliased"),
]
_CONSTANT_RUNS, _INPUTS_PER_SHAPE = 3, 12


def _operand(rng, limit):
    """A number up to the limit, which is all ones. Most are extreme."""
    if rng.random() < 0.4:
        return rng.randint(0, limit)
    power, small = 1 << rng.randrange(limit.bit_length()), rng.randrange(66)
    extremes = 0, 0, 1, limit, limit, limit - 1, limit >> 1, limit // 2 + 1, power, power - 1
    return rng.choice([*extremes, small, -small]) & limit


class _Case:
    """A machine whose registers, flags and memory have values of one shape."""

    def __init__(self, forms, form, shape, rng):
        self._rng, self._layout = rng, ARCHITECTURES[forms.architecture]
        self._machine = machine = Routine(forms.binary, forms.names[form]).machine()
        self._alias = machine.words.unknown(64)
        self._memory = buffer("the memory", MEMORY_SIZE, 64, writable=True)
        machine.enter(forms.names[form], [])
        machine.registers[self._layout.pointer] = self._memory
        for name, (_, bits) in self._layout.registers.items():
            is_used = bits <= 64 or re.search(rf"(mm|\b[vqd]){name[-1]}|vzeroupper", form)
            value = self._value(shape[name in _LAST_OPERANDS] if is_used else "unused", bits)
            machine.registers[name] = extend(value, machine.width_of(name))
        is_used = self._layout.pointer in form
        kind, size = (shape[0], rng.choice([4, 8, 16, 64])) if is_used else ("unused", 64)
        for offset in range(0, MEMORY_SIZE, size):
            machine.memory.store(self._memory + offset, self._value(kind, 8 * size))
        for name in self._layout.flags:
            bit = Poly(rng.getrandbits(1)) if shape[0] == "constant" else self._input(1)
            machine.flags[name] = lambda bit=bit: bit
        self._before = self._state(machine)
        end = forms.extent(form).stop - self._layout.return_size
        self._paths = list(self._run(machine, end, Poly(1)))

    def _input(self, width):
        return self._machine.program.input(0, 2**width - 1)

    def _value(self, kind, width):
        rng = self._rng
        if kind == "unused":  # which is quicker, and still shows a stray write
            return constant(rng.getrandbits(width), width)
        if width > 64:
            return join(self._value(kind, 64) for _ in range(width // 64))
        match kind:
            case "whole":
                return word(self._input(width), width)
            case "constant":
                return constant(_operand(rng, 2**width - 1), width)
            case "mask":
                return mask(self._input(1), width)
            case "aliased":
                return self._machine.words.bits(self._alias, 0, width)
            case "bits":
                return extend(join(word(self._input(1), 1) for _ in range(2)), width)
        cuts = [0, *sorted(rng.sample(range(1, width), 2)), width]
        kinds = rng.choices(["whole", "whole", "constant", "mask"], k=3)
        return join(self._value(kinds[i], cuts[i + 1] - cuts[i]) for i in range(3))

    def _state(self, machine):
        """Each place's name, its first bit in a record, and its value. Undefined flags, and
        registers that hold pointers, are left out.
        """
        state = [
            (name, 8 * offset, machine.words.bits(machine.register(name), 0, bits))
            for name, (offset, bits) in self._layout.registers.items()
            if isinstance(machine.register(name), Word)
        ]
        for at in range(0, MEMORY_SIZE, 64):
            state.append((f"memory+{at}", 8 * at, machine.memory.load(self._memory + at, 64)))
        for name in machine.flags:
            position = 8 * FLAGS_AT + self._layout.flags[name]
            state.append((f"flag {name}", position, word(machine.flag(name), 1)))
        return state

    def _run(self, machine, end, reached):
        """Each path's condition, and its last state."""
        while machine.address != end and not machine.returned:
            if fork := machine.execute():
                other = machine.copy()
                other.address = fork.target
                yield from self._run(other, end, reached * fork.taken)
                reached *= 1 - fork.taken
        yield reached, self._state(machine)

    def sample(self):
        """For some inputs, the record and what the model expects in each place afterwards."""
        program = self._machine.program
        inputs = {v: _operand(self._rng, high) for v, (_, high) in program.inputs.items()}
        values = program.evaluate(inputs)
        (after,) = (state for reached, state in self._paths if reached.evaluate(values))
        record = sum(_evaluate(value, values) << at for _, at, value in self._before)
        return record, [(name, at, x.width, _evaluate(x, values)) for name, at, x in after]


def _evaluate(x, values):
    """A word's value. Each field must fit its width, as the model's other operations assume."""
    total = 0
    for content, width, repeated in reversed(x.fields):
        part = content.evaluate(values)
        assert 0 <= part < (2 if repeated else 2**width), "a field overflows"
        total = total << width | (part * (2**width - 1) if repeated else part)
    return total


def compare(forms, form):
    """Assert that the model and the processor agree on a form."""
    forms.require_processor(form)
    rng, samples = random.Random(form), []
    for shape in _SYMBOLIC_SHAPES:
        try:
            case = _Case(forms, form, shape, rng)
        except Unproved:
            continue
        samples += [(shape, *case.sample()) for _ in range(_INPUTS_PER_SHAPE)]
    assert samples, f"the model refuses `{form}` on every symbolic shape"
    shape = "constant", "constant"
    samples += [(shape, *_Case(forms, form, shape, rng).sample()) for _ in range(_CONSTANT_RUNS)]

    results = forms.run(form, [record for _, record, _ in samples])
    for (shape, record, expected), result in zip(samples, results, strict=True):
        for name, at, width, value in expected:
            actual = result >> at & 2**width - 1
            assert value == actual, (
                f"after `{form}`, {name} is {actual:#x} but the model says {value:#x}; "
                f"shape {shape}, record {record:#x}"
            )
