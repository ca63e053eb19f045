/* Multiples of a point that has a table: one addition for each row, and no doublings. */
#ifndef C25519_FIXED_POINT_H
#define C25519_FIXED_POINT_H

#include "backend.h"

/* r[i] = k[i] B, for k[i] < 2^255. */
void c25519_base_multiply(const backend *b, point *r, const scalar *k, size_t count);
/* r = s B + k P for s, k < 2^255, where P is the table's point, of any order. With no table
 * and no k, r = s B. */
void c25519_tables_multiply_vartime(const backend *b, point *r, const scalar *s,
                                    const point_table *table, const scalar *k);

odd_base_multiply_fn c25519_odd_base_multiply;
sum_terms_vartime_fn c25519_sum_terms_vartime;

#endif
