"""From a trace to cycles: which loops fit the cache of decoded instructions, and what they cost."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from pipeline import DISPATCH, neoverse_cycles

CACHED_INSTRUCTIONS = 1500
HOT_ITERATIONS = 8
# Several times what any of the cores has in flight, so that one piece settles the pipeline.
SHORTEST_PIECE = 1500


class Block(NamedTuple):
    """Instructions that run in a row. It ends in a "call", a "return", or neither."""

    addresses: range
    ending: str


def goes_back(block, following):
    return not block.ending and following.addresses.start < block.addresses.stop


def hot_loops(trace):
    """The part of the trace that each run of a hot loop takes, with what it calls."""
    found, frames = [], [{}]  # for each call in progress: where each loop's iterations began

    def end_loops(loops, is_over, now):
        for head in [head for head in loops if is_over(head)]:
            starts = loops.pop(head)
            if len(starts) + 1 >= HOT_ITERATIONS:
                once = starts[-1] - starts[-2]
                found.append(range(max(starts[0] - once, 0), min(starts[-1] + once, now)))

    for now, (block, following) in enumerate(pairwise(trace), 1):
        if block.ending == "call":
            frames.append({})
        elif block.ending == "return" and len(frames) > 1:
            end_loops(frames.pop(), lambda _: True, now)
        elif goes_back(block, following):
            head = following.addresses.start
            end_loops(frames[-1], head.__lt__, now)  # an outer loop goes round
            frames[-1].setdefault(head, []).append(now)
    for loops in frames:
        end_loops(loops, lambda _: True, len(trace))
    return found


def are_cached(trace):
    """For each block, whether the innermost hot loop around it fits. Without one, it is not."""
    cached = [False] * len(trace)
    for loop in sorted(hot_loops(trace), key=len, reverse=True):
        addresses = {a for block in set(trace[loop.start : loop.stop]) for a in block.addresses}
        cached[loop.start : loop.stop] = [len(addresses) <= CACHED_INSTRUCTIONS] * len(loop)
    return cached


def pieces(trace):
    """Cut where loops go round, so that pieces recur. One is cached if nearly all of it is."""
    cached, start, length, decoded = are_cached(trace), 0, 0, 0
    for now, (block, following) in enumerate(pairwise([*trace, None]), 1):
        length += len(block.addresses)
        decoded += 0 if cached[now - 1] else len(block.addresses)
        if not following or (length >= SHORTEST_PIECE and goes_back(block, following)):
            yield tuple(trace[start:now]), 10 * decoded < length
            start, length, decoded = now, 0, 0


def cycles(trace, instructions, core, store_dependencies):
    """A piece costs what it adds to the piece before it. Each such pair is modelled once."""
    steps, total = [((), False), *pieces(trace)], 0
    for dispatch in set(DISPATCH[core]):
        times = Counter()
        for (before, _), (piece, is_cached) in pairwise(steps):
            if DISPATCH[core][is_cached] == dispatch:
                times[before + piece] += 1
                times[before] -= 1
        times.pop((), None)
        texts = ["\n".join(instructions[a] for b in run for a in b.addresses) for run in times]
        costs = neoverse_cycles(texts, core, dispatch, store_dependencies) if texts else []
        total += sum(cost * count for cost, count in zip(costs, times.values(), strict=True))
    return total
