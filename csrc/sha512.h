/* SHA-512 (FIPS 180-4). */
#ifndef C25519_SHA512_H
#define C25519_SHA512_H

#include "backend.h"

typedef struct {
    sha512_blocks_fn *compress;
    uint64_t state[8];
    uint64_t length;      /* bytes so far */
    uint8_t pending[256]; /* a partial block, and room to pad it */
} sha512;

void c25519_sha512_start(sha512 *hash, const backend *b);
void c25519_sha512_update(sha512 *hash, const uint8_t *data, size_t length);
void c25519_sha512_finish(sha512 *hash, uint8_t digest[64]);

#endif
