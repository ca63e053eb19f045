/* Eight operations at a time, one in each AVX-512 lane. */
#include "platform.h"

#if defined(C25519_X86_64)

#include "backends/ifma_lanes.h"
#include "curve/digits.h"
#include "curve/root_chain.h"
#include "tables/tables.h"

static void power_for_root(fe *values, size_t count)
{
    vector power[ROOT_CHAIN_STEPS + 1];

    power[0] = (vector){{{0}}};
    for (size_t lane = 0; lane < count; lane++)
        set_lane(&power[0], (int)lane, &values[lane]);
    for (size_t i = 0; i < ROOT_CHAIN_STEPS; i++) {
        c25519_lanes_fe_square(&power[i + 1], &power[i], root_chain[i].squarings);
        c25519_lanes_fe_mul(&power[i + 1], &power[i + 1], &power[root_chain[i].factor]);
    }
    for (size_t lane = 0; lane < count; lane++)
        get_lane(&values[lane], &power[ROOT_CHAIN_STEPS], (int)lane);
}

static void ladders(ladder_state state[LANES], const uint8_t *swaps, size_t count)
{
    vector v[5];

    for (int lane = 0; lane < LANES; lane++) {
        set_lane(&v[0], lane, &state[lane].x2);
        set_lane(&v[1], lane, &state[lane].z2);
        set_lane(&v[2], lane, &state[lane].x3);
        set_lane(&v[3], lane, &state[lane].z3);
        set_lane(&v[4], lane, &state[lane].x1);
    }
    c25519_lanes_ladder(v, swaps, count);
    for (int lane = 0; lane < LANES; lane++) {
        get_lane(&state[lane].x2, &v[0], lane);
        get_lane(&state[lane].z2, &v[1], lane);
        get_lane(&state[lane].x3, &v[2], lane);
        get_lane(&state[lane].z3, &v[3], lane);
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

INLINE void recode(uint8_t digits[][LANES], const scalar k[LANES], unsigned window)
{
    for (int lane = 0; lane < LANES; lane++) {
        const scalar odd = k[lane];
        UNROLL
        for (unsigned row = 0; row < DIGIT_COUNT(window); row++)
            digits[row][lane] = (uint8_t)odd_digit(&odd, window, row);
    }
}

static void odd_base_multiples(point r[LANES], const scalar k[LANES])
{
    uint8_t digits[TABLE_ROWS][LANES];
    lane_affine_addends addends;
    lane_points sums;

    recode(digits, k, TABLE_WINDOW);
    for (size_t row = 0; row < TABLE_ROWS; row++) {
        c25519_lanes_select_in_row(&addends, c25519_column_table[row], digits[row]);
        accumulate(&sums, &addends, row == 0);
    }
    get_points(r, &sums);
}

static void fill_odd_multiples(lane_addends multiples[LANE_COLUMNS], lane_points *p)
{
    lane_points doubled;
    lane_addends twice;
    vector two_d;

    for (int lane = 0; lane < LANES; lane++)
        set_lane(&two_d, lane, &c25519_2d);
    c25519_lanes_point_double(&doubled, p, 1);
    c25519_lanes_point_to_addend(&twice, &doubled, &two_d);
    for (int column = 0; column < LANE_COLUMNS; column++) {
        if (column > 0)
            c25519_lanes_point_add(p, p, &twice);
        c25519_lanes_point_to_addend(&multiples[column], p, &two_d);
    }
}

/* Adds each lane's digit times B. */
static void add_base_digits_vartime(lane_points *sums, const uint8_t digits[LANES])
{
    enum { COLUMNS = 1 << (WIDE_WINDOW - 1) };
    const affine_addend *entries[LANES];
    uint8_t negative[LANES];
    lane_affine_addends addends;

    UNROLL
    for (int lane = 0; lane < LANES; lane++) {
        negative[lane] = (uint8_t)(digits[lane] / COLUMNS - 1);
        entries[lane] = &c25519_wide_row[(digits[lane] ^ negative[lane]) % COLUMNS];
    }
    c25519_lanes_gather_vartime(&addends, entries, negative);
    c25519_lanes_point_add_affine(sums, sums, &addends);
}

/* The digits of an even k are those of k + 1, which took one p too many off. */
static void make_up_for_even_vartime(lane_points *sums, const lane_addends *p, const scalar k[LANES])
{
    lane_addends addends = *p;

    for (int lane = 0; lane < LANES; lane++)
        for (int i = 0; i < 5 && k[lane].limb[0] % 2; i++) {
            addends.sum.limb[i][lane] = addends.diff.limb[i][lane] = i == 0;
            addends.z.limb[i][lane] = i == 0 ? 2 : 0;
            addends.dt.limb[i][lane] = 0;
        }
    c25519_lanes_point_add(sums, sums, &addends);
}

/* Straus's method, on whole scalars: with every lane busy, halving them would save only about
 * what it costs to decode R and to find the halves. */
static void double_multiples_vartime(point p[LANES], const scalar s[LANES], const scalar k[LANES])
{
    enum { ROWS = DIGIT_COUNT(LANE_WINDOW), STRIDE = WIDE_WINDOW / LANE_WINDOW };
    uint8_t k_digits[ROWS][LANES], s_digits[DIGIT_COUNT(WIDE_WINDOW)][LANES];
    lane_addends multiples[LANE_COLUMNS], addends;
    lane_points sums;

    set_points(&sums, p);
    fill_odd_multiples(multiples, &sums);
    recode(k_digits, k, LANE_WINDOW);
    recode(s_digits, s, WIDE_WINDOW);
    for (int row = 0; row < ROWS; row++)
        for (int lane = 0; lane < LANES; lane++)
            k_digits[row][lane] ^= 2 * LANE_COLUMNS - 1; /* negates the digit */

    sums = (lane_points){0};
    for (int lane = 0; lane < LANES; lane++)
        sums.y.limb[0][lane] = sums.z.limb[0][lane] = 1;
    for (int row = ROWS - 1; row >= 0; row--) {
        c25519_lanes_pick_vartime(&addends, multiples, k_digits[row]);
        if (row < ROWS - 1)
            c25519_lanes_point_double(&sums, &sums, LANE_WINDOW);
        c25519_lanes_point_add(&sums, &sums, &addends);
        if (row % STRIDE == 0)
            add_base_digits_vartime(&sums, s_digits[row / STRIDE]);
    }
    make_up_for_even_vartime(&sums, &multiples[0], k);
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
