"""Every function in csrc/asm/ is proved, unless it only wipes."""

from __future__ import annotations

import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import object_files

CSRC = Path(__file__).resolve().parent.parent / "csrc"

_WIPE = re.compile(r"c25519_[a-z0-9]+(_64)?_wipe\w*")


def defined_functions(architecture: str, csrc: Path = CSRC) -> list[str]:
    """Assemble csrc/asm/, and name every symbol in its code. Local ones may repeat."""
    with tempfile.NamedTemporaryFile(suffix=".o") as output:
        command = [f"{architecture}-linux-gnu-gcc", "-r", "-nostdlib", f"-I{csrc}"]
        sources = sorted(csrc.glob("asm/**/*.S"))
        subprocess.run([*command, "-o", output.name, *sources], check=True)
        symbols = object_files.read(output.name).symbols
    return sorted(symbol.name for symbol in symbols if symbol.section and symbol.section.is_code)


def faults(defined: Iterable[str], proved: Iterable[str]) -> list[str]:
    """A wipe computes nothing. The whole operations run it, which shows where it writes."""
    missing = Counter(defined) - Counter({*proved})
    return [f"{name} is not proved" for name in missing if not _WIPE.fullmatch(name)]
