/* One verification on NEON alone, for cores whose 64-bit multiplier is slow. */
#include "backends/aarch64.h"

#if defined(C25519_AARCH64)

#include "asm/generated/neon_quads.h"
#include "curve/field.h"
#include "lanes/one_verification.h"

static void gather_base_multiples_vartime(vector quads[BASE_WINDOWS], const recoding *windows,
                                          unsigned term)
{
    for (size_t i = 0; i < windows->count; i++) {
        int digit = windows->digit[i][0];
        const niels *entry = &c25519_half_rows[term][odd_index(digit)];
        fe negated;

        limbs_sub(negated.limb, c25519_prime.limb, entry->dt.limb, 4);
        set_lane(&quads[i], LANE_SUM, digit > 0 ? &entry->sum : &entry->diff);
        set_lane(&quads[i], LANE_DIFF, digit > 0 ? &entry->diff : &entry->sum);
        set_lane(&quads[i], LANE_Z, &fe_one);
        set_lane(&quads[i], LANE_MINUS_DT, digit > 0 ? &negated : &entry->dt);
    }
}

void c25519_neon_multiply_two_vartime(const backend *b, point *r, const scalar *s, const point p[2],
                                      const scalar k[2])
{
    multiply_two_vartime(b, r, s, p, k);
}

#endif
