/* Changing radix for the NEON ladder. */
#include "platform.h"

#if defined(C25519_AARCH64)

#include "backends/aarch64.h"
#include "curve/radix.h"

enum { LIMBS = 10 };
static const uint8_t positions[LIMBS + 1] = {0, 26, 51, 77, 102, 128, 153, 179, 204, 230, 255};

/* tight -> carried */
static void set_lane(neon_pair *pair, int lane, const fe *a)
{
    UNROLL
    for (unsigned i = 0; i < LIMBS; i++)
        pair->limb[i][lane] = (uint32_t)radix_limb(a, positions, i);
}

static void get_lane(fe *r, const neon_pair *pair, int lane)
{
    uint64_t limb[LIMBS];
    UNROLL
    for (unsigned i = 0; i < LIMBS; i++)
        limb[i] = pair->limb[i][lane];
    radix_join(r, limb, positions, LIMBS);
}

void c25519_neon_run_ladder(ladder_state *state, const uint8_t *swaps, size_t count)
{
    neon_pair pairs[3] = {{{{0}}}};

    set_lane(&pairs[0], 0, &state->x3);
    set_lane(&pairs[0], 1, &state->x2);
    set_lane(&pairs[1], 0, &state->z3);
    set_lane(&pairs[1], 1, &state->z2);
    set_lane(&pairs[2], 0, &state->x1);
    c25519_neon_ladder(pairs, swaps, count);
    get_lane(&state->x3, &pairs[0], 0);
    get_lane(&state->x2, &pairs[0], 1);
    get_lane(&state->z3, &pairs[1], 0);
    get_lane(&state->z2, &pairs[1], 1);
}

#endif
