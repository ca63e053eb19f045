/* Ed25519 verification. docs/design.md gives the methods. */
#include "cache/cache.h"
#include "curve/comb.h"
#include "curve/half_size.h"
#include "curve/point.h"
#include "curve25519fast.h"
#include "ed25519_hash.h"
#include "groups.h"
#include "limbs.h"

/* That s B - k A is the point R, which the commitment encodes. */
typedef struct {
    const uint8_t *public_key;
    const comb_table *table; /* borrowed, or NULL */
    uint8_t commitment[32];
    scalar s, k;
    bool *verdict;
} claim;

/* With k = n/m modulo 8L, checks (m s) B = m R + n A, which needs half the doublings. Every
 * point's order divides 8L and m is prime to 8L, so this is the same claim, on points outside
 * the prime-order group too. */
static bool holds_by_halves_vartime(const backend *b, const claim *c)
{
    static const scalar zero = {{0}};
    const uint8_t *encodings[2] = {c->commitment, c->public_key};
    point points[2], difference;
    fraction ratio;
    scalar scaled;

    if (!c25519_is_canonical_vartime(c->commitment) ||
        c25519_decode_points_vartime(b, points, encodings, 2) != 3)
        return false;

    c25519_half_size_vartime(&ratio, &c->k);
    if (ratio.negative)
        c25519_point_negate(b, &points[1]);
    c25519_scalar_mul_add(&scaled, &ratio.denominator, &c->s, &zero);
    b->multiply_two_vartime(b, &difference, &scaled, points,
                            (scalar[]){ratio.denominator, ratio.numerator});
    return c25519_is_identity(b, &difference);
}

/* How many of the claims that are left to take next: two full vectors, one, or all. */
static size_t lanes_to_use(size_t width, size_t left)
{
    return left >= 2 * width ? 2 * width : left >= width ? width : left;
}

/* r = s B - k A for up to two claims in each lane. Refuses those whose A is off the curve. */
static void evaluate_in_lanes_vartime(const backend *b, point r[], const claim *const claims[],
                                      size_t count)
{
    size_t width = b->lanes.width, padded = count > width ? 2 * width : width;
    const uint8_t *encodings[2 * MOST_LANES] = {0}; /* GCC cannot tell that width > 0 */
    scalar s[2 * MOST_LANES], k[2 * MOST_LANES];
    point p[2 * MOST_LANES];

    for (size_t i = 0; i < padded; i++) {
        const claim *c = claims[i < count ? i : 0];
        encodings[i] = c->public_key;
        s[i] = c->s;
        k[i] = c->k;
    }
    unsigned on_curve = c25519_decode_points_vartime(b, p, encodings, padded);
    for (size_t i = 0; i < padded; i += width)
        b->lanes.double_multiples_vartime(p + i, s + i, k + i);
    for (size_t i = 0; i < count; i++) {
        r[i] = p[i];
        *claims[i]->verdict = on_curve >> i & 1;
    }
}

/* Refuses each claim whose commitment is not the encoding of its point. */
static void compare_encodings_vartime(const backend *b, const claim *const claims[],
                                      const point p[], size_t count)
{
    uint8_t expected[count][32];

    c25519_encode_points(b, expected, p, count, c25519_fe_invert_vartime);
    for (size_t i = 0; i < count; i++)
        *claims[i]->verdict &= memcmp(expected[i], claims[i]->commitment, 32) == 0;
}

/* Judges the claims whose verdict is still true. */
static void judge_vartime(const backend *b, const claim claims[], size_t count)
{
    const claim *evaluated[count], *new_keys[count];
    size_t evaluated_count = 0, new_count = 0;
    point points[count];

    for (size_t i = 0; i < count; i++) {
        const claim *c = &claims[i];
        if (*c->verdict && c->table) {
            c25519_tables_multiply_vartime(b, &points[evaluated_count], &c->s, c->table, &c->k);
            evaluated[evaluated_count++] = c;
        } else if (*c->verdict) {
            new_keys[new_count++] = c;
        }
    }
    while (LANES_PAY(b, double_multiples_vartime, new_count)) {
        size_t used = lanes_to_use(b->lanes.width, new_count);
        new_count -= used;
        evaluate_in_lanes_vartime(b, points + evaluated_count, new_keys + new_count, used);
        memcpy(evaluated + evaluated_count, new_keys + new_count, used * sizeof *evaluated);
        evaluated_count += used;
    }
    for (size_t i = 0; i < new_count; i++)
        *new_keys[i]->verdict = holds_by_halves_vartime(b, new_keys[i]);
    if (evaluated_count > 0)
        compare_encodings_vartime(b, evaluated, points, evaluated_count);
}

static void verify_group_vartime(bool valid[], const uint8_t *public_keys,
                                 const uint8_t *signatures, span domain, const span messages[],
                                 size_t count)
{
    const backend *b = c25519_backend();
    hash_input inputs[count];
    claim claims[count];
    scalar k[count];

    for (size_t i = 0; i < count; i++) {
        claim *c = &claims[i];
        c->public_key = public_keys + 32 * i;
        c->table = c25519_borrow_table_vartime(b, 0, c->public_key);
        c->verdict = &valid[i];
        memcpy(c->commitment, signatures + 64 * i, 32);
        valid[i] = c25519_scalar_decode(&c->s, signatures + 64 * i + 32);
        inputs[i] = challenge_input(domain, c->commitment, c->public_key, messages[i]);
    }
    hash_to_scalars(b, k, inputs, count);
    for (size_t i = 0; i < count; i++)
        claims[i].k = k[i];
    judge_vartime(b, claims, count);

    for (size_t i = 0; i < count; i++)
        c25519_return_table_vartime(claims[i].table);
    /* Forgeries earn nothing. */
    uint32_t points =
        LANES_PAY(b, double_multiples_vartime, count) ? POINTS_IN_LANES : POINTS_ALONE;
    for (size_t i = 0; i < count; i++) {
        if (valid[i])
            c25519_count_use_vartime(b, 0, claims[i].public_key, points);
    }
}

bool c25519_ed25519_verify_in_domain_vartime(const uint8_t public_key[32],
                                             const uint8_t signature[64], const uint8_t *domain,
                                             size_t domain_length, const uint8_t *message,
                                             size_t length)
{
    bool valid;
    verify_group_vartime(&valid, public_key, signature, (span){domain, domain_length},
                         &(span){message, length}, 1);
    return valid;
}

bool c25519_ed25519_verify_vartime(const uint8_t public_key[32], const uint8_t signature[64],
                                   const uint8_t *message, size_t length)
{
    return c25519_ed25519_verify_in_domain_vartime(public_key, signature, NULL, 0, message, length);
}

void c25519_ed25519_verify_batch_vartime(bool *valid, const uint8_t *public_keys,
                                         const uint8_t *signatures, const uint8_t *messages,
                                         const size_t *lengths, size_t count)
{
    span spans[LARGEST_GROUP];

    FOR_EACH_GROUP (first, size, count) {
        messages = cut_messages(spans, messages, lengths + first, size);
        verify_group_vartime(valid + first, public_keys + 32 * first, signatures + 64 * first,
                             (span){NULL, 0}, spans, size);
    }
}
