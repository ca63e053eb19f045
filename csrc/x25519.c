/* X25519 (RFC 7748). */
#include "curve/fixed_point.h"
#include "curve/point.h"
#include "curve25519fast.h"
#include "limbs.h"
#include "secrecy.h"

/* The Edwards table is several times faster than a ladder from u = 9. */
void c25519_x25519_public_key(uint8_t public_key[32], const uint8_t private_key[32])
{
    const backend *b = c25519_backend();
    uint64_t previous = begin_secret_work();
    scalar k;
    point p;

    c25519_scalar_clamp(&k, private_key);
    c25519_base_multiply(b, &p, &k);
    c25519_point_encode_montgomery(b, public_key, &p);
    end_secret_work(previous);
}

bool c25519_x25519(uint8_t secret[32], const uint8_t private_key[32], const uint8_t peer[32])
{
    const backend *b = c25519_backend();
    uint64_t previous = begin_secret_work();
    ladder_state state = {.x2 = {{1}}, .z3 = {{1}}};
    uint64_t swaps[4], result[4];
    scalar k;

    /* A step swaps where its bit of k differs from the one before. Bit 0 is clear, so the
     * RFC's last swap does nothing. */
    c25519_scalar_clamp(&k, private_key);
    for (unsigned i = 0; i < 4; i++)
        swaps[i] = k.limb[i] ^ limbs_bits_at(k.limb, 64 * i + 1);

    c25519_fe_decode(&state.x1, peer);
    state.x3 = state.x1;
    b->ladder(&state, swaps, 255);
    c25519_fe_encode_ratio(b, secret, &state.x2, &state.z2);

    limbs_from_bytes(result, secret, 4);
    bool is_nonzero = (result[0] | result[1] | result[2] | result[3]) != 0;
    end_secret_work(previous);
    return is_nonzero;
}
