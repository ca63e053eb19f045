/* Euclid's algorithm on 8L and k, stopped halfway, with Lehmer's single-word steps.
 *
 * Two fractions for k are kept, of opposite signs. A step takes a multiple of one numerator
 * from the other and leaves both non-negative, so that
 *     large.numerator * small.denominator + small.numerator * large.denominator = 8L
 * throughout. That bounds the denominators, which also stay coprime. */
#include "curve/half_size.h"

#include "limbs.h"
#include "tables/tables.h"

enum { HALF_BITS = 128 };

unsigned c25519_bit_length_vartime(const scalar *a)
{
    for (unsigned i = 4; i-- > 0;)
        if (a->limb[i])
            return 64 * i + 64 - (unsigned)__builtin_clzll(a->limb[i]);
    return 0;
}

/* The fraction whose numerator is u x's less v y's. */
INLINE fraction combine(uint64_t u, const fraction *x, uint64_t v, const fraction *y)
{
    fraction r = {.negative = x->negative};
    uint64_t taken[4] = {0};

    limbs_add_multiple(r.numerator.limb, x->numerator.limb, u, 4);
    limbs_add_multiple(taken, y->numerator.limb, v, 4);
    limbs_sub(r.numerator.limb, r.numerator.limb, taken, 4);
    limbs_add_multiple(r.denominator.limb, x->denominator.limb, u, 3);
    limbs_add_multiple(r.denominator.limb, y->denominator.limb, v, 3);
    return r;
}

/* Runs Euclid on the numerators' top words, and returns false if no step was safe.
 * While remainders stay above 2^33 the cofactors stay below 2^31, so the bits that were
 * cut off move a remainder by under a quarter. */
static bool lehmer_steps_vartime(fraction *large, fraction *small, unsigned large_bits)
{
    unsigned shift = large_bits - 64, steps = 0;
    uint64_t a = limbs_bits_at(large->numerator.limb, shift);
    uint64_t b = limbs_bits_at(small->numerator.limb, shift);
    uint64_t enough = shift < HALF_BITS ? UINT64_C(1) << (HALF_BITS - shift) : 1;
    uint64_t a_large = 1, a_small = 0, b_large = 0, b_small = 1; /* the cofactors' sizes */

    for (; b >= enough; steps++) {
        uint64_t quotient = a / b, remainder = a % b;
        if (remainder >> 33 == 0)
            break;
        uint64_t next_large = a_large + quotient * b_large;
        uint64_t next_small = a_small + quotient * b_small;
        a = b, a_large = b_large, a_small = b_small;
        b = remainder, b_large = next_large, b_small = next_small;
    }
    if (steps == 0)
        return false;

    const fraction x = *large, y = *small;
    *large = steps % 2 ? combine(a_small, &y, a_large, &x) : combine(a_large, &x, a_small, &y);
    *small = steps % 2 ? combine(b_large, &x, b_small, &y) : combine(b_small, &y, b_large, &x);
    return true;
}

/* Takes off the smaller fraction times a power of two that is sure to fit. */
static void subtract_shifted_vartime(fraction *large, const fraction *small, unsigned gap)
{
    fraction shifted = *small;
    for (; gap > 1; gap--) {
        limbs_add(shifted.numerator.limb, shifted.numerator.limb, shifted.numerator.limb, 4);
        limbs_add(shifted.denominator.limb, shifted.denominator.limb, shifted.denominator.limb, 4);
    }
    *large = combine(1, large, 1, &shifted);
}

void c25519_half_size_vartime(fraction *r, const scalar *k)
{
    fraction large = {.negative = true}, small = {.numerator = *k, .denominator = {{1}}};
    unsigned small_bits;

    limbs_add_multiple(large.numerator.limb, c25519_order.limb, 8, 4);
    while ((small_bits = c25519_bit_length_vartime(&small.numerator)) > HALF_BITS) {
        unsigned large_bits = c25519_bit_length_vartime(&large.numerator);
        uint64_t difference[4];

        if (!lehmer_steps_vartime(&large, &small, large_bits))
            subtract_shifted_vartime(&large, &small, large_bits - small_bits);
        if (limbs_sub(difference, large.numerator.limb, small.numerator.limb, 4)) {
            fraction larger = small;
            small = large;
            large = larger;
        }
    }
    *r = small.denominator.limb[0] & 1 ? small : large;
}
