"""Symbolic 64-bit words, kept in a normal form. There is one object for each form.

So words that are the same object are equal for all inputs. The converse may fail, which can only
make a proof fail.
"""

from __future__ import annotations

import itertools
import operator
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from weakref import WeakValueDictionary

from proofs.logic.goal import Unproved

ONES = 2**64 - 1
# Wrong code can make forms grow without end.
_MOST_PRODUCTS = _MOST_ADDENDS = 4096
_MOST_OPERANDS_TO_EXPAND = 3
_serials = itertools.count()
_AGE = operator.attrgetter("serial")


class Word:
    """An instance of this class itself is an unknown, unrelated to any other."""

    def __init__(self) -> None:
        self.serial = next(_serials)  # above those of its operands

    def __add__(self, other: Word | int) -> Word:
        return _combination([(self, 1), (_as_word(other), 1)])

    def __sub__(self, other: Word | int) -> Word:
        return _combination([(self, 1), (_as_word(other), -1)])

    def __xor__(self, other: Word | int) -> Word:
        return _xor_of([*_products(self), *_products(_as_word(other))])

    def __and__(self, other: Word | int) -> Word:
        left, right = _products(self), _products(_as_word(other))
        if len(left) * len(right) > _MOST_PRODUCTS:
            raise Unproved("a bitwise function is too large to compare")
        return _xor_of((p | q, m & n) for p, m in left for q, n in right)

    def __or__(self, other: Word | int) -> Word:
        return self ^ other ^ (self & other)

    def __invert__(self) -> Word:
        return self ^ ONES

    def __rshift__(self, places: int) -> Word:
        return self.rotated(places) & ONES >> places

    def __lshift__(self, places: int) -> Word:
        return self.rotated(-places) & ONES << places

    def rotated(self, places: int) -> Word:
        """To the right."""
        return _xor_of(
            (frozenset((x, (n + places) % 64) for x, n in product), _rotated(mask, places))
            for product, mask in _products(self)
        )


class Sum(Word):
    """A constant plus multiples of words that are not sums, modulo 2^64."""

    def __init__(self, offset: int, multiples: Mapping[Word, int]) -> None:
        super().__init__()
        self.offset, self.multiples = offset, multiples


# The AND of some words, each rotated right by some places. The AND of none is all ones.
Product = frozenset[tuple[Word, int]]


class Bitwise(Word):
    """The XOR of masked products of sums and unknowns: each bit's algebraic normal form."""

    def __init__(self, products: frozenset[tuple[Product, int]]) -> None:
        super().__init__()
        self.products = products


_sums: WeakValueDictionary[object, Sum] = WeakValueDictionary()
_bitwise: WeakValueDictionary[object, Bitwise] = WeakValueDictionary()


def unknowns(count: int) -> list[Word]:
    return [Word() for _ in range(count)]


def constant(value: int) -> Word:
    return _sum_of(value, {})


def known(word: Word) -> int | None:
    """The value of a constant."""
    return word.offset if isinstance(word, Sum) and not word.multiples else None


def base_and_offset(word: Word) -> tuple[Word, int]:
    """The word as another plus a signed constant."""
    if not isinstance(word, Sum):
        return word, 0
    return word - word.offset, word.offset - 2 * (word.offset & 2**63)


