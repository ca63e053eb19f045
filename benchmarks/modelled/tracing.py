"""Build the AArch64 driver and list the instructions that one operation executes."""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
TARGET = HERE.parent / "aws-lc" / "target" / "modelled"  # left out of git and the sdist
DRIVER = TARGET / "driver"
OBJDUMP = os.environ.get("LLVM_OBJDUMP", "llvm-objdump-19")

# qemu 7.2 has no V1 or V2, so "max" takes their identities. SVE is off because the C
# library would use it for copies, at a vector length that neither core has.
EMULATED_CPUS = {
    "n1": "neoverse-n1",
    "v1": "max,sve=off,midr=0x411fd401",
    "v2": "max,sve=off,midr=0x410fd4f0",
}


def find_aws_lc():
    manifest = HERE.parent / "aws-lc" / "Cargo.toml"
    metadata = subprocess.check_output(
        ["cargo", "metadata", "--quiet", "--format-version=1", f"--manifest-path={manifest}"]
    )
    crate = next(p for p in json.loads(metadata)["packages"] if p["name"] == "aws-lc-sys")
    return Path(crate["manifest_path"]).parent / "aws-lc"


def disassemble():
    """Map each address to its instruction, in a form that llvm-mca reads."""
    listing = subprocess.check_output([OBJDUMP, "-d", "--no-show-raw-insn", DRIVER], text=True)
    instructions = {}
    for address, text in re.findall(r"^ *([0-9a-f]+): +\t(.*)$", listing, re.MULTILINE):
        # A trace already holds the callee, and llvm-mca would add 100 cycles for the call.
        if re.match(r"(bl|blr|ret)\b", text):
            text = "b start"
        instructions[int(address, 16)] = re.sub(r"0x\w+ <.*>", "start", text.split("//")[0])
    return instructions


def singlestep_option():
    usage = subprocess.run(["qemu-aarch64", "-h"], capture_output=True, text=True).stdout
    return "-one-insn-per-tb" if "-one-insn-per-tb" in usage else "-singlestep"


class Driver:
    """A fresh build of driver.c, with that many cases prepared."""

    def __init__(self, cases):
        variables = [f"AWS_LC={find_aws_lc()}", f"TARGET={os.path.relpath(TARGET, HERE)}"]
        subprocess.check_call(["make", "--silent", f"-j{os.cpu_count()}", *variables], cwd=HERE)
        self._instructions = disassemble()
        self._singlestep = singlestep_option()
        self._cases = [
            subprocess.check_output(["qemu-aarch64", DRIVER, "prepare", str(number)])
            for number in range(cases)
        ]

    def trace(self, library, operation, core, case):
        """Return the name of the code that ran, and its instructions in order."""
        with tempfile.NamedTemporaryFile("r") as log:
            emulator = ["qemu-aarch64", "-cpu", EMULATED_CPUS[core], self._singlestep]
            name = subprocess.check_output(
                [*emulator, "-d", "exec,nochain", "-D", log.name, DRIVER, library, operation],
                input=self._cases[case],
            )
            between = log.read().split("trace_begin\n")[-1].split("trace_end\n")[0]
        addresses = re.findall(r"\[\w+/(\w+)/", between)
        return name.decode().strip(), [self._instructions[int(a, 16)] for a in addresses]
