#include "curve/build_table.h"

#include "curve/digits.h"
#include "curve/field.h"
#include "curve/invert.h"
#include "curve/point.h"

static size_t columns_of(comb_shape shape)
{
    return (size_t)1 << (shape.teeth - 1);
}

static size_t entries_of(comb_shape shape)
{
    return COMB_ROWS(shape.teeth, shape.spacing) * columns_of(shape);
}

size_t c25519_table_pages(comb_shape shape)
{
    return (entries_of(shape) + PAGE_ENTRIES - 1) / PAGE_ENTRIES;
}

/* Gives each entry of a row its point's x, y and z, and moves unit on to the next row's.
 *
 * Tooth j is unit times 2^(spacing j). An entry is the top tooth, plus each other tooth whose bit
 * of the column is set, less the rest. In a Gray code's order, each is one addition from the last.
 */
static void fill_row(const backend *b, const comb_table *table, size_t first, point *unit)
{
    const unsigned top = table->shape.teeth - 1u, spacing = table->shape.spacing;
    const size_t columns = columns_of(table->shape);
    cached flip[LARGE_TEETH - 1][2], tooth; /* what clearing a bit adds, and what setting it does */
    point sum = *unit;

    for (unsigned j = 0; j < top; j++) {
        b->point_double(unit, unit, 1);
        b->point_to_cached(&flip[j][1], unit, &c25519_2d);
        c25519_cached_negate(b, &flip[j][0], &flip[j][1]);
        b->point_double(unit, unit, spacing - 1);
        b->point_to_cached(&tooth, unit, &c25519_2d);
        b->point_add(&sum, &sum, &tooth);
    }
    if (first + columns < entries_of(table->shape))
        b->point_double(unit, unit, spacing);

    for (size_t done = 0, column = columns - 1; done < columns; done++) {
        if (done > 0) {
            int j = __builtin_ctzll(done);
            column ^= (size_t)1 << j;
            b->point_add(&sum, &sum, &flip[j][column >> j & 1]);
        }
        *comb_entry(table, first + column) = (niels){sum.x, sum.y, sum.z};
    }
}

/* Turns up to a page of fill_row's points into canonical Niels points. */
static void normalize_vartime(const backend *b, niels *entry, size_t count)
{
    fe half_over_z[PAGE_ENTRIES], xy[PAGE_ENTRIES], four_d;

    /* Neighbouring products belong to different points, so that they overlap. */
#define EACH for (size_t i = 0; i < count; i++)
    b->fe_add(&four_d, &c25519_2d, &c25519_2d);
    EACH b->fe_add(&half_over_z[i], &entry[i].dt, &entry[i].dt);
    c25519_fe_invert_all(b, half_over_z, count, c25519_fe_invert_vartime);
    EACH b->fe_mul(&entry[i].sum, &entry[i].sum, &half_over_z[i]);
    EACH b->fe_mul(&entry[i].diff, &entry[i].diff, &half_over_z[i]);
    EACH b->fe_mul(&xy[i], &entry[i].sum, &entry[i].diff);
    EACH b->fe_mul(&entry[i].dt, &xy[i], &four_d);
    EACH
    {
        const fe x = entry[i].sum, y = entry[i].diff; /* halved */
        b->fe_add(&entry[i].sum, &y, &x);
        b->fe_sub(&entry[i].diff, &y, &x);
    }
    EACH b->fe_canonical(&entry[i].sum, &entry[i].sum);
    EACH b->fe_canonical(&entry[i].diff, &entry[i].diff);
    EACH b->fe_canonical(&entry[i].dt, &entry[i].dt);
#undef EACH
}

INLINE void store_by_word(niels row[TABLE_COLUMNS], size_t size)
{
    uint8_t by_entry[TABLE_COLUMNS][sizeof(niels)], *next = (uint8_t *)row;

    memcpy(by_entry, row, sizeof by_entry);
    for (size_t at = 0; at < sizeof(niels); at += size) {
        for (size_t column = 0; column < TABLE_COLUMNS; column++, next += size)
            memcpy(next, &by_entry[column][at], size);
    }
}

bool c25519_build_table_vartime(const backend *b, comb_table *table, const point *p)
{
    const size_t entries = entries_of(table->shape), columns = columns_of(table->shape);
    point unit = *p;
    cached positive;
    bool is_negatable = true;

    b->point_to_cached(&positive, p, &c25519_2d);
    c25519_cached_negate(b, &table->negative, &positive);
    for (size_t i = 0; i < entries; i += columns)
        fill_row(b, table, i, &unit);
    for (size_t i = 0; i < entries; i += PAGE_ENTRIES)
        normalize_vartime(b, comb_entry(table, i),
                          entries - i < PAGE_ENTRIES ? entries - i : PAGE_ENTRIES);
    /* A canonical element's other limbs cannot exceed p's. */
    for (size_t i = 0; i < entries; i++)
        is_negatable &= comb_entry(table, i)->dt.limb[0] <= c25519_prime.limb[0];
    for (size_t i = 0; table->shape.word_size && i < entries; i += TABLE_COLUMNS) {
        if (table->shape.word_size == 4) /* each size gets its own copy of the loop */
            store_by_word(comb_entry(table, i), 4);
        else
            store_by_word(comb_entry(table, i), 8);
    }
    return is_negatable;
}
