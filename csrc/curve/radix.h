/* Between four 64-bit words and a vector backend's limbs.
 *
 * positions has each limb's place in bits, and then 255. It is constant, so the loops fold away. */
#ifndef C25519_RADIX_H
#define C25519_RADIX_H

#include "curve/types.h"
#include "limbs.h"

/* The top limb keeps all that is left. tight -> carried, or loose -> narrow */
INLINE uint64_t radix_limb(const fe *a, const uint8_t positions[], unsigned i)
{
    uint64_t bits = limbs_bits_at(a->limb, positions[i]);
    return positions[i + 1] == 255 ? bits
                                   : bits & ~(UINT64_MAX << (positions[i + 1] - positions[i]));
}

/* Limbs below 2^63 -> tight */
INLINE void radix_join(fe *r, uint64_t limb[], const uint8_t positions[], unsigned count)
{
    unsigned top = count - 1, top_width = 255 - positions[top], word = 0;
    uint128 sum = 19 * (limb[top] >> top_width);

    limb[top] &= ~(UINT64_MAX << top_width);
    UNROLL
    for (unsigned i = 0; i < count; i++) {
        if (positions[i] / 64 > word) {
            r->limb[word++] = (uint64_t)sum;
            sum >>= 64;
        }
        sum += (uint128)limb[i] << positions[i] % 64;
    }
    /* The whole is below 2^267. */
    r->limb[3] = (uint64_t)sum & UINT64_MAX >> 1;
    uint64_t excess = (uint64_t)(sum >> 63);
    /* A compiler that knows this to be one bit makes a mask of it, which the proofs cannot follow.
     */
    __asm__("" : "+r"(excess));
    limbs_add(r->limb, r->limb, (const uint64_t[4]){19 * excess}, 4);
}

#endif
