"""Respell the preprocessed assembly, which is written for ELF, for Apple's assembler.

No instruction changes, and `python -m proofs.record` confirms that of the linked library.
"""

import re

_RESPELLINGS = (
    # On Apple's AArch64 a semicolon starts a comment, which would silently drop instructions.
    (r";", "\n"),
    (r"\.L(?=[a-z])", "L"),
    (r"\bc25519_", "_c25519_"),
    (r"\.section\s+\.rodata", ".const"),
    (r"\.hidden\b", ".private_extern"),
    (r"\.type\b.*", ""),
    # Symbols have no size, so a label marks where each function ends.
    (r"\.size\s+(\w+).*", r"\1.end:"),
    (r"\b(adrp\s+\w+,\s*\w+)", r"\1@PAGE"),
    (r":lo12:(\w+)", r"\1@PAGEOFF"),
)


def respell(source: str) -> str:
    for pattern, replacement in _RESPELLINGS:
        source = re.sub(pattern, replacement, source)
    return source
