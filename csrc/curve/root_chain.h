/* How to raise a to (p - 5)/8 = 2^252 - 3, which gives square roots.
 *
 * Power 0 is a. Step i squares power i some times and multiplies by an earlier power, to make
 * power i + 1. The comments count the ones in the exponent so far. */
#ifndef C25519_ROOT_CHAIN_H
#define C25519_ROOT_CHAIN_H

#include <stdint.h>

enum { ROOT_CHAIN_STEPS = 11 };

static const struct {
    uint8_t squarings, factor;
} root_chain[ROOT_CHAIN_STEPS] = {
    {1, 0},   /* 2 */
    {2, 1},   /* 4 */
    {1, 0},   /* 5 */
    {5, 3},   /* 10 */
    {10, 4},  /* 20 */
    {5, 3},   /* 25 */
    {25, 6},  /* 50 */
    {50, 7},  /* 100 */
    {100, 8}, /* 200 */
    {50, 7},  /* 250 */
    {2, 0},   /* 250, a zero and a one */
};

#endif
