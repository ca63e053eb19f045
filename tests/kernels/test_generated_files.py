"""The checks on generated files can fail."""

import shutil
import subprocess
import sys

import pytest

from toolchains import CSRC, ROOT


@pytest.mark.parametrize(
    ("generator", "name", "right", "wrong"),
    [
        ("tables", "tables/base_table.c", "0x1", "0x2"),
        ("neon_ladder", "asm/aarch64/neon_ladder_step.inc", "umlal ", "umull "),
        ("lane_formulas", "asm/x86_64/ifma_formulas.inc", "52luq", "52huq"),
    ],
)
def test_one_change_in_a_generated_file_is_caught(tmp_path, generator, name, right, wrong):
    file = shutil.copytree(CSRC, tmp_path / "csrc") / name
    file.write_text(file.read_text().replace(right, wrong, 1))
    script = ROOT / "tools" / f"generate_{generator}.py"

    run = subprocess.run(
        [sys.executable, script, "--check", "--folder", file.parent], capture_output=True, text=True
    )

    assert run.returncode == 1
    assert f"{file.name} differs" in run.stderr
