/* Constants that tools/generate_tables.py computes. Field elements are canonical. */
#ifndef C25519_TABLES_H
#define C25519_TABLES_H

#include "curve/types.h"
#include "scalar.h"

#pragma GCC visibility push(hidden)

extern const fe c25519_prime;
extern const fe c25519_d;
extern const fe c25519_2d;
extern const fe c25519_sqrt_minus_one;
extern const fe c25519_order_eight_y; /* the points of order 8 have this y or its negative */

extern const scalar c25519_order;
extern const uint64_t c25519_order_reciprocal[5]; /* 2^512 / L, rounded down */

extern const uint64_t c25519_sha512_initial_state[8];
extern const uint64_t c25519_sha512_round_constants[80];

extern const affine_addend c25519_identity_addend;
extern const point_table c25519_base_table;

/* For the x86-64 vector backend: by row, column, word of the affine_addend, and lane. */
extern const uint64_t c25519_lane_table[LANE_ROWS][LANE_COLUMNS][12][8];
/* c25519_base_table by row, word and column. */
extern const uint64_t c25519_column_table[TABLE_ROWS][12][TABLE_COLUMNS];
extern const affine_addend c25519_wide_row[1 << (WIDE_WINDOW - 1)];

#pragma GCC visibility pop

#endif
