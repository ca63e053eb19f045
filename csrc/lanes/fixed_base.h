/* The comb on a vector backend's kernels: one multiple across the lanes, or one in each. */
#ifndef C25519_LANES_FIXED_BASE_H
#define C25519_LANES_FIXED_BASE_H

#include "curve/digits.h"
#include "lanes/quads.h"

INLINE void accumulate(const backend *b, lane_points *sums, const lane_niels *entries,
                       bool is_first)
{
    (void)b;
    if (is_first)
        KERNEL(lanes_from_niels)(sums, entries);
    else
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

INLINE const lane_niels *select_for_each(const backend *b, lane_niels *spare, const void *digits,
                                         size_t row, size_t pass)
{
    (void)pass;
    return select_in_row(b, spare, c25519_column_table[row], (const uint8_t *)digits + LANES * row);
}

static void odd_base_multiples(point r[], const scalar k[])
{
    uint8_t digits[TABLE_ROWS][LANES];
    lane_points sums;

    for (int lane = 0; lane < LANES; lane++) {
        const scalar odd = k[lane];
        UNROLL
        for (unsigned row = 0; row < TABLE_ROWS; row++)
            digits[row][lane] = (uint8_t)odd_digit(&odd, TABLE_WINDOW, row);
    }
    sum_entries(NULL, &sums, 1, TABLE_ROWS, select_for_each, digits);
    get_points(r, &sums);
}

#endif
