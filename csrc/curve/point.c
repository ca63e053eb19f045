#include "curve/point.h"

#include "curve/field.h"
#include "limbs.h"
#include "tables/tables.h"

void c25519_point_from_niels(const backend *b, point *r, const niels *q)
{
    fe sum, diff;
    b->fe_canonical(&sum, &q->sum);
    b->fe_canonical(&diff, &q->diff);
    b->fe_sub(&r->x, &sum, &diff);
    b->fe_add(&r->y, &sum, &diff);
    b->fe_mul(&r->t, &r->x, &r->y);
    b->fe_canonical(&r->x, &r->x);
    b->fe_canonical(&r->y, &r->y);
    r->z = fe_one;
}

void c25519_point_negate(const backend *b, point *p)
{
    c25519_fe_negate(b, &p->x);
    c25519_fe_negate(b, &p->t);
}

void c25519_cached_negate(const backend *b, cached *r, const cached *q)
{
    *r = (cached){.sum = q->diff, .diff = q->sum, .z = q->z};
    b->fe_sub(&r->dt, &fe_zero, &q->dt);
}

bool c25519_is_identity(const backend *b, const point *p)
{
    return c25519_fe_is_zero(b, &p->x) & c25519_fe_equal(b, &p->y, &p->z);
}

void c25519_encode_points(const backend *b, uint8_t bytes[][32], const point *p, size_t count,
                          invert_fn *invert)
{
    fe inverse[count], x, y;

    for (size_t i = 0; i < count; i++)
        inverse[i] = p[i].z;
    c25519_fe_invert_all(b, inverse, count, invert);
    for (size_t i = 0; i < count; i++) {
        b->fe_mul(&x, &p[i].x, &inverse[i]);
        b->fe_mul(&y, &p[i].y, &inverse[i]);
        c25519_fe_encode(b, bytes[i], &y);
        bytes[i][31] |= (uint8_t)(c25519_fe_is_odd(b, &x) << 7);
    }
}

/* u = (1 + y) / (1 - y) */
void c25519_to_montgomery(const backend *b, fe *x, fe *z, const point *p)
{
    b->fe_add(x, &p->z, &p->y);
    b->fe_sub(z, &p->z, &p->y);
}

void c25519_encode_montgomery(const backend *b, uint8_t bytes[][32], const point *p, size_t count)
{
    fe x[count], z[count];

    for (size_t i = 0; i < count; i++)
        c25519_to_montgomery(b, &x[i], &z[i], &p[i]);
    c25519_fe_invert_all(b, z, count, c25519_fe_invert);
    for (size_t i = 0; i < count; i++) {
        b->fe_mul(&x[i], &x[i], &z[i]);
        c25519_fe_encode(b, bytes[i], &x[i]);
    }
}

/* x^2 = u/v, with u = y^2 - 1 and v = d y^2 + 1. If there is a root, it is u (uv)^((p - 5)/8),
 * or that times the root of -1. */
unsigned c25519_decode_points_vartime(const backend *b, point *r, const uint8_t *const bytes[],
                                      size_t count)
{
    fe u[2 * MOST_LANES], v[2 * MOST_LANES], power[2 * MOST_LANES];
    unsigned on_curve = 0;

    /* Neighbouring products belong to different points, so that they overlap. */
#define EACH for (size_t i = 0; i < count; i++)
    EACH c25519_fe_decode(&r[i].y, bytes[i]);
    EACH b->fe_mul(&u[i], &r[i].y, &r[i].y);
    EACH b->fe_mul(&v[i], &u[i], &c25519_d);
    EACH b->fe_sub(&u[i], &u[i], &fe_one);
    EACH b->fe_add(&v[i], &v[i], &fe_one);
    EACH b->fe_mul(&power[i], &u[i], &v[i]);
    c25519_fe_power_for_root(b, power, count);
    EACH b->fe_mul(&r[i].x, &u[i], &power[i]);
    EACH b->fe_mul(&v[i], &v[i], &r[i].x);
    EACH b->fe_mul(&v[i], &v[i], &r[i].x); /* u or -u, if there is a root */
    EACH
    {
        if (!c25519_fe_equal(b, &u[i], &v[i])) {
            c25519_fe_negate(b, &v[i]);
            b->fe_mul(&r[i].x, &r[i].x, &c25519_sqrt_minus_one);
        }
        on_curve |= (unsigned)c25519_fe_equal(b, &u[i], &v[i]) << i;
    }
    EACH
    {
        if (c25519_fe_is_odd(b, &r[i].x) != (bytes[i][31] >= 0x80))
            c25519_fe_negate(b, &r[i].x);
        r[i].z = fe_one;
    }
    EACH b->fe_mul(&r[i].t, &r[i].x, &r[i].y);
#undef EACH
    return on_curve;
}

/* y = (u - 1) / (u + 1). For u = -1, which is on the twist, that would give y = 0. */
bool c25519_decode_montgomery_vartime(const backend *b, point *r, const uint8_t bytes[32])
{
    uint8_t edwards[32];
    fe u, below, y;

    c25519_fe_decode(&u, bytes);
    b->fe_add(&below, &u, &fe_one);
    if (c25519_fe_is_zero(b, &below))
        return false;
    c25519_fe_invert_vartime(b, &below);
    b->fe_sub(&y, &u, &fe_one);
    b->fe_mul(&y, &y, &below);
    c25519_fe_encode(b, edwards, &y);
    return c25519_decode_points_vartime(b, r, &(const uint8_t *){edwards}, 1);
}

/* Just when y is 0, 1, -1, or that of a point of order 8. */
bool c25519_has_small_order_vartime(const backend *b, const uint8_t bytes[32])
{
    fe y, order_eight;

    c25519_fe_decode(&y, bytes);
    b->fe_mul(&y, &y, &y);
    b->fe_mul(&order_eight, &c25519_order_eight_y, &c25519_order_eight_y);
    return c25519_fe_is_zero(b, &y) || c25519_fe_equal(b, &y, &fe_one) ||
           c25519_fe_equal(b, &y, &order_eight);
}

bool c25519_is_canonical_vartime(const uint8_t bytes[32])
{
    fe y, gap;

    c25519_fe_decode(&y, bytes);
    if (!limbs_sub(gap.limb, y.limb, c25519_prime.limb, 4))
        return false;
    limbs_sub(gap.limb, c25519_prime.limb, y.limb, 4);
    bool x_is_zero =
        memcmp(&y, &fe_one, sizeof fe_one) == 0 || memcmp(&gap, &fe_one, sizeof fe_one) == 0;
    return !(x_is_zero && bytes[31] >> 7);
}
