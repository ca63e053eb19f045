#include "sha512.h"

#include "limbs.h"
#include "tables/tables.h"

enum { BLOCK = 128 };

static void store_big_endian(uint8_t bytes[8], uint64_t word)
{
    word = BIG_ENDIAN_64(word);
    memcpy(bytes, &word, 8);
}

void c25519_sha512_start(sha512 *hash, const backend *b)
{
    hash->compress = b->sha512_blocks;
    memcpy(hash->state, c25519_sha512_initial_state, sizeof hash->state);
    hash->length = 0;
}

void c25519_sha512_update(sha512 *hash, const uint8_t *data, size_t length)
{
    size_t used = hash->length % BLOCK;

    if (length == 0) /* data may be NULL */
        return;
    hash->length += length;
    if (used > 0 && length >= BLOCK - used) {
        memcpy(hash->pending + used, data, BLOCK - used);
        hash->compress(hash->state, hash->pending, 1);
        data += BLOCK - used;
        length -= BLOCK - used;
        used = 0;
    }
    if (length >= BLOCK) {
        hash->compress(hash->state, data, length / BLOCK);
        data += length - length % BLOCK;
        length %= BLOCK;
    }
    memcpy(hash->pending + used, data, length);
}

void c25519_sha512_finish(sha512 *hash, uint8_t digest[64])
{
    size_t used = hash->length % BLOCK;
    size_t padded = used < BLOCK - 16 ? BLOCK : 2 * BLOCK;

    memset(hash->pending + used, 0, BLOCK);
    if (padded > BLOCK)
        memset(hash->pending + BLOCK, 0, BLOCK);
    hash->pending[used] = 0x80;
    store_big_endian(hash->pending + padded - 16, hash->length >> 61);
    store_big_endian(hash->pending + padded - 8, hash->length << 3);
    hash->compress(hash->state, hash->pending, padded / BLOCK);
    for (int i = 0; i < 8; i++)
        store_big_endian(digest + 8 * i, hash->state[i]);
}
