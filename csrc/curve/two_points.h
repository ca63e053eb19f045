/* The sum of multiples of two points that have no tables. */
#ifndef C25519_TWO_POINTS_H
#define C25519_TWO_POINTS_H

#include "backend.h"
#include "scalar.h"

/* r = k[0] p[0] + k[1] p[1], for k[i] <= 8L. The time follows the longer scalar. */
void c25519_multiply_two_vartime(const backend *b, point *r, const point p[2], const scalar k[2]);

#endif
