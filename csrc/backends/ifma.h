/* The vector backend's data, its kernels in asm/x86_64/ifma_*.S, and the multiplications
 * that ifma.c builds from them. The assembly states the kernels' contracts. */
#ifndef C25519_IFMA_H
#define C25519_IFMA_H

#include "backend.h"

/* Eight field elements in radix 2^51. */
typedef struct __attribute__((aligned(64))) {
    uint64_t limb[5][8];
} vector;

typedef struct {
    vector x, y, z, t;
} lane_points;

typedef struct {
    vector sum, diff, dt;
} lane_addends;

void c25519_ifma_ladder(vector vectors[2], const uint64_t swaps[4], size_t count);

void c25519_ifma_pair_double_add(vector *pair, const uint64_t *first, const uint64_t *second,
                                 size_t doublings);
void c25519_ifma_pair_to_addends(vector *plus, vector *minus, const vector *pair);

void c25519_ifma_lanes_square(vector *r, const vector *a, size_t count);
void c25519_ifma_lanes_add_affine(lane_points *r, const lane_points *p, const lane_addends *q);
void c25519_ifma_lanes_from_affine(lane_points *r, const lane_addends *q);
void c25519_ifma_lanes_select(lane_addends *r, const void *row, const uint64_t digits[4],
                              size_t shift);
void c25519_ifma_lanes_gather_vartime(lane_addends *r, const affine_addend *const entries[8],
                                      const uint8_t negative[8]);
void c25519_ifma_lanes_to_pairs(vector pairs[4], const lane_points *p);

fe_square_pair_fn c25519_ifma_fe_square_pair;
ladder_fn c25519_ifma_run_ladder;
odd_base_multiply_fn c25519_ifma_odd_base_multiply;
sum_terms_vartime_fn c25519_ifma_sum_terms_vartime;
multiply_two_vartime_fn c25519_ifma_multiply_two_vartime;

#endif
