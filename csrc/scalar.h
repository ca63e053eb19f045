/* Integers modulo L, the order of the base point. */
#ifndef C25519_SCALAR_H
#define C25519_SCALAR_H

#include <stdbool.h>
#include <stdint.h>

/* Any integer below 2^256. Results are below L unless stated. */
typedef struct {
    uint64_t limb[4];
} scalar;

/* Makes a private key's 32 bytes a multiple of 8 from 2^254 up to 2^255. */
void c25519_clamp(uint8_t bytes[32]);
/* r = the bytes, clamped and not reduced. */
void c25519_scalar_clamp(scalar *r, const uint8_t bytes[32]);
void c25519_scalar_from_digest(scalar *r, const uint8_t digest[64]);
/* r = a b + c */
void c25519_scalar_mul_add(scalar *r, const scalar *a, const scalar *b, const scalar *c);
/* Returns whether the value, which is not reduced, is below L. */
bool c25519_scalar_decode(scalar *r, const uint8_t bytes[32]);

#endif
