"""Choose the implementation that this CPU runs best."""

import os
import sys

# The package imports this module first.
try:
    import _cffi_backend  # noqa: F401 (the extension imports it from C, where no freezer looks)

    from curve25519fast._native import ffi, lib
except ImportError as error:
    raise type(error)(
        f"curve25519fast cannot load its native code: {error}. It or cffi may be missing, or built "
        f"for another platform or Python version than this one ({sys.platform}, "
        f"{sys.implementation.cache_tag}). Reinstall both for this one.",
        name=error.name,
    ) from error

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
