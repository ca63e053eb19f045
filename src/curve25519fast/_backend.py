"""Choose the implementation that this CPU runs best."""

import os

from curve25519fast._native import ffi, lib

_OVERRIDE = "CURVE25519FAST_BACKEND"


def backend() -> str:
    """Return the name of the backend in use."""
    return ffi.string(lib.c25519_selected_backend()).decode()


def available_backends() -> list[str]:
    """Return the names of the backends that this CPU can run, best first."""
    return [name for name in compiled_backends() if lib.c25519_backend_is_usable(name.encode())]


def compiled_backends() -> list[str]:
    """Return the names of all the backends in this build, best first."""
    names: list[str] = []
    while name := lib.c25519_backend_name(len(names)):
        names.append(ffi.string(name).decode())
    return names


def select_at_import() -> None:
    """Select the backend that the environment names, or else the best."""
    usable = available_backends()
    name = os.environ.get(_OVERRIDE) or usable[0]
    if not lib.c25519_select_backend(os.fsencode(name)):
        raise ImportError(
            f"{_OVERRIDE}={name!r} is not a backend that this CPU can run. "
            f"Choose from: {', '.join(usable)}"
        )
