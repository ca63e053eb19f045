/* Inverting public data by Stein's binary GCD, which skips each run of zeros at once.
 *
 * It keeps two odd numbers, from a and p down to 1, and replaces the larger with the odd part of
 * their difference. As in Pornin's method (2020), a round looks only at their top and bottom words.
 * When the top words cannot tell which is larger, it may go wrong. */
#include "curve/half_size.h"
#include "curve/invert.h"
#include "limbs.h"
#include "tables/tables.h"

enum { ROUND_HALVINGS = 62, MOST_HALVINGS = 510 };

/* A number's ends, and how it is made from the two that the round began with: 2^halvings times it
 * is the difference of `first` times the first and `second` times the second. */
typedef struct {
    uint64_t high, low, first, second;
} ends;

/* 2^halvings times the number is cofactor times a, or the negative of that, modulo p. The two
 * numbers have opposite signs, so cofactors only add, and stay below p (Kaliski, 1995). */
typedef struct {
    scalar number;
    fe cofactor;
} row;

/* A branch here would be mispredicted half the time. */
INLINE uint64_t choose(uint64_t mask, uint64_t if_clear, uint64_t if_set)
{
    return if_clear ^ (mask & (if_clear ^ if_set));
}

/* Returns how often it halved. */
static unsigned run_round_vartime(ends pair[2])
{
    ends x = pair[0], y = pair[1];
    unsigned left = ROUND_HALVINGS;

    while (x.low != y.low) {
        uint64_t low = x.low - y.low, high = x.high - y.high;
        unsigned zeros = (unsigned)__builtin_ctzll(low);
        if (zeros == 0 || zeros > left) /* the first only if a was given with a low word of 0 */
            break;
        left -= zeros;

        uint64_t is_less = (uint64_t)((int64_t)high >> 63);
        uint64_t first = x.first + y.first, second = x.second + y.second;
        y.high += high & is_less;
        y.low += low & is_less;
        y.first = choose(is_less, y.first, x.first) << zeros;
        y.second = choose(is_less, y.second, x.second) << zeros;
        x = (ends){((high ^ is_less) - is_less) >> zeros, ((low ^ is_less) - is_less) >> zeros,
                   first, second};
    }
    pair[0] = x, pair[1] = y;
    return ROUND_HALVINGS - left;
}

/* The row whose number is (u x - v y) / 2^halvings. */
INLINE row combine(uint64_t u, const row *x, uint64_t v, const row *y, unsigned halvings)
{
    uint64_t plus[5] = {0}, minus[5] = {0};
    row r = {0};

    plus[4] = limbs_add_multiple(plus, x->number.limb, u, 4);
    minus[4] = limbs_add_multiple(minus, y->number.limb, v, 4);
    limbs_sub(plus, plus, minus, 5);
    UNROLL
    for (int i = 0; i < 4; i++)
        r.number.limb[i] = plus[i] >> halvings | plus[i + 1] << (64 - halvings);
    limbs_add_multiple(r.cofactor.limb, x->cofactor.limb, u, 4);
    limbs_add_multiple(r.cofactor.limb, y->cofactor.limb, v, 4);
    return r;
}

static fe power_of_two(unsigned exponent)
{
    fe r = {{0}};
    r.limb[exponent / 64] = UINT64_C(1) << exponent % 64;
    return r;
}

void c25519_guess_inverse_vartime(const backend *b, fe *r, const fe *a)
{
    /* The first row has the plus sign. */
    row x = {.cofactor = {{1}}}, y = {0};
    unsigned total = a->limb[0] ? (unsigned)__builtin_ctzll(a->limb[0]) : 0;

    for (unsigned i = 0; i < 4; i++) {
        x.number.limb[i] = limbs_bits_at(a->limb, 64 * i + total);
        y.number.limb[i] = c25519_prime.limb[i];
    }
    for (;;) {
        scalar both;
        for (int i = 0; i < 4; i++)
            both.limb[i] = x.number.limb[i] | y.number.limb[i];
        unsigned length = c25519_bit_length_vartime(&both), top = length > 63 ? length - 63 : 0;
        ends pair[2] = {{limbs_bits_at(x.number.limb, top), x.number.limb[0], 1, 0},
                        {limbs_bits_at(y.number.limb, top), y.number.limb[0], 0, 1}};
        unsigned halvings = run_round_vartime(pair);
        if (halvings == 0 || total + halvings > MOST_HALVINGS)
            break;
        total += halvings;

        /* The determinant's sign tells which result has the plus sign. */
        uint64_t crossed = (pair[0].first * pair[1].second - pair[0].second * pair[1].first) >> 63;
        const ends *plus = &pair[crossed], *minus = &pair[crossed ^ 1];
        row next = combine(plus->first, &x, plus->second, &y, halvings);
        y = combine(minus->second, &y, minus->first, &x, halvings);
        x = next;
    }

    /* 2^510 is 19^2. */
    fe low = power_of_two((MOST_HALVINGS - total) / 2);
    fe high = power_of_two((MOST_HALVINGS - total + 1) / 2);
    b->fe_mul(&low, &low, &c25519_inverse_of_361);
    b->fe_mul(&high, &high, &x.cofactor);
    b->fe_mul(r, &low, &high);
}
