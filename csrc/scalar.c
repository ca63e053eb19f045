#include "scalar.h"

#include "limbs.h"

void c25519_clamp(uint8_t bytes[32])
{
    bytes[0] &= 248;
    bytes[31] = (bytes[31] & 127) | 64;
}

void c25519_scalar_clamp(scalar *r, const uint8_t bytes[32])
{
    uint8_t clamped[32];
    memcpy(clamped, bytes, 32);
    c25519_clamp(clamped);
    limbs_from_bytes(r->limb, clamped, 4);
}
