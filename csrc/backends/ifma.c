/* One scalar multiplication at a time, across AVX-512 lanes. docs/ifma.md has the layouts. */
#include "platform.h"

#if defined(C25519_X86_64)

#include "backends/ifma_lanes.h"
#include "curve/digits.h"

/* Where a point's coordinates sit in a pair, and where the second point starts. */
enum { LANE_Y, LANE_X, LANE_Z, LANE_T, SECOND };

/* The sum and the difference of two carried lanes, tight. */
static void get_sum_and_difference(fe *sum, fe *diff, const vector *v, int first, int second)
{
    uint64_t plus[5], minus[5];
    UNROLL
    for (int i = 0; i < 5; i++) {
        uint64_t twice_p = 2 * (i == 0 ? LOW_51_BITS - 18 : LOW_51_BITS);
        plus[i] = v->limb[i][first] + v->limb[i][second];
        minus[i] = v->limb[i][first] + twice_p - v->limb[i][second];
    }
    radix51_join(sum, plus);
    radix51_join(diff, minus);
}

void c25519_ifma_run_ladder(ladder_state *state, const uint8_t *swaps, size_t count)
{
    vector vectors[2] = {[1] = {.limb[0] = {1, 1, 0, 0, 1, 1, 1, 1}}};

    for (int lane = 0; lane < 4; lane += 2) {
        set_lane(&vectors[0], lane, &state->x3);
        set_lane(&vectors[0], lane + 1, &state->z3);
        set_lane(&vectors[0], lane + 4, &state->x2);
        set_lane(&vectors[0], lane + 5, &state->z2);
        set_lane(&vectors[1], 2 + lane / 2, &state->x1);
    }
    c25519_ifma_ladder(vectors, swaps, count);
    get_sum_and_difference(&state->x2, &state->z2, &vectors[0], 4, 7);
    get_sum_and_difference(&state->x3, &state->z3, &vectors[0], 0, 1);
}

static void add_addends(vector *pair, const vector *addends)
{
    c25519_ifma_pair_double_add(pair, addends->limb[0], addends->limb[0] + SECOND, 0);
}

/* r = the sum of the pair's two points. */
static void sum_pair(point *r, vector *pair)
{
    vector addends, unused;

    c25519_ifma_pair_to_addends(&addends, &unused, pair);
    c25519_ifma_pair_double_add(pair, addends.limb[0] + SECOND, addends.limb[0], 0);
    get_lane(&r->z, pair, LANE_Z);
    get_lane(&r->y, pair, LANE_Y);
    get_lane(&r->x, pair, LANE_X);
    get_lane(&r->t, pair, LANE_T);
}

/* r = the sum of the eight points. */
static void sum_lanes(point *r, const lane_points *points)
{
    vector pairs[4], addends[2], unused;

    c25519_lanes_to_pairs(pairs, points);
    for (int width = 2; width > 0; width /= 2) {
        for (int i = 0; i < width; i++)
            c25519_ifma_pair_to_addends(&addends[i], &unused, &pairs[width + i]);
        for (int i = 0; i < width; i++)
            add_addends(&pairs[i], &addends[i]);
    }
    sum_pair(r, &pairs[0]);
}

void c25519_ifma_odd_base_multiply(const backend *b, point *r, const scalar *k)
{
    uint64_t digits[4];
    lane_affine_addends addends;
    lane_points sums;

    (void)b;
    UNROLL
    for (unsigned i = 0; i < 4; i++)
        digits[i] = word_of_digits(k, i);
    for (size_t row = 0; row < LANE_ROWS; row++) {
        c25519_lanes_select(&addends, c25519_lane_table[row], digits, LANE_WINDOW * row);
        accumulate(&sums, &addends, row == 0);
    }
    sum_lanes(r, &sums);
}

void c25519_ifma_sum_terms_vartime(const backend *b, point *r, term_list *terms)
{
    lane_affine_addends addends;
    lane_points sums;

    (void)b;
    for (size_t i = terms->count; i % 8 != 0; i++) {
        terms->entry[i] = &c25519_identity_addend;
        terms->negative[i] = 0;
    }
    for (size_t i = 0; i < terms->count; i += 8) {
        c25519_lanes_gather_vartime(&addends, terms->entry + i, terms->negative + i);
        accumulate(&sums, &addends, i == 0);
    }
    sum_lanes(r, &sums);
}

/* Each half of a pair multiplies one point. The halves move in step, so the windows are fixed,
 * with digits from -HALF_RANGE up to HALF_RANGE - 1. */
enum { WINDOW = 4, HALF_RANGE = 1 << (WINDOW - 1) };

/* Adds HALF_RANGE to every digit. */
static void bias_digits(uint64_t biased[5], const scalar *k)
{
    const uint64_t eights = UINT64_MAX / 15 * HALF_RANGE,
                   bias[4] = {eights, eights, eights, eights};
    biased[4] = HALF_RANGE + limbs_add(biased, k->limb, bias, 4);
}

static unsigned digit_at(const uint64_t biased[5], unsigned position)
{
    return biased[position / 16] >> position % 16 * WINDOW & (2 * HALF_RANGE - 1);
}

void c25519_ifma_multiply_two_vartime(const backend *b, point *r, const point p[2],
                                      const scalar k[2])
{
    static const vector identities = {.limb[0] = {1, 0, 1, 0, 1, 0, 1, 0}};
    vector multiples[2 * HALF_RANGE + 1], *zero = &multiples[HALF_RANGE], pair;
    uint64_t biased[2][5];
    unsigned top = 256 / WINDOW;

    (void)b;
    for (int i = 0; i < 2; i++) {
        set_lane(&pair, SECOND * i + LANE_X, &p[i].x);
        set_lane(&pair, SECOND * i + LANE_Y, &p[i].y);
        set_lane(&pair, SECOND * i + LANE_Z, &p[i].z);
        set_lane(&pair, SECOND * i + LANE_T, &p[i].t);
        bias_digits(biased[i], &k[i]);
    }
    while (top > 0 && digit_at(biased[0], top) == HALF_RANGE &&
           digit_at(biased[1], top) == HALF_RANGE)
        top--;

    c25519_ifma_pair_to_addends(zero, zero, &identities);
    for (int digit = 1; digit <= HALF_RANGE; digit++) {
        if (digit > 1)
            add_addends(&pair, zero + 1);
        c25519_ifma_pair_to_addends(zero + digit, zero - digit, &pair);
    }

    pair = identities;
    for (unsigned position = top + 1; position-- > 0;)
        c25519_ifma_pair_double_add(&pair, multiples[digit_at(biased[0], position)].limb[0],
                                    multiples[digit_at(biased[1], position)].limb[0] + SECOND,
                                    position < top ? WINDOW : 0);
    sum_pair(r, &pair);
}

#endif
