/* Changing radix for the NEON ladder. */
#include "platform.h"

#if defined(C25519_AARCH64)

#include "backends/aarch64.h"
#include "backends/radix51.h"

/* tight -> carried */
static void set_lane(neon_pair *pair, int lane, const fe *a)
{
    UNROLL
    for (unsigned i = 0; i < 5; i++) {
        uint64_t limb = radix51_limb(a, i);
        pair->limb[2 * i][lane] = limb & ((1 << 26) - 1);
        pair->limb[2 * i + 1][lane] = (uint32_t)(limb >> 26);
    }
}

static void get_lane(fe *r, const neon_pair *pair, int lane)
{
    uint64_t limb[5];
    UNROLL
    for (unsigned i = 0; i < 5; i++)
        limb[i] = pair->limb[2 * i][lane] + ((uint64_t)pair->limb[2 * i + 1][lane] << 26);
    radix51_join(r, limb);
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
