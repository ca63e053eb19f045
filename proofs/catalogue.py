"""All that is proved of a binary, by name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from proofs.hashing import routines as hashing
from proofs.logic.goal import Goal
from proofs.model.binary import Binary
from proofs.specs.calls import Routine, Specification
from proofs.specs.routines import SPECIFICATIONS
from proofs.whole import tables
from proofs.whole.process import backends
from proofs.whole.processors import stack_offsets
from proofs.whole.run import Run
from proofs.whole.theorems import THEOREMS


def _hashing(routine: Routine) -> Iterable[Goal]:
    hashing.prove(routine)
    return ()


def _table(routine: Routine) -> Iterable[Goal]:
    tables.check(routine.binary, routine.name)
    return ()


def _operation(theorem: str, backend: str, routine: Routine) -> Iterator[Goal]:
    for offset in stack_offsets(routine.binary):
        run = Run(routine.binary, backend, offset)
        THEOREMS[theorem](run)
        yield from run.elements.goals


def assembly(architecture: str) -> dict[str, Specification]:
    return SPECIFICATIONS[architecture] | dict.fromkeys(hashing.ASSEMBLY[architecture], _hashing)


def recorded(architecture: str) -> dict[str, Specification]:
    """What has the same bytes whatever builds it."""
    return assembly(architecture) | dict.fromkeys(tables.TABLES[architecture], _table)


def compiled(binary: Binary) -> dict[str, Specification]:
    """What goes through the compiler, and so is proved anew for each binary."""
    return dict.fromkeys(hashing.COMPILED, _hashing) | {
        f"{theorem} on {backend}": partial(_operation, theorem, backend)
        for backend in backends(binary)
        for theorem in THEOREMS
    }


def everything(binary: Binary) -> dict[str, Specification]:
    return recorded(binary.architecture) | compiled(binary)
