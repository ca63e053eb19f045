#include "curve/point.h"

#include "limbs.h"
#include "tables/tables.h"

static const fe zero = {{0}}, one = {{1}};

static void fe_encode(const backend *b, uint8_t bytes[32], const fe *a)
{
    fe reduced;
    b->fe_canonical(&reduced, a);
    limbs_to_bytes(bytes, reduced.limb, 4);
}

static uint8_t fe_is_odd(const backend *b, const fe *a)
{
    fe reduced;
    b->fe_canonical(&reduced, a);
    return reduced.limb[0] & 1;
}

/* x may be loose; y is tight. */
static bool fe_equal_vartime(const backend *b, const fe *x, const fe *y)
{
    fe difference;
    b->fe_sub(&difference, x, y);
    b->fe_canonical(&difference, &difference);
    return memcmp(&difference, &zero, sizeof zero) == 0;
}

/* tight -> canonical */
static void fe_negate(const backend *b, fe *a)
{
    b->fe_sub(a, &zero, a);
    b->fe_canonical(a, a);
}

void c25519_fe_decode(fe *r, const uint8_t bytes[32])
{
    limbs_from_bytes(r->limb, bytes, 4);
    r->limb[3] &= UINT64_MAX >> 1;
}

void c25519_fe_encode_ratio(const backend *b, uint8_t bytes[32], const fe *numerator,
                            const fe *denominator)
{
    fe ratio;
    b->fe_invert(&ratio, denominator);
    b->fe_mul(&ratio, &ratio, numerator);
    fe_encode(b, bytes, &ratio);
}

void c25519_point_from_affine(const backend *b, point *r, const affine_addend *q)
{
    fe sum, diff;
    b->fe_canonical(&sum, &q->sum);
    b->fe_canonical(&diff, &q->diff);
    b->fe_sub(&r->x, &sum, &diff);
    b->fe_add(&r->y, &sum, &diff);
    b->fe_mul(&r->t, &r->x, &r->y);
    b->fe_canonical(&r->x, &r->x);
    b->fe_canonical(&r->y, &r->y);
    r->z = one;
}

void c25519_point_to_addend(const backend *b, addend *r, const point *p)
{
    b->fe_mul(&r->dt, &p->t, &c25519_2d);
    b->fe_add(&r->sum, &p->y, &p->x);
    b->fe_sub(&r->diff, &p->y, &p->x);
    b->fe_add(&r->z, &p->z, &p->z);
}

void c25519_point_negate(const backend *b, point *p)
{
    fe_negate(b, &p->x);
    fe_negate(b, &p->t);
}

bool c25519_points_equal_vartime(const backend *b, const point *p, const point *q)
{
    fe px, py, qx, qy;
    b->fe_mul(&px, &p->x, &q->z);
    b->fe_mul(&qx, &q->x, &p->z);
    b->fe_mul(&py, &p->y, &q->z);
    b->fe_mul(&qy, &q->y, &p->z);
    return fe_equal_vartime(b, &px, &qx) && fe_equal_vartime(b, &py, &qy);
}

void c25519_point_encode(const backend *b, uint8_t bytes[32], const point *p)
{
    fe inverse, x, y;
    b->fe_invert(&inverse, &p->z);
    b->fe_mul(&x, &p->x, &inverse);
    b->fe_mul(&y, &p->y, &inverse);
    fe_encode(b, bytes, &y);
    bytes[31] |= (uint8_t)(fe_is_odd(b, &x) << 7);
}

/* u = (1 + y) / (1 - y) */
void c25519_point_encode_montgomery(const backend *b, uint8_t bytes[32], const point *p)
{
    fe numerator, denominator;
    b->fe_add(&numerator, &p->z, &p->y);
    b->fe_sub(&denominator, &p->z, &p->y);
    c25519_fe_encode_ratio(b, bytes, &numerator, &denominator);
}

/* r = a^(2^count) c, for each of two elements. */
static void square_then_mul(const backend *b, fe r[2], const fe a[2], size_t count, const fe c[2])
{
    fe power[2];
    b->fe_square_pair(power, a, count);
    b->fe_mul(&r[0], &power[0], &c[0]);
    b->fe_mul(&r[1], &power[1], &c[1]);
}

/* r = a^((p - 5)/8) = a^(2^252 - 3), for each of two elements. onesN is a^(2^N - 1). */
static void power_for_root(const backend *b, fe r[2], const fe a[2])
{
    fe ones2[2], ones5[2], ones10[2], ones25[2], ones50[2], run[2];

    square_then_mul(b, ones2, a, 1, a);
    square_then_mul(b, run, ones2, 2, ones2);
    square_then_mul(b, ones5, run, 1, a);
    square_then_mul(b, ones10, ones5, 5, ones5);
    square_then_mul(b, run, ones10, 10, ones10);
    square_then_mul(b, ones25, run, 5, ones5);
    square_then_mul(b, ones50, ones25, 25, ones25);
    square_then_mul(b, run, ones50, 50, ones50);
    square_then_mul(b, run, run, 100, run);
    square_then_mul(b, run, run, 50, ones50);
    square_then_mul(b, r, run, 2, a);
}

/* x^2 = u/v, with u = y^2 - 1 and v = d y^2 + 1. If there is a root, it is u (uv)^((p - 5)/8),
 * or that times the root of -1. */
bool c25519_decode_pair_vartime(const backend *b, point r[2], const uint8_t first[32],
                                const uint8_t second[32])
{
    const uint8_t *bytes[2] = {first, second};
    fe u[2], v[2], power[2], check;

    for (int i = 0; i < 2; i++) {
        c25519_fe_decode(&r[i].y, bytes[i]);
        b->fe_mul(&u[i], &r[i].y, &r[i].y);
        b->fe_mul(&v[i], &u[i], &c25519_d);
        b->fe_sub(&u[i], &u[i], &one);
        b->fe_add(&v[i], &v[i], &one);
        b->fe_mul(&power[i], &u[i], &v[i]);
    }
    power_for_root(b, power, power);

    for (int i = 0; i < 2; i++) {
        fe *x = &r[i].x;
        b->fe_mul(x, &u[i], &power[i]);
        b->fe_mul(&check, x, x);
        b->fe_mul(&check, &check, &v[i]);
        if (!fe_equal_vartime(b, &u[i], &check)) {
            fe_negate(b, &check);
            if (!fe_equal_vartime(b, &u[i], &check))
                return false;
            b->fe_mul(x, x, &c25519_sqrt_minus_one);
        }
        if (fe_is_odd(b, x) != bytes[i][31] >> 7)
            fe_negate(b, x);
        r[i].z = one;
        b->fe_mul(&r[i].t, x, &r[i].y);
    }
    return true;
}

bool c25519_is_canonical_vartime(const uint8_t bytes[32])
{
    fe y, gap;

    c25519_fe_decode(&y, bytes);
    if (!limbs_sub(gap.limb, y.limb, c25519_prime.limb, 4))
        return false;
    limbs_sub(gap.limb, c25519_prime.limb, y.limb, 4);
    bool x_is_zero = memcmp(&y, &one, sizeof one) == 0 || memcmp(&gap, &one, sizeof one) == 0;
    return !(x_is_zero && bytes[31] >> 7);
}
