"""The faults that can be planted in an instruction. Each keeps the instruction's length."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum


class Kind(Enum):
    CARRY = "dropped carry"
    REGISTER = "swapped register"
    CONSTANT = "wrong constant"
    SHIFT = "wrong shift"
    COUNT = "loop count off by one"


@dataclass(frozen=True)
class Edit:
    kind: Kind
    address: int
    replacement: bytes
    description: str
