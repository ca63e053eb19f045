"""The command line that the generators share."""

import argparse
import sys
from pathlib import Path

CSRC = Path(__file__).resolve().parent.parent / "csrc"


def write_or_check(description: str | None, folder: Path, files: dict[str, str]) -> None:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--check", action="store_true", help="write nothing; fail if files differ")
    parser.add_argument("--folder", type=Path, default=folder)
    options = parser.parse_args()
    for name, text in files.items():
        path = options.folder / name
        if not options.check:
            path.write_text(text)
        elif path.read_text() != text:
            sys.exit(f"{path} differs from what tools/{parser.prog} writes")
