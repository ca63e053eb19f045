"""A demonstration: ``python -m curve25519fast``."""

import os
import platform
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import ModuleType

import curve25519fast
from curve25519fast import Ed25519PrivateKey, InvalidSignature, X25519PrivateKey, ed25519, x25519
from curve25519fast._cryptography import require
from curve25519fast._native import lib

# Contenders take turns and the best round counts, which keeps them comparable on a busy host.
_TURNS = 16
_ROUNDS_PER_TURN = 4
_CALLS_PER_ROUND = 32

_Calls = list[Callable[[], object]]


def _cpu_name() -> str:
    try:
        lines = Path("/proc/cpuinfo").read_text().splitlines()
    except OSError:
        lines = []
    models = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return f"{next(models, 'unnamed')} ({platform.machine()})"


def _show_key_agreement() -> None:
    alice, bob = X25519PrivateKey.generate(), X25519PrivateKey.generate()
    agreed = alice.exchange(bob.public_key()) == bob.exchange(alice.public_key())
    print("\nX25519 key agreement")
    print(f"  Alice's public key  {alice.public_key().public_bytes_raw().hex()}")
    print(f"  Bob's public key    {bob.public_key().public_bytes_raw().hex()}")
    print(f"  Their secrets       {'match' if agreed else 'DIFFER'}")


def _show_signature() -> None:
    key, message = Ed25519PrivateKey.generate(), b"Pay Bob 10"
    signature = key.sign(message)
    print(f"\nEd25519 signature of {message.decode()!r}")
    print(f"  Public key          {key.public_key().public_bytes_raw().hex()}")
    print(f"  Signature           {signature[:32].hex()}\n{'':22}{signature[32:].hex()}")
    for claim in message, message + b"00":
        try:
            key.public_key().verify(signature, claim)
            verdict = "accepted"
        except InvalidSignature:
            verdict = "rejected"
        print(f"  {claim.decode()!r:20}{verdict}")


def _prepare_round(x: ModuleType, ed: ModuleType, recipient: object) -> dict[str, _Calls]:
    """Return each operation's calls, on new inputs, for one library's key modules."""
    messages = [os.urandom(32) for _ in range(_CALLS_PER_ROUND)]
    x_key = x.X25519PrivateKey.generate()
    peers = [x.X25519PrivateKey.generate().public_key() for _ in messages]
    # Only this key and the recipient come back in every round, so only they earn tables.
    regular = ed.Ed25519PrivateKey.from_private_bytes(bytes(32))
    strangers = [ed.Ed25519PrivateKey.generate() for _ in messages]
    return {
        "X25519 key generation": [
            lambda: x.X25519PrivateKey.generate().public_key() for _ in peers
        ],
        "X25519 exchange": [partial(x_key.exchange, peer) for peer in peers],
        "X25519 exchange, same peer": [
            partial(x.X25519PrivateKey.generate().exchange, recipient) for _ in peers
        ],
        "Ed25519 key generation": [
            lambda: ed.Ed25519PrivateKey.generate().public_key() for _ in strangers
        ],
        "Ed25519 sign": [partial(regular.sign, data) for data in messages],
        "Ed25519 verify, new key": [
            partial(key.public_key().verify, key.sign(data), data)
            for key, data in zip(strangers, messages, strict=True)
        ],
        "Ed25519 verify, same key": [
            partial(regular.public_key().verify, regular.sign(data), data) for data in messages
        ],
    }


def _rate(calls: _Calls) -> float:
    start = time.perf_counter()
    for call in calls:
        call()
    return len(calls) / (time.perf_counter() - start)


def _measure() -> dict[str, dict[str, float]]:
    """Return each operation's best rate for each contender."""
    backends = curve25519fast.available_backends()
    contenders = dict.fromkeys(backends, (x25519, ed25519))
    with suppress(ImportError):
        require("The comparison")
        from cryptography.hazmat.primitives.asymmetric import ed25519 as their_ed25519
        from cryptography.hazmat.primitives.asymmetric import x25519 as their_x25519

        contenders["cryptography"] = (their_x25519, their_ed25519)

    best: dict[str, dict[str, float]] = {}
    for _ in range(_TURNS):
        for name, modules in contenders.items():
            if name in backends:
                lib.c25519_select_backend(name.encode())
            recipient = modules[0].X25519PrivateKey.generate().public_key()
            for _ in range(_ROUNDS_PER_TURN):
                for operation, calls in _prepare_round(*modules, recipient).items():
                    rates = best.setdefault(operation, {})
                    rates[name] = max(rates.get(name, 0), _rate(calls))
    return best


def _print_row(label: str, cells: Iterable[str]) -> None:
    print(f"{label:30}" + "  ".join(f"{cell:>12}" for cell in cells))


def _show_speed() -> None:
    best = _measure()
    names = next(iter(best.values()))
    print()
    _print_row("Operations a second", names)
    for operation, rates in best.items():
        _print_row(f"  {operation}", (f"{rate:,.0f}" for rate in rates.values()))
    if "cryptography" not in names:
        print("\nInstall cryptography 42 or later to see its speed beside these.")


def main() -> None:
    """Show both algorithms, and the speed of each backend."""
    print(f"CPU      {_cpu_name()}")
    print(f"Backend  {curve25519fast.backend()}")
    _show_key_agreement()
    _show_signature()
    _show_speed()
