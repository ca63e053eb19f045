/* Multiples of a point that has a table: one addition for each row, and no doublings. */
#ifndef C25519_FIXED_POINT_H
#define C25519_FIXED_POINT_H

#include "backend.h"
#include "scalar.h"

/* r = k B, for k < 2^255. */
void c25519_base_multiply(const backend *b, point *r, const scalar *k);
void c25519_base_multiply_vartime(const backend *b, point *r, const scalar *k);

#endif
