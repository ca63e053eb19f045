"""On CPUs emulated by qemu, the backends that can run are offered, the best first."""

import re
import subprocess
from random import Random

import pytest

import edge_signatures
import new_process
import toolchains
from operations import theirs

SCHOOLBOOK = ["aarch64_schoolbook_neon", "aarch64_schoolbook"]
KARATSUBA = ["aarch64_karatsuba_neon", "aarch64_karatsuba"]
SCHOOLBOOK_FIRST = [*SCHOOLBOOK, *KARATSUBA, "portable"]
KARATSUBA_FIRST = [*KARATSUBA, *SCHOOLBOOK, "portable"]
# Haswell has MULX but not ADX; Broadwell has both, but no AVX-512.
X86_64 = {
    "Nehalem": ["x86_64", "portable"],
    "Haswell": ["x86_64", "portable"],
    "Broadwell,-avx2": ["x86_64", "portable"],
    "Broadwell": ["x86_64_avx2", "x86_64_adx", "x86_64", "portable"],
}
# Each known core is given the SHA512 instructions or denied them, whichever would mislead a
# choice that ignored its MIDR.
WITH_SHA512, WITHOUT_SHA512 = "max,pauth-impdef=on", "neoverse-n1"
AARCH64 = {
    "N1": (f"{WITH_SHA512},midr=0x414fd0c1", KARATSUBA_FIRST),
    "N2": (f"{WITHOUT_SHA512},midr=0x410fd493", SCHOOLBOOK_FIRST),
    "V1": (f"{WITHOUT_SHA512},midr=0x411fd402", SCHOOLBOOK_FIRST),
    "V2": (f"{WITHOUT_SHA512},midr=0x410fd4f0", SCHOOLBOOK_FIRST),
    "unknown with SHA512": (f"{WITH_SHA512},midr=0x410ffff0", SCHOOLBOOK_FIRST),
    "unknown without SHA512": (f"{WITHOUT_SHA512},midr=0x410ffff0", KARATSUBA_FIRST),
}
UNUSABLE = [
    (cpu, name)
    for cpu, usable in X86_64.items()
    for name in ("x86_64_ifma", "x86_64_avx2", "x86_64_adx")
    if name not in usable
]

pytestmark = pytest.mark.emulated


def run_on(cpu, calls=(), backend=None):
    python = toolchains.emulated_python("x86_64", cpu)
    return new_process.run(calls, backend=backend, python=python)


@pytest.fixture(scope="module")
def calls():
    """Each kind of single call, with enough use of one key to earn it a table."""
    random = Random(0)
    seed, peer = random.randbytes(32), random.randbytes(32)
    public_key = theirs.ed25519_public_key(seed)
    made = [("x25519_public_key", seed), ("exchange", seed, peer), ("ed25519_public_key", seed)]
    for length in [*range(edge_signatures.MANY_USES), 1000, 100_000]:
        message = random.randbytes(length)
        made += [
            ("sign", seed, message),
            ("accepts", public_key, theirs.sign(seed, message), message),
        ]
    return made + [("accepts", *case) for case in edge_signatures.cases("unreduced_k")]


@pytest.mark.parametrize("cpu", X86_64)
def test_the_best_backend_that_the_cpu_can_run_is_chosen(cpu):
    report = run_on(cpu)

    assert report.available == X86_64[cpu]
    assert report.backend == X86_64[cpu][0]


@pytest.mark.parametrize(("cpu", "name"), [(cpu, name) for cpu in X86_64 for name in X86_64[cpu]])
def test_every_offered_backend_gives_right_answers(cpu, name, calls):
    report = run_on(cpu, calls, backend=name)

    assert report.backend == name
    assert report.results == [getattr(theirs, method)(*args) for method, *args in calls]


def test_the_avx2_backend_passes_its_tests_on_a_cpu_that_has_nothing_newer():
    """So every x86-64 host tests that backend, and an AVX-512 instruction in it is caught."""
    files = ["api/test_vectors.py", "batch/test_batch_secrets.py", "stress/test_residue.py"]
    files += [f"kernels/test_{name}.py" for name in ("lanes", "multiplication", "sha512")]
    command = [*toolchains.emulated_python("x86_64", "Broadwell"), "-m", "pytest"]
    command += ["-p", "no:cacheprovider", "-k", "x86_64_avx2 and not (sign_input or thousand)"]

    run = subprocess.run(
        [*command, *files], cwd=toolchains.ROOT / "tests", capture_output=True, text=True
    )

    assert run.returncode == 0, run.stdout
    assert "skipped" not in run.stdout


@pytest.mark.parametrize(("cpu", "name"), UNUSABLE)
def test_forcing_an_unusable_backend_fails_at_import_with_the_usable_names(cpu, name):
    # Status 1 is a Python exception. An illegal instruction would end with a signal.
    with pytest.raises(RuntimeError, match=r"^exit status 1\n") as failure:
        run_on(cpu, backend=name)

    assert "import curve25519fast" in str(failure.value)
    last_line = str(failure.value).splitlines()[-1]
    assert {name, *X86_64[cpu]} <= set(re.findall(r"\w+", last_line))


@pytest.mark.parametrize(("cpu", "backends"), AARCH64.values(), ids=AARCH64)
def test_an_arm_core_gets_the_backend_that_suits_its_multiplier(cpu, backends):
    report = new_process.run([], python=toolchains.emulated_python("aarch64", cpu))

    assert report.available == backends
    assert report.backend == backends[0]
