"""No wrong result, crash or hang under the conditions in scenarios.py."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "name",
    [
        "eight_threads",
        "fork_during_use",
        "signal_handlers",
        "finalizers",
        "small_stack",
        "shutdown_with_live_keys",
        "shutdown_with_busy_threads",
    ],
)
def test_results_are_right_with(name):
    # Python warns of a fork beside threads, which is the very thing to be tested.
    options = ["-X", "dev", "-W", "ignore:This process:DeprecationWarning"]
    command = [sys.executable, *options, Path(__file__).with_name("scenarios.py"), name]

    process = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)

    assert (process.returncode, process.stdout, process.stderr) == (0, "ok\n", "")
