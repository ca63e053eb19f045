/* Odd signed digits.
 *
 * An odd k < 2^255 <= 2^(wn) is the sum of (2 digit[i] + 1 - 2^w) 2^(wi), where the n digits are
 * those of (k - 1)/2 + 2^(wn - 1). So every term is an odd multiple, and none is zero. */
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

/* Enough for 255 bits. */
#define COMB_ROWS(teeth, spacing) ((254 + (teeth) * (spacing)) / ((teeth) * (spacing)))

/* The digits of one row of a comb: byte i has the bits at i, i + spacing and so on. Each bit stands
 * for 1 or -1, as above with w = 1. Ignores bit 0 of k. The rest of the arguments are constants. */
INLINE uint64_t comb_digits(const scalar *k, unsigned teeth, unsigned spacing, unsigned row)
{
    unsigned span = teeth * spacing;
    uint64_t bits = limbs_bits_at(k->limb, span * row + 1), by_tooth = 0;

    bits |= (uint64_t)(row == COMB_ROWS(teeth, spacing) - 1) << (span - 1);
    if (spacing == 1)
        return bits & ((1u << teeth) - 1);
    if (spacing == 8)
        return transpose_bits(bits & UINT64_MAX >> (64 - span));
    UNROLL
    for (unsigned tooth = 0; tooth < teeth; tooth++)
        by_tooth |= (bits >> spacing * tooth & ((1u << spacing) - 1)) << 8 * tooth;
    return transpose_bits(by_tooth);
}

/* Where an entry lies, counting through all the rows. */
INLINE niels *comb_entry(const comb_table *table, size_t index)
{
    return table->page[index / PAGE_ENTRIES] + index % PAGE_ENTRIES;
}

#endif
