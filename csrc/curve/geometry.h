/* The shape of a fixed-point table. Read by C, by assembly and by the table generator.
 *
 * Row i holds the odd multiples 1, 3, ... of 2^(TABLE_WINDOW * i) times the point. */
#ifndef C25519_GEOMETRY_H
#define C25519_GEOMETRY_H

#define TABLE_WINDOW 5
#define TABLE_ROWS ((254 + TABLE_WINDOW) / TABLE_WINDOW)
#define TABLE_COLUMNS (1 << (TABLE_WINDOW - 1))

/* One term for each row of two tables and one term more, rounded up to whole vectors. */
#define MOST_TERMS ((2 * TABLE_ROWS + 8) / 8 * 8)

/* The vector backend's own table of the base point has 4-bit windows. Lane i of its row j
 * is the row for window 8i + j, so that each lane takes 32 bits of the scalar. */
#define LANE_WINDOW 4
#define LANE_ROWS 8
#define LANE_COLUMNS 8

/* Batch verification, which doubles anyway, needs one row only and can afford a wide one. */
#define WIDE_WINDOW 12

#endif
