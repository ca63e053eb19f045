"""A second opinion from Valgrind, which shares no code with the tracker."""

import shutil
import subprocess
from pathlib import Path

from .builds import CSRC, HERE, NATIVE, SOURCES

FOUND_ERRORS = 42


def check_with_valgrind(directory: Path) -> tuple[str, list[str]]:
    """A summary, and the failures."""
    if not shutil.which("valgrind"):
        return "Valgrind", ["valgrind is not installed"]
    sources = [path for path in SOURCES if path != CSRC / "backends/x86_64.c"]
    program = NATIVE.link(directory / "memcheck", HERE / "memcheck.c", HERE / "planted.c", *sources)

    def run(*arguments: str) -> subprocess.CompletedProcess[str]:
        command = ["valgrind", "--quiet", f"--error-exitcode={FOUND_ERRORS}", str(program)]
        return subprocess.run([*command, *arguments], capture_output=True, text=True, check=False)

    listing = run()
    backends = dict(line.split() for line in listing.stdout.splitlines())
    usable = [name for name, state in backends.items() if state == "usable"]
    failures = [] if usable else [f"no backend runs: {listing.stderr}"]
    for leak in ("branch", "index"):
        if run(leak).returncode != FOUND_ERRORS:
            failures.append(f"the planted {leak} was not caught")
    for name in usable:
        if (result := run(name)).returncode:
            failures.append(f"{name}: exit status {result.returncode}\n{result.stderr}")
    beyond = ", ".join(name for name in backends if name not in usable) or "none"
    return f"Valgrind, {NATIVE}: {', '.join(usable)} (beyond it here: {beyond})", failures
