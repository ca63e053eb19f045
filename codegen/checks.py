"""The kernels' contracts as lines for the checked build, in the terms of csrc/checked/kinds.inc."""

from collections.abc import Iterator
from itertools import groupby

from codegen.backends import KernelSet
from codegen.functions import Function, Members, Parameter


def _vectors(members: Members) -> str:
    runs = groupby(bound.name for bound in members.values())
    return "void, " + "; ".join(f"VECTORS({len(list(run))}, {name})" for name, run in runs)


def _argument(f: Function, p: Parameter) -> str:
    before = _vectors(p.before) if p.before else p.check
    if p.after:
        after = _vectors(p.after)
        if before:
            return f"IN_OUT({p.name}, KIND({before}), KIND({after}))"
        return f"OUT({p.name}, {after})"
    if not before:
        raise ValueError(f"{f.name}: {p.name} has neither bounds nor a check")
    if p.c_type == "size_t":
        return f"NUMBER({p.name}, {before})"
    is_const = p.c_type.startswith("const")
    return f"IN({p.name}, {before})" if is_const else f"IN_OUT({p.name}, {before}, {before})"


def _lines(kernels: KernelSet, functions: list[Function]) -> Iterator[str]:
    radix = kernels.radix
    shape = {
        "LANES": [radix.lanes],
        "SCALAR_LANES": [radix.scalar_lanes],
        "LIMBS": [len(radix.positions)],
        "LIMB_SIZE": [radix.target.limb_size],
        "WIDTHS": radix.widths,
    }
    macros = {name: ", ".join(map(str, numbers)) for name, numbers in shape.items()}
    for bound in radix.carried, radix.narrow, radix.wide:
        macros[bound.name] = ", ".join(f"{limit - 1:#x}" for limit in bound.limits)

    yield f"\n#if defined({radix.target.guard})"
    yield from (f"#define RADIX_{name} {value}" for name, value in macros.items())
    for f in functions:
        arguments = ", ".join(_argument(f, p) for p in f.parameters)
        yield f"ROUTINE({kernels.name}_{f.name}, {arguments})"
    yield from (f"#undef RADIX_{name}" for name in macros)
    yield "#endif"


def contracts(kernels: KernelSet, functions: list[Function]) -> str:
    return "".join(f"{line}\n" for line in _lines(kernels, functions))
