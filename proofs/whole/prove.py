"""Proving one operation on one backend."""

from __future__ import annotations

from collections.abc import Iterator

from proofs.logic.goal import Goal
from proofs.model.binary import Binary
from proofs.whole.run import Run
from proofs.whole.theorems import THEOREMS


def goals(binary: Binary, backend: str, theorem: str) -> Iterator[Goal]:
    """Run it for each alignment of the stack that the code can tell apart, or raise Unproved."""
    offset, period = 0, 16
    while offset < period:
        run = Run(binary, backend, offset)
        THEOREMS[theorem](run)
        yield from run.elements.goals
        offset, period = offset + 16, max(period, *run.process.alignments)
