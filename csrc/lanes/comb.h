/* The comb: a multiple of a point that has a table is a sum of entries from each of its rows.
 *
 * A row has a digit for each of `spacing` places, and the entries for place i count 2^i times. The
 * lanes share the places out, and a lane that has several doubles its sum between them.
 *
 * This serves any width, and one lane is scalar code. The includer defines LANES, the types
 * lane_points and lane_niels, PEER_SPACING, and these:
 *   start_sums(b, sums, entries), add_to_sums(b, sums, entries), double_sums(b, sums)
 *   join_lanes(b, r, sums, doublings)        r = the sum of 2^(doublings i) times lane i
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

    start_sums(b, sums, fetch(b, &spare, source, 0, passes - 1));
    for (size_t pass = passes, step = 1; pass-- > 0; step = 0) {
        if (step == 0)
            double_sums(b, sums);
        for (; step < steps; step++)
            add_to_sums(b, sums, fetch(b, &spare, source, step, pass));
    }
}

/* For a table that has only one place, whose rows the lanes share out. */
INLINE void sum_rows(const backend *b, point *r, size_t steps, fetch_fn *fetch, const scalar *k)
{
    lane_points sums;

    sum_entries(b, &sums, 1, steps, fetch, k);
    join_lanes(b, r, &sums, 0);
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
    join_lanes(b, r, &sums, PEER_PASSES);
}

/* Where the lanes do not divide the spacing, the last has places to spare. */
enum { TERM_PASSES = (KEY_SPACING + LANES - 1) / LANES };

INLINE const lane_niels *gather_terms_vartime(const backend *b, lane_niels *spare,
                                              const void *source, size_t row, size_t pass)
{
    const term_list *terms = source;
    const niels *entries[LANES];
    uint8_t negative[LANES];

    UNROLL
    for (size_t lane = 0; lane < LANES; lane++) {
        size_t place = TERM_PASSES * lane + pass;
        bool is_spare = KEY_SPACING % LANES && place >= KEY_SPACING;
        entries[lane] = is_spare ? &c25519_identity_niels : terms->entry[row][place];
        negative[lane] = is_spare ? 0 : terms->negative[row][place];
    }
    return gather_vartime(b, spare, entries, negative);
}

static void sum_terms_vartime(const backend *b, point *r, const term_list *terms)
{
    lane_points sums;

    sum_entries(b, &sums, TERM_PASSES, terms->rows, gather_terms_vartime, terms);
    join_lanes(b, r, &sums, TERM_PASSES);
}

#endif
