"""SHA-512's compression function. The numbers in comments are sections of FIPS 180-4."""

from __future__ import annotations

from collections.abc import Sequence

from proofs.hashing.terms import Word, constant


# 3.2
def rotr(n: int, x: Word) -> Word:
    return (x >> n) | (x << 64 - n)


# 4.1.3
def ch(x: Word, y: Word, z: Word) -> Word:
    return (x & y) ^ (~x & z)


def maj(x: Word, y: Word, z: Word) -> Word:
    return (x & y) ^ (x & z) ^ (y & z)


def big_sigma0(x: Word) -> Word:
    return rotr(28, x) ^ rotr(34, x) ^ rotr(39, x)


def big_sigma1(x: Word) -> Word:
    return rotr(14, x) ^ rotr(18, x) ^ rotr(41, x)


def small_sigma0(x: Word) -> Word:
    return rotr(1, x) ^ rotr(8, x) ^ (x >> 7)


def small_sigma1(x: Word) -> Word:
    return rotr(19, x) ^ rotr(61, x) ^ (x >> 6)


def _cube_root(n: int) -> int:
    """Rounded down."""
    root = 0
    for bit in reversed(range(n.bit_length())):
        if (root + 2**bit) ** 3 <= n:
            root += 2**bit
    return root


# 4.2.3: the first 64 bits of the fractional parts of the cube roots of the first 80 primes
PRIMES = [n for n in range(2, 500) if all(n % d for d in range(2, n))][:80]
K = [_cube_root(prime << 3 * 64) % 2**64 for prime in PRIMES]


# 3.1 and 5.2.2
def big_endian(loaded: Word) -> Word:
    """The message's word, from a little-endian load of its eight bytes."""
    word = constant(0)
    for i in range(8):
        word = (word << 8) | ((loaded >> 8 * i) & 0xFF)
    return word


# 6.4.2
def compress(
    state: Sequence[Word], block: Sequence[Word], rounds: list[tuple[Word, Word]]
) -> list[Word]:
    """The next hash value. Each round's new a and e are added to *rounds*, for messages."""
    w = list(block)
    for t in range(16, 80):
        w.append(small_sigma1(w[t - 2]) + w[t - 7] + small_sigma0(w[t - 15]) + w[t - 16])

    a, b, c, d, e, f, g, h = state
    for t in range(80):
        t1 = h + big_sigma1(e) + ch(e, f, g) + K[t] + w[t]
        t2 = big_sigma0(a) + maj(a, b, c)
        a, b, c, d, e, f, g, h = t1 + t2, a, b, c, d + t1, e, f, g
        rounds.append((a, e))

    return [new + old for new, old in zip((a, b, c, d, e, f, g, h), state, strict=True)]
