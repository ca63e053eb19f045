"""Prove every assembly routine in the given wheels or extension modules."""

from __future__ import annotations

import argparse
import re
import sys
import time
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from proofs.logic.goal import Unproved
from proofs.model.binary import Binary
from proofs.prove import prove_routine
from proofs.specs.calls import Routine
from proofs.specs.routines import SPECIFICATIONS


def _prove(checker: Path, path: Path, name: str) -> tuple[bool, str]:
    start = time.perf_counter()
    try:
        goals = prove_routine(checker, Routine(Binary(path), name))
    except Unproved as error:
        return False, f"UNPROVED {error}"
    return True, f"proved {name}: {goals} goals, {time.perf_counter() - start:.1f} s"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m proofs", description=__doc__)
    parser.add_argument("binaries", nargs="+", type=Path)
    parser.add_argument("--checker", type=Path, required=True, help="from checker/build.sh")
    parser.add_argument("--only", default="", help="a pattern for the routines' names")
    options = parser.parse_args()

    jobs = [
        (path, name)
        for path in options.binaries
        for name in SPECIFICATIONS[Binary(path).architecture]
        if re.search(options.only, name)
    ]
    failures = 0
    with ProcessPoolExecutor() as pool:
        futures = [pool.submit(_prove, options.checker, *job) for job in jobs]
        for done, future in enumerate(as_completed(futures), 1):
            proved, message = future.result()
            failures += not proved
            print(f"[{done}/{len(jobs)}] {message}", flush=True)
    sys.exit(f"{failures} routines are unproved" if failures else 0)


if __name__ == "__main__":
    main()
