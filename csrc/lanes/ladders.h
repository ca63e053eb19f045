/* X25519's ladder, with one in each lane. */
#ifndef C25519_LANES_LADDERS_H
#define C25519_LANES_LADDERS_H

#include "lanes/elements.h"

static void ladders(fe x[], fe z[], const uint8_t *swaps, size_t steps)
{
    lane_ladders state = {0};

    for (size_t lane = 0; lane < LANES; lane++) {
        raise_lane(&state.x2, lane);
        raise_lane(&state.z3, lane);
        set_lane(&state.x1, lane, &x[lane]);
    }
    state.x3 = state.x1;
    KERNEL(lanes_ladder)(&state, swaps, steps);
    for (size_t lane = 0; lane < LANES; lane++) {
        get_lane(&x[lane], &state.x2, lane);
        get_lane(&z[lane], &state.z2, lane);
    }
}

#endif
