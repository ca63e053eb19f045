"""The structures of csrc/lanes/types.h, with the bounds that kernels pass them in."""

from codegen.functions import Members
from codegen.radices.radix import Radix


def point(radix: Radix) -> Members:
    return dict.fromkeys("xyzt", radix.coordinate)


def niels(radix: Radix) -> Members:
    """dt may have been negated."""
    return {"sum": radix.carried, "diff": radix.carried, "dt": radix.narrow}


def cached(radix: Radix) -> Members:
    return {**niels(radix), "z": radix.carried}
