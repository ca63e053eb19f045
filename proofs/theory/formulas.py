"""Prints the formulas that the kernels are proved against as Coq definitions."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from proofs.logic.polynomial import Poly
from proofs.specs import mathematics

POINT = ("x", "y", "z", "t")
NIELS = ("y_plus_x", "y_minus_x", "two_d_t")
CACHED = (*NIELS, "two_z")


def expression(polynomial: Poly, names: Sequence[str]) -> str:
    terms = (
        " * ".join([f"({coefficient})", *(names[variable - 1] for variable in monomial)])
        for monomial, coefficient in polynomial.terms.items()
    )
    return " + ".join(terms) or "0"


def binder(parameter: str | tuple[str, ...]) -> str:
    if isinstance(parameter, str):
        return f"({parameter} : Z)"
    return f"'(({', '.join(parameter)}) : {' * '.join('Z' * len(parameter))})"


def definition(name: str, *parameters: str | tuple[str, ...]) -> str:
    """Calls the formula on variables. Each parameter is one name, or a tuple of them."""
    names: list[str] = []

    def variable(name: str) -> Poly:
        names.append(name)
        return Poly.variable(len(names))

    formula: Callable[..., mathematics.Values] = getattr(mathematics, name)
    arguments = [variable(p) if isinstance(p, str) else [*map(variable, p)] for p in parameters]
    binders = " ".join(map(binder, parameters))
    results = ",\n   ".join(expression(result, names) for result in formula(*arguments))
    return f"Definition {name} {binders} :=\n  ({results}).\n"


def formulas() -> str:
    """The text of Formulas.v."""
    return "\n".join(
        [
            "From Coq Require Import ZArith.\nOpen Scope Z_scope.\n",
            f"Definition modulus := {mathematics.P}.\n",
            definition("cached", POINT, "two_d"),
            definition("add", POINT, CACHED),
            definition("add_niels", POINT, NIELS),
            definition("from_niels", NIELS),
            definition("negate", CACHED),
            definition("double", POINT),
        ]
    )
