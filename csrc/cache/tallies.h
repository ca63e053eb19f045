/* How often each key has been used lately, for far more keys than have tables.
 *
 * A tally is found by a hash. Threads share tallies without a lock: a race can lose a use, or give
 * it to another key, and so only changes which keys get tables. */
#ifndef C25519_TALLIES_H
#define C25519_TALLIES_H

#include <stdint.h>

/* For words that threads share, and whose order does not matter. */
#define SHARED(word) __atomic_load_n(&(word), __ATOMIC_RELAXED)
#define SHARE(word, value) __atomic_store_n(&(word), value, __ATOMIC_RELAXED)

typedef struct {
    uint32_t points;
    uint16_t tag;    /* more bits of the hash; 0 if the tally is unused */
    uint16_t record; /* the number of the key's table, or 0 */
} tally;

/* NULL if the key has none. */
tally *c25519_find_tally_vartime(uint64_t hash);
/* Takes over the least used tally nearby that has no table. NULL if they all have. */
tally *c25519_start_tally_vartime(uint64_t hash);
/* Returns the new total. Every so many points, all tallies are halved. */
uint32_t c25519_add_points_vartime(tally *t, uint32_t points);
void c25519_clear_tallies(void);

#endif
