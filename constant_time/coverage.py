"""Finds code that was never traced, about which the check would say nothing."""

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from .machine import Machine

# Routines that only verification and the building of its tables call.
PUBLIC_ROUTINES = re.compile(
    r"\w+_(vartime|fe_square_pair|point_add|point_add_before_doubling|point_to_cached)"
    r"|\w+_scalar_is_reduced|\w+_lanes_(fe_mul|fe_square|point_double)|\w*neon_quads_\w+"
)
# A function whose name ends in _in_lanes, a block that runs only if lanes pay, or a line that calls
# such a function.
LANE_BLOCK = re.compile(
    r"(?ms)^( *)\w[^\n]*(?:_in_lanes|LANES_PAY)\([^;{]*\{$.*?^\1\}|^[^\n]*_in_lanes\("
)


def instructions(machine: Machine, extent: range) -> list[int]:
    code = bytes(machine.image.contents[extent.start : extent.stop])
    return [extent.start + offset for offset in machine.architecture.offsets(code)]


def untraced_assembly(machine: Machine, routines: Iterable[str]) -> list[str]:
    """Each routine must be traced whole, unless it is public and was never entered."""
    failures = []
    for name in routines:
        extent = machine.image.symbols[name]
        if PUBLIC_ROUTINES.fullmatch(name) and not machine.visited[extent.start]:
            continue
        if missed := [a for a in instructions(machine, extent) if not machine.visited[a]]:
            first = machine.image.describe(missed[0])
            failures.append(f"{first}: never traced, the first of {len(missed)} instructions")
    return failures


def is_for_hashing_in_lanes(file: str, line: int) -> bool:
    if not file.endswith("/sha512.c"):
        return False
    text = Path(file).read_text()
    return any(
        text.count("\n", 0, block.start()) < line <= text.count("\n", 0, block.end()) + 1
        for block in LANE_BLOCK.finditer(text)
    )


def untraced_lines(machine: Machine, library: Path, *, hashes_in_lanes: bool) -> list[str]:
    """In the functions that were entered, each line of C that has code must have had some traced.

    No more can be asked of every compiler: they make versions of loops that no call can reach.
    """
    addresses = [
        address
        for _, extent in machine.image.functions
        if machine.visited[extent.start]
        for address in instructions(machine, extent)
    ]
    command = [f"{machine.image.machine}-linux-gnu-addr2line", "-e", str(library)]
    places = subprocess.check_output(command, input="\n".join(map(hex, addresses)), text=True)
    is_traced: dict[tuple[str, int], bool] = {}
    for address, place in zip(addresses, places.splitlines(), strict=True):
        if found := re.match(r"(.*\.(?:c|h|inc)):([1-9]\d*)", place):
            line = found[1], int(found[2])
            is_traced[line] = is_traced.get(line, False) or bool(machine.visited[address])
    return [
        f"{file}:{number}: never traced"
        for (file, number), traced in sorted(is_traced.items())
        if not traced and (hashes_in_lanes or not is_for_hashing_in_lanes(file, number))
    ]
