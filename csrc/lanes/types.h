/* Field elements and points in lanes. A generated header includes this, once it has defined LANES,
 * SCALAR_LANES, LIMBS, LIMB_SIZE and LIMB_POSITIONS. Each set of kernels is compiled apart. */
#ifndef C25519_LANES_TYPES_H
#define C25519_LANES_TYPES_H

#include "backend.h"

#define VECTOR_LANES (LANES - SCALAR_LANES)

#if LIMB_SIZE == 8
typedef uint64_t limb_word;
#define VECTOR_ALIGNMENT (8 * LANES)
#else
typedef uint32_t limb_word;
#define VECTOR_ALIGNMENT 16
#endif

/* A field element in each lane. In a scalar lane, carried means tight and any other bound loose. */
typedef struct __attribute__((aligned(VECTOR_ALIGNMENT))) {
    limb_word limb[LIMBS][VECTOR_LANES];
#if SCALAR_LANES
    fe scalar_lane[SCALAR_LANES];
#endif
} vector;

typedef struct {
    vector x, y, z, t;
} lane_points;

typedef struct {
    vector sum, diff, dt;
} lane_niels;

typedef struct {
    vector sum, diff, dt, z;
} lane_cached;

typedef struct {
    vector x2, z2, x3, z3, x1;
} lane_ladders;

#endif
