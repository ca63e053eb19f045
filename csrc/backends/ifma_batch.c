/* Eight operations at a time, one in each AVX-512 lane. */
#include "platform.h"

#if defined(C25519_X86_64)

#include "backends/ifma_lanes.h"
#include "curve/digits.h"
#include "curve/root_chain.h"
#include "tables/tables.h"

static void power_for_root(fe *values, size_t count)
{
    size_t vectors = count > LANES ? 2 : 1;
    vector power[ROOT_CHAIN_STEPS + 1][2];

    memset(power[0], 0, vectors * sizeof(vector));
    for (size_t i = 0; i < count; i++)
        set_lane(&power[0][i / LANES], i % LANES, &values[i]);
    for (size_t step = 0; step < ROOT_CHAIN_STEPS; step++) {
        vector *next = power[step + 1];
        (vectors == 2 ? c25519_lanes_fe_square_pair
                      : c25519_lanes_fe_square)(next, power[step], root_chain[step].squarings);
        for (size_t i = 0; i < vectors; i++)
            c25519_lanes_fe_mul(&next[i], &next[i], &power[root_chain[step].factor][i]);
    }
    for (size_t i = 0; i < count; i++)
        get_lane(&values[i], &power[ROOT_CHAIN_STEPS][i / LANES], i % LANES);
}

static void ladders(fe x[], fe z[], size_t count, const uint8_t *swaps, size_t steps)
{
    enum { X2, Z2, X3, Z3, X1, ELEMENTS };
    vector state[ELEMENTS] = {0};

    for (size_t lane = 0; lane < count; lane++) {
        state[X2].limb[0][lane] = state[Z3].limb[0][lane] = 1;
        set_lane(&state[X1], lane, &x[lane]);
    }
    state[X3] = state[X1];
    c25519_lanes_ladder(state, swaps, steps);
    for (size_t lane = 0; lane < count; lane++) {
        get_lane(&x[lane], &state[X2], lane);
        get_lane(&z[lane], &state[Z2], lane);
    }
}

static void set_points(lane_points *r, const point p[LANES])
{
    for (int lane = 0; lane < LANES; lane++) {
        set_lane(&r->x, lane, &p[lane].x);
        set_lane(&r->y, lane, &p[lane].y);
        set_lane(&r->z, lane, &p[lane].z);
        set_lane(&r->t, lane, &p[lane].t);
    }
}

static void get_points(point r[LANES], const lane_points *p)
{
    for (int lane = 0; lane < LANES; lane++) {
        get_lane(&r[lane].x, &p->x, lane);
        get_lane(&r[lane].y, &p->y, lane);
        get_lane(&r[lane].z, &p->z, lane);
        get_lane(&r[lane].t, &p->t, lane);
    }
}

/* Digit `row` of each lane's scalar. */
INLINE void take_digits(uint8_t digits[LANES], const scalar k[LANES], unsigned window, unsigned row)
{
    UNROLL
    for (int lane = 0; lane < LANES; lane++)
        digits[lane] = (uint8_t)odd_digit(&k[lane], window, row);
}

static void odd_base_multiples(point r[LANES], const scalar k[LANES])
{
    uint8_t digits[TABLE_ROWS][LANES];
    lane_affine_addends addends;
    lane_points sums;

    take_digits(digits[0], k, TABLE_WINDOW, 0);
    for (unsigned row = 0; row < TABLE_ROWS; row++) {
        /* A row ahead, so that the bytes are stored before they are read. */
        if (row + 1 < TABLE_ROWS)
            take_digits(digits[row + 1], k, TABLE_WINDOW, row + 1);
        c25519_lanes_select_in_row(&addends, c25519_column_table[row], digits[row]);
        accumulate(&sums, &addends, row == 0);
    }
    get_points(r, &sums);
}

/* Each lane's own odd multiples, laid out so that a lane's addend can be fetched by address. */
typedef struct {
    vector pairs[LANE_COLUMNS][LANES / 2];
} lane_multiples;

static void fill_odd_multiples(lane_multiples *multiples, lane_points *p)
{
    lane_addends twice, addends;
    lane_points doubled;
    vector two_d;

    for (int lane = 0; lane < LANES; lane++)
        set_lane(&two_d, lane, &c25519_2d);
    c25519_lanes_point_double(&doubled, p, 1);
    c25519_lanes_point_to_addend(&twice, &doubled, &two_d);
    for (int column = 0; column < LANE_COLUMNS; column++) {
        if (column > 0)
            c25519_lanes_point_add(p, p, &twice);
        c25519_lanes_point_to_addend(&addends, p, &two_d);
        c25519_lanes_to_pairs(multiples->pairs[column], &addends);
    }
}

static const uint64_t *half_of(const lane_multiples *multiples, uint64_t column, int lane)
{
    return multiples->pairs[column][lane % 4].limb[0] + lane / 4 * 4;
}

/* Each lane's multiple, negated, for the digit at the top of its word, which then moves on. */
INLINE void find_key_digits_vartime(const uint64_t *halves[LANES], uint8_t negative[LANES],
                                    const lane_multiples *multiples, uint64_t words[LANES])
{
    static const uint8_t column_of[2 * LANE_COLUMNS] = {7, 6, 5, 4, 3, 2, 1, 0,
                                                        0, 1, 2, 3, 4, 5, 6, 7};

    UNROLL
    for (int lane = 0; lane < LANES; lane++) {
        halves[lane] = half_of(multiples, column_of[words[lane] >> (64 - LANE_WINDOW)], lane);
        negative[lane] = (uint8_t)(words[lane] >> 63);
        words[lane] <<= LANE_WINDOW;
    }
}