def select_bytes(words: Sequence[Word], indices: Sequence[int]) -> list[Word]:
    """Words whose byte i is byte indices[i] of those given. Both are little-endian."""
    result = []
    for start in range(0, len(indices), 8):
        masks: Counter[tuple[int, int]] = Counter()
        for to, index in enumerate(indices[start : start + 8]):
            masks[index // 8, 8 * (index - to) % 64] |= 0xFF << 8 * to
        parts = [words[source].rotated(places) & mask for (source, places), mask in masks.items()]
        result.append(_xor_of(product for part in parts for product in _products(part)))
    return result


def reverse_bytes(word: Word) -> Word:
    return select_bytes([word], range(7, -1, -1))[0]


def ancestors(words: Iterable[Word]) -> list[Word]:
    """The words and all that they are made of, operands first."""
    found = set(words)
    pending = list(found)
    while pending:
        new = _operands(pending.pop()) - found
        found |= new
        pending += new
    return sorted(found, key=_AGE)


def evaluate(words: Sequence[Word], given: Mapping[Word, int]) -> list[int]:
    """What the forms mean. Proofs do not call this; tests hold the operators against it."""
    values = dict(given)
    for word in ancestors(words):
        if isinstance(word, Sum):
            total = word.offset + sum(n * values[x] for x, n in word.multiples.items())
            values[word] = total & ONES
        elif isinstance(word, Bitwise):
            values[word] = 0
            for product, mask in word.products:
                for x, places in product:
                    mask &= _rotated(values[x], places)
                values[word] ^= mask
    return [values[word] for word in words]


def _operands(word: Word) -> set[Word]:
    if isinstance(word, Sum):
        return set(word.multiples)
    if isinstance(word, Bitwise):
        return {x for product, _ in word.products for x, _ in product}
    return set()


def _as_word(x: Word | int) -> Word:
    return constant(x) if isinstance(x, int) else x


def _rotated(value: int, places: int) -> int:
    return (value | value << 64) >> places % 64 & ONES


def _products(word: Word) -> frozenset[tuple[Product, int]]:
    if isinstance(word, Bitwise):
        return word.products
    if (value := known(word)) is not None:
        return frozenset({(frozenset(), value)})
    return frozenset({(frozenset({(word, 0)}), ONES)})


def _xor_of(products: Iterable[tuple[Product, int]]) -> Word:
    masks: dict[Product, int] = {}
    for product, mask in products:
        masks[product] = masks.get(product, 0) ^ mask
    form = frozenset(item for item in masks.items() if item[1])
    if not form:
        return constant(0)
    if len(form) == 1:
        ((product, mask),) = form
        if not product:
            return constant(mask)
        (x, places), *others = product
        if mask == ONES and not places and not others:
            return x
    return _bitwise.get(form) or _bitwise.setdefault(form, Bitwise(form))


def _sum_of(offset: int, multiples: Mapping[Word, int]) -> Word:
    """The multiples must be reduced, and not zero."""
    offset &= ONES
    if len(multiples) > _MOST_ADDENDS:
        raise Unproved("a sum is too large to compare")
    if not offset and len(multiples) == 1 and 1 in multiples.values():
        return next(iter(multiples))
    # Sums grow to hundreds of words, and a pair for each would keep the garbage collector busy.
    words = tuple(sorted(multiples, key=_AGE))
    form = offset, words, tuple(map(multiples.__getitem__, words))
    return _sums.get(form) or _sums.setdefault(form, Sum(offset, multiples))


def _expanded(word: Word) -> list[tuple[Word, int]]:
    """A small function of unmoved bits as a sum of ANDs, by x ^ y = x + y - 2 (x & y).

    Code may add the two halves of Ch or Maj separately, and this gives the same form.
    """
    if not (
        isinstance(word, Bitwise)
        and all(mask == ONES and not any(n for _, n in p) for p, mask in word.products)
        and len(_operands(word)) <= _MOST_OPERANDS_TO_EXPAND
    ):
        return [(word, 1)]
    total: Counter[Product] = Counter()
    for product, _ in word.products:
        for earlier, times in list(total.items()):
            total[earlier | product] -= 2 * times
        total[product] += 1
    return [(_xor_of([(product, ONES)]), times) for product, times in total.items()]


def _combination(words: Iterable[tuple[Word, int]]) -> Word:
    offset, total = 0, dict[Word, int]()
    for word, factor in [(x, m * n) for whole, m in words for x, n in _expanded(whole)]:
        multiples: Mapping[Word, int] = {word: 1}
        if isinstance(word, Sum):
            offset, multiples = offset + factor * word.offset, word.multiples
        if factor == 1 and len(multiples) > len(total):
            total, multiples = dict(multiples), total  # only for speed
        for x, times in multiples.items():
            if reduced := (total.get(x, 0) + factor * times) & ONES:
                total[x] = reduced
            else:
                total.pop(x, None)
    return _sum_of(offset, total)
