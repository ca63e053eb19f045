/* Between four 64-bit limbs and the five 51-bit limbs that vector code starts from. */
#ifndef C25519_RADIX51_H
#define C25519_RADIX51_H

#include "curve/types.h"
#include "limbs.h"

#define LOW_51_BITS ((UINT64_C(1) << 51) - 1)

/* Limb 4 keeps all that is left: at most 2^51 if a is tight, and 52 bits if it is loose. */
INLINE uint64_t radix51_limb(const fe *a, unsigned i)
{
    return limbs_bits_at(a->limb, 51 * i) & (i < 4 ? LOW_51_BITS : UINT64_MAX);
}

/* Limbs below 2^62 -> tight */
INLINE void radix51_join(fe *r, uint64_t limb[5])
{
    limb[0] += 19 * (limb[4] >> 51);
    limb[4] &= LOW_51_BITS;
    UNROLL
    for (int i = 0; i < 4; i++) {
        limb[i + 1] += limb[i] >> 51;
        limb[i] &= LOW_51_BITS;
    }
    limb[0] += 19 * (limb[4] >> 51); /* below 2^52 */
    limb[4] &= LOW_51_BITS;

    uint128 sum = limb[0];
    UNROLL
    for (int i = 0; i < 4; i++) {
        sum += (uint128)limb[i + 1] << (51 - 13 * i);
        r->limb[i] = (uint64_t)sum;
        sum >>= 64;
    }
}

#endif
