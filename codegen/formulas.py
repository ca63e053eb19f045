"""Read csrc/curve/formulas.inc, by running the C preprocessor on it."""

import os
import re
import shlex
import subprocess
from functools import cache
from typing import NamedTuple

from codegen import CSRC


class Definition(NamedTuple):
    """A member is named as in p.x, and a temporary by its bare name."""

    name: str
    operation: str  # mul, square, add, sub, scale or select
    operands: tuple[str, ...]
    factor: int = 1  # for scale, whose second operand, if any, is added

    def __str__(self) -> str:
        a, b = self.operands[0], self.operands[-1]
        spelt = {
            "mul": f"{a} * {b}",
            "square": f"{a}^2",
            "add": f"{a} + {b}",
            "sub": f"{a} - {b}",
            "scale": " + ".join([f"{self.factor} {a}", *self.operands[1:]]),
            "select": f"swap ? {b} : {a}",
        }
        return f"{self.name} = {spelt[self.operation]}"


def preprocess(source: str, language: str) -> str:
    compiler = shlex.split(os.environ.get("CC", "cc"))
    command = [*compiler, "-E", "-P", f"-I{CSRC}", "-x", language, "-"]
    return subprocess.check_output(command, input=source, text=True)


@cache
def read(formula: str) -> tuple[Definition, ...]:
    """The steps of a formula such as "POINT_DOUBLE(r, p)". Each name is defined once."""
    source = (
        "#define MEMBER(pointer, name, index) pointer.name\n"
        "#define TEMPORARY(name, slot) name\n"
        "#define load_swap()\n"
        f'#include "curve/formulas.inc"\n{formula}\n'
    )
    text = re.sub(r"\s", "", preprocess(source, "c"))

    steps = []
    for operation, arguments in re.findall(r"fe_(\w+)\((.*?)\)", text):
        name, *operands = arguments.split(",")
        if operation == "add_sub":
            steps.append(Definition(name, "add", tuple(operands[1:])))
            steps.append(Definition(operands[0], "sub", tuple(operands[1:])))
        elif operation in ("scale", "scale_add"):
            steps.append(Definition(name, "scale", (operands[0], *operands[2:]), int(operands[1])))
        else:
            steps.append(Definition(name, operation, tuple(operands)))
    if len({step.name for step in steps}) < len(steps):
        raise ValueError(f"{formula} defines a name twice")
    return tuple(steps)
