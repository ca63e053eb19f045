"""Describe the extension module curve25519fast._native to cffi."""

import re
import sys
from pathlib import Path

from cffi import FFI

CSRC = Path("csrc")

all_files = {str(path) for path in CSRC.rglob("*") if path.is_file()}
# Each assembly file guards itself, so the list is the same on every architecture.
sources = {name for name in all_files if name.endswith((".c", ".S"))}
header = (CSRC / "curve25519fast.h").read_text(encoding="utf-8")

ffi = FFI()
ffi.cdef(re.sub(r"^#.*", "", header, flags=re.MULTILINE))
ffi.set_source(
    "curve25519fast._native",
    '#include "gil.h"',
    sources=sorted(sources),
    depends=sorted(all_files - sources),
    include_dirs=[str(CSRC)],
    # Some Pythons ask for link-time optimisation, which removes functions that the tests call.
    extra_compile_args=["-O2", "-fno-lto", "-fvisibility=hidden"],
    # Apple's linker has no -z, and its stacks are never executable.
    extra_link_args=[] if sys.platform == "darwin" else ["-Wl,-z,noexecstack"],
)
