"""The error for a raw key that is not 32 bytes long, with its likely cause."""

from curve25519fast._keys import KEY_SIZE


def wrong_size(kind: str, data: bytes) -> ValueError:
    """Return cryptography's error for a *kind* key, and a hint that never quotes *data*."""
    message = f"An {kind} key is {KEY_SIZE} bytes long, not {len(data)}."
    return ValueError(f"{message} {hint(data, KEY_SIZE)}".rstrip())


def hint(data: bytes, size: int) -> str:
    """Return a sentence on why *data* is not the raw key of this *size*, or nothing."""
    # These are only needed on failure, and the second imports the key classes.
    from curve25519fast._contents import ends_in_newline, kind_of
    from curve25519fast.convert import _matching_key

    if len(data) != KEY_SIZE and (kind := kind_of(data)):
        return str(kind)
    if len(data) - size in (1, 2) and ends_in_newline(data):
        return "The data ends in a newline."
    if _matching_key(data):
        return "The data is a NaCl secret key: use curve25519fast.convert.from_nacl_secret_key()."
    return ""
