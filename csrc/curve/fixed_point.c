#include "curve/fixed_point.h"

#include "curve/digits.h"
#include "curve/field.h"
#include "curve/point.h"

/* The fewest operations for which filling the lanes beats going one by one. */
enum { FEWEST_FOR_LANES = 5 };

void c25519_base_multiply(const backend *b, point *r, const scalar *k, size_t count)
{
    while (b->lanes && count >= FEWEST_FOR_LANES) {
        size_t used = count < LANES ? count : LANES;
        point multiples[LANES];
        scalar odd[LANES];

        for (size_t i = 0; i < LANES; i++)
            odd[i] = make_odd(&k[i < used ? i : 0]);
        b->lanes->odd_base_multiples(multiples, odd);
        memcpy(r, multiples, used * sizeof *r);
        r += used, k += used, count -= used;
    }
    for (size_t i = 0; i < count; i++) {
        scalar odd = make_odd(&k[i]);
        b->odd_base_multiply(b, &r[i], &odd);
    }
}

void c25519_odd_base_multiply(const backend *b, point *r, const scalar *k)
{
    affine_addend entry;

    b->table_select(&entry, c25519_base_table.row[0], odd_digit(k, TABLE_WINDOW, 0));
    c25519_point_from_affine(b, r, &entry);
    for (unsigned row = 1; row < TABLE_ROWS; row++) {
        b->table_select(&entry, c25519_base_table.row[row], odd_digit(k, TABLE_WINDOW, row));
        b->point_add_affine(r, r, &entry);
    }
}

/* Appends the terms of k with its low bit set. */
static void append_terms_vartime(term_list *terms, const point_table *table, const scalar *k)
{
    const affine_addend **entry = terms->entry + terms->count;
    uint8_t *negative = terms->negative + terms->count;
    const scalar odd = *k;

    terms->count += TABLE_ROWS;
    UNROLL
    for (unsigned row = 0; row < TABLE_ROWS; row++) {
        uint64_t digit = odd_digit(&odd, TABLE_WINDOW, row), flip = digit / TABLE_COLUMNS - 1;
        entry[row] = &table->row[row][(digit ^ flip) % TABLE_COLUMNS];
        negative[row] = (uint8_t)flip;
    }
}

void c25519_tables_multiply_vartime(const backend *b, point *r, const scalar *s,
                                    const point_table *table, const scalar *k)
{
    scalar odd = make_odd(s);
    term_list terms;

    terms.count = 0;
    append_terms_vartime(&terms, &c25519_base_table, &odd);
    if (table) {
        /* L P need not be zero, so an even k becomes k + 1, and P is taken off again. */
        append_terms_vartime(&terms, table, k);
        /* With many keys in use their tables are cold. These arrive while s B is summed. */
        for (size_t i = TABLE_ROWS; i < terms.count; i++) {
            __builtin_prefetch(&terms.entry[i]->sum, 0, 2);
            __builtin_prefetch(&terms.entry[i]->dt.limb[3], 0, 2);
        }
        terms.entry[terms.count] = &table->row[0][0];
        terms.negative[terms.count] = 1;
        terms.count += ~k->limb[0] & 1;
    }
    b->sum_terms_vartime(b, r, &terms);
}

/* Term i, negated in spare if need be. */
static const affine_addend *signed_term_vartime(const backend *b, affine_addend *spare,
                                                const term_list *terms, size_t i)
{
    const affine_addend *entry = terms->entry[i];

    if (!terms->negative[i])
        return entry;
    spare->sum = entry->diff;
    spare->diff = entry->sum;
    b->fe_sub(&spare->dt, &fe_zero, &entry->dt);
    return spare;
}

void c25519_sum_terms_vartime(const backend *b, point *r, term_list *terms)
{
    affine_addend spare;

    c25519_point_from_affine(b, r, signed_term_vartime(b, &spare, terms, 0));
    for (size_t i = 1; i < terms->count; i++)
        b->point_add_affine(r, r, signed_term_vartime(b, &spare, terms, i));
}
