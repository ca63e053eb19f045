/* Moving points into and out of lanes, a point to a lane. */
#ifndef C25519_LANES_POINTS_H
#define C25519_LANES_POINTS_H

#include "lanes/elements.h"

static void set_points(lane_points *r, const point p[LANES])
{
    for (int lane = 0; lane < LANES; lane++) {
        set_lane(&r->x, lane, &p[lane].x);
        set_lane(&r->y, lane, &p[lane].y);
        set_lane(&r->z, lane, &p[lane].z);
        set_lane(&r->t, lane, &p[lane].t);
    }
}

static void get_points(point r[LANES], const lane_points *p)
{
    for (int lane = 0; lane < LANES; lane++) {
        get_lane(&r[lane].x, &p->x, lane);
        get_lane(&r[lane].y, &p->y, lane);
        get_lane(&r[lane].z, &p->z, lane);
        get_lane(&r[lane].t, &p->t, lane);
    }
}

#endif
