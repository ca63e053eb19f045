/* Inverting field elements. */
#ifndef C25519_INVERT_H
#define C25519_INVERT_H

#include "backend.h"

/* Replaces a with its inverse, or leaves it 0. loose -> tight */
typedef void invert_fn(const backend *b, fe *a);
invert_fn c25519_fe_invert, c25519_fe_invert_vartime;

/* Inverts each value, for the price of one inversion. 0 stays 0 and spoils no other.
 * Takes 40 bytes of stack for each. loose -> tight */
void c25519_fe_invert_all(const backend *b, fe *values, size_t count, invert_fn *invert);

/* The inverse of a canonical a, or for about one value in a million, some other tight element. */
void c25519_guess_inverse_vartime(const backend *b, fe *r, const fe *a);

#endif
