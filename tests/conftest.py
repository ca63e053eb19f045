"""The fixtures and the hypothesis profile that all tests share."""

import pytest
from hypothesis import HealthCheck, settings

import curve25519fast
from curve25519fast import _key_tables
from curve25519fast._backend import compiled_backends
from curve25519fast._native import lib

# The emulator's own tests need more packages. `make check-ifma` asks for them by name.
collect_ignore = ["support/emulated_ifma"]

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    # All examples of a test are meant to share one selected backend.
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def empty_cache():
    """Otherwise a test could meet another test's tables, or its policy."""
    _key_tables.reset()


@pytest.fixture(params=compiled_backends())
def backend(request):
    """Run the test once on each backend in the build. The value is the backend's name."""
    previous = curve25519fast.backend()
    if not lib.c25519_select_backend(request.param.encode()):
        pytest.skip(f"this CPU cannot run the {request.param} backend")
    yield request.param
    assert lib.c25519_select_backend(previous.encode())
