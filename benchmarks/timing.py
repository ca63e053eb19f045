"""How the benchmarks read the clock."""

import threading
import time
from contextlib import contextmanager


def microseconds_each(call, seconds):
    """Time calls for about that long, reading the clock ever more rarely."""
    start, calls = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < seconds or not calls:
        for _ in range(more := calls // 4 + 1):
            call()
        calls += more
    return elapsed / calls * 1e6


def best_of_turns(rounds, turns):
    """Return each round's least time. Taking turns keeps them comparable on a busy host."""
    times = ([run() for run in rounds] for _ in range(turns))
    return [*map(min, zip(*times, strict=True))]


@contextmanager
def busy_thread():
    stop = threading.Event()

    def spin():
        while not stop.is_set():
            pass

    thread = threading.Thread(target=spin)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
