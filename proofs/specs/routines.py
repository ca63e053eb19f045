"""Every arithmetic routine of the assembly, with its specification."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations

from proofs.logic.goal import Goal, Unproved
from proofs.specs import across_lanes, contracts, lookups
from proofs.specs import mathematics as formula
from proofs.specs.calls import Routine, Specification
from proofs.specs.contracts import Kernel
from proofs.specs.elements import CANONICAL, LOOSE, TIGHT
from proofs.specs.inversion import Inversion
from proofs.specs.mathematics import Values
from proofs.specs.operations import Ladder, Operation, Repeated
from proofs.specs.scalars import SCALAR_ROUTINES

_EITHER_OR_BOTH = [{0}, {1}, {0, 1}]
_POINT = [TIGHT] * 4


def _product(a: Values, b: Values) -> Values:
    return [a[0] * b[0]]


def _squares(values: Values) -> Values:
    return [a**2 for a in values]


def _cached(point: Values, two_d: Values) -> Values:
    return formula.cached(point, two_d[0])


_SCALAR_KERNELS: dict[str, Specification] = {
    "fe_add": Operation(lambda a, b: [a[0] + b[0]], [LOOSE], [[TIGHT], [TIGHT]], _EITHER_OR_BOTH),
    "fe_sub": Operation(lambda a, b: [a[0] - b[0]], [LOOSE], [[LOOSE], [TIGHT]], _EITHER_OR_BOTH),
    "fe_mul": Operation(_product, [TIGHT], [[LOOSE], [LOOSE]], _EITHER_OR_BOTH),
    "fe_canonical": Operation(lambda a: a, [CANONICAL], [[LOOSE]], [{0}]),
    "fe_square_pair": Repeated(_squares, [TIGHT] * 2, [[LOOSE] * 2], [{0}]),
    "point_add_niels": Operation(formula.add_niels, _POINT, [_POINT, [LOOSE] * 3], [{0}]),
    "point_add": Operation(formula.add, _POINT, [_POINT, [LOOSE] * 4], [{0}]),
    "point_to_cached": Operation(_cached, [LOOSE, LOOSE, TIGHT, LOOSE], [_POINT, [LOOSE]]),
    "point_double": Repeated(formula.double, _POINT, [_POINT], [{0}], carried=3),
}
_SCALAR_LADDER = Ladder(TIGHT, TIGHT)

_VectorSpecification = Callable[[Kernel, Routine], Iterable[Goal]]


def _in_lanes(
    function: Callable[..., Values],
    *sizes: int,
    in_place: bool = True,
    kept: int = 0,
    carried: int = 0,
) -> _VectorSpecification:
    """An Operation on structures of these sizes, r's first, or Repeated if any value is *carried*.

    If *in_place*, the C passes r as the first input, whatever the contract says.
    """

    def specification(kernel: Kernel, routine: Routine) -> Iterator[Goal]:
        result, inputs = kernel.after(0), [kernel.before(i) for i in range(1, len(sizes))]
        if tuple(map(len, [result, *inputs])) != sizes:
            raise Unproved("its contract has structures of other sizes")
        free = [
            i for i in range(len(inputs)) if kernel.may_be_result(i + 1) or (in_place and not i)
        ]
        aliases = [set(some) for n in range(len(free)) for some in combinations(free, n + 1)]
        call = function, result, inputs, aliases, kernel.layout, kept
        operation = Repeated(*call, carried, kernel.loop_state) if carried else Operation(*call)
        return operation(routine)

    return specification


def _lanes_ladder(kernel: Kernel, routine: Routine) -> Iterator[Goal]:
    state, *_, x_1 = bounds = kernel.before(0)
    if not bounds[:4] == kernel.after(0) == [state] * 4:
        raise Unproved("its contract has different bounds for the coordinates")
    return Ladder(state, x_1, kernel.layout)(routine)


# For any width and radix. Each backend's list of kernels says which of these it has.
VECTOR_KERNELS: dict[str, _VectorSpecification] = {
    "quad_ladder": across_lanes.quad_ladder,
    "quads_double_add": across_lanes.quads_double_add,
    "quads_to_cached": across_lanes.quads_to_cached,
    "lanes_fe_mul": _in_lanes(_product, 1, 1, 1),
    "lanes_fe_square": _in_lanes(_squares, 1, 1, carried=1),
    "lanes_fe_square_pair": _in_lanes(_squares, 2, 2, carried=2),
    "lanes_from_niels": _in_lanes(formula.from_niels, 4, 3, in_place=False),
    "lanes_point_add_niels": _in_lanes(formula.add_niels, 4, 4, 3),
    "lanes_point_add": _in_lanes(formula.add, 4, 4, 4),
    "lanes_point_add_before_doubling": _in_lanes(
        lambda p, q: formula.add(p, q)[:3], 4, 4, 4, kept=1
    ),
    "lanes_point_to_cached": _in_lanes(_cached, 4, 4, 1, in_place=False),
    "lanes_point_double": _in_lanes(formula.double, 4, 4, carried=3),
    "lanes_ladder": _lanes_ladder,
    "lanes_select_in_row": lookups.lanes_select_in_row,
    "lanes_select_in_own_rows": lookups.lanes_select_in_own_rows,
    "lanes_load_entries": lookups.lanes_load_entries,
    "lanes_gather_vartime": lookups.lanes_gather,
    "lanes_gather_quads_vartime": lookups.lanes_gather_quads,
    "lanes_to_quads": lookups.lanes_to_quads,
}


def _generated(*backends: str) -> dict[str, Specification]:
    """A kernel that has no specification is left for the inventory to report."""
    return {
        kernel.symbol: partial(VECTOR_KERNELS[name], kernel)
        for backend in backends
        for name, kernel in contracts.read(backend).items()
        if name in VECTOR_KERNELS
    }


def _named(**sets: dict[str, Specification]) -> dict[str, Specification]:
    return {
        f"c25519_{prefix}_{name}": spec
        for prefix, kernels in sets.items()
        for name, spec in kernels.items()
    }


_WHOLE_BACKEND: dict[str, Specification] = _SCALAR_KERNELS | {
    "ladder": _SCALAR_LADDER,
    "table_select": lookups.table_select,
}

# csrc/asm/*/invert.S
_X86_64_INVERSION = Inversion(
    reduced=["r8", "r9", "r10", "r11"],
    zeta="rbp",
    matrix=["r12", "r13", "r14", "r15"],
    lows=["rsi", "rdi"],
    half_f="r8",
    g_words=["r9", "r10"],
)
_AARCH64_INVERSION = Inversion(
    reduced=["x11", "x12", "x13", "x14"],
    zeta="x19",
    matrix=["x20", "x21", "x22", "x23"],
    lows=["x1", "x2"],
    half_f="x3",
    g_words=["x4"],
)

SPECIFICATIONS = {
    "x86_64": _named(
        x86_64=_WHOLE_BACKEND | {"fe_invert": _X86_64_INVERSION} | SCALAR_ROUTINES,
        adx=_WHOLE_BACKEND,
    )
    | _generated("ifma", "avx2"),
    "aarch64": _named(
        schoolbook=_SCALAR_KERNELS | {"ladder": _SCALAR_LADDER},
        karatsuba=_SCALAR_KERNELS,
        neon={"ladder": across_lanes.neon_ladder},
        aarch64={
            "table_select": lookups.table_select,
            "fe_invert": _AARCH64_INVERSION,
            **SCALAR_ROUTINES,
        },
    )
    | _generated("schoolbook_neon", "karatsuba_neon", "neon_quads"),
}
