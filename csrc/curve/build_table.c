#include "curve/build_table.h"

#include "curve/point.h"
#include "tables/tables.h"

/* Rows that share an inversion. More would save little, and take more stack. */
enum { BATCH_ROWS = 13 };

/* Turns points into addends with one inversion (Montgomery's trick). On entry each
 * entry's sum, diff and dt hold a point's x, y and z. */
static void normalize(const backend *b, affine_addend (*row)[TABLE_COLUMNS], size_t rows)
{
    size_t count = rows * TABLE_COLUMNS;
    fe before[BATCH_ROWS * TABLE_COLUMNS + 1]; /* the product of the earlier z */
    fe inverse, four_d;

    before[0] = (fe){{1}};
    for (size_t i = 0; i < count; i++)
        b->fe_mul(&before[i + 1], &before[i], &row[i / TABLE_COLUMNS][i % TABLE_COLUMNS].dt);
    b->fe_add(&inverse, &before[count], &before[count]); /* so x and y come out halved */
    b->fe_invert(&inverse, &inverse);
    b->fe_add(&four_d, &c25519_2d, &c25519_2d);

    for (size_t i = count; i-- > 0;) {
        affine_addend *entry = &row[i / TABLE_COLUMNS][i % TABLE_COLUMNS];
        fe half_over_z, x, y;

        b->fe_mul(&half_over_z, &inverse, &before[i]);
        b->fe_mul(&inverse, &inverse, &entry->dt);
        b->fe_mul(&x, &entry->sum, &half_over_z);
        b->fe_mul(&y, &entry->diff, &half_over_z);
        b->fe_mul(&entry->dt, &x, &four_d);
        b->fe_add(&entry->sum, &y, &x);
        b->fe_sub(&entry->diff, &y, &x);
        b->fe_mul(&entry->dt, &entry->dt, &y);
        b->fe_canonical(&entry->sum, &entry->sum);
        b->fe_canonical(&entry->diff, &entry->diff);
    }
}

/* Fills a row for normalize, and moves unit on to the next row's. */
static void fill_row(const backend *b, affine_addend row[TABLE_COLUMNS], point *unit)
{
    addend once, twice;
    point doubled;

    b->point_double(&doubled, unit, 1);
    c25519_point_to_addend(b, &once, unit);
    c25519_point_to_addend(b, &twice, &doubled);
    for (int column = 0; column < TABLE_COLUMNS; column++) {
        row[column] = (affine_addend){unit->x, unit->y, unit->z};
        b->point_add(unit, unit, column < TABLE_COLUMNS - 1 ? &twice : &once);
    }
}

void c25519_build_table(const backend *b, point_table *table, const point *p)
{
    point unit = *p;

    for (size_t first = 0; first < TABLE_ROWS; first += BATCH_ROWS) {
        size_t rows = TABLE_ROWS - first < BATCH_ROWS ? TABLE_ROWS - first : BATCH_ROWS;
        for (size_t i = 0; i < rows; i++)
            fill_row(b, table->row[first + i], &unit);
        normalize(b, &table->row[first], rows);
    }
}
