/* The comb: a multiple of a point that has a table is a sum of entries from each of its rows.
 *
 * A row has a digit for each of `spacing` places, and the entries for place i count 2^i times. The
 * lanes share the places out, and a lane that has several doubles its sum between them.
 *
 * This serves any width, and one lane is scalar code. The includer defines LANES, the types
 * lane_points and lane_niels, BASE_STEPS, PEER_SPACING, and these:
 *   accumulate(b, sums, entries, is_first)   starts the sums, or adds to them
 *   double_sums(b, sums)
 *   join_lanes(r, sums, doublings)           r = the sum of 2^(doublings i) times lane i
 *   select_for_base                          of type fetch_fn
 *   select_in_row(b, spare, row, digits)     an entry for each lane's digit, in constant time
 *   gather_vartime(b, spare, entries, negative) */
#ifndef C25519_LANES_COMB_H
#define C25519_LANES_COMB_H

#include "curve/digits.h"

/* Returns each lane's entry for this step of this pass, which may be in spare. */
typedef const lane_niels *fetch_fn(const backend *b, lane_niels *spare, const void *source,
                                   size_t step, size_t pass);

/* The entries of pass i count 2^i times. */
INLINE void sum_entries(const backend *b, lane_points *sums, size_t passes, size_t steps,
                        fetch_fn *fetch, const void *source)
{
    lane_niels spare;

    for (size_t pass = passes; pass-- > 0;) {
        if (pass < passes - 1)
            double_sums(b, sums);
        for (size_t step = 0; step < steps; step++)
            accumulate(b, sums, fetch(b, &spare, source, step, pass),
                       step == 0 && pass == passes - 1);
    }
}

/* B's table has only one place, so the lanes share the rows out. */
static void odd_base_multiply(const backend *b, point *r, const scalar *k)
{
    lane_points sums;

    sum_entries(b, &sums, 1, BASE_STEPS, select_for_base, k);
    join_lanes(r, &sums, 0);
}

enum { PEER_ROWS = COMB_ROWS(TABLE_WINDOW, PEER_SPACING), PEER_PASSES = PEER_SPACING / LANES };
_Static_assert(LANES == 1 || PEER_PASSES == 1, "the digits of a step lie together");

typedef struct {
    const comb_table *table;
    uint8_t digits[PEER_ROWS][8];
} peer_multiple;

INLINE const lane_niels *select_for_peer(const backend *b, lane_niels *spare, const void *source,
                                         size_t row, size_t pass)
{
    const peer_multiple *multiple = source;

    return select_in_row(b, spare, comb_entry(multiple->table, row * TABLE_COLUMNS),
                         multiple->digits[row] + pass);
}

static void odd_peer_multiply(const backend *b, point *r, const comb_table *table, const scalar *k)
{
    peer_multiple multiple;
    lane_points sums;

    multiple.table = table;
    UNROLL
    for (unsigned row = 0; row < PEER_ROWS; row++) {
        uint64_t digits = comb_digits(k, TABLE_WINDOW, PEER_SPACING, row);
        limbs_to_bytes(multiple.digits[row], &digits, 1);
    }
    sum_entries(b, &sums, PEER_PASSES, PEER_ROWS, select_for_peer, &multiple);
    join_lanes(r, &sums, PEER_PASSES);
}

enum { TERM_PASSES = KEY_SPACING / LANES };

INLINE const lane_niels *gather_terms_vartime(const backend *b, lane_niels *spare,
                                              const void *source, size_t row, size_t pass)
{
    const term_list *terms = source;
    const niels *entries[LANES];
    uint8_t negative[LANES];

    UNROLL
    for (size_t lane = 0; lane < LANES; lane++) {
        entries[lane] = terms->entry[row][TERM_PASSES * lane + pass];
        negative[lane] = terms->negative[row][TERM_PASSES * lane + pass];
    }
    return gather_vartime(b, spare, entries, negative);
}

static void sum_terms_vartime(const backend *b, point *r, const term_list *terms)
{
    lane_points sums;

    sum_entries(b, &sums, TERM_PASSES, terms->rows, gather_terms_vartime, terms);
    join_lanes(r, &sums, TERM_PASSES);
}

#endif
