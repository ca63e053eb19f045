/* Making a point_table at run time. */
#ifndef C25519_BUILD_TABLE_H
#define C25519_BUILD_TABLE_H

#include "backend.h"

/* The entries are tight. p may have any order. */
void c25519_build_table(const backend *b, point_table *table, const point *p);

#endif
