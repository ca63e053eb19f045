"""What the subpackage for each library hands to install()."""

from __future__ import annotations

from collections.abc import Mapping
from inspect import signature
from typing import Any, NamedTuple


class Patch(NamedTuple):
    """One attribute of a library's class or module."""

    owner: Any
    name: str
    original: Any
    replacement: Any


class Plan(NamedTuple):
    """Patches that have passed their self-test, and what they leave to the library, with why."""

    patches: list[Patch]
    left_alone: tuple[tuple[str, str], ...] = ()


def require_parameters_of(declared: Any, patch: Patch) -> None:
    """Raise RuntimeError unless the replacement has the parameters of *declared*."""
    theirs, ours = (
        list(signature(getattr(function, "__func__", function)).parameters)
        for function in (declared, patch.replacement)
    )
    if theirs != ours:
        name = f"{patch.owner.__name__}.{patch.name}"
        raise RuntimeError(f"{name} has parameters that are not supported")


def require_same(expected: Mapping[str, object], actual: Mapping[str, object]) -> None:
    """Raise RuntimeError unless the replacements gave the originals' results."""
    if wrong := [name for name in expected if actual[name] != expected[name]]:
        raise RuntimeError(f"the self-test failed for {', '.join(wrong)}")
