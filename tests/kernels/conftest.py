import pytest

from internals import symbol


@pytest.fixture
def kernels(backend):
    """The selected backend's table of kernels."""
    return symbol("c25519_backend")()
