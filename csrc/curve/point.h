/* Edwards points: changes of form, encoding and decoding. Counts are at least 1. */
#ifndef C25519_POINT_H
#define C25519_POINT_H

#include "backend.h"
#include "curve/invert.h"

static const point point_identity = {.y = {{1}}, .z = {{1}}};

void c25519_point_from_niels(const backend *b, point *r, const niels *q);
void c25519_point_negate(const backend *b, point *p);
/* q's dt is tight. r is not q. */
void c25519_cached_negate(const backend *b, cached *r, const cached *q);
/* For a point on the curve. */
bool c25519_is_identity(const backend *b, const point *p);

/* RFC 8032's encodings, which share an inversion. */
void c25519_encode_points(const backend *b, uint8_t bytes[][32], const point *p, size_t count,
                          invert_fn *invert);
/* The matching Montgomery point's u, as x/z. Both are loose, and z is 0 for the identity. */
void c25519_to_montgomery(const backend *b, fe *x, fe *z, const point *p);
/* RFC 7748's encodings of those. */
void c25519_encode_montgomery(const backend *b, uint8_t bytes[][32], const point *p, size_t count);

/* Decodes two points, or up to two for each lane; two cost little more than one. It is lenient: y
 * may be p or more, and x = 0 may have its sign bit set. Bit i of the result says whether point i
 * is on the curve. One that is not still has tight coordinates. */
unsigned c25519_decode_points_vartime(const backend *b, point *r, const uint8_t *const bytes[],
                                      size_t count);
/* One of the two Edwards points that match an X25519 key. False if that is on the twist. */
bool c25519_decode_montgomery_vartime(const backend *b, point *r, const uint8_t bytes[32]);
/* Whether bytes that decode are what encoding their point would give. */
bool c25519_is_canonical_vartime(const uint8_t bytes[32]);
/* Whether the bytes decode to a point whose order divides 8. */
bool c25519_has_small_order_vartime(const backend *b, const uint8_t bytes[32]);

#endif
