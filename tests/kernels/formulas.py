"""The point formulas on any residues: points on the curve almost never have extreme limbs."""

from model import P


def sum_polynomials(x, y, z, t, q_sum, q_diff, q_dt, q_z):
    a, b, c, d = (y - x) * q_diff, (y + x) * q_sum, t * q_dt, z * q_z
    e, f, g, h = b - a, d - c, d + c, b + a
    return [e * f % P, g * h % P, f * g % P, e * h % P]


def doubling_polynomials(x, y, z):
    e, g, h = 2 * x * y, y * y - x * x, -x * x - y * y
    f = g - 2 * z * z
    return [e * f % P, g * h % P, f * g % P, e * h % P]


def ladder_step(x2, z2, x3, z3, x1, swap):
    """RFC 7748, section 5."""
    if swap:
        x2, z2, x3, z3 = x3, z3, x2, z2
    aa, bb = (x2 + z2) ** 2, (x2 - z2) ** 2
    da, cb = (x3 - z3) * (x2 + z2), (x3 + z3) * (x2 - z2)
    e = aa - bb
    return [n % P for n in (aa * bb, e * (aa + 121665 * e), (da + cb) ** 2, x1 * (da - cb) ** 2)]
