"""Tables for the Ed25519 public keys that verify often. They hold public data only.

A table is found by the key's bytes, because libraries rebuild key objects for each token.

There is no lock, so none can be left held by a fork or met again by a signal handler. Each step is
one atomic dict operation, a table is complete before it is stored, and a caller's reference keeps
an evicted table alive. A race can only lose a count or build a table twice.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from curve25519fast._native import ffi, lib

if TYPE_CHECKING:
    from curve25519fast._native import CData

# A table costs up to 15 verifications to build. Spread over the uses that earn it, that keeps any
# pattern of keys well under twice the time of a new key.
USES_TO_EARN_A_TABLE = 32
# Together these stay under 16 MiB.
MOST_TABLES = 188
MOST_COUNTS = 8192

_TABLE = ffi.typeof(f"uint64_t[{lib.c25519_ed25519_table_size() // 8}]")

tables: dict[bytes, CData] = {}
counts: dict[bytes, int] = {}


def count_use(public_key: bytes, uses: int = 1) -> None:
    """Note valid signatures by a key that has no table, and build one if it has earned it."""
    count = counts.pop(public_key, 0) + uses
    if count < USES_TO_EARN_A_TABLE:
        if len(counts) >= MOST_COUNTS:
            counts.clear()
        counts[public_key] = count
        return

    table = ffi.new(_TABLE)
    if lib.c25519_ed25519_build_table_vartime(table, public_key):
        tables[public_key] = table
        for oldest in list(tables)[:-MOST_TABLES]:
            tables.pop(oldest, None)
