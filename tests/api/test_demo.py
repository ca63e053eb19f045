"""`python -m curve25519fast` works with and without cryptography."""

import re
import subprocess
import sys

import pytest

import curve25519fast
from new_process import WITHOUT_CRYPTOGRAPHY


def run_python(*arguments):
    return subprocess.check_output([sys.executable, *arguments], text=True, timeout=300)


def speed_table(output):
    """Return the contenders' names, and the rates in each row."""
    header, *rows = output.partition("Operations a second")[2].split("\n\n")[0].splitlines()
    return header.split(), [re.findall(r" (\d[\d,]*)\b", row) for row in rows]


@pytest.fixture(scope="module")
def output():
    return run_python("-m", "curve25519fast")


def test_demo_names_the_backend_agrees_a_key_and_checks_a_signature(output):
    assert f"Backend  {curve25519fast.backend()}\n" in output
    assert re.findall(r"\b(?:match|accepted|rejected)\b", output) == [
        "match",
        "accepted",
        "rejected",
    ]


def test_demo_prints_no_bytes_but_three_public_keys_and_a_signature(output):
    labels = re.findall(r"^ *(.*?) *[0-9a-f]{32,}$", output, re.MULTILINE)

    assert labels == ["Alice's public key", "Bob's public key", "Public key", "Signature", ""]


def test_demo_rates_every_usable_backend_beside_cryptography(output):
    names, rows = speed_table(output)

    assert names == [*curve25519fast.available_backends(), "cryptography"]
    assert [len(rates) for rates in rows] == [len(names)] * 7


def test_demo_runs_without_cryptography():
    demo = "import runpy; runpy.run_module('curve25519fast', run_name='__main__')"
    output = run_python("-c", WITHOUT_CRYPTOGRAPHY + demo)

    assert speed_table(output)[0] == curve25519fast.available_backends()
    assert "Install cryptography" in output
