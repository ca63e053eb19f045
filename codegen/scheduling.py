"""Order straight-line code.

A core picks among only its next few dozen instructions. Within one field product those may be
nearly all multiplications, and in a carry each waits for the last, so pipes stand idle. This runs
the code on an imagined core that looks further ahead, and writes it in the order that it ran.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count

from codegen.values import RegisterFile, Value, work_for


@dataclass(frozen=True)
class Core:
    look_ahead: int
    issue_width: int
    # How many instructions each kind of pipe takes in a cycle. These are served first.
    scarce_pipes: Mapping[str, int]
    # Work on these registers has a view of its own, and so runs beside the rest.
    second_unit: RegisterFile | None = None


def _pipe(value: Value) -> str:
    return value.instruction.pipe if value.instruction else "store"


def _dependencies(work: list[Value]) -> dict[Value, list[Value]]:
    readers = defaultdict(list)
    for value in work:
        for operand in value.inputs:
            readers[operand].append(value)
    return {
        value: [
            *(operand for operand in value.inputs if operand.inputs),
            *(written for operand in value.inputs for written in operand.after),
            *(reader for old in value.overwrites for reader in readers[old] if reader is not value),
        ]
        for value in work
    }


def _in_view(waiting: list[Value], core: Core) -> list[Value]:
    if not core.second_unit:
        return waiting[: core.look_ahead]
    first = [value for value in waiting if value.file is not core.second_unit]
    second = [value for value in waiting if value.file is core.second_unit]
    return first[: core.look_ahead] + second[: core.look_ahead]


def schedule(work: list[Value], core: Core) -> list[Value]:
    """*work* is in order of priority. Instructions without inputs come just before their use."""
    waiting = [value for value in work if value.inputs]
    after = _dependencies(waiting)
    order: dict[Value, None] = {}
    ready_at: dict[Value, int] = {}
    for cycle in count():
        ready = [
            value
            for value in _in_view(waiting, core)
            if all(ready_at.get(earlier, cycle + 1) <= cycle for earlier in after[value])
        ]
        if not ready and max(ready_at.values(), default=0) <= cycle:
            # A store that must wait for a distant reader fills the view.
            ready = [v for v in waiting if all(earlier in ready_at for earlier in after[v])][:1]
        issued: Counter[str] = Counter()
        for value in sorted(ready, key=lambda value: _pipe(value) not in core.scarce_pipes):
            pipe = _pipe(value)
            if issued.total() < core.issue_width and issued[pipe] != core.scarce_pipes.get(pipe):
                issued[pipe] += 1
                ready_at[value] = cycle + (value.instruction.latency if value.instruction else 1)
                order |= {x: None for x in value.inputs if not x.inputs and not x.is_given}
                order[value] = None
                waiting.remove(value)
        if not waiting:
            break
    return list(order)


def follow_closely(stores: list[Value], leaders: set[Value]) -> list[Value]:
    """The work for the stores, with all but the *leaders* moved up to just after their inputs.

    A product's columns lead. Each is then added to and carried while it is in a register, and the
    carry's long chain runs beside the later columns.
    """
    work = work_for(stores)
    rank: dict[Value, int] = {}
    for position, value in enumerate(work):
        earlier = [rank[operand] for operand in value.inputs if operand.inputs]
        rank[value] = max(earlier) if earlier and value not in leaders else position
    return sorted(work, key=rank.__getitem__)


def just_in_time(work: list[Value], can_wait: Callable[[Value], bool]) -> list[Value]:
    """The same work, with what can wait put off until just before its first use."""
    waiting, order = set(work), list[Value]()

    def take(value: Value) -> None:
        if value in waiting:
            waiting.remove(value)
            for operand in value.inputs:
                take(operand)
            order.append(value)

    for value in work:
        if value.is_store or not can_wait(value):
            take(value)
    return order
