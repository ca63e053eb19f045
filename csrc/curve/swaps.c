#include "curve/swaps.h"

#include "limbs.h"

/* A step swaps if its bit of the scalar differs from the bit above. Bit 0 is clear, so the RFC's
 * last swap does nothing. */
static scalar swap_bits(const uint8_t private_key[32])
{
    scalar k, changes;

    c25519_scalar_clamp(&k, private_key);
    UNROLL
    for (unsigned i = 0; i < 4; i++)
        changes.limb[i] = k.limb[i] ^ limbs_bits_at(k.limb, 64 * i + 1);
    return changes;
}

/* Byte i of the result is 255 if bit i is set, and 0 if not. */
static uint64_t spread_bits(uint8_t bits)
{
    const uint64_t ones = UINT64_MAX / 255;
    uint64_t one_in_each = bits * ones & 0x8040201008040201;
    return ((one_in_each + 127 * ones) >> 7 & ones) * 255;
}

void c25519_find_swaps(uint64_t swaps[32], const uint8_t private_key[32])
{
    scalar bits = swap_bits(private_key);

    UNROLL
    for (unsigned i = 0; i < 32; i++)
        swaps[i] = LITTLE_ENDIAN_64(spread_bits((uint8_t)(bits.limb[i / 8] >> i % 8 * 8)));
}

/* As transpose_bits, for an 8x8 matrix of bytes, a row to a word. */
static void transpose_bytes(uint64_t r[8], const uint64_t x[8])
{
    static const uint64_t corner[3] = {0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};

    memcpy(r, x, 8 * sizeof *r);
    UNROLL
    for (int i = 0; i < 3; i++) {
        UNROLL
        for (int row = 0; row < 8; row++) {
            if (row >> i & 1)
                continue;
            uint64_t differing = (r[row] >> (8 << i) ^ r[row + (1 << i)]) & corner[i];
            r[row] ^= differing << (8 << i);
            r[row + (1 << i)] ^= differing;
        }
    }
}

void c25519_find_lane_swaps(uint64_t swaps[32], const uint8_t *const private_keys[], size_t count)
{
    uint64_t words[4][MOST_LANES] = {{0}};

    for (size_t lane = 0; lane < count; lane++) {
        scalar bits = swap_bits(private_keys[lane]);
        UNROLL
        for (unsigned i = 0; i < 4; i++)
            words[i][lane] = bits.limb[i];
    }
    for (unsigned i = 0; i < 4; i++)
        transpose_bytes(swaps + 8 * i, words[i]);
    for (unsigned i = 0; i < 32; i++)
        swaps[i] = LITTLE_ENDIAN_64(transpose_bits(swaps[i]));
}
