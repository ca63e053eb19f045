/* Odd signed digits.
 *
 * An odd k < 2^255 is the sum of (2 digit[i] + 1 - 2^w) 2^(wi), where the n digits are those of
 * (k - 1)/2 + 2^(wn - 1). So every term is an odd multiple, and none is zero. */
#ifndef C25519_DIGITS_H
#define C25519_DIGITS_H

#include "limbs.h"
#include "tables/tables.h"

/* Ignores bit 0 of k. */
INLINE uint64_t odd_digit(const scalar *k, unsigned window, unsigned row)
{
    uint64_t digit = limbs_bits_at(k->limb, window * row + 1) & ((1u << window) - 1);
    bool is_top = window * (row + 1) >= 255;
    return is_top ? digit | 1u << (window - 1) : digit;
}

/* 64 bits of the digits, for a window that divides 64. */
INLINE uint64_t word_of_digits(const scalar *k, unsigned index)
{
    return limbs_bits_at(k->limb, 64 * index + 1) | (uint64_t)(index == 3) << 63;
}

/* An odd number below 2^255 that is k modulo L: k - L or k + L if k is even. */
static inline scalar make_odd(const scalar *k)
{
    scalar less, more, odd;
    uint64_t is_small = limbs_sub(less.limb, k->limb, c25519_order.limb, 4);
    limbs_add(more.limb, k->limb, c25519_order.limb, 4);
    limbs_select(odd.limb, less.limb, more.limb, mask_of(is_small), 4);
    limbs_select(odd.limb, odd.limb, k->limb, mask_of(k->limb[0] & 1), 4);
    return odd;
}

#endif
