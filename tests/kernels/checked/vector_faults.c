/* Planted faults for driver.c in one vector backend. Compile this with the backend's generated
 * header included first, and with NARROW and WIDE the least top limbs that break those bounds.
 */
#include <stdbool.h>

bool planted(const char *name);

#define PASTE(a, b) a##b
#define PREFIXED(prefix, name) PASTE(prefix, name)
#define WRAP(name) PREFIXED(__wrap_, KERNEL(name))
#define REAL(name) PREFIXED(__real_, KERNEL(name))

__typeof__(KERNEL(lanes_point_add_before_doubling)) REAL(lanes_point_add_before_doubling);

void WRAP(lanes_point_add_before_doubling)(lane_points *r, const lane_points *p,
                                           const lane_cached *q)
{
    vector v[2] = {{.limb[LIMBS - 1][1] = NARROW}};

    if (planted("wide factor"))
        KERNEL(lanes_fe_mul)(&v[1], &v[1], &v[0]);
    if (planted("misaligned vector"))
        KERNEL(lanes_fe_square)((void *)((char *)v + VECTOR_ALIGNMENT / 2), &v[1], 1);
    REAL(lanes_point_add_before_doubling)(r, p, q);
    if (planted("scratch in t"))
        r->t.limb[LIMBS - 1][VECTOR_LANES - 1] = WIDE;
}
