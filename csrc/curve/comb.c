#include "curve/comb.h"

#include "curve/digits.h"

void c25519_base_multiply(const backend *b, point *r, const scalar *k, size_t count)
{
    while (LANES_PAY(b, odd_base_multiples, count)) {
        size_t used = IN_LANES(b, count);
        point multiples[MOST_LANES];
        scalar odd[MOST_LANES];

        for (size_t i = 0; i < b->lanes.width; i++)
            b->scalar_make_odd(&odd[i], &k[i < used ? i : 0]);
        b->lanes.odd_base_multiples(multiples, odd);
        memcpy(r, multiples, used * sizeof *r);
        r += used, k += used, count -= used;
    }
    for (size_t i = 0; i < count; i++) {
        scalar odd;
        b->scalar_make_odd(&odd, &k[i]);
        b->odd_base_multiply(b, &r[i], &odd);
    }
}

void c25519_peer_multiply(const backend *b, point *r, const comb_table *table, const scalar *k)
{
    scalar odd;

    b->scalar_make_odd(&odd, k);
    b->odd_peer_multiply(b, r, table, &odd);
}

/* Appends the terms of k with its low bit set. Without a table they are B's. */
INLINE void append_terms_vartime(term_list *terms, const comb_table *table, unsigned teeth,
                                 const scalar *k)
{
    const uint64_t ones = UINT64_MAX / 255;
    const unsigned columns = 1u << (teeth - 1), rows = COMB_ROWS(teeth, KEY_SPACING);
    size_t first = terms->rows;

    terms->rows += rows;
    UNROLL
    for (unsigned row = 0; row < rows; row++) {
        uint64_t digits = comb_digits(k, teeth, KEY_SPACING, row);
        uint64_t flips = (~digits >> (teeth - 1) & ones) * 255;
        limbs_to_bytes(terms->negative[first + row], &flips, 1);
        UNROLL
        for (unsigned i = 0; i < KEY_SPACING; i++) {
            size_t column = ((digits ^ flips) >> 8 * i) % columns;
            const niels *entry =
                table ? comb_entry(table, row * columns + column) : &c25519_base_comb[row][column];
            terms->entry[first + row][i] = entry;
            /* With many keys in use their tables are cold. These arrive while s B is summed. */
            if (table) {
                __builtin_prefetch(&entry->sum, 0, 2);
                __builtin_prefetch(&entry->dt.limb[3], 0, 2);
            }
        }
    }
}

void c25519_tables_multiply_vartime(const backend *b, point *r, const scalar *s,
                                    const comb_table *table, const scalar *k)
{
    scalar odd;
    term_list terms;

    b->scalar_make_odd(&odd, s);
    terms.rows = 0;
    append_terms_vartime(&terms, NULL, LARGE_TEETH, &odd);
    if (table->shape.teeth == LARGE_TEETH)
        append_terms_vartime(&terms, table, LARGE_TEETH, k);
    else
        append_terms_vartime(&terms, table, SMALL_TEETH, k);
    b->sum_terms_vartime(b, r, &terms);
    /* L P need not be zero, so an even k became k + 1. */
    if (~k->limb[0] & 1)
        b->point_add(r, r, &table->negative);
}
