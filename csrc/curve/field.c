#include "curve/field.h"

#include "curve/root_chain.h"
#include "limbs.h"

void c25519_fe_decode(fe *r, const uint8_t bytes[32])
{
    limbs_from_bytes(r->limb, bytes, 4);
    r->limb[3] &= UINT64_MAX >> 1;
}

void c25519_fe_encode(const backend *b, uint8_t bytes[32], const fe *a)
{
    fe reduced;
    b->fe_canonical(&reduced, a);
    limbs_to_bytes(bytes, reduced.limb, 4);
}

uint64_t c25519_fe_is_zero(const backend *b, const fe *a)
{
    fe reduced;
    b->fe_canonical(&reduced, a);
    uint64_t bits = reduced.limb[0] | reduced.limb[1] | reduced.limb[2] | reduced.limb[3];
    return (~bits & (bits - 1)) >> 63;
}

uint64_t c25519_fe_is_odd(const backend *b, const fe *a)
{
    fe reduced;
    b->fe_canonical(&reduced, a);
    return reduced.limb[0] & 1;
}

uint64_t c25519_fe_equal(const backend *b, const fe *x, const fe *y)
{
    fe difference;
    b->fe_sub(&difference, x, y);
    return c25519_fe_is_zero(b, &difference);
}

void c25519_fe_negate(const backend *b, fe *a)
{
    b->fe_sub(a, &fe_zero, a);
    b->fe_canonical(a, a);
}

static void power_of_pair(const backend *b, fe *first, fe *second)
{
    fe power[ROOT_CHAIN_STEPS + 1][2] = {{*first, *second}};

    for (size_t i = 0; i < ROOT_CHAIN_STEPS; i++) {
        b->fe_square_pair(power[i + 1], power[i], root_chain[i].squarings);
        for (int j = 0; j < 2; j++)
            b->fe_mul(&power[i + 1][j], &power[i + 1][j], &power[root_chain[i].factor][j]);
    }
    *first = power[ROOT_CHAIN_STEPS][0];
    *second = power[ROOT_CHAIN_STEPS][1];
}

void c25519_fe_power_for_root(const backend *b, fe *values, size_t count)
{
    if (LANES_PAY(b, power_for_root, count)) {
        b->lanes.power_for_root(values, count);
        return;
    }
    for (size_t i = 0; i < count; i += 2)
        power_of_pair(b, &values[i], &values[i + 1 < count ? i + 1 : i]);
}
