#include "curve/fixed_point.h"

#include "curve/point.h"
#include "limbs.h"
#include "tables/tables.h"

/* An odd k is the sum of (2 digit[i] + 1 - 2^w) 2^(wi), where the digits are those of
 * (k - 1)/2 + 2^(w rows - 1). So every term is an odd multiple, and none is zero.
 * The bit that is added is the top bit of the top digit. */
static uint64_t digit_of(const scalar *odd, unsigned row)
{
    uint64_t digit = limbs_bits_at(odd->limb, TABLE_WINDOW * row + 1) & (2 * TABLE_COLUMNS - 1);
    return row == TABLE_ROWS - 1 ? digit | TABLE_COLUMNS : digit;
}

/* An odd number below 2^255 that is k modulo L: k - L or k + L if k is even. */
static scalar make_odd(const scalar *k)
{
    scalar less, more, odd;
    uint64_t is_small = limbs_sub(less.limb, k->limb, c25519_order.limb, 4);
    limbs_add(more.limb, k->limb, c25519_order.limb, 4);
    limbs_select(odd.limb, less.limb, more.limb, mask_of(is_small), 4);
    limbs_select(odd.limb, odd.limb, k->limb, mask_of(k->limb[0] & 1), 4);
    return odd;
}

void c25519_base_multiply(const backend *b, point *r, const scalar *k)
{
    scalar odd = make_odd(k);
    b->odd_base_multiply(b, r, &odd);
}

void c25519_odd_base_multiply(const backend *b, point *r, const scalar *k)
{
    affine_addend entry;

    b->table_select(&entry, c25519_base_table.row[0], digit_of(k, 0));
    c25519_point_from_affine(b, r, &entry);
    for (unsigned row = 1; row < TABLE_ROWS; row++) {
        b->table_select(&entry, c25519_base_table.row[row], digit_of(k, row));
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
    _Pragma("GCC unroll 64") for (unsigned row = 0; row < TABLE_ROWS; row++)
    {
        uint64_t digit = digit_of(&odd, row), flip = digit / TABLE_COLUMNS - 1;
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
    static const fe zero = {{0}};
    const affine_addend *entry = terms->entry[i];

    if (!terms->negative[i])
        return entry;
    spare->sum = entry->diff;
    spare->diff = entry->sum;
    b->fe_sub(&spare->dt, &zero, &entry->dt);
    return spare;
}

void c25519_sum_terms_vartime(const backend *b, point *r, term_list *terms)
{
    affine_addend spare;

    c25519_point_from_affine(b, r, signed_term_vartime(b, &spare, terms, 0));
    for (size_t i = 1; i < terms->count; i++)
        b->point_add_affine(r, r, signed_term_vartime(b, &spare, terms, i));
}
