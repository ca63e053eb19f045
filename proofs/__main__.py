"""Prove every assembly routine in the given wheels or extension modules."""

from __future__ import annotations

import argparse
import re
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

from proofs import fingerprint, inventory, record
from proofs.attempt import attempt
from proofs.logic.goal import Unproved
from proofs.model.binary import Binary
from proofs.specs.calls import Routine
from proofs.specs.routines import SPECIFICATIONS, UNPROVED

_CPU_SECONDS_PER_ROUTINE = 600


@dataclass(frozen=True)
class _Proof:
    path: Path
    name: str
    fingerprint: fingerprint.Fingerprint
    goals: int
    seconds: float


def _prove(checker: Path, path: Path, name: str) -> _Proof:
    start, routine = time.perf_counter(), Routine(Binary(path), name)
    if name not in routine.binary.functions:
        raise Unproved(f"{name}: it has a specification, but is not in {path.name}")
    goals = attempt(checker, routine, _CPU_SECONDS_PER_ROUTINE)
    digest = fingerprint.of_proof(routine.binary, name, routine.image_reads)
    return _Proof(path, name, digest, goals, time.perf_counter() - start)


def _prove_all(checker: Path, jobs: Sequence[tuple[Path, str]]) -> list[_Proof]:
    """Show progress, and exit unless everything is proved."""
    proofs = []
    with ProcessPoolExecutor() as pool:
        futures = [pool.submit(_prove, checker, *job) for job in jobs]
        for done, future in enumerate(as_completed(futures), 1):
            try:
                proofs.append(proof := future.result())
                message = f"proved {proof.name}: {proof.goals} goals, {proof.seconds:.1f} s"
            except Unproved as error:
                message = f"UNPROVED {error}"
            print(f"[{done}/{len(jobs)}] {message}", flush=True)
    if len(proofs) < len(jobs):
        sys.exit(f"{len(jobs) - len(proofs)} of {len(jobs)} routines are unproved")
    return proofs


def _take_inventory(binary: Binary, proofs: Sequence[_Proof]) -> list[str]:
    """Print what was not proved, and return the faults."""
    defined = inventory.defined_functions(binary.architecture)
    print(f"{binary.architecture}: {len(proofs)} routines proved")
    for name, reason in inventory.reasons(defined, UNPROVED).items():
        print(f"  not proved: {name}: {reason}")
    return inventory.faults(defined, [proof.name for proof in proofs], UNPROVED)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m proofs", description=__doc__)
    parser.add_argument("binaries", nargs="+", type=Path)
    parser.add_argument("--checker", type=Path, required=True, help="from checker/build.sh")
    parser.add_argument("--record", type=Path, default=record.RECORD)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--only", default="", help="a pattern for the routines' names")
    mode.add_argument("--write-record", action="store_true", help="once everything is proved")
    return parser


def main() -> None:
    options = _parser().parse_args()
    binaries = {path: Binary(path) for path in options.binaries}
    jobs = [
        (path, name)
        for path, binary in binaries.items()
        for name in SPECIFICATIONS[binary.architecture]
        if re.search(options.only, name)
    ]
    if not jobs:
        sys.exit(f"No routine's name matches {options.only}")
    proofs = _prove_all(options.checker, jobs)
    if options.only:
        print("Not checked, because of --only: the inventory and the record")
        return

    recorded = record.read(options.record) if options.record.exists() else {}
    faults = []
    for path, binary in binaries.items():
        own = [proof for proof in proofs if proof.path == path]
        faults += _take_inventory(binary, own)
        proved = {proof.name: proof.fingerprint for proof in own}
        if options.write_record:
            recorded[binary.architecture] = proved
        elif stale := record.differences(recorded.get(binary.architecture, {}), proved):
            faults.append(f"{options.record.name} is out of date for {', '.join(stale)}")
            faults.append(record.ADVICE)
    for architecture in sorted({*SPECIFICATIONS} - {b.architecture for b in binaries.values()}):
        names = ", ".join(SPECIFICATIONS[architecture])
        print(f"{architecture}: no binary was given, so these were not proved here: {names}")
    if faults:
        sys.exit("\n".join(faults))
    if options.write_record:
        record.write(options.record, recorded)
        print(f"Wrote {options.record.name}")


if __name__ == "__main__":
    main()
