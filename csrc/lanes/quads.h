/* A quad is one point across four lanes, as Y X Z T. A vector holds one or two. */
#ifndef C25519_LANES_QUADS_H
#define C25519_LANES_QUADS_H

#include "lanes/elements.h"

#define QUADS (LANES / 4)
enum { LANE_Y, LANE_X, LANE_Z, LANE_T };
/* A cached quad has the sum where a point has Y, the difference for X, and -dt for T. */
enum { LANE_SUM = LANE_Y, LANE_DIFF = LANE_X, LANE_MINUS_DT = LANE_T };

static inline const limb_word *quad_of(const vector *v, unsigned index)
{
    return v->limb[0] + 4 * index;
}

static void set_quad(vector *v, unsigned index, const point *p)
{
    set_lane(v, 4 * index + LANE_X, &p->x);
    set_lane(v, 4 * index + LANE_Y, &p->y);
    set_lane(v, 4 * index + LANE_Z, &p->z);
    set_lane(v, 4 * index + LANE_T, &p->t);
}

/* Doubles each point some times, and adds a cached quad to it. */
INLINE void double_add(vector *points, size_t doublings, const limb_word *const quads[QUADS])
{
#if QUADS == 1
    KERNEL(quads_double_add)(points, doublings, quads[0]);
#else
    KERNEL(quads_double_add)(points, doublings, quads[0], quads[1]);
#endif
}

/* Doubles point i some times, and adds cached quad i + rotation to it. */
INLINE void add_quads(vector *points, size_t doublings, const vector *cached_points,
                      unsigned rotation)
{
    const limb_word *quads[QUADS];

    for (unsigned i = 0; i < QUADS; i++)
        quads[i] = quad_of(cached_points, (i + rotation) % QUADS);
    double_add(points, doublings, quads);
}

/* r = the sum of 2^(doublings i) times the vector's point i. */
static void join_quads(point *r, vector *points, size_t doublings)
{
    enum { LAST = LANES - 4 };

    if (QUADS == 2) {
        vector cached_points, unused;
        KERNEL(quads_to_cached)(&cached_points, &unused, points);
        add_quads(points, doublings, &cached_points, 1);
    }
    get_lane(&r->z, points, LAST + LANE_Z);
    get_lane(&r->y, points, LAST + LANE_Y);
    get_lane(&r->x, points, LAST + LANE_X);
    get_lane(&r->t, points, LAST + LANE_T);
}

#endif
