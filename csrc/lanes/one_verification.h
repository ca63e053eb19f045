/* Straus's method on quads. With two quads in a vector, each takes one of the two points and one
 * half of the multiple of B. */
#ifndef C25519_LANES_ONE_VERIFICATION_H
#define C25519_LANES_ONE_VERIFICATION_H

#include "curve/point.h"
#include "curve/straus.h"
#include "lanes/quads.h"
#include "tables/tables.h"

/* A half has 128 bits, in windows of at least HALF_ROW_BITS + 1, and one more. */
enum { BASE_WINDOWS = 16 };
_Static_assert((BASE_WINDOWS - 1) * (HALF_ROW_BITS + 1) >= 128, "room for every window");

typedef struct {
    vector sums;
    /* All are cached quads. */
    vector multiples[2 / QUADS][2 * ODD_MULTIPLES]; /* by signed_index */
    vector of_base[2 / QUADS][BASE_WINDOWS];        /* by window */
    recoding terms[FOUR_TERMS];
} quad_straus;

static void fill_quad_multiples(vector multiples[2 * ODD_MULTIPLES], const point p[QUADS])
{
    vector odd, doubled, twice, unused;

    for (unsigned quad = 0; quad < QUADS; quad++)
        set_quad(&odd, quad, &p[quad]);
    doubled = odd;
    for (int digit = 1; digit < 2 * ODD_MULTIPLES; digit += 2) {
        vector *plus = &multiples[signed_index(digit)];
        if (digit > 1)
            add_quads(&odd, 0, &twice, 0);
        KERNEL(quads_to_cached)(plus, &multiples[signed_index(-digit)], &odd);
        if (digit == 1) {
            add_quads(&doubled, 0, plus, 0);
            KERNEL(quads_to_cached)(&twice, &unused, &doubled);
        }
    }
}

/* The includer defines this. It gives each window's signed entry of the term's row. */
static void gather_base_multiples_vartime(vector quads[BASE_WINDOWS], const recoding *windows,
                                          unsigned term);

static void quad_step_vartime(void *sums, unsigned doublings, unsigned term, size_t index,
                              bool is_doubled_next)
{
    static const vector cached_identity = {
        .limb[0] = {[LANE_SUM] = 1, [LANE_DIFF] = 1, [LANE_Z] = 2}};
    quad_straus *state = sums;
    const limb_word *quads[QUADS];

    (void)is_doubled_next;
    for (unsigned quad = 0; quad < QUADS; quad++) {
        int digit = state->terms[term].digit[index][quad];
        if (term < FIRST_POINT)
            quads[quad] = quad_of(&state->of_base[term][index], quad);
        else if (digit)
            quads[quad] = quad_of(&state->multiples[term - FIRST_POINT][signed_index(digit)], quad);
        else
            quads[quad] = quad_of(&cached_identity, 0);
    }
    double_add(&state->sums, doublings, quads);
}

static void multiply_two_vartime(const backend *b, point *r, const scalar *s, const point p[2],
                                 const scalar k[2])
{
    quad_straus state;

    (void)b;
    c25519_recode_four_terms_vartime(state.terms, QUADS, s, k);
    for (unsigned i = 0; i < 2; i += QUADS) {
        gather_base_multiples_vartime(state.of_base[i], &state.terms[LOW_HALF + i], LOW_HALF + i);
        fill_quad_multiples(state.multiples[i], p + i);
    }
    for (unsigned quad = 0; quad < QUADS; quad++)
        set_quad(&state.sums, quad, &point_identity);
    c25519_straus_vartime(&state, quad_step_vartime, state.terms, FOUR_TERMS);
    join_quads(r, &state.sums, 0);
}

#endif
