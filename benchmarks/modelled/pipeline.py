"""Model instructions' cycles with llvm-mca."""

import os
import re
import subprocess

MCA = os.environ.get("LLVM_MCA", "llvm-mca-19")


def total_cycles(source, triple, cpu, *options):
    command = [MCA, f"-mtriple={triple}", f"-mcpu={cpu}", *options, "-all-views=0", "-summary-view"]
    summary = subprocess.check_output(command, input=source, text=True)
    return int(re.search(r"Total Cycles: +(\d+)", summary)[1])


def neoverse_cycles(instructions, core, store_dependencies):
    source = "\n".join(["start:", *instructions, ""])
    if core == "n1":
        # LLVM 19 holds N1's multiplier three cycles for a high product; the core takes four.
        source = re.sub(r"^[us]mulh.*", r"\g<0>\nmul wzr, wzr, wzr", source, flags=re.MULTILINE)
    options = "-mattr=+sha3", f"-noalias={not store_dependencies}", "-iterations=1"
    return total_cycles(source, "aarch64", f"neoverse-{core}", *options)
