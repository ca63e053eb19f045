/* X25519 (RFC 7748). */
#include "curve/field.h"
#include "curve/fixed_point.h"
#include "curve/point.h"
#include "curve25519fast.h"
#include "groups.h"
#include "limbs.h"
#include "secrecy.h"

enum { STEPS = 255, FEWEST_FOR_LANES = 3 };

/* The Edwards table is several times faster than a ladder from u = 9. */
static void derive_group(uint8_t public_keys[][32], const uint8_t *const private_keys[],
                         size_t count)
{
    const backend *b = c25519_backend();
    scalar k[count];
    point p[count];

    for (size_t i = 0; i < count; i++)
        c25519_scalar_clamp(&k[i], private_keys[i]);
    c25519_base_multiply(b, p, k, count);
    c25519_encode_montgomery(b, public_keys, p, count);
}

void c25519_x25519_public_key_batch(uint8_t *public_keys, const uint8_t *const *private_keys,
                                    size_t count)
{
    uint64_t previous = begin_secret_work();
    FOR_EACH_GROUP (first, size, count)
        derive_group((uint8_t (*)[32])public_keys + first, private_keys + first, size);
    end_secret_work(previous);
}

void c25519_x25519_public_key(uint8_t public_key[32], const uint8_t private_key[32])
{
    c25519_x25519_public_key_batch(public_key, &private_key, 1);
}

/* Sets the bits of `lanes` in each step that swaps: one whose bit of the scalar differs from the
 * bit before. Bit 0 is clear, so the RFC's last swap does nothing. */
static void mark_swaps(uint64_t swaps[32], const uint8_t private_key[32], uint64_t lanes)
{
    const uint64_t each_byte = UINT64_MAX / 255;
    scalar k;

    c25519_scalar_clamp(&k, private_key);
    UNROLL
    for (unsigned i = 0; i < 32; i++) {
        uint64_t bits = limbs_bits_at(k.limb, 8 * i), changes = (bits ^ bits >> 1) & 255;
        /* Byte j keeps bit j, which the addition then carries to the top of that byte. */
        uint64_t spread = (changes * each_byte & UINT64_C(0x8040201008040201)) + 127 * each_byte;
        swaps[i] |= LITTLE_ENDIAN_64((spread >> 7 & each_byte) * lanes);
    }
}

/* Runs one ladder, or up to LANES side by side, and gives each result as x/z. */
static void run_ladders(const backend *b, fe x[], fe z[], const uint8_t *const private_keys[],
                        const uint8_t peers[][32], size_t count)
{
    size_t width = count == 1 ? 1 : LANES;
    ladder_state state[width];
    uint64_t swaps[32] = {0};

    for (size_t i = 0; i < width; i++)
        state[i] = (ladder_state){.x2 = {{1}}, .z3 = {{1}}};
    for (size_t i = 0; i < count; i++) {
        mark_swaps(swaps, private_keys[i], count == 1 ? 255 : 1 << i);
        c25519_fe_decode(&state[i].x1, peers[i]);
        state[i].x3 = state[i].x1;
    }
    (count == 1 ? b->ladder : b->lanes->ladders)(state, (const uint8_t *)swaps, STEPS);
    for (size_t i = 0; i < count; i++) {
        x[i] = state[i].x2;
        z[i] = state[i].z2;
    }
}

static void exchange_group(uint8_t secrets[][32], bool agreed[],
                           const uint8_t *const private_keys[], const uint8_t peers[][32],
                           size_t count)
{
    const backend *b = c25519_backend();
    fe x[count], z[count];

    for (size_t i = 0, used; i < count; i += used) {
        size_t left = count - i;
        used = !b->lanes || left < FEWEST_FOR_LANES ? 1 : left < LANES ? left : LANES;
        run_ladders(b, x + i, z + i, private_keys + i, peers + i, used);
    }
    c25519_fe_invert_all(b, z, count);
    for (size_t i = 0; i < count; i++) {
        b->fe_mul(&x[i], &x[i], &z[i]);
        c25519_fe_encode(b, secrets[i], &x[i]);
        agreed[i] = c25519_fe_is_zero(b, &x[i]) ^ 1;
    }
}

void c25519_x25519_batch(uint8_t *secrets, bool *agreed, const uint8_t *const *private_keys,
                         const uint8_t *peers, size_t count)
{
    uint64_t previous = begin_secret_work();
    FOR_EACH_GROUP (first, size, count)
        exchange_group((uint8_t (*)[32])secrets + first, agreed + first, private_keys + first,
                       (const uint8_t (*)[32])peers + first, size);
    end_secret_work(previous);
}

bool c25519_x25519(uint8_t secret[32], const uint8_t private_key[32], const uint8_t peer[32])
{
    bool agreed;
    c25519_x25519_batch(secret, &agreed, &private_key, peer, 1);
    return agreed;
}
