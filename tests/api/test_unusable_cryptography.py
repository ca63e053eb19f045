"""Raw keys work beside a cryptography that is broken or too old, and the rest says why not."""

import json

import pytest

import smoke
from new_process import run_code

SMOKE = f"import runpy; runpy.run_path({smoke.__file__!r}, None, '__main__')"


def failing_to_load(error):
    return f"""
import sys
class Broken:
    def find_spec(name, *_):
        if name == "cryptography.hazmat.bindings._rust":
            raise {error}
sys.meta_path.insert(0, Broken)
"""


TOO_OLD = "import cryptography; cryptography.__version__ = '38.0.4'\n"
# Each fault, as code to run first, with the cause that errors must give.
FAULTS = {
    "library": (failing_to_load("ImportError('no libssl.so.3')"), "no libssl.so.3"),
    "module": (failing_to_load("ModuleNotFoundError('no _rust', name=name)"), "no _rust"),
    "other": (failing_to_load("RuntimeError('legacy provider')"), "legacy provider"),
    "panic": (
        failing_to_load("type('PanicException', (BaseException,), {})('in Rust')"),
        "in Rust",
    ),
    "old": (TOO_OLD, "version 42 or later, not 38.0.4"),
}
each_fault = pytest.mark.parametrize(("fault", "cause"), FAULTS.values(), ids=FAULTS)


@each_fault
def test_raw_keys_work_and_export_gives_the_cause(fault, cause):
    process = run_code(fault + SMOKE)

    assert process.stderr == ""
    for error in json.loads(process.stdout)["export_errors"]:
        assert error.startswith("ImportError: ")
        assert cause in error


@each_fault
def test_the_other_features_give_the_cause(fault, cause):
    process = run_code(f"""{fault}
import sys; sys.modules["nacl"] = None  # or install() would patch that instead
from curve25519fast import X25519PrivateKey, convert, install
for use in (
    install,
    lambda: __import__("curve25519fast.serialization"),
    lambda: convert.to_cryptography(X25519PrivateKey.generate()),
):
    try:
        use()
    except (ImportError, RuntimeError) as error:
        print(error)
""")

    assert [cause in line for line in process.stdout.splitlines()] == [True] * 3


def test_an_old_cryptographys_exception_is_still_the_one_raised():
    report = json.loads(run_code(TOO_OLD + SMOKE).stdout)

    assert report["exception_module"] == "cryptography.exceptions"


def test_an_old_cryptographys_keys_are_refused_with_the_cause():
    process = run_code(f"""{TOO_OLD}
from curve25519fast import Ed25519PrivateKey, Ed25519PublicKey, batch, ed25519
@Ed25519PublicKey.register
class Old:  # as before version 40, with no public_bytes_raw
    __module__ = "cryptography.hazmat.backends.openssl.ed25519"
for use in (
    lambda: Ed25519PrivateKey.generate().public_key() == Old(),
    lambda: ed25519.verify_ph(Old(), bytes(64), bytes(64)),
    lambda: batch.verify([(Old(), bytes(64), b"")]),
):
    try:
        use()
    except ImportError as error:
        print(error)
""")

    assert ["not 38.0.4" in line for line in process.stdout.splitlines()] == [True] * 3
