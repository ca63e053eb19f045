/* Each operation is written for a group, whose members share an inversion. A single call is a
 * group of one, and a batch is cut into groups. Scratch arrays are sized by the group, on the
 * stack. */
#ifndef C25519_GROUPS_H
#define C25519_GROUPS_H

#include <stddef.h>

enum { LARGEST_GROUP = 64 };

/* Tells the compiler that a group's arrays have some elements. */
#define ASSUME_NOT_EMPTY(count) ((count) > 0 ? (void)0 : __builtin_unreachable())

#define FOR_EACH_GROUP(first, size, count)                                                         \
    for (size_t first = 0, size;                                                                   \
         (size = (count) - first < LARGEST_GROUP ? (count) - first : LARGEST_GROUP) > 0;           \
         first += size)

#endif
