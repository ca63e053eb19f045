/* When a ladder swaps its two points: a byte for each step, the last step first. */
#ifndef C25519_SWAPS_H
#define C25519_SWAPS_H

#include "backend.h"

enum { LADDER_STEPS = 255 };

/* Each byte is 255 or 0, for ladder_fn. */
void c25519_find_swaps(uint64_t swaps[32], const uint8_t private_key[32]);
/* Bit i of each byte is for key i, of count <= MOST_LANES. */
void c25519_find_lane_swaps(uint64_t swaps[32], const uint8_t *const private_keys[], size_t count);

#endif
