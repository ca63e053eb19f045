/* Work on an Ed25519 public key alone: its strict check and its X25519 form. */
#include "curve/point.h"
#include "curve25519fast.h"
#include "tables/tables.h"

bool c25519_ed25519_is_strict_point_vartime(const uint8_t encoding[32])
{
    return c25519_is_canonical_vartime(encoding) &&
           !c25519_has_small_order_vartime(c25519_backend(), encoding);
}

bool c25519_ed25519_public_to_x25519_vartime(uint8_t u[32], const uint8_t public_key[32])
{
    const backend *b = c25519_backend();
    point p[2] = {[1] = point_identity}, multiple;

    if (!c25519_decode_points_vartime(b, p, &public_key, 1) ||
        c25519_has_small_order_vartime(b, public_key))
        return false;
    b->multiply_two_vartime(b, &multiple, &(scalar){{0}}, p, (scalar[]){c25519_order, {{0}}});
    c25519_encode_montgomery(b, (uint8_t (*)[32])u, p, 1);
    return c25519_is_identity(b, &multiple);
}
