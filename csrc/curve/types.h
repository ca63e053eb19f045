/* Field elements and points, laid out as the assembly expects them. */
#ifndef C25519_TYPES_H
#define C25519_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "curve/geometry.h"

/* An integer standing for its residue modulo p = 2^255 - 19. It is
 *   canonical  below p,
 *   tight      below 2^255 + 2^24,
 *   loose      below 2^256, which is to say anything. */
typedef struct {
    uint64_t limb[4];
} fe;

/* The Edwards point (x/z, y/z), with xy = zt. Coordinates are tight. */
typedef struct {
    fe x, y, z, t;
} point;

/* A cached point, made ready for adding: y + x, y - x, 2dt and 2z, all loose. */
typedef struct {
    fe sum, diff, dt, z;
} cached;

/* A Niels point is a cached one, scaled so that its z is 1: (y + x)/2, (y - x)/2 and dxy, all
 * loose. */
typedef struct {
    fe sum, diff, dt;
} niels;

/* The entries are tight. */
typedef struct {
    niels row[TABLE_ROWS][TABLE_COLUMNS];
} point_table;

/* A comb's digit takes one bit for each tooth, from places that are spacing apart. */
typedef struct {
    uint8_t teeth, spacing; /* each at most 8 */
    /* Unless this is 0, a row has the first word of each entry, then the second, and so on. */
    uint8_t word_size;
} comb_shape;

/* The multiples of a point that a comb needs, row after row. The entries are tight. */
typedef struct {
    comb_shape shape;
    niels *page[MOST_PAGES]; /* each is aligned to 64 bytes */
    cached negative;         /* of the point */
} comb_table;

/* Signed table entries. Entry i of a row counts 2^i times in their sum. The entries are as for
 * table_select, and a byte of negative is 1 or 255 to negate one and 0 to keep it. */
typedef struct {
    const niels *entry[LARGE_ROWS + SMALL_ROWS][KEY_SPACING];
    uint8_t negative[LARGE_ROWS + SMALL_ROWS][KEY_SPACING];
    size_t rows;
} term_list;

/* RFC 7748's ladder variables, all tight. */
typedef struct {
    fe x2, z2, x3, z3, x1;
} ladder_state;

#endif
