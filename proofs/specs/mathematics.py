"""The formulas, to be held against RFC 7748 and RFC 8032. All of them are modulo P."""

from __future__ import annotations

from collections.abc import Sequence

from proofs.logic.polynomial import Poly

P = 2**255 - 19
D = -121665 * pow(121666, -1, P) % P
L = 2**252 + 27742317777372353535851937790883648493  # the order of the base point
Values = Sequence[Poly]


def ladder_step(state: Values, x_1: Poly, swap: Poly) -> Values:
    """The body of the loop in RFC 7748, section 5. *swap* is 0 or 1."""
    x_2, z_2, x_3, z_3 = state
    x_2, x_3 = x_2 + swap * (x_3 - x_2), x_3 + swap * (x_2 - x_3)
    z_2, z_3 = z_2 + swap * (z_3 - z_2), z_3 + swap * (z_2 - z_3)
    a, b, c, d = x_2 + z_2, x_2 - z_2, x_3 + z_3, x_3 - z_3
    aa, bb, da, cb = a**2, b**2, d * a, c * b
    e = aa - bb
    return aa * bb, e * (aa + 121665 * e), (da + cb) ** 2, x_1 * (da - cb) ** 2


def cached(point: Values, two_d: Poly) -> Values:
    """The factors that RFC 8032, section 5.1.4, takes from the second point of a sum."""
    x, y, z, t = point
    return y + x, y - x, two_d * t, 2 * z


def add(point: Values, second: Values) -> Values:
    """RFC 8032, section 5.1.4, with the second point as a cached point."""
    x, y, z, t = point
    y_plus_x, y_minus_x, two_d_t, two_z = second
    a, b, c, d = (y - x) * y_minus_x, (y + x) * y_plus_x, t * two_d_t, z * two_z
    e, f, g, h = b - a, d - c, d + c, b + a
    return e * f, g * h, f * g, e * h


def add_niels(point: Values, second: Values) -> Values:
    """A Niels point is a cached one that is scaled so that its last factor is 1."""
    return add(point, [*second, Poly(1)])


def from_niels(second: Values) -> Values:
    """The point whose Niels point starts (y + x)/2, (y - x)/2."""
    x, y = second[0] - second[1], second[0] + second[1]
    return x, y, Poly(1), x * y


def negate(second: Values) -> Values:
    """The negative of a cached or a Niels point."""
    y_plus_x, y_minus_x, two_d_t, *rest = second
    return y_minus_x, y_plus_x, -two_d_t, *rest


def double(point: Values) -> Values:
    """RFC 8032, section 5.1.4."""
    x, y, z, *_ = point
    a, b, c = x**2, y**2, 2 * z**2
    h = a + b
    e = h - (x + y) ** 2
    g = a - b
    f = c + g
    return e * f, g * h, f * g, e * h
