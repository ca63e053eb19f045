"""Proving one routine: lift it, search for certificates, and have the checker judge them."""

from __future__ import annotations

import subprocess
from collections.abc import Iterable
from pathlib import Path

from proofs import catalogue
from proofs.logic.goal import Goal, Unproved
from proofs.search.certificate import certificate, field_arithmetic
from proofs.search.signed import signed_arithmetic
from proofs.specs.calls import Routine


def accepts(checker: Path, statement: str, proof: str) -> bool:
    """Whether the extracted checker accepts a proof of a goal's text. It recurses deeply."""
    program = checker.resolve(strict=True)  # the shell's failure would look like a rejection
    command = ["sh", "-c", 'ulimit -s "$(ulimit -H -s)"; exec "$0"', str(program)]
    run = subprocess.run(command, input=f"{statement}\n{proof}\n", capture_output=True, text=True)
    return run.returncode == 0 and run.stdout == "valid\n"


def prove_goals(checker: Path, goals: Iterable[Goal]) -> int:
    """Return the number of different goals, all proved, or raise Unproved."""
    proved: set[str] = set()
    for goal in goals:
        # The search is not trusted, and could edit the goal's polynomials. It cannot edit this.
        statement = goal.text()
        if statement not in proved:
            strategy = signed_arithmetic if goal.hints.signed else field_arithmetic
            if not accepts(checker, statement, certificate(goal, strategy)):
                raise Unproved(f"the checker rejects the proof that {goal.claims[0].description}")
            proved.add(statement)
    return len(proved)


def prove_routine(checker: Path, routine: Routine) -> int:
    """As prove_goals, for a routine's specification. The message of Unproved names the routine."""
    specification = catalogue.everything(routine.binary)[routine.name]
    try:
        return prove_goals(checker, specification(routine))
    except Unproved as error:
        raise Unproved(f"{routine.name}: {error}") from None
