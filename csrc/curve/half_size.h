/* Trading one full-size scalar for two of half the size. */
#ifndef C25519_HALF_SIZE_H
#define C25519_HALF_SIZE_H

#include <stdbool.h>

#include "scalar.h"

/* k = numerator / denominator modulo 8L, or its negative. The denominator is odd and below
 * 2^129, so it is prime to 8L. The numerator is at most 8L, and nearly always close to 2^128. */
typedef struct {
    scalar numerator, denominator;
    bool negative;
} fraction;

/* k < L */
void c25519_half_size_vartime(fraction *r, const scalar *k);

/* The number of bits up to the highest one that is set. */
unsigned c25519_bit_length_vartime(const scalar *a);

#endif
