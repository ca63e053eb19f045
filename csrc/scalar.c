#include "scalar.h"

#include "limbs.h"
#include "tables/tables.h"

/* Barrett reduction of 512 bits. Dropping x's low 192 bits costs the quotient under 2^-60,
 * and rounding 2^512 / L down under 1/4, so it is at most 1 short and the remainder
 * is below 2L. */
static void reduce(scalar *r, const uint64_t x[8])
{
    uint64_t product[10], multiple[4] = {0}, remainder[4], reduced[4];
    const uint64_t *quotient = product + 5;

    limbs_mul(product, x + 3, c25519_order_reciprocal, 5);
    UNROLL
    for (int i = 0; i < 4; i++)
        limbs_add_multiple(multiple + i, quotient, c25519_order.limb[i], 4 - i);
    limbs_sub(remainder, x, multiple, 4);
    uint64_t below_order = limbs_sub(reduced, remainder, c25519_order.limb, 4);
    limbs_select(r->limb, reduced, remainder, mask_of(below_order), 4);
}

void c25519_clamp(uint8_t bytes[32])
{
    bytes[0] &= 248;
    bytes[31] = (bytes[31] & 127) | 64;
}

void c25519_scalar_clamp(scalar *r, const uint8_t bytes[32])
{
    uint8_t clamped[32];
    memcpy(clamped, bytes, 32);
    c25519_clamp(clamped);
    limbs_from_bytes(r->limb, clamped, 4);
}

void c25519_scalar_from_digest(scalar *r, const uint8_t digest[64])
{
    uint64_t x[8];
    limbs_from_bytes(x, digest, 8);
    reduce(r, x);
}

void c25519_scalar_mul_add(scalar *r, const scalar *a, const scalar *b, const scalar *c)
{
    uint64_t x[8] = {c->limb[0], c->limb[1], c->limb[2], c->limb[3]};
    UNROLL
    for (int i = 0; i < 4; i++)
        x[i + 4] = limbs_add_multiple(x + i, a->limb, b->limb[i], 4);
    reduce(r, x);
}

bool c25519_scalar_decode(scalar *r, const uint8_t bytes[32])
{
    uint64_t difference[4];
    limbs_from_bytes(r->limb, bytes, 4);
    return limbs_sub(difference, r->limb, c25519_order.limb, 4);
}
