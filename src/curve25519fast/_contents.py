"""Guess, from content alone, what a caller has passed where a key was refused.

A guess is one of the sentences below, so it never quotes the key. Compiled patterns make no copy of
the data, and have no Python frame to hold it. Each runs in linear time.
"""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from curve25519fast._keys import Buffer


class Kind(NamedTuple):
    """A kind of content, and what to do with it."""

    pattern: bytes
    name: str
    advice: str = ""
    loader: str = ""  # of curve25519fast.serialization

    def __str__(self) -> str:
        advice = f"use curve25519fast.serialization.{self.loader}()" if self.loader else self.advice
        return (
            f"The data looks like {self.name}: {advice}." if advice else f"The data is {self.name}."
        )


_SEQUENCE = rb"\x30(?:[\0-\x7f]|\x81.|\x82..)"
_SSH_KEY = rb"(?:ssh|ecdsa|sk)-[\w@.-]{1,60}[ \t]+AAAA"
_DECODE = "decode it with base64.urlsafe_b64decode()"  # which reads both alphabets

PATH = Kind(
    rb"\A(?=[^\0-\x1f]{1,4096}\s{0,2}\Z)(?:.*\.[a-z]{3}\s*\Z|(?:[~.]*|\w+:?)[/\\]|id_)",
    "a path",
    "pass the file's contents",
)

# The first match wins.
_KINDS = (
    Kind(rb"\A\s*\Z", "empty or blank"),
    Kind(rb"\A(?!.*-----END [A-Z0-9 ]{1,40}-----).*-----BEGIN ", "cut short, with no END line"),
    Kind(rb"\A(?!.*-----BEGIN ).*-----END ", "cut short, with no BEGIN line"),
    Kind(rb"OPENSSH PRIVATE KEY-----", "an OpenSSH private key", loader="load_ssh_private_key"),
    Kind(rb"PRIVATE KEY-----", "a PEM private key", loader="load_pem_private_key"),
    Kind(rb"PUBLIC KEY-----", "a PEM public key", loader="load_pem_public_key"),
    Kind(
        rb"CERTIFICATE[A-Z ]{0,9}-----|\A" + 2 * _SEQUENCE + rb"\xa0\x03\x02\x01",
        "a certificate, or a request for one",
        "load it with cryptography.x509, and call its public_key()",
    ),
    Kind(rb"BEGIN SSH2 PUBLIC KEY", "an RFC 4716 public key", "convert it with ssh-keygen -i"),
    Kind(rb"PuTTY-User-Key-File", "a PuTTY key", "convert it with puttygen -O private-openssh"),
    Kind(rb"\A\s*" + _SSH_KEY, "an OpenSSH public key", loader="load_ssh_public_key"),
    Kind(
        rb"\s" + _SSH_KEY,
        "authorized_keys or known_hosts",
        "pass one key, without the options, hosts or comments before it",
    ),
    Kind(
        rb"\A"
        + _SEQUENCE
        + rb"(?:\x02\x01[\0\1]|"
        + _SEQUENCE
        + rb"\x06[\x09\x0a].{6}\x01[\x05\x0c])",
        "a DER private key",
        loader="load_der_private_key",
    ),
    Kind(rb"\A" + 2 * _SEQUENCE + rb"\x06", "a DER public key", loader="load_der_public_key"),
    Kind(rb"\A" + _SEQUENCE + rb"\x02\x01\x03", "PKCS#12", "use cryptography's pkcs12 module"),
    Kind(rb'\A\s*\{\s*"', "JSON, such as a JWK", "read it with a JOSE library"),
    Kind(rb"\A\s*(?:LS0tLS1|c3NoLW|b3BlbnNzaC1)", "base64 of a key file", _DECODE),
    Kind(
        rb"\A\s*(?:0[xX])?[0-9a-fA-F]{32,}\s*\Z",
        "hexadecimal text",
        "decode its digits with binascii.unhexlify()",
    ),
    Kind(  # its mixture of cases tells it from a path, and from base32
        rb"\A(?!.*(?:-----|/id_))(?=(?:[^A-Z]*[A-Z]){6})(?=.*[a-z]) ?[\w+/=\r\n-]{43,} ?\Z",
        "base64 text",
        _DECODE + ", adding any missing padding",
    ),
    PATH,
    Kind(rb"\A.{32}\Z", "a raw key", "use from_private_bytes() or from_public_bytes()"),
    Kind(rb"\A[ -~\s]*\Z", "text"),
)


def kind_of(data: Buffer) -> Kind | None:
    """Return what *data* seems to be."""
    for kind in _KINDS:
        if _compiled(kind.pattern).search(data):
            return kind
    return None


def ends_in_newline(data: Buffer) -> bool:
    """Return whether the last byte is one that an editor or ``echo`` may have added."""
    return bool(_compiled(rb"\n\Z").search(data))


@cache
def _compiled(pattern: bytes) -> re.Pattern[bytes]:
    return re.compile(pattern, re.DOTALL)
