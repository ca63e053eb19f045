"""Running a mutant beside the original, on extreme and random inputs.

The specification says where the arguments and results lie. The results come from processors.
"""

from __future__ import annotations

import faulthandler
import multiprocessing
import random
import signal
import sys

from proofs.logic.goal import Program
from proofs.model.binary import Binary
from proofs.model.memory import Pointer, Region, Value, size_of
from proofs.mutation.processors import ARGUMENTS_AT, Processor, loaded
from proofs.specs.calls import MOST_ITERATIONS, Routine
from proofs.specs.elements import Element
from proofs.specs.mathematics import P
from proofs.watching import Call, watch_calls

TRIALS = 300
_SECONDS = 120
_SWAPS_SIZE = 512


class CannotRun(Exception):
    """This CPU lacks an instruction of the original."""


def _offsets(call: Call) -> dict[Region, int]:
    return {region: ARGUMENTS_AT + 0x2000 * i for i, region in enumerate(call.regions())}


def _inputs(program: Program, rng: random.Random) -> dict[int, int]:
    """Every variable's value, for inputs within their bounds."""
    extreme = rng.choice([0, 0.5, 0.9, 1])

    def draw(low: int, high: int) -> int:
        if high == MOST_ITERATIONS:
            return rng.randint(1, 3)
        if rng.random() >= extreme:
            return rng.randint(low, high)
        near = rng.choice([0, 0, 0, 1, 18, 19, 37, 38, high // 2, high // 2 + 1])
        return min(high, max(low, rng.choice([low + near, high - near, high - near])))

    inputs = {variable: draw(*ends) for variable, ends in program.inputs.items()}
    for bound in (fact.poly for fact in program.assumptions if fact.modulus is None):
        while bound.evaluate(inputs) < 0:
            inputs |= {v: draw(*program.inputs[v]) for v in bound.variables}
    for fact in program.assumptions:
        if fact.modulus == P and (known := -fact.poly.terms.get((), 0)):  # an element such as 1
            lowest, *others = sorted(fact.poly.variables)
            inputs |= {lowest: known} | dict.fromkeys(others, 0)
    return program.evaluate(inputs)


def _outcome(processor: Processor, entry: int, call: Call, seed: int) -> list[object]:
    """Each result's residue and whether it is in bounds; failing those, the bytes written."""
    rng, offsets = random.Random(seed), _offsets(call)
    values = _inputs(call.program, rng)

    def number(value: Value) -> int:
        if isinstance(value, Pointer):
            return processor.base + offsets[value.region] + value.known_offset()
        return value.value.evaluate(values)

    for region, offset in offsets.items():
        if region.contents:
            processor.write(offset, bytes(rng.choices([0, 255], k=_SWAPS_SIZE)))
        else:
            processor.write(offset, rng.randbytes(region.size))
    for (region, at), cell in call.cells.items():
        processor.write(offsets[region] + at, number(cell).to_bytes(size_of(cell), "little"))
    processor.call(entry, [number(argument) for argument in call.arguments])

    def result(element: Element) -> tuple[int, bool]:
        bound, limbs = element.bound, []
        for cell in element.cells:
            assert isinstance(cell.where, Pointer)
            data = processor.read(number(cell.where) - processor.base, cell.width // 8)
            limbs.append(int.from_bytes(data, "little"))
        value = sum(limb << at for limb, at in zip(limbs, bound.positions, strict=True))
        fits = value < bound.whole if bound.whole else all(map(int.__lt__, limbs, bound.limbs))
        return value % bound.modulus, fits

    written = [processor.read(at, r.size) for r, at in offsets.items() if r.writable]
    return [*map(result, call.results)] or [*written]


def agrees(original: Binary, mutant: Routine) -> bool:
    """Whether the mutant gives the original's results, in TRIALS runs."""
    routine = Routine(original, mutant.name)
    calls, entry = watch_calls(routine), original.functions[mutant.name].start
    ranges = routine.image_reads | mutant.image_reads

    def outcomes(binary: Binary, trials: int) -> list[list[object]]:
        processor = loaded(binary, ranges)
        return [_outcome(processor, entry, calls[n % len(calls)], n) for n in range(trials)]

    def status(binary: Binary, trials: int) -> int | None:
        def compare() -> None:
            faulthandler.disable()
            signal.alarm(_SECONDS)
            sys.exit(outcomes(original, trials) != outcomes(binary, trials))

        child = multiprocessing.get_context("fork").Process(target=compare)
        child.start()
        child.join()
        return child.exitcode

    if (control := status(original, len(calls))) == -signal.SIGILL:
        raise CannotRun(mutant.name)
    if control != 0:
        raise RuntimeError(f"{mutant.name} does not agree with itself")
    return status(mutant.binary, TRIALS) == 0
