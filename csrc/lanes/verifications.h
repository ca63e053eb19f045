/* Straus's method with a verification in each lane. */
#ifndef C25519_LANES_VERIFICATIONS_H
#define C25519_LANES_VERIFICATIONS_H

#include "curve/straus.h"
#include "lanes/points.h"
#include "tables/tables.h"

/* The includer defines the type lane_multiple, and these.
 *
 * Keeps a cached point of each lane, so that one lane's can be fetched by its address. */
static void keep_multiple(lane_multiple *kept, const lane_points *p, const vector *two_d);
/* Each lane's multiple for its digit, which may be 0. */
static void gather_multiples_vartime(lane_cached *r, const lane_multiple kept[ODD_MULTIPLES],
                                     const int16_t digits[LANES]);

/* Mixed lanes fetch all of B's entries beforehand, or the loop would not fit the cache of decoded
 * instructions. Wider entries would crowd the data cache, so each is fetched in its turn. */
enum {
    FETCHES_AHEAD = SCALAR_LANES > 0,
    HALF_WINDOWS = (128 + HALF_ROW_BITS) / (HALF_ROW_BITS + 1)
};

/* A load waits for an earlier store whose address differs by a multiple of 4 KiB. So what the
 * kernels work on comes first, just above their frames, and nothing else of size is kept in
 * between. */
typedef struct {
    lane_points sums;
    lane_cached key;
    lane_niels base[FETCHES_AHEAD ? 2 * HALF_WINDOWS : 1];
    lane_multiple multiples[2][ODD_MULTIPLES];
    recoding terms[FOUR_TERMS];
} lane_straus;

static __attribute__((noinline)) void fill_lane_multiples(lane_multiple kept[ODD_MULTIPLES],
                                                          const point p[LANES])
{
    lane_points odd, doubled;
    lane_cached twice;
    vector two_d;

    set_points(&odd, p);
    for (int lane = 0; lane < LANES; lane++)
        set_lane(&two_d, lane, &c25519_2d);
    KERNEL(lanes_point_double)(&doubled, &odd, 1);
    KERNEL(lanes_point_to_cached)(&twice, &doubled, &two_d);
    for (int i = 0; i < ODD_MULTIPLES; i++) {
        if (i > 0)
            KERNEL(lanes_point_add)(&odd, &odd, &twice);
        keep_multiple(&kept[i], &odd, &two_d);
    }
}

static void fetch_base_vartime(lane_niels *r, const recoding terms[], unsigned term, size_t index)
{
    const int16_t *digits = terms[term].digit[index];
    const niels *entries[LANES];
    uint8_t negative[LANES];

    for (int lane = 0; lane < LANES; lane++) {
        negative[lane] = digits[lane] < 0;
        entries[lane] = &c25519_half_rows[term][odd_index(digits[lane])];
    }
    KERNEL(lanes_gather_vartime)(r, entries, negative);
}

static void prefetch_base_vartime(unsigned term, const int16_t digits[LANES])
{
    for (int lane = 0; lane < LANES; lane++) {
        const niels *entry = &c25519_half_rows[term][odd_index(digits[lane])];
        __builtin_prefetch(&entry->sum, 0, 2);
        __builtin_prefetch(&entry->dt.limb[3], 0, 2);
    }
}

static void lane_step_vartime(void *sums, unsigned doublings, unsigned term, size_t index,
                              bool is_doubled_next)
{
    lane_straus *state = sums;
    const int16_t *digits = state->terms[term].digit[index];

    if (doublings > 0)
        KERNEL(lanes_point_double)(&state->sums, &state->sums, doublings);
    if (term < FIRST_POINT) {
        lane_niels *entries = &state->base[FETCHES_AHEAD ? 2 * index + term : 0];
        if (!FETCHES_AHEAD)
            fetch_base_vartime(entries, state->terms, term, index);
        KERNEL(lanes_point_add_niels)(&state->sums, &state->sums, entries);
        return;
    }
    gather_multiples_vartime(&state->key, state->multiples[term - FIRST_POINT], digits);
    if (is_doubled_next)
        KERNEL(lanes_point_add_before_doubling)(&state->sums, &state->sums, &state->key);
    else
        KERNEL(lanes_point_add)(&state->sums, &state->sums, &state->key);
}

/* Odd halves need no digit 0, which B's rows lack. An even s is -(L - s), and an even high half
 * takes 2^128 from the low one. */
static __attribute__((noinline)) void recode_halves_vartime(recoding terms[2], const scalar s[])
{
    scalar low[LANES] = {0}, high[LANES] = {0};
    unsigned negated[2] = {0};

    for (int lane = 0; lane < LANES; lane++) {
        scalar odd, opposite = {0};
        uint64_t is_even = ~s[lane].limb[0] & 1;
        limbs_sub(odd.limb, c25519_order.limb, s[lane].limb, 4);
        limbs_select(odd.limb, s[lane].limb, odd.limb, mask_of(is_even), 4);
        uint64_t borrows = ~odd.limb[2] & 1;
        limbs_sub(opposite.limb, opposite.limb, odd.limb, 2);
        limbs_select(low[lane].limb, odd.limb, opposite.limb, mask_of(borrows), 2);
        high[lane] = (scalar){{odd.limb[2] | 1, odd.limb[3]}};
        negated[LOW_HALF] |= (unsigned)(is_even ^ borrows) << lane;
        negated[HIGH_HALF] |= (unsigned)is_even << lane;
    }
    c25519_recode_vartime(&terms[LOW_HALF], low, LANES, HALF_ROW_BITS, negated[LOW_HALF]);
    c25519_recode_vartime(&terms[HIGH_HALF], high, LANES, HALF_ROW_BITS, negated[HIGH_HALF]);
}

static void two_multiples_vartime(point r[], const scalar s[], const point p[], const scalar k[])
{
    lane_straus state;

    recode_halves_vartime(state.terms, s);
    for (unsigned term = LOW_HALF; term <= HIGH_HALF; term++) {
        for (size_t i = 0; i < state.terms[term].count; i++) {
            if (FETCHES_AHEAD)
                fetch_base_vartime(&state.base[2 * i + term], state.terms, term, i);
            else
                prefetch_base_vartime(term, state.terms[term].digit[i]);
        }
    }
    for (int i = 0; i < 2; i++) {
        c25519_recode_vartime(&state.terms[FIRST_POINT + i], k + LANES * i, LANES, MULTIPLE_BITS,
                              ~0u);
        fill_lane_multiples(state.multiples[i], p + LANES * i);
    }
    state.sums = (lane_points){0};
    for (int lane = 0; lane < LANES; lane++) {
        raise_lane(&state.sums.y, lane);
        raise_lane(&state.sums.z, lane);
    }
    c25519_straus_vartime(&state, lane_step_vartime, state.terms, FOUR_TERMS);
    get_points(r, &state.sums);
}

#endif
