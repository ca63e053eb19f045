"""A wheel passes only if it holds the bytes that were proved, wherever they were linked."""

import subprocess
import sys
import zipfile

import pytest

from proofs import fingerprint, inventory, record
from proofs.logic.goal import Unproved
from proofs.model.binary import Binary
from proofs.prove import prove_routine
from proofs.specs.calls import Routine

# Each of these reads a constant.
LOOKUPS = {"x86_64": "c25519_adx_table_select", "aarch64": "c25519_aarch64_table_select"}
PRIME = (2**255 - 19).to_bytes(32, "little")


def check(path):
    command = [sys.executable, "-m", "proofs.record", path]
    return subprocess.run(command, capture_output=True, text=True, cwd=inventory.CSRC.parent)


def with_last_byte_changed(wheel, directory, pattern):
    """A copy of the wheel, changed wherever its extension has the pattern."""
    with zipfile.ZipFile(wheel) as old, zipfile.ZipFile(directory / wheel.name, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(pattern, flipped(pattern)))
    return directory / wheel.name


def flipped(data):
    return data[:-1] + bytes([data[-1] ^ 1])


def test_the_built_wheel_passes(wheel):
    run = check(wheel)

    assert run.returncode == 0, run.stderr
    assert "holds the proved bytes" in run.stdout


@pytest.mark.parametrize("part", ["code", "constant"])
def test_a_wheel_with_one_byte_of_a_routine_changed_fails(wheel, tmp_path, part):
    binary = Binary(wheel)
    name = LOOKUPS[binary.architecture]
    pattern = PRIME if part == "constant" else binary.read(binary.functions[name].start, 128)

    run = check(with_last_byte_changed(wheel, tmp_path, pattern))

    assert run.returncode == 1
    assert "not the bytes that were proved" in run.stderr
    assert name in run.stderr


def test_a_wheel_with_one_byte_of_a_table_changed_fails(wheel, tmp_path):
    binary = Binary(wheel)
    pattern = binary.read(binary.objects["c25519_half_rows"].stop - 64, 32)

    run = check(with_last_byte_changed(wheel, tmp_path, pattern))

    assert "not the bytes that were proved: c25519_half_rows" in run.stderr


@pytest.mark.parametrize(
    ("architecture", "name"),
    [
        *LOOKUPS.items(),
        ("x86_64", "c25519_ifma_lanes_point_to_cached"),
        ("aarch64", "c25519_karatsuba_neon_lanes_point_to_cached"),  # which calls into others
    ],
)
def test_every_byte_that_a_proof_read_counts(checker, wheel_for, architecture, name):
    """That includes displacements, of which the last of these has many."""
    routine = Routine(binary := Binary(wheel_for(architecture)), name)
    prove_routine(checker, routine)
    proved = fingerprint.of_proof(binary, name, routine.image_reads)
    addresses = {at for start, size in routine.image_reads for at in range(start, start + size)}

    assert fingerprint.matches(binary, name, proved)
    for at in addresses:
        changed = binary.patched(at, flipped(binary.read(at, 1)))
        assert not fingerprint.matches(changed, name, proved), hex(at)


def test_no_digest_is_made_that_leaves_out_what_a_proof_read(wheel):
    binary = Binary(wheel)

    with pytest.raises(Unproved, match="its digest leaves out"):
        fingerprint.of_proof(binary, LOOKUPS[binary.architecture], [(0, 8)])


def test_the_same_code_linked_elsewhere_passes(wheel, tmp_path):
    binary, library = Binary(wheel), tmp_path / "other.so"
    sources = sorted(inventory.CSRC.glob("asm/**/*.S"), reverse=True)
    sources += inventory.CSRC.glob("tables/*.c")
    compiler = [f"{binary.architecture}-linux-gnu-gcc", "-shared", "-fPIC", "-fvisibility=hidden"]
    subprocess.run([*compiler, f"-I{inventory.CSRC}", "-o", library, *sources], check=True)
    name = LOOKUPS[binary.architecture]

    assert Binary(library).functions[name] != binary.functions[name]
    assert record.check(library, record.read(record.RECORD))
