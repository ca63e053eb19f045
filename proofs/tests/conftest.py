"""The checker and the wheels that `make proofs` builds."""

import os
import platform
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def checker():
    assert "PROOFS_CHECKER" in os.environ, "run `make proofs`, or name a checker in PROOFS_CHECKER"
    return Path(os.environ["PROOFS_CHECKER"]).resolve()


@pytest.fixture(scope="session")
def wheel_for():
    def find(architecture):
        if platform.machine() not in ("x86_64", architecture):
            pytest.skip(f"the {architecture} wheel is not built on this host")
        wheels = list(ROOT.glob(f"wheels/*{architecture}.whl"))
        assert len(wheels) == 1, "run `make proofs`"
        return wheels[0]

    return find


@pytest.fixture(params=["x86_64", "aarch64"])
def wheel(request, wheel_for):
    return wheel_for(request.param)
