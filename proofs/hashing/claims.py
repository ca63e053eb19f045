"""The arguments of a call, and the claim about its result."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from proofs.hashing.aarch64 import AArch64
from proofs.hashing.machine import Machine, Region
from proofs.hashing.specification import big_endian, compress
from proofs.hashing.terms import Sum, Word, ancestors, base_and_offset
from proofs.hashing.x86_64 import X86, guess_stack_alignment
from proofs.logic.goal import Unproved
from proofs.specs.calls import Routine

STATE, DATA = "the state", "the data"
Blocks = Sequence[Sequence[Word]]


def machines(routine: Routine) -> Iterator[Machine]:
    """Callers align the stack to 16 bytes. If the code rounds further, each remainder is a case."""
    binary, extent = routine.binary, routine.binary.functions[routine.name]
    if binary.architecture == "x86_64":
        alignment = guess_stack_alignment(binary.read(extent.start, len(extent)))
        for remainder in range(0, alignment, 16):
            yield X86(binary, routine.image_reads, alignment, remainder)
    else:
        yield AArch64(binary, routine.image_reads, 16, 0)


def add_data(machine: Machine, count: int) -> Word:
    """The address of that many blocks of any bytes, at any alignment. They replace earlier ones."""
    machine.regions = {base: r for base, r in machine.regions.items() if r.name != DATA}
    machine.values = {at: word for at, word in machine.values.items() if at[0] != DATA}
    return machine.add(Region(DATA, 128 * count, alignment=1))


def enter_blocks(machine: Machine, name: str, data: Word, count: Word) -> list[Word]:
    """Call name(state, data, count), and return the state's words."""
    machine.enter(name, [machine.add(Region(STATE, 64, 8, writable=True)), data, count])
    return machine.contents(STATE, 8)


def enter_lanes(machine: Machine, name: str, state: Sequence[Word], block: Sequence[Word]) -> None:
    """Call name(state, block). Both go by word, then by lane."""
    lanes, addresses = len(state) // 8, []
    for region, words in (STATE, state), (DATA, block):
        addresses.append(machine.add(Region(region, 8 * len(words), 8 * lanes, writable=True)))
        machine.values |= {(region, 8 * i): word for i, word in enumerate(words)}
    machine.enter(name, addresses)


def message(machine: Machine, count: int) -> Blocks:
    """The data's first blocks."""
    words = [big_endian(word) for word in machine.contents(DATA, 16 * count)]
    return [words[16 * i : 16 * i + 16] for i in range(count)]


class Hash:
    """What FIPS 180-4 makes of a state and some blocks."""

    def __init__(self, state: Sequence[Word], blocks: Blocks) -> None:
        self.words = list(state)
        self._rounds: list[tuple[Word, Word]] = []
        for block in blocks:
            self.words = compress(self.words, block, self._rounds)

    def require(self, machine: Machine, actual: Sequence[Word], where: str = "") -> None:
        if list(actual) != self.words:
            place, what = self._place(machine, actual), self._first_difference(actual)
            raise Unproved(f"by {place}: {what}{where} is not shown to be FIPS 180-4's")

    def _place(self, machine: Machine, actual: Sequence[Word]) -> str:
        """Where the code first made a sum that it should not have used, other than an address."""
        right = set(ancestors(self.words))
        sums = (x for x in ancestors(actual) if isinstance(x, Sum) and x not in right)
        wrong = (x for x in sums if base_and_offset(x)[0] not in machine.regions)
        return machine.place(
            next((machine.origins[x] for x in wrong if x in machine.origins), None)
        )

    def _first_difference(self, actual: Sequence[Word]) -> str:
        """A round's results are operands of the next round, but a block's last has no next."""
        used = set(ancestors(actual))
        for index, results in enumerate(self._rounds):
            block, t = divmod(index, 80)
            if t < 79 and not used.issuperset(results):
                return f"round {t} of block {block}"
        index = next(i for i, word in enumerate(actual) if word is not self.words[i])
        return f"word {index} of the state"
