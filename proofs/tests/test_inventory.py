"""No assembly routine goes unproved, unless it only wipes."""

import shutil
import sys

import pytest

from proofs import __main__ as command
from proofs import catalogue, inventory, record
from proofs.model.binary import Binary


@pytest.fixture
def plant(tmp_path, wheel):
    """Add assembly to a copy of csrc/, and return the faults that this adds."""
    architecture = Binary(wheel).architecture
    csrc = shutil.copytree(inventory.CSRC, tmp_path / "csrc")
    before = inventory.defined_functions(architecture, csrc)

    def faults(text):
        header = '#include "asm/common.h"\n#define KERNEL_SET planted\n'
        (csrc / "asm/planted.S").write_text(f"{header}{text}\n")
        return inventory.faults(inventory.defined_functions(architecture, csrc), before)

    return faults


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("FUNCTION(fe_cube); ret; END(fe_cube)", "c25519_planted_fe_cube"),
        ("FUNCTION(fe_wiped); ret; END(fe_wiped)", "c25519_planted_fe_wiped"),
        (".text; .globl untyped; untyped: ret", "untyped"),
        (".text; .type local, %function; local: ret", "local"),
    ],
)
def test_a_planted_routine_is_reported(plant, text, name):
    assert plant(text) == [f"{name} is not proved"]


def test_a_generated_kernel_without_a_specification_is_reported(wheel_for):
    architecture = Binary(wheel_for("x86_64")).architecture
    left_out = ["c25519_avx2_quad_ladder", "c25519_ifma_quad_ladder"]
    proved = [name for name in catalogue.assembly(architecture) if name not in left_out]

    faults = inventory.faults(inventory.defined_functions(architecture), proved)

    assert faults == [f"{name} is not proved" for name in left_out]


def test_a_routine_that_wipes_needs_no_proof(plant):
    assert plant("FUNCTION(wipe_stack); ret; END(wipe_stack)") == []


@pytest.fixture
def run_on_one_routine(monkeypatch, checker, wheel, tmp_path):
    """The command, in a project that has one specification and the given assembly functions."""
    architecture = Binary(wheel).architecture
    name = next(name for name in catalogue.assembly(architecture) if name.endswith("fe_add"))
    only = {name: catalogue.assembly(architecture)[name]}
    monkeypatch.setattr(catalogue, "everything", lambda _: only)

    def run(*options, planted=()):
        monkeypatch.setattr(inventory, "defined_functions", lambda _: [name, *planted])
        arguments = [wheel, "--checker", checker, "--record", tmp_path / "record", *options]
        monkeypatch.setattr(sys, "argv", ["proofs", *map(str, arguments)])
        command.main()

    return run


def test_the_run_fails_and_records_nothing_if_a_routine_is_left_out(run_on_one_routine, tmp_path):
    with pytest.raises(SystemExit, match="planted is not proved"):
        run_on_one_routine("--write-record", planted=["planted"])

    assert not (tmp_path / "record").exists()


def test_the_run_fails_until_the_record_is_rewritten(run_on_one_routine, tmp_path):
    shutil.copy(record.RECORD, tmp_path / "record")

    with pytest.raises(SystemExit, match="record is out of date"):
        run_on_one_routine()
    run_on_one_routine("--write-record")
    run_on_one_routine()
