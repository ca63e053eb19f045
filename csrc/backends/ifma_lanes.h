/* Moving field elements into and out of a vector's lanes. */
#ifndef C25519_IFMA_LANES_H
#define C25519_IFMA_LANES_H

#include "backends/ifma.h"
#include "backends/radix51.h"

/* tight -> carried, or loose -> narrow */
INLINE void set_lane(vector *v, int lane, const fe *a)
{
    UNROLL
    for (unsigned i = 0; i < 5; i++)
        v->limb[i][lane] = radix51_limb(a, i);
}

/* wide -> tight */
INLINE void get_lane(fe *r, const vector *v, int lane)
{
    uint64_t limb[5];
    UNROLL
    for (int i = 0; i < 5; i++)
        limb[i] = v->limb[i][lane];
    radix51_join(r, limb);
}

/* Starts the sums from the first addends, or adds later ones. */
static inline void accumulate(lane_points *sums, const lane_affine_addends *addends, bool is_first)
{
    if (is_first)
        c25519_lanes_from_affine(sums, addends);
    else
        c25519_lanes_point_add_affine(sums, sums, addends);
}

#endif
