"""Expand the field macros of a scalar AArch64 backend, so that its lanes run the same code."""

import re
from collections.abc import Iterator
from functools import cache

from codegen import CSRC
from codegen.formulas import preprocess


@cache
def _definitions(multiplier: str) -> dict[str, tuple[list[str], list[str]]]:
    """Each macro's parameters and lines."""
    source = (CSRC / f"asm/aarch64/{multiplier}.S").read_text()
    platform = "#define C25519_PLATFORM_H\n#define C25519_AARCH64\n"
    text = preprocess(platform + source, "assembler-with-cpp")
    found = re.findall(r"^\s*\.macro (\w+)(.*?)\n(.*?)^\s*\.endm", text, re.MULTILINE | re.DOTALL)
    return {name: (re.findall(r"\w+", names), body.splitlines()) for name, names, body in found}


def expand(multiplier: str, line: str) -> Iterator[str]:
    """The instructions that a line stands for. The only condition that it knows is a shift."""
    name, _, rest = " ".join(line.split()).partition(" ")
    if name not in _definitions(multiplier):
        yield re.sub(r"half_x", "w", f"{name} {rest}")
        return
    parameters, body = _definitions(multiplier)[name]
    arguments = dict(zip(parameters, map(str.strip, rest.split(",")) if rest else [], strict=True))
    is_wanted = True
    for template in filter(str.strip, body):
        text = re.sub(r"\\(\w+)", lambda found: arguments[found[1]], template).strip()
        if condition := re.fullmatch(r"\.if (\d+) >> (\d+)", text):
            is_wanted = int(condition[1]) >> int(condition[2]) != 0
        elif text == ".endif":
            is_wanted = True
        elif is_wanted:
            yield from expand(multiplier, text)
