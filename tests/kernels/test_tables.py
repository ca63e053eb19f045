"""The check on generated tables can fail."""

import shutil
import subprocess
import sys

from toolchains import CSRC, ROOT


def test_one_wrong_digit_in_a_table_is_caught(tmp_path):
    folder = shutil.copytree(CSRC / "tables", tmp_path / "tables")
    table = folder / "base_table.c"
    table.write_text(table.read_text().replace("0x1", "0x2", 1))
    script = ROOT / "tools" / "generate_tables.py"

    run = subprocess.run(
        [sys.executable, script, "--check", "--folder", folder], capture_output=True, text=True
    )

    assert run.returncode == 1
    assert "base_table.c differs" in run.stderr
