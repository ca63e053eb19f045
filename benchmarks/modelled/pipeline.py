"""Model instructions' cycles with llvm-mca 22."""

import os
import re
import subprocess
from functools import cache
from pathlib import Path

LLVM = Path(os.environ.get("LLVM_BIN", Path(__file__).resolve().parents[2] / ".venv/llvm/bin"))
MCA, OBJDUMP = LLVM / "llvm-mca", LLVM / "llvm-objdump"

# Instructions a cycle: from the decoders, and in a loop that the cache of decoded ones holds.
DISPATCH = {"n1": (4, 4), "v1": (6, 8), "v2": (6, 8)}


@cache
def require_version():
    version = subprocess.check_output([MCA, "--version"], text=True)
    if "version 22." not in version:
        raise SystemExit(f"{MCA} is not version 22. `make model-arm` installs that.")


def total_cycles(regions, triple, cpu, *options):
    """The cycles of each region of assembly, modelled by itself."""
    require_version()
    source = "".join(f"# LLVM-MCA-BEGIN\n{text}\n# LLVM-MCA-END\n" for text in regions)
    command = [MCA, f"-mtriple={triple}", f"-mcpu={cpu}", *options, "-all-views=0", "-summary-view"]
    summary = subprocess.check_output(command, input=f"start:\n{source}", text=True)
    cycles = [*map(int, re.findall(r"Total Cycles: +(\d+)", summary))]
    assert len(cycles) == len(regions)
    return cycles


def neoverse_cycles(regions, core, dispatch, store_dependencies):
    if core == "n1":
        # LLVM holds N1's multiplier three cycles for a high product; the core takes four.
        high_product = re.compile(r"^[us]mulh.*", re.MULTILINE)
        regions = [high_product.sub(r"\g<0>\nmul wzr, wzr, wzr", text) for text in regions]
    options = f"-dispatch={dispatch}", f"-noalias={not store_dependencies}", "-iterations=1"
    return total_cycles(regions, "aarch64", f"neoverse-{core}", "-mattr=+sha3", *options)
