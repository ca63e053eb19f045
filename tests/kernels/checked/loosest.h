/* Included before dispatch.c, this makes each result as large as its contract allows, by adding
 * multiples of p. Then a caller that relies on more than a kernel promises fails a check. */
#define C25519_LOOSEST

#include "checked/bounds.h"
#include "limbs.h"
#include "tables/tables.h"

static void loosen_words(uint64_t limb[4], const bound *limit)
{
    uint64_t larger[4], gap[4];

    while (!limbs_add(larger, limb, c25519_prime.limb, 4) &&
           !limbs_sub(gap, limit->largest, larger, 4))
        memcpy(limb, larger, sizeof larger);
}

static void loosen_limbs(uintptr_t element, layout form, unsigned lane, const bound *limit)
{
    uint64_t times = UINT64_MAX, prime[sizeof limit->widths], limb[sizeof limit->widths] = {0};

    /* Every target with lanes is little-endian. */
#define LIMB_AT(i) (char *)element + ((i) * form.lanes + lane) * form.limb_size
    for (unsigned i = 0; i < limit->limbs; i++) {
        memcpy(&limb[i], LIMB_AT(i), form.limb_size);
        prime[i] = BIT(limit->widths[i]) - (i == 0 ? 19 : 1);
        uint64_t room = (limit->largest[i] - limb[i]) / prime[i];
        times = room < times ? room : times;
    }
    for (unsigned i = 0; i < limit->limbs; i++) {
        limb[i] += times * prime[i];
        memcpy(LIMB_AT(i), &limb[i], form.limb_size);
    }
#undef LIMB_AT
}

/* The NEON ladder's only bound leaves no room for p. Scalars are not taken modulo p. */
static void loosen(uintptr_t element, layout form, unsigned lane, const bound *limit)
{
    if (limit == &below_l || limit == &below_2_255)
        return;
    if (limit->is_whole)
        loosen_words((uint64_t *)element, limit);
    else if (limit->widths[0])
        loosen_limbs(element, form, lane, limit);
}
