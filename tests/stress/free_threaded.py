"""Run on free-threaded CPython only, beside the tests that use threads."""

import sys

import curve25519fast


def test_importing_and_signing_leave_the_gil_off():
    curve25519fast.Ed25519PrivateKey.generate().sign(b"")

    assert not sys._is_gil_enabled()
