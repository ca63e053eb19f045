/* The comb on a vector backend's kernels: one multiple across the lanes, or one in each.
 *
 * The includer defines join_lanes, and BASE_COMB, B's table by word, with its BASE_SPACING. */
#ifndef C25519_LANES_FIXED_BASE_H
#define C25519_LANES_FIXED_BASE_H

#include "curve/digits.h"
#include "lanes/points.h"

INLINE void start_sums(const backend *b, lane_points *sums, const lane_niels *entries)
{
    (void)b;
    KERNEL(lanes_from_niels)(sums, entries);
}

INLINE void add_to_sums(const backend *b, lane_points *sums, const lane_niels *entries)
{
    (void)b;
    KERNEL(lanes_point_add_niels)(sums, sums, entries);
}

INLINE void double_sums(const backend *b, lane_points *sums)
{
    (void)b;
    KERNEL(lanes_point_double)(sums, sums, 1);
}

/* The row goes by word. */
INLINE const lane_niels *select_in_row(const backend *b, lane_niels *spare, const void *row,
                                       const uint8_t digits[LANES])
{
    (void)b;
    KERNEL(lanes_select_in_row)(spare, row, digits);
    return spare;
}

INLINE const lane_niels *gather_vartime(const backend *b, lane_niels *spare,
                                        const niels *const entries[LANES],
                                        const uint8_t negative[LANES])
{
    (void)b;
    KERNEL(lanes_gather_vartime)(spare, entries, negative);
    return spare;
}

enum { PEER_SPACING = LANES };

#include "lanes/comb.h"

enum { BASE_ROWS = COMB_ROWS(TABLE_WINDOW, BASE_SPACING) };
typedef uint8_t lane_digits[BASE_ROWS][BASE_SPACING][LANES];

INLINE const lane_niels *select_for_each(const backend *b, lane_niels *spare, const void *digits,
                                         size_t row, size_t pass)
{
    return select_in_row(b, spare, BASE_COMB[row], (*(const lane_digits *)digits)[row][pass]);
}

static void odd_base_multiples(point r[], const scalar k[])
{
    lane_digits digits;
    lane_points sums;

    for (int lane = 0; lane < LANES; lane++) {
        const scalar odd = k[lane];
        UNROLL
        for (unsigned row = 0; row < BASE_ROWS; row++) {
            uint64_t bytes = comb_digits(&odd, TABLE_WINDOW, BASE_SPACING, row);
            UNROLL
            for (unsigned pass = 0; pass < BASE_SPACING; pass++)
                digits[row][pass][lane] = (uint8_t)(bytes >> 8 * pass);
        }
    }
    sum_entries(NULL, &sums, BASE_SPACING, BASE_ROWS, select_for_each, digits);
    get_points(r, &sums);
}

#endif
