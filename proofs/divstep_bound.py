"""How many divsteps take g to 0, from f = p, 0 <= g < p and delta = 1/2. Trusted, not proved.

For each value of delta, a convex polygon holds every (f, g) that has that delta and g != 0 after n
steps. A step is one of two linear maps, so the next polygons are hulls of the corners' images.
Parity is ignored, which only adds points. Coordinates are times 2^n, so that they stay integers.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from proofs.specs.mathematics import P

Point = tuple[int, int]

# Beyond this size of 2 delta, a box stands in for the hull. Runs that stray so far from 0 are not
# the slowest, so that costs few steps and saves most of the time.
_EXACT_UP_TO = 15


def _half_hull(points: Iterable[Point]) -> list[Point]:
    """Of sorted points, those at which the boundary turns left, without the last."""
    chain: list[Point] = []
    for x, y in points:
        while len(chain) > 1:
            (ax, ay), (bx, by) = chain[-2], chain[-1]
            if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                break
            chain.pop()
        chain.append((x, y))
    return chain[:-1]


def hull(points: Iterable[Point]) -> list[Point]:
    """The corners of the convex hull."""
    ordered = sorted(set(points))
    return _half_hull(ordered) + _half_hull(reversed(ordered)) or ordered


def _box(points: list[Point]) -> list[Point]:
    fs, gs = zip(*points, strict=True)
    return [(f, g) for f in (min(fs), max(fs)) for g in (min(gs), max(gs))]


def _may_go_on(corners: list[Point], unit: int) -> bool:
    """f is odd and g is not yet 0, so each is at least 1 in size."""
    return any(abs(f) >= unit for f, _ in corners) and any(abs(g) >= unit for _, g in corners)


def steps_needed(modulus: int = P) -> int:
    """A number of steps after which g is 0, for f = modulus, which is odd, and 0 <= g < f."""
    polygons = {1: [(modulus, 0), (modulus, modulus - 1)]}  # by 2 delta
    steps = 0
    while polygons:
        images: dict[int, list[Point]] = defaultdict(list)
        for twice_delta, corners in polygons.items():
            images[2 + twice_delta] += [(2 * f, g) for f, g in corners]
            if twice_delta > 0:
                images[2 - twice_delta] += [(2 * g, g - f) for f, g in corners]
            else:
                images[2 + twice_delta] += [(2 * f, g + f) for f, g in corners]
        steps += 1
        polygons = {
            twice_delta: hull(points) if abs(twice_delta) <= _EXACT_UP_TO else _box(points)
            for twice_delta, points in images.items()
            if _may_go_on(points, 1 << steps)
        }
    return steps


if __name__ == "__main__":
    print(f"g is 0 within {steps_needed()} divsteps")
