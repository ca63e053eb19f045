"""Frozen programs run, builds repeat, and an unsupported interpreter is refused with the reason."""

import hashlib
import shutil
import subprocess
import sys

import pytest

import curve25519fast
import object_files
from environment import run
from toolchains import ROOT

pytestmark = pytest.mark.slow

PROGRAM = """
import curve25519fast

(key,) = curve25519fast.batch.generate(curve25519fast.Ed25519PrivateKey, 1)
key.public_key().verify(key.sign(b"frozen"), b"frozen")
try:
    curve25519fast.Ed25519PrivateKey.from_private_bytes(b"")
except ValueError as error:
    print(curve25519fast.status().backend, error)
"""


def test_a_pyinstaller_program_runs_without_cryptography(sources, environment):
    environment.install(sources["wheel"], "pyinstaller")
    (environment.directory / "program.py").write_text(PROGRAM)
    environment.python("-m", "PyInstaller", "--log-level=WARN", "program.py")
    shutil.rmtree(environment.directory / "venv")

    output = run("dist/program/program", cwd=environment.directory)

    assert output.startswith(f"{curve25519fast.backend()} An Ed25519 private key")


def test_two_builds_of_one_commit_in_different_folders_give_identical_wheels(repository, tmp_path):
    def build(name):
        run("git", "clone", "--quiet", repository, name, cwd=tmp_path)
        run("wheels/build.sh", sys.prefix, cwd=tmp_path / name)
        return sorted((tmp_path / name).glob("wheels/**/*.whl"))

    def digests(wheels):
        return {wheel.name: hashlib.sha256(wheel.read_bytes()).hexdigest() for wheel in wheels}

    first, second = build("one"), build("another")

    assert digests(first) == digests(second) != {}
    for wheel in first:  # both builds share this environment, so its name must not matter
        assert sys.prefix.encode() not in object_files.read(wheel).data


@pytest.mark.parametrize(
    ("disguise", "reason"),
    [
        ("sys.implementation.name = 'pypy'", "needs CPython, not pypy"),
        (
            "sysconfig.get_config_vars()['Py_GIL_DISABLED'] = 1; sys.version_info = 3, 13",
            "needs Python 3.14 or later to run free-threaded",
        ),
    ],
    ids=["PyPy", "free-threaded 3.13"],
)
def test_an_unsupported_interpreter_is_refused_with_the_reason(disguise, reason):
    code = f"import runpy, sys, sysconfig, setuptools; {disguise}; runpy.run_path('setup.py')"

    process = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)

    assert process.returncode == 1
    assert reason in process.stderr
