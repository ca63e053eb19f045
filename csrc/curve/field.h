/* Field operations that are built from a backend's kernels. */
#ifndef C25519_FIELD_H
#define C25519_FIELD_H

#include "backend.h"

static const fe fe_zero = {{0}}, fe_one = {{1}};

/* Ignores bit 255, so the result is tight. */
void c25519_fe_decode(fe *r, const uint8_t bytes[32]);
void c25519_fe_encode(const backend *b, uint8_t bytes[32], const fe *a);

/* These return 1 or 0. */
uint64_t c25519_fe_is_zero(const backend *b, const fe *a);
uint64_t c25519_fe_is_odd(const backend *b, const fe *a);
/* y is tight. */
uint64_t c25519_fe_equal(const backend *b, const fe *x, const fe *y);

/* tight -> canonical */
void c25519_fe_negate(const backend *b, fe *a);
/* Raises each value to (p - 5)/8. There are at most two, or two for each lane. loose -> tight */
void c25519_fe_power_for_root(const backend *b, fe *values, size_t count);

#endif
