"""Apply each library's patches, all or none, and take them off again."""

from __future__ import annotations

import threading
from importlib.util import find_spec

from curve25519fast._cryptography import is_loaded, require
from curve25519fast._install._plan import Patch, Plan

_lock = threading.Lock()
_applied: list[Patch] = []
# The libraries that are patched, and what is left alone. It is replaced whole, to need no lock.
state: tuple[tuple[str, ...], tuple[tuple[str, str], ...]] = (), ()


def install() -> None:
    """Patch cryptography and PyNaCl, unless that is done already."""
    global state
    with _lock:
        if _applied:
            return
        try:
            state = _install_each()
        except BaseException:
            _revert()
            raise


def uninstall() -> None:
    """Put back what install() replaced."""
    global state
    with _lock:
        _revert()
        state = (), ()


def _install_each() -> tuple[tuple[str, ...], tuple[tuple[str, str], ...]]:
    installed: list[str] = []
    left_alone: list[tuple[str, str]] = []
    try:
        left_alone += _install_in_cryptography()
        installed.append("cryptography")
    except ImportError as error:
        left_alone.append(("cryptography", str(error)))

    before = len(_applied)
    try:
        _install_in_pynacl()
        installed.append("pynacl")
    except Exception as error:  # the program may have PyNaCl only by chance
        _revert(before)
        if not installed:
            _, lack = left_alone[0]
            raise ImportError(f"{lack}. PyNaCl cannot serve instead: {error}") from None
        left_alone.append(("pynacl", str(error)))
    return tuple(installed), tuple(left_alone)


def _install_in_cryptography() -> tuple[tuple[str, str], ...]:
    """Raise ImportError if it is absent, and RuntimeError if it cannot be patched."""
    if not is_loaded():
        require("install()")
    try:
        require("install()")
        # This imports cryptography's internals, so even that can fail.
        from curve25519fast._install.cryptography import plan

        return _apply(plan())
    except Exception as error:
        from cryptography import __version__

        raise RuntimeError(
            f"cannot install into cryptography {__version__}, which is unchanged: {error}"
        ) from error


def _install_in_pynacl() -> None:
    if not find_spec("nacl"):
        raise ImportError("it is not installed")
    from curve25519fast._install.pynacl import plan

    _apply(plan())


def _apply(plan: Plan) -> tuple[tuple[str, str], ...]:
    for patch in plan.patches:
        setattr(patch.owner, patch.name, patch.replacement)
        _applied.append(patch)
    return plan.left_alone


def _revert(keeping: int = 0) -> None:
    while len(_applied) > keeping:
        patch = _applied.pop()
        setattr(patch.owner, patch.name, patch.original)
