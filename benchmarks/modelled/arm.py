"""Print modelled Arm cycles for whole operations, ours beside AWS-LC's.

qemu lists the instructions that an operation executes and llvm-mca schedules them. The model
has no caches and no branch misses, so it ranks designs and measures nothing.

Needs cargo, make, aarch64-linux-gnu-gcc, qemu-aarch64, and LLVM 19's llvm-mca and
llvm-objdump (set LLVM_MCA and LLVM_OBJDUMP if their names do not end in -19).
"""

import argparse
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from statistics import mean

from pipeline import MCA, neoverse_cycles
from tracing import EMULATED_CPUS, HERE, TARGET, Driver

OPERATIONS = {
    "exchange": "`exchange`",
    "x25519-keygen": "X25519 key generation",
    "ed25519-keygen": "Ed25519 key generation",
    "sign": "signing 32 bytes",
    "verify": "verifying, new key",
    "verify-reused": "verifying, reused key",
}
AWS_LC_VARIANTS = ["aws-lc", "aws-lc-alt"]


def parse_arguments():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("-o", "--operations", nargs="+", choices=OPERATIONS, default=list(OPERATIONS))
    add("-c", "--cores", nargs="+", choices=EMULATED_CPUS, default=list(EMULATED_CPUS))
    add("--backend", default="ours", help="use this backend instead of each core's choice")
    add("--signatures", type=int, default=1, help="average verifying over this many (default 1)")
    add(
        "--store-dependencies",
        action="store_true",
        help="make every load wait for earlier stores, in both libraries (pessimistic)",
    )
    arguments = parser.parse_args()
    if arguments.signatures < 1:
        parser.error("--signatures must be at least 1")
    return arguments


def cache_directory():
    """Return a home for AWS-LC's figures that changes with what they depend on."""
    inputs = ["../aws-lc/Cargo.toml", "Makefile", "driver.c", "pipeline.py", "tracing.py"]
    digest = hashlib.sha256(MCA.encode())
    for name in inputs:
        digest.update((HERE / name).read_bytes())
    directory = TARGET / "figures" / digest.hexdigest()[:16]
    directory.mkdir(parents=True, exist_ok=True)
    return directory


class Figures:
    """Modelled cycles, computed in the background and only once."""

    def __init__(self, pool, signatures, store_dependencies):
        self._pool = pool
        self._signatures = signatures
        self._store_dependencies = store_dependencies
        self._driver = Driver(signatures)
        self._cache = cache_directory()
        self._started = {}

    def start(self, library, operation, core):
        if library in AWS_LC_VARIANTS and operation == "verify-reused":
            operation = "verify"  # AWS-LC keeps nothing between verifications
        key = library, operation, core
        if key not in self._started:
            # The other operations execute the same instructions for every input.
            cases = self._signatures if operation.startswith("verify") else 1
            run = self._model_or_recall if library in AWS_LC_VARIANTS else self._model
            self._started[key] = [self._pool.submit(run, *key, case) for case in range(cases)]
        return self._started[key]

    def get(self, library, operation, core):
        """Return the mean cycles and the name of the code that ran."""
        futures = self.start(library, operation, core)
        cycles, names = zip(*(future.result() for future in futures), strict=True)
        return mean(cycles), names[0]

    def _model(self, library, operation, core, case):
        name, instructions = self._driver.trace(library, operation, core, case)
        return neoverse_cycles(instructions, core, self._store_dependencies), name

    def _model_or_recall(self, *job):
        path = self._cache / ".".join(map(str, [*job, self._store_dependencies, "json"]))
        if not path.exists():
            path.write_text(json.dumps(self._model(*job)))
        return json.loads(path.read_text())


def print_table(figures, arguments):
    rows = list(product(arguments.cores, arguments.operations))
    for (core, operation), library in product(rows, [arguments.backend, *AWS_LC_VARIANTS]):
        figures.start(library, operation, core)

    loads = "wait for" if arguments.store_dependencies else "ignore"
    print(f"Modelled by llvm-mca, not measured. Thousands of cycles; loads {loads} stores.\n")
    print("| Core | Operation | Backend | Ours | AWS-LC | Its variant | AWS-LC over ours |")
    print("|---|---|---|--:|--:|---|--:|")
    for core, operation in rows:
        ours, backend = figures.get(arguments.backend, operation, core)
        theirs, variant = min(figures.get(name, operation, core) for name in AWS_LC_VARIANTS)
        print(
            f"| {core.upper()} | {OPERATIONS[operation]} | `{backend}` | {ours / 1000:.1f} "
            f"| {theirs / 1000:.1f} | `{variant}` | {theirs / ours:.2f}x |",
            flush=True,
        )


def main():
    arguments = parse_arguments()
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        print_table(Figures(pool, arguments.signatures, arguments.store_dependencies), arguments)
    except (subprocess.CalledProcessError, FileNotFoundError) as error:
        sys.exit(str(error))
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main()
