"""Polynomials with integer coefficients. Variables are positive integers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import prod

Monomial = tuple[int, ...]  # sorted; empty for the constant term


class Poly:
    """An immutable polynomial, which mixes with ints."""

    __slots__ = ("_hash", "terms")

    def __init__(self, terms: Mapping[Monomial, int] | int = 0) -> None:
        if isinstance(terms, int):
            terms = {(): terms}
        self.terms = {monomial: c for monomial, c in terms.items() if c}
        self._hash: int | None = None

    @staticmethod
    def of(value: Poly | int) -> Poly:
        return value if isinstance(value, Poly) else Poly(value)

    @staticmethod
    def variable(number: int) -> Poly:
        return Poly({(number,): 1})

    @staticmethod
    def sum(parts: Iterable[Poly | int]) -> Poly:
        terms: dict[Monomial, int] = {}
        for part in parts:
            for monomial, c in Poly.of(part).terms.items():
                terms[monomial] = terms.get(monomial, 0) + c
        return Poly(terms)

    @property
    def constant(self) -> int | None:
        """The value, if there are no variables."""
        if not self.terms:
            return 0
        return self.terms.get(()) if len(self.terms) == 1 else None

    @property
    def variables(self) -> set[int]:
        return {v for monomial in self.terms for v in monomial}

    def evaluate(self, values: Mapping[int, int]) -> int:
        return sum(c * prod(values[v] for v in monomial) for monomial, c in self.terms.items())

    def substitute(self, values: Mapping[int, Poly]) -> Poly:
        return Poly.sum(prod((values[v] for v in m), start=Poly(c)) for m, c in self.terms.items())

    def modulo(self, modulus: int) -> Poly:
        return Poly({monomial: c % modulus for monomial, c in self.terms.items()})

    def rename(self, names: Mapping[int, int]) -> Poly:
        """*names* must keep the variables in order."""
        return Poly({tuple(names[v] for v in m): c for m, c in self.terms.items()})

    def __add__(self, other: Poly | int) -> Poly:
        return Poly.sum((self, other))

    def __mul__(self, other: Poly | int) -> Poly:
        if isinstance(other, int):
            return Poly({monomial: c * other for monomial, c in self.terms.items()})
        terms: dict[Monomial, int] = {}
        for m, c in self.terms.items():
            for n, d in other.terms.items():
                monomial = tuple(sorted(m + n))
                terms[monomial] = terms.get(monomial, 0) + c * d
        return Poly(terms)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> Poly:
        return self * -1

    def __sub__(self, other: Poly | int) -> Poly:
        return self + -other

    def __rsub__(self, other: int) -> Poly:
        return -self + other

    def __pow__(self, exponent: int) -> Poly:
        return prod([self] * exponent, start=Poly(1))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int):
            return self.constant == other
        return isinstance(other, Poly) and self.terms == other.terms

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash(frozenset(self.terms.items()))
        return self._hash

    def __repr__(self) -> str:
        terms = ("*".join([hex(c), *(f"v{v}" for v in m)]) for m, c in self.terms.items())
        return " + ".join(terms) or "0"
