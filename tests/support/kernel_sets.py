"""The sets of vector kernels, as the generator describes them in csrc/asm/generated/."""

import json
from dataclasses import dataclass

from toolchains import CSRC


@dataclass(frozen=True)
class KernelSet:
    stem: str  # of its files
    backend: str
    lanes: int
    scalar_lanes: int  # the last ones, which are four words each
    limb_size: int
    positions: list[int]
    bounds: dict[str, list[int]]  # what each limb is below
    kernels: dict[str, dict]

    @classmethod
    def read(cls, path):
        data = json.loads(path.read_text())
        del data["notice"]
        return cls(path.stem, **data)

    @property
    def machine(self):
        return "aarch64" if self.backend.startswith("aarch64") else "x86_64"

    @property
    def vector_lanes(self):
        return self.lanes - self.scalar_lanes

    @property
    def vector_size(self):
        return self.limb_size * self.vector_lanes * len(self.positions) + 32 * self.scalar_lanes

    def symbol(self, kernel):
        return f"c25519_{self.stem}_{kernel}"

    def parameters(self, kernel):
        return self.kernels[kernel]["parameters"]


def vector_count(parameter):
    """How many vectors the parameter points to, or 0 if it has no bounds."""
    return max(len(parameter[moment] or ()) for moment in ("before", "after"))


_ALL = map(KernelSet.read, sorted(CSRC.glob("asm/generated/*.json")))
KERNEL_SETS = {each.stem: each for each in _ALL}
# The set and the short name of each generated function, by its symbol.
VECTOR_KERNELS = {
    each.symbol(kernel): (each, kernel) for each in KERNEL_SETS.values() for kernel in each.kernels
}


def sets_with(kernel):
    return [each for each in KERNEL_SETS.values() if kernel in each.kernels]
