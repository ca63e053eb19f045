/* Edwards points: changes of form, encoding and decoding. */
#ifndef C25519_POINT_H
#define C25519_POINT_H

#include "backend.h"

/* Ignores bit 255, so the result is tight. */
void c25519_fe_decode(fe *r, const uint8_t bytes[32]);
/* Encodes numerator / denominator, or 0 if the denominator is 0. Both may be loose. */
void c25519_fe_encode_ratio(const backend *b, uint8_t bytes[32], const fe *numerator,
                            const fe *denominator);

void c25519_point_from_affine(const backend *b, point *r, const affine_addend *q);
void c25519_point_to_addend(const backend *b, addend *r, const point *p);
void c25519_point_negate(const backend *b, point *p);
bool c25519_points_equal_vartime(const backend *b, const point *p, const point *q);

/* RFC 8032's encoding. */
void c25519_point_encode(const backend *b, uint8_t bytes[32], const point *p);
/* RFC 7748's encoding of the matching Montgomery point. */
void c25519_point_encode_montgomery(const backend *b, uint8_t bytes[32], const point *p);

/* Decodes two points for nearly the price of one. It is lenient: y may be p or more, and
 * x = 0 may have its sign bit set. Returns false if either y is not on the curve. */
bool c25519_decode_pair_vartime(const backend *b, point r[2], const uint8_t first[32],
                                const uint8_t second[32]);
/* Whether bytes that decode are what encoding their point would give. */
bool c25519_is_canonical_vartime(const uint8_t bytes[32]);

#endif
