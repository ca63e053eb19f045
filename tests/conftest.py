"""The backend fixture and the hypothesis profile, shared by every test."""

from itertools import count, takewhile

import pytest
from hypothesis import HealthCheck, settings

from curve25519fast._native import ffi, lib

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    # All examples of a test are meant to share one selected backend.
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


def built_backends():
    names = takewhile(lambda name: name != ffi.NULL, map(lib.c25519_backend_name, count()))
    return [ffi.string(name).decode() for name in names]


@pytest.fixture(params=built_backends())
def backend(request):
    """Run the test once on each backend in the build. The value is the backend's name."""
    previous = ffi.string(lib.c25519_selected_backend())
    if not lib.c25519_select_backend(request.param.encode()):
        pytest.skip(f"this CPU cannot run the {request.param} backend")
    yield request.param
    assert lib.c25519_select_backend(previous)
