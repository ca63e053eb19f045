/* Moving field elements into and out of lanes. */
#ifndef C25519_LANES_ELEMENTS_H
#define C25519_LANES_ELEMENTS_H

#include "curve/radix.h"

static const uint8_t limb_positions[LIMBS + 1] = LIMB_POSITIONS;

/* tight -> carried, or loose -> narrow */
INLINE void set_lane(vector *v, size_t lane, const fe *a)
{
#if SCALAR_LANES
    if (lane >= VECTOR_LANES) {
        v->scalar_lane[lane - VECTOR_LANES] = *a;
        return;
    }
#endif
    UNROLL
    for (unsigned i = 0; i < LIMBS; i++)
        v->limb[i][lane] = (limb_word)radix_limb(a, limb_positions, i);
}

/* Makes 1 of a lane that is 0. */
INLINE void raise_lane(vector *v, size_t lane)
{
#if SCALAR_LANES
    if (lane >= VECTOR_LANES) {
        v->scalar_lane[lane - VECTOR_LANES].limb[0] = 1;
        return;
    }
#endif
    v->limb[0][lane] = 1;
}

/* A point's coordinate, or anything carried -> tight */
INLINE void get_lane(fe *r, const vector *v, size_t lane)
{
    uint64_t limb[LIMBS];

#if SCALAR_LANES
    if (lane >= VECTOR_LANES) {
        *r = v->scalar_lane[lane - VECTOR_LANES];
        return;
    }
#endif
    UNROLL
    for (unsigned i = 0; i < LIMBS; i++)
        limb[i] = v->limb[i][lane];
    radix_join(r, limb, limb_positions, LIMBS);
}

#endif
