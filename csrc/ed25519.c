/* Ed25519 (RFC 8032, section 5.1). */
#include "curve/build_table.h"
#include "curve/fixed_point.h"
#include "curve/half_size.h"
#include "curve/point.h"
#include "curve25519fast.h"
#include "limbs.h"
#include "secrecy.h"
#include "sha512.h"

/* r = SHA-512(head, message) modulo L */
static void hash_to_scalar(const backend *b, scalar *r, const uint8_t *head, size_t head_length,
                           const uint8_t *message, size_t length)
{
    uint8_t digest[64];
    sha512 hash;

    c25519_sha512_start(&hash, b);
    c25519_sha512_update(&hash, head, head_length);
    c25519_sha512_update(&hash, message, length);
    c25519_sha512_finish(&hash, digest);
    c25519_scalar_from_digest(r, digest);
}

static void challenge(const backend *b, scalar *k, const uint8_t commitment[32],
                      const uint8_t public_key[32], const uint8_t *message, size_t length)
{
    uint8_t head[64];

    memcpy(head, commitment, 32);
    memcpy(head + 32, public_key, 32);
    hash_to_scalar(b, k, head, sizeof head, message, length);
}

static void encode_base_multiple(const backend *b, uint8_t bytes[32], const scalar *k)
{
    point p;
    c25519_base_multiply(b, &p, k);
    c25519_point_encode(b, bytes, &p);
}

void c25519_ed25519_expand(c25519_ed25519_key *key, const uint8_t seed[32])
{
    const backend *b = c25519_backend();
    uint64_t previous = begin_secret_work();
    uint8_t digest[64];
    sha512 hash;
    scalar a;

    memcpy(key->seed, seed, 32);
    c25519_sha512_start(&hash, b);
    c25519_sha512_update(&hash, key->seed, 32);
    c25519_sha512_finish(&hash, digest);
    memcpy(key->scalar, digest, 32);
    memcpy(key->prefix, digest + 32, 32);
    c25519_scalar_clamp(&a, key->scalar);
    encode_base_multiple(b, key->public_key, &a);
    end_secret_work(previous);
}

void c25519_ed25519_sign(uint8_t signature[64], const c25519_ed25519_key *key,
                         const uint8_t *message, size_t length)
{
    const backend *b = c25519_backend();
    uint64_t previous = begin_secret_work();
    scalar nonce, k, a, s;

    hash_to_scalar(b, &nonce, key->prefix, 32, message, length);
    encode_base_multiple(b, signature, &nonce);
    challenge(b, &k, signature, key->public_key, message, length);
    c25519_scalar_clamp(&a, key->scalar);
    c25519_scalar_mul_add(&s, &k, &a, &nonce);
    limbs_to_bytes(signature + 32, s.limb, 4);
    end_secret_work(previous);
}

/* Whether s B = R + k A. With k = n/m modulo 8L, this checks (m s) B = m R + n A, which needs
 * half the doublings. Every point's order divides 8L and m is prime to 8L, so the two
 * equations agree, on points outside the prime-order group too. */
static bool equation_holds_vartime(const backend *b, const scalar *s, const uint8_t commitment[32],
                                   const scalar *k, const uint8_t public_key[32])
{
    static const scalar zero = {{0}};
    point points[2], left, right;
    fraction ratio;
    scalar scaled;

    if (!c25519_is_canonical_vartime(commitment) ||
        !c25519_decode_pair_vartime(b, points, commitment, public_key))
        return false;

    c25519_half_size_vartime(&ratio, k);
    if (ratio.negative)
        c25519_point_negate(b, &points[1]);
    c25519_scalar_mul_add(&scaled, &ratio.denominator, s, &zero);
    c25519_tables_multiply_vartime(b, &left, &scaled, NULL, NULL);
    b->multiply_two_vartime(b, &right, points, (scalar[]){ratio.denominator, ratio.numerator});
    return c25519_points_equal_vartime(b, &left, &right);
}

size_t c25519_ed25519_table_size(void)
{
    return sizeof(point_table);
}

bool c25519_ed25519_build_table_vartime(void *table, const uint8_t public_key[32])
{
    const backend *b = c25519_backend();
    point points[2];

    if (!c25519_decode_pair_vartime(b, points, public_key, public_key))
        return false;
    c25519_point_negate(b, &points[0]);
    c25519_build_table(b, table, &points[0]);
    return true;
}

/* Whether s B - k A encodes to R, given the table of -A. */
static bool encoding_matches_vartime(const backend *b, const scalar *s,
                                     const uint8_t commitment[32], const scalar *k,
                                     const point_table *table)
{
    uint8_t expected[32];
    point p;

    c25519_tables_multiply_vartime(b, &p, s, table, k);
    c25519_point_encode(b, expected, &p);
    return memcmp(expected, commitment, 32) == 0;
}

bool c25519_ed25519_verify_vartime(const uint8_t public_key[32], const void *table,
                                   const uint8_t signature[64], const uint8_t *message,
                                   size_t length)
{
    const backend *b = c25519_backend();
    uint8_t commitment[32];
    scalar s, k;

    /* Read the signature once: another thread may be changing it. */
    memcpy(commitment, signature, 32);
    if (!c25519_scalar_decode(&s, signature + 32))
        return false;
    challenge(b, &k, commitment, public_key, message, length);
    return table ? encoding_matches_vartime(b, &s, commitment, &k, table)
                 : equation_holds_vartime(b, &s, commitment, &k, public_key);
}
