"""The checks on generated files can fail."""

import shutil
import subprocess
import sys

import pytest

from toolchains import CSRC, ROOT


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("asm/generated/ifma.S", "52luq", "52huq"),
        ("asm/generated/avx2.S", "vpaddq", "vpsubq"),
        ("asm/generated/avx2.json", "narrow", "wide"),
        ("asm/generated/contracts.inc", "narrow", "wide"),
        ("asm/generated/neon_ladder.S", "umlal ", "umull "),
        ("asm/generated/schoolbook_neon.S", "adcs", "adds"),
        ("tables/base_table.c", "0x1", "0x2"),
    ],
)
def test_one_change_in_a_generated_file_is_caught(tmp_path, name, right, wrong):
    csrc = shutil.copytree(CSRC, tmp_path / "csrc")
    file = csrc / name
    file.write_text(file.read_text().replace(right, wrong, 1))
    command = [sys.executable, "-m", "codegen", "--check", "--folder", csrc]

    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert run.returncode == 1
    assert f"{file.name} differs" in run.stderr
