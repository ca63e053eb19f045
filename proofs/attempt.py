"""Proving one routine within a time limit, so that every failure ends as a message."""

from __future__ import annotations

import signal
from pathlib import Path

from proofs.logic.goal import Unproved
from proofs.prove import prove_routine
from proofs.specs.calls import Routine


class GaveUp(Unproved):
    """The search ran out of time or crashed, so it has no place to blame."""


class _OutOfTime(BaseException):
    """Not an Exception, so that nothing in the search catches it."""


def _interrupt(*_: object) -> None:
    raise _OutOfTime


def attempt(checker: Path, routine: Routine, cpu_seconds: float) -> int:
    """As prove_routine. It uses a signal, so it must run in the main thread."""
    previous = signal.signal(signal.SIGPROF, _interrupt)
    try:
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        return prove_routine(checker, routine)
    except _OutOfTime:
        raise GaveUp(f"{routine.name}: no proof found in {cpu_seconds:g} CPU-seconds") from None
    except (Unproved, OSError):
        raise
    except Exception as error:
        raise GaveUp(f"{routine.name}: the prover stopped on {error!r:.200}") from error
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, previous)
