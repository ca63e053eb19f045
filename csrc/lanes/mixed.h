/* The algorithms for two lanes on NEON beside some on the scalar unit. A backend's file includes
 * its generated header, defines BASE_COMB, whose spacing is the number of lanes, and then includes
 * this. */
#ifndef C25519_LANES_MIXED_H
#define C25519_LANES_MIXED_H

#include "curve/straus.h"
#include "lanes/points.h"
#include "tables/tables.h"

/* By Horner's rule, on the scalar kernels. */
static void join_lanes(const backend *b, point *r, const lane_points *sums, size_t doublings)
{
    point points[LANES];
    cached terms[LANES - 1];

    get_points(points, sums);
    for (size_t i = 0; i < LANES - 1; i++)
        b->point_to_cached(&terms[i], &points[i], &c25519_2d);
    *r = points[LANES - 1];
    for (size_t i = LANES - 1; i-- > 0;) {
        b->point_double(r, r, doublings);
        b->point_add(r, r, &terms[i]);
    }
}

enum { BASE_SPACING = LANES };

enum { MINUS_DT = 4 };
typedef union {
    lane_cached plus;
    vector member[MINUS_DT + 1];
} lane_multiple;

#include "lanes/per_lane.h"

/* Lanes that share a row share its look-up, so B's table is like a peer's. */
static void odd_base_multiply(const backend *b, point *r, const scalar *k)
{
    enum { PAGE_ROWS = PAGE_ENTRIES / TABLE_COLUMNS };
    comb_table table;

    for (size_t row = 0; row < BASE_ROWS; row += PAGE_ROWS)
        table.page[row / PAGE_ROWS] = (niels *)BASE_COMB[row];
    odd_peer_multiply(b, r, &table, k);
}

static void keep_multiple(lane_multiple *kept, const lane_points *p, const vector *two_d)
{
    vector *minus_dt = &kept->member[MINUS_DT];

    for (int lane = 0; lane < LANES; lane++)
        set_lane(minus_dt, lane, &c25519_minus_2d);
    KERNEL(lanes_fe_mul)(minus_dt, minus_dt, &p->t);
    KERNEL(lanes_point_to_cached)(&kept->plus, p, two_d);
}

/* Lane i of r from lane i of its source. */
INLINE void merge_lanes(vector *restrict r, const vector *const source[LANES])
{
    const uint64_t first_lane = UINT32_MAX;

    UNROLL
    for (int i = 0; i < LIMBS; i++) {
        uint64_t first, second;
        memcpy(&first, source[0]->limb[i], 8);
        memcpy(&second, source[1]->limb[i], 8);
        first = (first & first_lane) | (second & ~first_lane);
        memcpy(r->limb[i], &first, 8);
    }
    UNROLL
    for (int i = 0; i < SCALAR_LANES; i++)
        r->scalar_lane[i] = source[VECTOR_LANES + i]->scalar_lane[i];
}

static void gather_multiples_vartime(lane_cached *r, const lane_multiple kept[ODD_MULTIPLES],
                                     const int16_t digits[LANES])
{
#define EVERY_LANE(n)                                                                              \
    {                                                                                              \
        .limb[0] = {n, n}, .scalar_lane = {[0 ... SCALAR_LANES - 1] = {{n}}}                       \
    }
    static const lane_multiple identity = {
        .plus = {.sum = EVERY_LANE(1), .diff = EVERY_LANE(1), .z = EVERY_LANE(2)}};
#undef EVERY_LANE
    static const uint8_t members[2][4] = {{0, 1, 2, 3}, {1, 0, MINUS_DT, 3}}; /* by sign */
    const lane_multiple *multiples[LANES];
    const uint8_t *order[LANES];

    for (int lane = 0; lane < LANES; lane++) {
        multiples[lane] = digits[lane] ? &kept[odd_index(digits[lane])] : &identity;
        order[lane] = members[digits[lane] < 0];
    }
    for (int i = 0; i < 4; i++) {
        const vector *sources[LANES];
        UNROLL
        for (int lane = 0; lane < LANES; lane++)
            sources[lane] = &multiples[lane]->member[order[lane][i]];
        merge_lanes((vector *)r + i, sources);
    }
}

#endif
