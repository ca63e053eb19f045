/* Multiples of a point that has a table: additions of its entries, and few doublings or none.
 * This prepares the scalars. lanes/comb.h does the adding. */
#ifndef C25519_COMB_H
#define C25519_COMB_H

#include "backend.h"

/* r[i] = k[i] B, for k[i] < 2^255. */
void c25519_base_multiply(const backend *b, point *r, const scalar *k, size_t count);
/* r = k Q for k < 2^255, where L Q = 0 and Q's table has the backend's peer_shape. */
void c25519_peer_multiply(const backend *b, point *r, const comb_table *table, const scalar *k);
/* r = s B + k P for s, k < 2^255, where P has any order, and a small or a large table. */
void c25519_tables_multiply_vartime(const backend *b, point *r, const scalar *s,
                                    const comb_table *table, const scalar *k);

#endif
