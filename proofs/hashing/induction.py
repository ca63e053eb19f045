"""Proving name(state, data, count) for every count, by induction over its outermost loop.

Progress is the hash so far, the address of the next block, and the number of blocks left. The
invariant says that some locations each hold one of those words, or zero, plus a word that never
changes; the others hold anything. The loop's head, its stride and the invariant are guessed from
trial runs. A wrong guess can only make the proof fail.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from proofs.hashing.claims import DATA, STATE, Hash, add_data, enter_blocks, machines, message
from proofs.hashing.machine import Location, Machine, Region
from proofs.hashing.terms import Word, constant, unknowns
from proofs.logic.goal import Unproved
from proofs.specs.calls import Routine

MOST_BLOCKS = 2**57 - 1  # more would not fit in memory
_TRIAL_BLOCKS = 3  # enough to come round again in a loop that takes pairs

# For each location, an index into Progress.words(), and what is added to that word.
Invariant = dict[Location, tuple[int, Word]]


@dataclass(frozen=True)
class Progress:
    state: Sequence[Word]
    data: Word
    left: Word

    def words(self) -> list[Word]:
        return [constant(0), self.data, self.left, *self.state]

    def after(self, machine: Machine, count: int) -> Progress:
        state = Hash(self.state, message(machine, count)).words
        return Progress(state, self.data + 128 * count, self.left - count)


def _count_from(machine: Machine, least: int) -> Word:
    count = Word()
    machine.ranges[count] = range(least, MOST_BLOCKS + 1)
    return count


def _finish(machine: Machine, state: Sequence[Word], count: int) -> None:
    machine.finish()
    Hash(state, message(machine, count)).require(machine, machine.contents(STATE, 8))


def _iterate(machine: Machine) -> None:
    head = machine.address
    machine.step()
    machine.run_to(head)


def _guess_head(routine: Routine) -> int:
    """The first instruction that runs twice. Most faults show here, where they can be named."""
    machine = next(machines(routine))
    data = add_data(machine, _TRIAL_BLOCKS)
    state = enter_blocks(machine, routine.name, data, constant(_TRIAL_BLOCKS))
    _finish(machine, state, _TRIAL_BLOCKS)
    visits = Counter(machine.trace)
    return max(machine.trace, key=lambda address: visits[address] > 1)


def _guess_invariant(at_head: Machine, start: Progress) -> tuple[Invariant, int]:
    """What one iteration keeps, and how many blocks it takes."""
    trial = at_head.copy()
    trial.ranges[start.left] = range(_TRIAL_BLOCKS, MOST_BLOCKS + 1)
    trial.regions[start.data] = Region(DATA, 128 * _TRIAL_BLOCKS, alignment=1)
    _iterate(trial)
    stride = 1 + max((at for name, at in trial.values if name == DATA), default=0) // 128
    pairs = list(zip(start.words(), start.after(trial, stride).words(), strict=True))
    invariant = {
        at: (index, word - before)
        for at, word in at_head.values.items()
        for index, (before, after) in enumerate(pairs)
        if at[0] != DATA and trial.values.get(at) is after + (word - before)
    }
    return invariant, stride


def _assume(
    at_head: Machine, invariant: Invariant, count: int, or_more: bool
) -> tuple[Machine, Progress]:
    """Any machine at the head that meets the invariant, with that many blocks left."""
    machine = at_head.copy()
    left = _count_from(machine, count) if or_more else constant(count)
    progress = Progress(unknowns(8), add_data(machine, count), left)
    words = progress.words()
    machine.values = {at: words[index] + rest for at, (index, rest) in invariant.items()}
    machine.result = machine.compared = None
    return machine, progress


def _require(machine: Machine, invariant: Invariant, progress: Progress) -> None:
    words = progress.words()
    for (name, at), (index, rest) in invariant.items():
        if machine.get(name, at) is not words[index] + rest:
            raise Unproved(f"at {machine.place()}: the loop does not keep {name}, offset {at}")


def prove_every_count(routine: Routine) -> None:
    """From 1 to MOST_BLOCKS."""
    head = _guess_head(routine)
    for at_head in machines(routine):
        # The invariant holds when the head is first reached.
        data, count = add_data(at_head, 1), _count_from(at_head, 1)
        start = Progress(enter_blocks(at_head, routine.name, data, count), data, count)
        at_head.run_to(head)
        invariant, stride = _guess_invariant(at_head, start)
        _require(at_head, invariant, start)

        # With more than a stride left, an iteration hashes a stride and keeps the invariant.
        machine, progress = _assume(at_head, invariant, stride + 1, or_more=True)
        _iterate(machine)
        _require(machine, invariant, progress.after(machine, stride))

        # Otherwise the routine hashes what is left, and returns.
        for left in range(1, stride + 1):
            machine, progress = _assume(at_head, invariant, left, or_more=False)
            _finish(machine, progress.state, left)
