/* The comb and Straus's method on any backend's scalar kernels. */
#include "backends/backends.h"
#include "curve/digits.h"
#include "curve/field.h"
#include "curve/point.h"
#include "curve/straus.h"

enum { LANES = 1, PEER_SPACING = SERIAL_PEER_SPACING };
typedef point lane_points;
typedef niels lane_niels;

/* The entry, negated in spare if need be. */
INLINE const niels *with_sign_vartime(const backend *b, niels *spare, const niels *entry,
                                      bool is_negative)
{
    if (!is_negative)
        return entry;
    spare->sum = entry->diff;
    spare->diff = entry->sum;
    b->fe_sub(&spare->dt, &fe_zero, &entry->dt);
    return spare;
}

INLINE void start_sums(const backend *b, point *sum, const niels *entry)
{
    c25519_point_from_niels(b, sum, entry);
}

INLINE void add_to_sums(const backend *b, point *sum, const niels *entry)
{
    b->point_add_niels(sum, sum, entry);
}

INLINE void double_sums(const backend *b, point *sum)
{
    b->point_double(sum, sum, 1);
}

INLINE void join_lanes(const backend *b, point *r, const point *sum, size_t doublings)
{
    (void)b, (void)doublings;
    *r = *sum;
}

INLINE const niels *select_in_row(const backend *b, niels *spare, const niels *row,
                                  const uint8_t *digit)
{
    b->table_select(spare, row, *digit);
    return spare;
}

INLINE const niels *select_for_base(const backend *b, niels *spare, const void *k, size_t row,
                                    size_t pass)
{
    uint8_t digit = (uint8_t)odd_digit(k, TABLE_WINDOW, (unsigned)row);

    (void)pass;
    return select_in_row(b, spare, c25519_base_table.row[row], &digit);
}

INLINE const niels *gather_vartime(const backend *b, niels *spare, const niels *const *entry,
                                   const uint8_t *negative)
{
    return with_sign_vartime(b, spare, *entry, *negative);
}

#include "lanes/comb.h"

void c25519_odd_base_multiply(const backend *b, point *r, const scalar *k)
{
    sum_rows(b, r, TABLE_ROWS, select_for_base, k);
}

void c25519_odd_peer_multiply(const backend *b, point *r, const comb_table *table, const scalar *k)
{
    odd_peer_multiply(b, r, table, k);
}

void c25519_sum_terms_vartime(const backend *b, point *r, const term_list *terms)
{
    sum_terms_vartime(b, r, terms);
}

typedef struct {
    point *sum;
    cached multiples[2][2 * ODD_MULTIPLES]; /* by signed_index */
    recoding terms[FOUR_TERMS];
    const backend *b;
} scalar_straus;

static void fill_multiples(const backend *b, cached multiples[2 * ODD_MULTIPLES], const point *p)
{
    point next;
    cached twice;

    b->point_double(&next, p, 1);
    b->point_to_cached(&twice, &next, &c25519_2d);
    for (int digit = 1; digit < 2 * ODD_MULTIPLES; digit += 2) {
        cached *plus = &multiples[signed_index(digit)], *minus = &multiples[signed_index(-digit)];
        if (digit > 1) {
            b->point_add(&next, p, &twice);
            p = &next;
        }
        b->point_to_cached(plus, p, &c25519_2d);
        c25519_cached_negate(b, minus, plus);
    }
}

static void step_vartime(void *sums, unsigned doublings, unsigned term, size_t index,
                         bool is_doubled_next)
{
    const scalar_straus *state = sums;
    const backend *b = state->b;
    const niels *entry = NULL;
    int digit = state->terms[term].digit[index][0];
    niels spare;

    (void)is_doubled_next;
    if (term < FIRST_POINT)
        entry = with_sign_vartime(b, &spare, &c25519_half_rows[term][odd_index(digit)], digit < 0);
    if (doublings > 0)
        b->point_double(state->sum, state->sum, doublings);
    if (entry)
        b->point_add_niels(state->sum, state->sum, entry);
    else
        b->point_add(state->sum, state->sum,
                     &state->multiples[term - FIRST_POINT][signed_index(digit)]);
}

void c25519_multiply_two_vartime(const backend *b, point *r, const scalar *s, const point p[2],
                                 const scalar k[2])
{
    scalar_straus state;

    state.sum = r;
    state.b = b;
    for (int i = 0; i < 2; i++)
        fill_multiples(b, state.multiples[i], &p[i]);
    *r = point_identity;
    c25519_recode_four_terms_vartime(state.terms, 1, s, k);
    c25519_straus_vartime(&state, step_vartime, state.terms, FOUR_TERMS);
}
