"""Gives keys tables, and looks at them."""

from contextlib import contextmanager

from kernels.internals import GEOMETRY, ffi, symbol

from curve25519fast._native import lib
from edge_signatures import OFF_CURVE

KINDS = [None, "small", "large"]


def give(public_keys, kind):
    """Empty the cache, and give each Ed25519 key on the curve this kind. No use earns another."""
    many = 1 << 14  # more than a test makes
    # With a random seed, two keys would now and then share a tally.
    lib.c25519_reset_tables_vartime([(many, many, many if kind == "large" else 0, many, 0)])
    for key in dict.fromkeys(public_keys) if kind else []:
        for _ in range(1 + (kind == "large")):
            lib.c25519_ed25519_count_uses_vartime(key, many)


def with_tables(cases, kind):
    """Yield each case while its key has this kind of table. Not all their tables fit at once."""
    for first in range(0, len(cases), 256):
        some = cases[first : first + 256]
        give([case.public_key for case in some], kind)
        for case in some:
            assert kind_of(case.public_key) == (None if case.public_key in OFF_CURVE else kind)
            yield case


@contextmanager
def borrowed(key):
    """The table of an Ed25519 key's bytes or of an X25519 key object, or NULL."""
    name = (0, key) if isinstance(key, bytes) else (key._owner, key._raw)
    table = symbol("c25519_borrow_table_vartime")(symbol("c25519_backend")(), *name)
    try:
        yield table
    finally:
        symbol("c25519_return_table_vartime")(table)


def kind_of(key):
    kinds = {"SMALL_TEETH": "small", "LARGE_TEETH": "large", "TABLE_WINDOW": "peer"}
    with borrowed(key) as table:
        by_teeth = {GEOMETRY[name]: kind for name, kind in kinds.items()}
        return by_teeth[table.shape.teeth] if table else None


def spoil(key):
    """Make the key's table wrong, to show that it is used."""
    with borrowed(key) as table:
        rows = ffi.buffer(table.page[0], ffi.sizeof("niels") * GEOMETRY["PAGE_ENTRIES"])
        rows[:] = rows[len(rows) // 2 :] + rows[: len(rows) // 2]
