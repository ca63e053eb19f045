/* The memory of the tables, and who may touch it.
 *
 * Every table takes its pages from one block, so no allocator can hold on to more than the cap.
 * Any number of threads may borrow a table, and never wait. One thread at a time is the keeper,
 * which alone makes tables and drops them. It drops none that is borrowed. */
#ifndef C25519_RECORDS_H
#define C25519_RECORDS_H

#include "cache/cache.h"
#include "cache/tallies.h"

typedef enum { SMALL_TABLE, LARGE_TABLE, PEER_TABLE, TABLE_KINDS } table_kind;

/* All but the state stays as it is from publishing to dropping. */
typedef struct {
    comb_table table; /* first, so that a borrower's pointer is the record's */
    table_name name;
    tally *tally;
    table_kind kind;
    uint32_t state; /* whether it is published, and how many have borrowed it */
} record;

/* With their records and the tallies, these pages take 15.1 MiB. A table's number is that of its
 * first page, from 1 up. */
enum { ALL_PAGES = 2432 };

/* NULL unless that number has a published table. */
const record *c25519_borrow_record_vartime(size_t number);
/* The same, without borrowing. So only the keeper may use the record. The number may be 0. */
record *c25519_published_record(size_t number);
/* Whether the record's tally still points at it. If not, no new borrower will find it. */
bool c25519_is_listed(const record *r);

/* False if another thread is the keeper. */
bool c25519_become_keeper(void);
void c25519_cease_keeping(void);

/* The rest is for the keeper. */

size_t c25519_pages_in_use(void);
/* No table has a higher number. */
size_t c25519_highest_record(void);
/* An unpublished record with this shape and its pages, which must not exceed ALL_PAGES. NULL if
 * there is no memory. */
record *c25519_new_record(comb_shape shape);
/* Also points the record's tally at it. */
void c25519_publish_record(record *r);
/* Frees a record, published or not. False if it is borrowed. */
bool c25519_drop_record(record *r);

#endif
