#include "curve/invert.h"

#include "curve/field.h"
#include "limbs.h"

void c25519_fe_invert(const backend *b, fe *a)
{
    b->fe_invert(a, a);
}

/* The guess is checked, so no result depends on its being right. */
void c25519_fe_invert_vartime(const backend *b, fe *a)
{
    fe guess, product;

    b->fe_canonical(a, a);
    c25519_guess_inverse_vartime(b, &guess, a);
    b->fe_mul(&product, a, &guess);
    if (c25519_fe_equal(b, &product, &fe_one))
        *a = guess;
    else
        b->fe_invert(a, a);
}

/* Montgomery's trick, with 1 standing in for each 0. */
void c25519_fe_invert_all(const backend *b, fe *values, size_t count, invert_fn *invert)
{
    if (count == 1) {
        invert(b, values);
        return;
    }

    fe before[count], inverse = fe_one; /* before[i] is the product of the earlier values */
    uint64_t is_zero[count];

    for (size_t i = 0; i < count; i++) {
        is_zero[i] = mask_of(c25519_fe_is_zero(b, &values[i]));
        limbs_select(values[i].limb, values[i].limb, fe_one.limb, is_zero[i], 4);
        before[i] = inverse;
        b->fe_mul(&inverse, &inverse, &values[i]);
    }
    invert(b, &inverse);
    for (size_t i = count; i-- > 0;) {
        b->fe_mul(&before[i], &before[i], &inverse);
        b->fe_mul(&inverse, &inverse, &values[i]);
        limbs_select(values[i].limb, before[i].limb, fe_zero.limb, is_zero[i], 4);
    }
}