typedef struct {
    scalar s[LANES], k[LANES];
    uint8_t s_is_negated[LANES]; /* 255 or 0 */
    unsigned rows;
} digit_strings;

/* L is only just above 2^252, so nearly always k is below that, and so is s or else 2L - s. Then
 * one row of digits is not needed. Setting bit 252 marks the row below as the top one. */
static void choose_digits_vartime(digit_strings *r, const scalar s[LANES], const scalar k[LANES])
{
    const uint64_t bit_252 = UINT64_C(1) << 60;
    scalar twice_order;
    uint64_t tops = 0;

    limbs_add(twice_order.limb, c25519_order.limb, c25519_order.limb, 4);
    for (int lane = 0; lane < LANES; lane++) {
        scalar negated;
        uint64_t is_long = mask_of(s[lane].limb[3] >= bit_252);

        limbs_sub(negated.limb, twice_order.limb, s[lane].limb, 4);
        limbs_select(r->s[lane].limb, s[lane].limb, negated.limb, is_long, 4);
        r->s_is_negated[lane] = (uint8_t)is_long;
        r->k[lane] = k[lane];
        tops |= r->s[lane].limb[3] | r->k[lane].limb[3];
        r->s[lane].limb[3] |= bit_252;
        r->k[lane].limb[3] |= bit_252;
    }
    r->rows = 252 / LANE_WINDOW;
    if (tops >= bit_252) {
        *r = (digit_strings){.rows = 256 / LANE_WINDOW};
        memcpy(r->s, s, sizeof r->s);
        memcpy(r->k, k, sizeof r->k);
    }
}

/* Each lane's digit of s, times B. */
static void find_base_digits_vartime(const affine_addend *entries[LANES], uint8_t negative[LANES],
                                     const digit_strings *digits, unsigned row)
{
    enum { COLUMNS = 1 << (WIDE_WINDOW - 1) };

    UNROLL
    for (int lane = 0; lane < LANES; lane++) {
        uint64_t digit = odd_digit(&digits->s[lane], WIDE_WINDOW, row), flip = digit / COLUMNS - 1;
        entries[lane] = &c25519_wide_row[(digit ^ flip) % COLUMNS];
        negative[lane] = (uint8_t)flip ^ digits->s_is_negated[lane];
        __builtin_prefetch(&entries[lane]->sum);
        __builtin_prefetch(&entries[lane]->dt.limb[3]);
    }
}

/* Straus's method, on whole scalars: with every lane busy, halving them would save only about
 * what it costs to decode R and to find the halves. */
static void double_multiples_vartime(point p[LANES], const scalar s[LANES], const scalar k[LANES])
{
    enum { PER_WORD = 64 / LANE_WINDOW, STRIDE = WIDE_WINDOW / LANE_WINDOW };
    static const vector identity = {.limb[0] = {1, 1, 0, 2}};
    uint8_t negative[LANES], base_negative[LANES];
    const affine_addend *entries[LANES];
    const uint64_t *halves[LANES];
    lane_multiples multiples;
    lane_affine_addends base;
    uint64_t words[LANES];
    lane_addends addends;
    digit_strings digits;
    lane_points sums;

    choose_digits_vartime(&digits, s, k);
    set_points(&sums, p);
    fill_odd_multiples(&multiples, &sums);

    sums = (lane_points){0};
    for (int lane = 0; lane < LANES; lane++)
        sums.y.limb[0][lane] = sums.z.limb[0][lane] = 1;
    for (unsigned row = digits.rows; row-- > 0;) {
        bool is_top = row == digits.rows - 1;
        unsigned above = PER_WORD - 1 - row % PER_WORD; /* unwanted digits of this word */

        for (int lane = 0; (is_top || above == 0) && lane < LANES; lane++)
            words[lane] = word_of_digits(&digits.k[lane], row / PER_WORD) << LANE_WINDOW * above;
        find_key_digits_vartime(halves, negative, &multiples, words);
        if (row % STRIDE == 0)
            find_base_digits_vartime(entries, base_negative, &digits, row / STRIDE);
        if (!is_top)
            c25519_lanes_point_double(&sums, &sums, LANE_WINDOW);
        c25519_lanes_gather_halves_vartime(&addends, halves, negative);
        if (row % STRIDE == 0) {
            c25519_lanes_gather_vartime(&base, entries, base_negative);
            c25519_lanes_point_add_affine(&sums, &sums, &base);
        }
        if (row > 0)
            c25519_lanes_point_add_before_doubling(&sums, &sums, &addends);
        else
            c25519_lanes_point_add(&sums, &sums, &addends);
    }

    /* The digits of an even k are those of k + 1, which took one p too many off. */
    for (int lane = 0; lane < LANES; lane++) {
        halves[lane] = k[lane].limb[0] % 2 ? identity.limb[0] : half_of(&multiples, 0, lane);
        negative[lane] = 0;
    }
    c25519_lanes_gather_halves_vartime(&addends, halves, negative);
    c25519_lanes_point_add(&sums, &sums, &addends);
    get_points(p, &sums);
}

const lane_operations c25519_ifma_lane_operations = {
    .sha512_block = c25519_lanes_sha512_block,
    .power_for_root = power_for_root,
    .ladders = ladders,
    .odd_base_multiples = odd_base_multiples,
    .double_multiples_vartime = double_multiples_vartime,
};

#endif
