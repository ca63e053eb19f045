"""Runs operations in a new interpreter, where no backend is chosen and no key is cached yet."""

import os
import pickle
import subprocess
import sys
from types import SimpleNamespace

import curve25519fast
from operations import ours


def run(calls, *, backend=None, python=(sys.executable,)):
    """Make each call, a method name of `Operations` followed by its arguments.

    `python` is the command that starts the interpreter, perhaps in an emulator.
    Returns the `results`, the chosen `backend` and the `available` ones. If the interpreter
    fails, raises RuntimeError with its status and error output.
    """
    environment = dict(os.environ)
    environment.pop("CURVE25519FAST_BACKEND", None)
    if backend:
        environment["CURVE25519FAST_BACKEND"] = backend
    process = subprocess.run(
        [*python, __file__],
        input=pickle.dumps(calls),
        env=environment,
        capture_output=True,
        timeout=300,
        check=False,
    )
    if process.returncode:
        raise RuntimeError(f"exit status {process.returncode}\n{process.stderr.decode()}")
    return pickle.loads(process.stdout)


if __name__ == "__main__":
    report = SimpleNamespace(
        results=[getattr(ours, name)(*args) for name, *args in pickle.load(sys.stdin.buffer)],
        backend=curve25519fast.backend(),
        available=list(curve25519fast.available_backends()),
    )
    pickle.dump(report, sys.stdout.buffer)
