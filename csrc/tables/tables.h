/* Constants that codegen/tables.py computes. Field elements are canonical, and each entry's dt
 * is negatable. */
#ifndef C25519_TABLES_H
#define C25519_TABLES_H

#include "curve/types.h"
#include "scalar.h"

#pragma GCC visibility push(hidden)

extern const fe c25519_prime;
extern const fe c25519_d;
extern const fe c25519_2d;
extern const fe c25519_minus_2d;
extern const fe c25519_inverse_of_361;
extern const fe c25519_sqrt_minus_one;
extern const fe c25519_order_eight_y; /* the points of order 8 have this y or its negative */

extern const scalar c25519_order;
extern const uint64_t c25519_order_reciprocal[5]; /* 2^512 / L, rounded down */

extern const uint64_t c25519_sha512_initial_state[8];
extern const uint64_t c25519_sha512_round_constants[80];

extern const niels c25519_identity_niels;
extern const point_table c25519_base_table;
extern const niels c25519_base_comb[LARGE_ROWS][1 << (LARGE_TEETH - 1)];
extern const niels c25519_half_rows[2][1 << HALF_ROW_BITS];

/* For the x86-64 vector backends. By row, column, word of the entry, and lane. */
extern const uint64_t c25519_lane_table[LANE_ROWS][LANE_COLUMNS][12][8];
/* c25519_base_table by row, word and column. */
extern const uint64_t c25519_column_table[TABLE_ROWS][12][TABLE_COLUMNS];

/* For the AArch64 ones. Combs whose spacing is that many lanes, by row, 32-bit word and column. */
extern const uint32_t c25519_comb_for_three_lanes[][24][TABLE_COLUMNS];
extern const uint32_t c25519_comb_for_four_lanes[][24][TABLE_COLUMNS];

#pragma GCC visibility pop

#endif
