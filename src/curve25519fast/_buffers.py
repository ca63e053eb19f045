"""Accept the buffers that cryptography accepts, and refuse the rest as it does.

Callers test ``type(argument) is bytes`` first, and come here for everything else. That includes
subclasses of bytes, whose ``__len__`` need not tell the truth.
"""

import sys
from typing import TypeAlias

Buffer: TypeAlias = bytes | bytearray | memoryview

_BYTE_FORMATS = ("B", "c", "@B", "@c")


def byte_view(argument: Buffer, parameter: str) -> memoryview:
    """Return a view that stops *argument* from being resized or freed while it lives."""
    try:
        view = memoryview(argument)
    except (TypeError, ValueError):  # ValueError: a released view or a closed mmap
        raise _blame(parameter, _not_a_buffer(argument)) from None
    if view.format not in _BYTE_FORMATS or view.ndim == 0:
        raise _blame(parameter, _not_a_buffer(argument))
    if not view.c_contiguous:
        raise _blame(parameter, BufferError("Buffer is not contiguous."))
    return view


def copy_bytes(argument: Buffer, parameter: str) -> bytes:
    """Return the contents of *argument* as exactly ``bytes``."""
    return byte_view(argument, parameter).tobytes()


def _not_a_buffer(argument: object) -> TypeError:
    message = f'Cannot convert "{type(argument)}" instance to a buffer.'
    if isinstance(argument, str):
        message += "\nDid you mean to pass a bytestring instead?"
    return TypeError(message)


def _blame(parameter: str, error: Exception) -> Exception:
    if sys.version_info >= (3, 11):
        error.add_note(f"while processing '{parameter}'")
    return error
