/* SHA-512 (FIPS 180-4). */
#ifndef C25519_SHA512_H
#define C25519_SHA512_H

#include "backend.h"

/* data may be NULL if length is 0. */
typedef struct {
    const uint8_t *data;
    size_t length;
} span;

/* A message in pieces. Only the last is hashed in place, so only it should be long. */
enum { HASH_PIECES = 4 };
typedef struct {
    span piece[HASH_PIECES];
} hash_input;

void c25519_sha512(const backend *b, uint8_t (*digests)[64], const hash_input *inputs,
                   size_t count);

#endif
