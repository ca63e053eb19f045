/* The sum of multiples of two points that have no tables. */
#ifndef C25519_TWO_POINTS_H
#define C25519_TWO_POINTS_H

#include "backend.h"

multiply_two_vartime_fn c25519_multiply_two_vartime;

#endif
