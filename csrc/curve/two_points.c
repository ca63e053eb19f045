/* Straus's method: both scalars, in sliding signed windows, share one run of doublings. */
#include "curve/two_points.h"

#include "curve/field.h"
#include "curve/half_size.h"
#include "curve/point.h"
#include "limbs.h"
#include "tables/tables.h"

enum { WINDOW = 5, ODD_DIGITS = 1 << (WINDOW - 1), POSITIONS = 256 + WINDOW };

/* Writes k as the sum of digit[i] 2^i, each digit zero or odd and below 2^(WINDOW - 1) in size.
 * The digits start out zero. Returns one more than the last position used. */
static unsigned recode_vartime(int8_t digit[POSITIONS], const scalar *k)
{
    unsigned length = c25519_bit_length_vartime(k), position = 0, used = 0;
    uint64_t carry = 0;

    while (position < length || carry) {
        uint64_t bits = position < 256 ? limbs_bits_at(k->limb, position) : 0;
        /* Zeros pass when there is no carry, and ones when there is. */
        unsigned skipped = (unsigned)__builtin_ctzll((bits ^ (0 - carry)) | UINT64_C(1) << 32);
        position += skipped;
        if (skipped == 32)
            continue;
        int window = (int)((bits >> skipped & (2 * ODD_DIGITS - 1)) + carry);
        carry = window > ODD_DIGITS;
        digit[position] = (int8_t)(window - (int)(carry << WINDOW));
        used = position + 1;
        position += WINDOW;
    }
    return used;
}

static unsigned index_of(int digit)
{
    return (unsigned)(digit + ODD_DIGITS) / 2;
}

static void fill_odd_multiples(const backend *b, addend multiple[ODD_DIGITS], const point *p)
{
    point next;
    addend twice;

    b->point_double(&next, p, 1);
    b->point_to_addend(&twice, &next, &c25519_2d);
    for (int digit = 1; digit < ODD_DIGITS; digit += 2) {
        addend *plus = &multiple[index_of(digit)], *minus = &multiple[index_of(-digit)];
        if (digit > 1) {
            b->point_add(&next, p, &twice);
            p = &next;
        }
        b->point_to_addend(plus, p, &c25519_2d);
        *minus = (addend){.sum = plus->diff, .diff = plus->sum, .z = plus->z};
        b->fe_sub(&minus->dt, &fe_zero, &plus->dt);
    }
}

void c25519_multiply_two_vartime(const backend *b, point *r, const point p[2], const scalar k[2])
{
    int8_t digit[2][POSITIONS] = {{0}};
    addend multiple[2][ODD_DIGITS];
    unsigned length = 0;
    size_t doublings = 0;

    for (int i = 0; i < 2; i++) {
        unsigned used = recode_vartime(digit[i], &k[i]);
        length = used > length ? used : length;
        fill_odd_multiples(b, multiple[i], &p[i]);
    }

    *r = point_identity;
    for (unsigned position = length; position-- > 0; doublings++) {
        if (!digit[0][position] && !digit[1][position] && position > 0)
            continue;
        if (doublings > 0)
            b->point_double(r, r, doublings);
        doublings = 0;
        for (int i = 0; i < 2; i++)
            if (digit[i][position])
                b->point_add(r, r, &multiple[i][index_of(digit[i][position])]);
    }
}
