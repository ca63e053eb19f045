"""Shows which operations reach this package's keys, each of which is one call into the core."""

from collections import Counter
from contextlib import ExitStack, contextmanager
from unittest import mock

import curve25519fast
from curve25519fast import Ed25519PrivateKey, X25519PrivateKey


@contextmanager
def installed():
    curve25519fast.install()
    try:
        yield
    finally:
        curve25519fast.uninstall()


@contextmanager
def counted():
    """Yield a count of the calls to our `sign`, `verify`, `exchange` and `generate`."""
    signer, agreer = Ed25519PrivateKey.generate(), X25519PrivateKey.generate()
    methods = [
        (type(signer), "sign"),
        (type(signer.public_key()), "verify"),
        (type(agreer), "exchange"),
        (Ed25519PrivateKey, "generate"),
        (X25519PrivateKey, "generate"),
    ]
    names, calls = [], Counter()

    def spy(name, original):
        def call(*arguments):
            names.append(name)  # unlike an increment, this is safe from several threads
            return original(*arguments)

        return call

    with ExitStack() as stack:
        for owner, name in methods:
            stack.enter_context(mock.patch.object(owner, name, spy(name, getattr(owner, name))))
        yield calls
    calls.update(names)


@contextmanager
def on_our_core(**expected):
    """Run a block after install(), and require exactly these calls of it."""
    with installed(), counted() as calls:
        yield
    assert calls == Counter(expected)
