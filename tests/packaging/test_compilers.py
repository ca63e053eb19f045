"""The source builds with Clang and for macOS, and other compilers get a clear message."""

import os
import subprocess
import sys

import pytest

import toolchains
from toolchains import ROOT

pytestmark = pytest.mark.slow

WARNINGS = ["-Wall", "-Wextra", "-Werror"]


@pytest.fixture(scope="module")
def sdist():
    (path,) = ROOT.glob("wheels/*.tar.gz")
    return path


def test_a_build_by_clang_passes_the_vectors_and_the_kernel_tests(sdist, environment, monkeypatch):
    monkeypatch.setenv("CC", toolchains.clang())
    monkeypatch.setenv("CPPFLAGS", " ".join(WARNINGS))
    environment.install("--no-cache-dir", sdist, "--group", f"{ROOT}/pyproject.toml:test")
    monkeypatch.delenv("CC")
    (extension,) = environment.directory.rglob("curve25519fast/_native*.so")
    # The emulated tests run the AArch64 wheel, not this build.
    tests = [ROOT / "tests/api/test_vectors.py", ROOT / "tests/kernels", "-m", "not emulated"]

    output = environment.python("-m", "pytest", "-q", "-p", "no:cacheprovider", *tests)

    assert b"clang version" in extension.read_bytes()
    assert " passed" in output.splitlines()[-1]


@pytest.mark.parametrize("target", ["aarch64-macos", "x86_64-macos"])
def test_without_respelt_assembly_macos_gets_only_the_portable_backend(target, tmp_path):
    compiler = [sys.executable, "-m", "ziglang", "cc", "-target", target, "-O2", *WARNINGS]
    sources = toolchains.CORE_SOURCES

    library = toolchains.link_library(compiler, tmp_path / "core.dylib", *sources).read_bytes()

    assert library.startswith(bytes.fromhex("cffaedfe"))  # 64-bit Mach-O
    assert b"_c25519_backend_portable" in library
    assert b"_c25519_assembly_backend" not in library


@pytest.mark.parametrize(
    "compiler",
    ["no-such-compiler", "cc -U__GNUC__", "cc -U__SIZEOF_INT128__"],
    ids=["missing", "neither GCC nor Clang", "no 128-bit integers"],
)
def test_an_unsupported_compiler_gets_a_clear_message(compiler, sdist, tmp_path):
    process = subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "--no-build-isolation", "--no-cache-dir", sdist],
        cwd=tmp_path,
        env=os.environ | {"CC": compiler},
        capture_output=True,
        text=True,
        check=False,
    )

    assert process.returncode
    assert "error: curve25519fast needs GCC or Clang, building for a 64-bit" in process.stderr
