"""Prove the assembly, the tables and the whole operations in wheels or extension modules."""

from __future__ import annotations

import argparse
import re
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from proofs import catalogue, fingerprint, inventory, record
from proofs.attempt import attempt
from proofs.logic.goal import Unproved
from proofs.model.binary import Binary
from proofs.specs.calls import Routine
from proofs.specs.routines import SPECIFICATIONS

_CPU_SECONDS_PER_ROUTINE = 600
_load = cache(Binary)


@dataclass(frozen=True)
class _Proof:
    path: Path
    name: str
    fingerprint: fingerprint.Fingerprint | None  # compiled code has none
    goals: int
    seconds: float


def _prove(checker: Path, path: Path, name: str) -> _Proof:
    start, routine = time.perf_counter(), Routine(_load(path), name)
    binary, is_recorded = routine.binary, name in catalogue.recorded(routine.binary.architecture)
    if is_recorded and name not in binary.functions | binary.objects:
        raise Unproved(f"{name}: it has a specification, but is not in {path.name}")
    goals = attempt(checker, routine, _CPU_SECONDS_PER_ROUTINE)
    digest = fingerprint.of_proof(binary, name, routine.image_reads) if is_recorded else None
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
        sys.exit(f"{len(jobs) - len(proofs)} of {len(jobs)} are unproved")
    return proofs


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m proofs", description=__doc__)
    parser.add_argument("binaries", nargs="+", type=Path)
    parser.add_argument("--checker", type=Path, required=True, help="from checker/build.sh")
    parser.add_argument("--record", type=Path, default=record.RECORD)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--only", default="", help="a pattern for the proofs' names")
    mode.add_argument("--write-record", action="store_true", help="once everything is proved")
    return parser


def main() -> None:
    options = _parser().parse_args()
    binaries = {path: Binary(path) for path in options.binaries}
    jobs = [
        (path, name)
        for path, binary in binaries.items()
        for name in catalogue.everything(binary)
        if re.search(options.only, name)
    ]
    if not jobs:
        sys.exit(f"No proof's name matches {options.only}")
    proofs = _prove_all(options.checker, jobs)
    if options.only:
        print("Not checked, because of --only: the inventory and the record")
        return

    recorded = record.read(options.record) if options.record.exists() else {}
    faults = []
    for path, binary in binaries.items():
        own = [proof for proof in proofs if proof.path == path]
        proved = {proof.name: proof.fingerprint for proof in own if proof.fingerprint}
        print(f"{binary.architecture}: {len(own)} proofs, of which {len(proved)} are recorded")
        faults += inventory.faults(inventory.defined_functions(binary.architecture), proved)
        if options.write_record:
            recorded[binary.architecture] = proved
        elif stale := record.differences(recorded.get(binary.architecture, {}), proved):
            faults.append(f"{options.record.name} is out of date for {', '.join(stale)}")
            faults.append(record.ADVICE)
    for architecture in sorted({*SPECIFICATIONS} - {b.architecture for b in binaries.values()}):
        print(f"{architecture}: no binary was given, so nothing was proved here")
    if faults:
        sys.exit("\n".join(faults))
    if options.write_record:
        record.write(options.record, recorded)
        print(f"Wrote {options.record.name}")


if __name__ == "__main__":
    main()
