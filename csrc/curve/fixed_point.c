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
    affine_addend entry;

    b->table_select(&entry, c25519_base_table.row[0], digit_of(&odd, 0));
    c25519_point_from_affine(b, r, &entry);
    for (unsigned row = 1; row < TABLE_ROWS; row++) {
        b->table_select(&entry, c25519_base_table.row[row], digit_of(&odd, row));
        b->point_add_affine(r, r, &entry);
    }
}

/* The entry that a digit stands for, negated in spare if need be. */
static const affine_addend *look_up_vartime(affine_addend *spare, const affine_addend *row,
                                            uint64_t digit)
{
    if (digit >= TABLE_COLUMNS)
        return &row[digit - TABLE_COLUMNS];
    const affine_addend *entry = &row[TABLE_COLUMNS - 1 - digit];
    spare->sum = entry->diff;
    spare->diff = entry->sum;
    limbs_sub(spare->dt.limb, c25519_prime.limb, entry->dt.limb, 4);
    return spare;
}

void c25519_base_multiply_vartime(const backend *b, point *r, const scalar *k)
{
    scalar odd = make_odd(k);
    affine_addend spare;

    c25519_point_from_affine(b, r,
                             look_up_vartime(&spare, c25519_base_table.row[0], digit_of(&odd, 0)));
    for (unsigned row = 1; row < TABLE_ROWS; row++)
        b->point_add_affine(
            r, r, look_up_vartime(&spare, c25519_base_table.row[row], digit_of(&odd, row)));
}
