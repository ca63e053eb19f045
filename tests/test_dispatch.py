"""On older x86-64 CPUs, emulated by qemu, only backends that can run are offered."""

import platform
import re
import shutil
from random import Random

import pytest

import edge_signatures
import new_process
from operations import theirs

QEMU = "qemu-x86_64"
# Haswell has MULX but not ADX; Broadwell has both, but no AVX-512.
USABLE = {
    "Nehalem": ["x86_64", "portable"],
    "Haswell": ["x86_64", "portable"],
    "Broadwell": ["x86_64_adx", "x86_64", "portable"],
}
UNUSABLE = [
    (cpu, name)
    for cpu, usable in USABLE.items()
    for name in ("x86_64_ifma", "x86_64_adx")
    if name not in usable
]

pytestmark = [
    pytest.mark.emulated,
    pytest.mark.skipif(platform.machine() != "x86_64", reason="the host is not x86-64"),
    pytest.mark.skipif(not shutil.which(QEMU), reason=f"{QEMU} is not installed"),
]


def run_on(cpu, calls=(), backend=None):
    return new_process.run(calls, backend=backend, emulator=[QEMU, "-cpu", cpu])


@pytest.fixture(scope="module")
def calls():
    """Calls that reach every kernel, with enough use of one key to earn it a table."""
    random = Random(0)
    seed, peer = random.randbytes(32), random.randbytes(32)
    public_key = theirs.ed25519_public_key(seed)
    made = [("x25519_public_key", seed), ("exchange", seed, peer), ("ed25519_public_key", seed)]
    for length in [*range(edge_signatures.USES_TO_EARN_A_TABLE), 1000, 100_000]:
        message = random.randbytes(length)
        made += [
            ("sign", seed, message),
            ("accepts", public_key, theirs.sign(seed, message), message),
        ]
    return made + [("accepts", *case) for case in edge_signatures.cases("unreduced_k")]


@pytest.mark.parametrize("cpu", USABLE)
def test_the_best_backend_that_the_cpu_can_run_is_chosen(cpu):
    report = run_on(cpu)

    assert report.available == USABLE[cpu]
    assert report.backend == USABLE[cpu][0]


@pytest.mark.parametrize(("cpu", "name"), [(cpu, name) for cpu in USABLE for name in USABLE[cpu]])
def test_every_offered_backend_gives_right_answers(cpu, name, calls):
    report = run_on(cpu, calls, backend=name)

    assert report.backend == name
    assert report.results == [getattr(theirs, method)(*args) for method, *args in calls]


@pytest.mark.parametrize(("cpu", "name"), UNUSABLE)
def test_forcing_an_unusable_backend_fails_at_import_with_the_usable_names(cpu, name):
    # Status 1 is a Python exception. An illegal instruction would end with a signal.
    with pytest.raises(RuntimeError, match=r"^exit status 1\n") as failure:
        run_on(cpu, backend=name)

    assert "import curve25519fast" in str(failure.value)
    last_line = str(failure.value).splitlines()[-1]
    assert {name, *USABLE[cpu]} <= set(re.findall(r"\w+", last_line))
