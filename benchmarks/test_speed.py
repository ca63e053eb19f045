"""Time every operation for every contender, and check every result. Nothing asserts a time."""

import time
from functools import lru_cache
from itertools import cycle

import pytest

import curve25519fast
from contenders import BACKENDS, CONTENDERS
from curve25519fast import _key_tables
from curve25519fast._native import lib
from timing import busy_thread
from workloads import WORKLOADS

# Contenders take several short turns, so that a noisy spell cannot fall on one of them alone.
TURNS = 8
# Long enough to hold many of the interpreter's 5 ms thread switches.
BUSY_SECONDS = 0.1

SCHEDULE = [
    pytest.param(
        operation, name, turn, marks=pytest.mark.benchmark(group=operation, disable_gc=True)
    )
    for turn in range(TURNS)
    for operation, workload in WORKLOADS.items()
    for name, contender in CONTENDERS.items()
    if hasattr(contender, workload.method)
]


@lru_cache(1)
def samples_for(operation, turn):
    """All contenders get the same inputs in a turn, and new ones in the next."""
    return WORKLOADS[operation].samples()


@pytest.fixture
def contender(name):
    previous = curve25519fast.backend()
    if name in BACKENDS:
        assert lib.c25519_select_backend(name.encode())
    _key_tables.reset()
    yield CONTENDERS[name]
    lib.c25519_select_backend(previous.encode())


def count_calls(step, seconds):
    deadline, calls = time.perf_counter() + seconds, 0
    while time.perf_counter() < deadline:
        step()
        calls += 1
    return calls


@pytest.mark.parametrize(("operation", "name", "turn"), SCHEDULE)
def test_speed(benchmark, contender, operation, turn):
    workload, samples = WORKLOADS[operation], samples_for(operation, turn)
    calls = [getattr(contender, workload.method)(*sample.arguments) for sample in samples]
    results = []
    step = (results.append(run()) for run in cycle([call.run for call in calls])).__next__

    if workload.beside_busy_thread:
        _key_tables.reset(peer=0)  # the calls go round many times, and must stay ladders
        # One long round: a short one could fit between two switches and miss the contention.
        # Its length is measured, since a call that releases the GIL takes far longer here.
        with busy_thread():
            benchmark.pedantic(step, iterations=count_calls(step, BUSY_SECONDS))
    else:
        benchmark.pedantic(step, rounds=workload.rounds, iterations=workload.calls_per_round)

    assert results
    for result, call, sample in zip(results, cycle(calls), cycle(samples)):
        assert call.to_answer(result) == sample.answer
