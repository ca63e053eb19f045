"""Time verification under patterns of keys, the worst for the table cache among them.

Each pattern starts with an empty cache, and its time includes building the tables.
"""

import os
import time
from functools import partial
from math import ceil

import curve25519fast
from curve25519fast import Ed25519PrivateKey, Ed25519PublicKey, _chunks, _key_tables, batch
from curve25519fast._key_tables import MOST_TABLES, USES_TO_EARN_A_TABLE
from timing import best_of_turns

EARN, TOO_MANY = USES_TO_EARN_A_TABLE, MOST_TABLES * 3 // 2
EARN_IN_BATCHES = ceil(EARN / _chunks._USES_PER_SAMPLE) * _chunks._SAMPLE
# The number of keys, the uses of each in a row, and the passes over them all.
PATTERNS = {
    "each key once": (5000, 1, 1),
    "each key twice": (2500, 2, 1),
    "just enough to earn a table": (TOO_MANY, EARN, 1),
    "just enough in batches": (TOO_MANY, EARN_IN_BATCHES, 1),
    "more keys than fit, in turn": (TOO_MANY, 1, 3 * EARN),
    "100,000 keys in turn": (100_000, 1, 1),
    "100 keys in turn": (100, 1, 20 * EARN),
    "one key": (1, 1, 20_000),
}


def signatures(keys, run, passes):
    signers = [Ed25519PrivateKey.generate() for _ in range(keys)]
    order = (key for _ in range(passes) for key in signers for _ in range(run))
    return [
        (key.public_key().public_bytes_raw(), key.sign(data := os.urandom(32)), data)
        for key in order
    ]


def one_by_one(work):
    for public_key, signature, data in work:
        Ed25519PublicKey.from_public_bytes(public_key).verify(signature, data)


def in_batches(size):
    def verify(work):
        for first in range(0, len(work), size):
            batch.verify(
                (Ed25519PublicKey.from_public_bytes(public_key), signature, data)
                for public_key, signature, data in work[first : first + size]
            )

    return verify


METHODS = {
    "single calls": one_by_one,
    "batches of 64": in_batches(64),
    "one batch": in_batches(10**6),
}


def seconds_each(verify, work):
    _key_tables.tables.clear()
    _key_tables.counts.clear()
    start = time.perf_counter()
    verify(work)
    return (time.perf_counter() - start) / len(work)


def best_times(verify, works):
    rounds = [partial(seconds_each, verify, work) for work in works.values()]
    return dict(zip(works, best_of_turns(rounds, 3), strict=True))


def main():
    works = {name: signatures(*shape) for name, shape in PATTERNS.items()}
    columns = [best_times(verify, works) for verify in METHODS.values()]
    print(f"Microseconds a signature on {curve25519fast.backend()}, and over a new key's")
    print(" " * 30 + "".join(f"{method:>16}" for method in METHODS))
    for name in works:
        cells = (f"{t[name] * 1e6:8.1f}{t[name] / t['each key once']:7.2f}x" for t in columns)
        print(f"{name:30}{''.join(cells)}")


if __name__ == "__main__":
    main()
