/* Integers modulo L, the order of the base point. Each backend has their arithmetic. */
#ifndef C25519_SCALAR_H
#define C25519_SCALAR_H

#include <stdint.h>

/* Any integer below 2^256. */
typedef struct {
    uint64_t limb[4];
} scalar;

/* Makes a private key's 32 bytes a multiple of 8 from 2^254 up to 2^255. */
void c25519_clamp(uint8_t bytes[32]);
/* r = the bytes, clamped and not reduced. */
void c25519_scalar_clamp(scalar *r, const uint8_t bytes[32]);

#endif
