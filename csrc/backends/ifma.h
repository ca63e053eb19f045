/* The vector backend's data, its kernels in asm/x86_64/ifma_*.S, and the multiplications
 * that ifma.c and ifma_batch.c build from them. The assembly states the kernels' contracts. */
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
} lane_affine_addends;

typedef struct {
    vector sum, diff, dt, z;
} lane_addends;

void c25519_ifma_ladder(vector vectors[2], const uint8_t *swaps, size_t count);

void c25519_ifma_pair_double_add(vector *pair, const uint64_t *first, const uint64_t *second,
                                 size_t doublings);
void c25519_ifma_pair_to_addends(vector *plus, vector *minus, const vector *pair);

void c25519_lanes_fe_mul(vector *r, const vector *a, const vector *b);
void c25519_lanes_fe_square(vector *r, const vector *a, size_t count);
void c25519_lanes_fe_square_pair(vector r[2], const vector a[2], size_t count);
void c25519_lanes_from_affine(lane_points *r, const lane_affine_addends *q);
void c25519_lanes_point_add_affine(lane_points *r, const lane_points *p,
                                   const lane_affine_addends *q);
void c25519_lanes_point_add(lane_points *r, const lane_points *p, const lane_addends *q);
void c25519_lanes_point_add_before_doubling(lane_points *r, const lane_points *p,
                                            const lane_addends *q);
void c25519_lanes_point_to_addend(lane_addends *r, const lane_points *p, const vector *two_d);
void c25519_lanes_point_double(lane_points *r, const lane_points *p, size_t count);
void c25519_lanes_ladder(void *state, const uint8_t *swaps, size_t count);

void c25519_lanes_select(lane_affine_addends *r, const void *row, const uint64_t digits[4],
                         size_t shift);
void c25519_lanes_select_in_row(lane_affine_addends *r, const void *row, const uint8_t digits[8]);
void c25519_lanes_gather_halves_vartime(lane_addends *r, const uint64_t *const halves[8],
                                        const uint8_t negative[8]);
void c25519_lanes_gather_vartime(lane_affine_addends *r, const affine_addend *const entries[8],
                                 const uint8_t negative[8]);
void c25519_lanes_to_pairs(vector pairs[4], const void *p);

void c25519_lanes_sha512_block(uint64_t state[8][8], const uint64_t block[16][8]);

ladder_fn c25519_ifma_run_ladder;
odd_base_multiply_fn c25519_ifma_odd_base_multiply;
sum_terms_vartime_fn c25519_ifma_sum_terms_vartime;
multiply_two_vartime_fn c25519_ifma_multiply_two_vartime;
extern const lane_operations c25519_ifma_lane_operations;

#endif
