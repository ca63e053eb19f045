"""Requires the check to catch each fault in planted.c."""

from dataclasses import replace
from pathlib import Path

from .coverage import untraced_assembly, untraced_lines
from .machine import Machine
from .modes import APPLE_DIT, APPLE_DIT_WITHOUT_SB, ARM_DIT, INTEL_MXCSR, Mode
from .operations import Secret, follow
from .rules import ADDRESS, BRANCH, LATENCY, MASK, CheckFailed, Rule

OUTSIDE_MODE = "meets a secret without"
# Each planted function, what the report on it must say, and the mode that the CPU asks for.
Fault = tuple[str, str, Mode | None]
EVERYWHERE: list[Fault] = [
    ("branch", BRANCH, None),
    ("distant_branch", BRANCH, None),
    ("index", ADDRESS, None),
    ("division", LATENCY, None),
]
FAULTS: dict[str, list[Fault]] = {
    "x86_64": [
        *EVERYWHERE,
        ("upper_bits", BRANCH, None),
        ("mask", MASK, None),
        ("gather", "no rule for `vpgather", None),
        ("pmuludq", OUTSIDE_MODE, INTEL_MXCSR),
        ("vpmuludq", OUTSIDE_MODE, INTEL_MXCSR),
        ("vpmadd52", OUTSIDE_MODE, INTEL_MXCSR),
        ("wrong_mxcsr", OUTSIDE_MODE, INTEL_MXCSR),
        ("no_first_fence", OUTSIDE_MODE, INTEL_MXCSR),
        ("no_last_fence", "no lfence before it", INTEL_MXCSR),
        ("no_restoring", "not restored", INTEL_MXCSR),
        ("no_restoring", "should not be made to run", None),
    ],
    "aarch64": [
        *EVERYWHERE,
        ("fmov", LATENCY, ARM_DIT),
        ("no_dit", OUTSIDE_MODE, ARM_DIT),
        ("no_barrier", OUTSIDE_MODE, APPLE_DIT),
        ("half_barrier", OUTSIDE_MODE, APPLE_DIT_WITHOUT_SB),
        ("half_barrier", "should not be made to run", ARM_DIT),
        ("late_wipe", OUTSIDE_MODE, ARM_DIT),
        ("no_restoring", "not restored", ARM_DIT),
    ],
}
# These are sound, but are run with rules that name only half of each store.
WRONG_RULES = {"x86_64": ["wrong_rule", "wrong_copy_rule"], "aarch64": ["wrong_rule"]}


def require_report(
    machine: Machine, name: str, expected: str, mode: Mode | None = None
) -> list[str]:
    try:
        follow(machine, f"planted_{name}", [Secret(64)], mode)
        report = "nothing"
    except CheckFailed as error:
        report = str(error)
    if report.startswith(f"planted_{name}+") and expected in report:
        return []
    return [f"planted_{name} was not caught; the check reported {report}"]


def check_wrong_rules(machine: Machine) -> list[str]:
    sound = machine.architecture

    def with_short_stores(code: bytes, address: int) -> Rule:
        rule = sound.decode(code, address)
        flows = [replace(f, store=replace(f.store, size=f.store.size // 2)) for f in rule.flows]
        return replace(rule, flows=flows)

    machine.architecture = replace(sound, decode=with_short_stores)
    failures = []
    for name in WRONG_RULES[machine.image.machine]:
        failures += require_report(machine, name, "its rule does not name")
    machine.architecture = sound
    return failures


def check_untraced_branch(machine: Machine, library: Path) -> list[str]:
    """A leak on a path that is not taken passes the tracker. Both kinds of coverage must fail."""
    machine.forget_visits()
    follow(machine, "planted_untraced_branch", [Secret(64), 64])
    reports = {
        "instructions": untraced_assembly(machine, ["planted_untraced_branch"]),
        "lines": untraced_lines(machine, library, hashes_in_lanes=False),
    }
    return [f"the planted untraced {kind} were not caught" for kind in reports if not reports[kind]]


def check_planted(machine: Machine, library: Path) -> list[str]:
    follow(machine, "planted_nothing", [Secret(64)])
    failures = check_wrong_rules(machine) + check_untraced_branch(machine, library)
    for fault in FAULTS[machine.image.machine]:
        failures += require_report(machine, *fault)
    return failures
