/* The shape of a fixed-point table. Read by C, by assembly and by the table generator.
 *
 * Row i holds the odd multiples 1, 3, ... of 2^(TABLE_WINDOW * i) times the point. */
#ifndef C25519_GEOMETRY_H
#define C25519_GEOMETRY_H

#define TABLE_WINDOW 5
#define TABLE_ROWS ((254 + TABLE_WINDOW) / TABLE_WINDOW)
#define TABLE_COLUMNS (1 << (TABLE_WINDOW - 1))

#endif
