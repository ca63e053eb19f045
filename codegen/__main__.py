"""Write every generated file under csrc/."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from codegen import CSRC, NOTICE, checks, output, tables
from codegen.backends import KERNEL_SETS
from codegen.kernels import neon_ladder
from codegen.targets import adx


def files() -> Iterator[tuple[str, str]]:
    """Each file's path within csrc/, and its text."""
    contracts = f"/* {NOTICE} checked/contracts.inc includes this. */\n"
    for kernels in KERNEL_SETS:
        functions = list(kernels.functions())
        contracts += checks.contracts(kernels, functions)
        yield f"asm/generated/{kernels.name}.S", output.assembly(kernels.name, functions)
        yield f"asm/generated/{kernels.name}.h", output.header(kernels, functions)
        yield f"asm/generated/{kernels.name}.json", output.description(kernels, functions)
    yield "asm/generated/neon_ladder.S", output.assembly("neon", [neon_ladder.function()])
    yield "asm/generated/contracts.inc", contracts
    yield "asm/generated/adx.inc", adx.macros()
    yield from tables.files()


def main() -> None:
    parser = argparse.ArgumentParser("python -m codegen", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if files differ")
    parser.add_argument("--folder", type=Path, default=CSRC, help="in place of csrc/")
    options = parser.parse_args()
    for name, text in files():
        path = options.folder / name
        if path.exists() and path.read_text() == text:
            continue
        if options.check:
            sys.exit(f"{path} differs from what python -m codegen writes")
        path.write_text(text)


if __name__ == "__main__":
    main()
