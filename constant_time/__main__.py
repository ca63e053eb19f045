"""Checks each compiler's build of the core, and the given wheels or extensions."""

import argparse
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

from .builds import BUILDS, HOST, MACHINES, Build, build_tracker
from .machine import Machine
from .memcheck import check_with_valgrind
from .operations import (
    SETUPS,
    Secret,
    check_setup,
    follow,
    require_every_backend,
    require_whole_api,
)
from .rules import ADDRESS, BRANCH, LATENCY, MASK, CheckFailed, Rule

# What the report on each planted function must say.
PLANTED = {"branch": BRANCH, "distant_branch": BRANCH, "index": ADDRESS, "division": LATENCY}
PLANTED_IN_X86 = {"upper_bits": BRANCH, "mask": MASK, "gather": "no rule for `vpgather"}


def require_report(machine: Machine, name: str, expected: str) -> list[str]:
    try:
        follow(machine, f"planted_{name}", [Secret(64)])
        report = "nothing"
    except CheckFailed as error:
        report = str(error)
    if report.startswith(f"planted_{name}+") and expected in report:
        return []
    return [f"planted_{name} was not caught; the check reported {report}"]


def check_planted(machine: Machine) -> list[str]:
    follow(machine, "planted_nothing", [Secret(64)])
    sound = machine.architecture

    def with_short_stores(code: bytes, address: int) -> Rule:
        rule = sound.decode(code, address)
        flows = [replace(f, store=replace(f.store, size=f.store.size // 2)) for f in rule.flows]
        return replace(rule, flows=flows)

    machine.architecture = replace(sound, decode=with_short_stores)
    failures = require_report(machine, "wrong_rule", "its rule does not name")
    machine.architecture = sound
    planted = PLANTED | (PLANTED_IN_X86 if machine.image.machine == "x86_64" else {})
    for leak, expected in planted.items():
        failures += require_report(machine, leak, expected)
    return failures


def check(subject: Build | Path, directory: Path, tracker: Path) -> tuple[str, list[str]]:
    """A summary, and the failures."""
    machine = Machine(subject if isinstance(subject, Path) else subject.library(directory), tracker)
    failures = check_planted(machine) if isinstance(subject, Build) else []
    require_every_backend(machine)
    setups = SETUPS[machine.image.machine]
    for setup in setups:
        failures += [f"{setup.backend} ({setup.cpu}), {f}" for f in check_setup(machine, setup)]
    backends = len({setup.backend for setup in setups})
    return f"{subject}: {backends} backends, {machine.tracker.steps:,} instructions", failures


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m constant_time", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="wheels or extensions")
    parser.add_argument("--only", metavar="TEXT", help="only what has this in its name")
    options = parser.parse_args()
    wanted = options.only or ""

    require_whole_api()
    passed = True
    with tempfile.TemporaryDirectory() as name, ProcessPoolExecutor() as pool:
        directory = Path(name)
        tracker = build_tracker(directory)
        subjects = [subject for subject in [*options.files, *BUILDS] if wanted in str(subject)]
        jobs = [pool.submit(check, subject, directory, tracker) for subject in subjects]
        if wanted in "Valgrind":
            jobs.append(pool.submit(check_with_valgrind, directory))
        if not jobs:
            parser.error(f"nothing has {wanted!r} in its name")
        print("Following secrets through emulated machine code")
        for job in jobs:
            summary, failures = job.result()
            print("FAILED" if failures else "ok    ", summary, flush=True)
            for failure in failures:
                print("   ", failure)
            passed &= not failures
    for machine in SETUPS.keys() - MACHINES:
        print(f"Not built on this {HOST} host, so not checked: {machine}")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
