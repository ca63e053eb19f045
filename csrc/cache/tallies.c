#include "cache/tallies.h"

#include <stdbool.h>
#include <stddef.h>

/* A bucket fills a cache line. */
enum { BUCKETS = 4096, WAYS = 8 };
/* Long enough for a key to earn a table when it has only a 20,000th of the uses. */
enum { HALF_LIFE_POINTS = 1 << 20 };

static _Alignas(64) tally buckets[BUCKETS][WAYS];
static uint32_t points_since_halving;
static bool has_counted;

static uint16_t tag_of(uint64_t hash)
{
    return (uint16_t)(hash >> 48) ? (uint16_t)(hash >> 48) : 1;
}

tally *c25519_find_tally_vartime(uint64_t hash)
{
    tally *bucket = buckets[hash % BUCKETS];

    for (tally *t = bucket; t < bucket + WAYS; t++) {
        if (SHARED(t->tag) == tag_of(hash))
            return t;
    }
    return NULL;
}

tally *c25519_start_tally_vartime(uint64_t hash)
{
    tally *bucket = buckets[hash % BUCKETS], *least = NULL;
    uint32_t fewest = UINT32_MAX;

    /* Ties go a different way for each key, so that two newcomers need not oust each other. */
    for (size_t i = 0; i < WAYS; i++) {
        tally *t = &bucket[(i + hash / BUCKETS) % WAYS];
        if (!SHARED(t->record) && SHARED(t->points) < fewest)
            least = t, fewest = SHARED(t->points);
    }
    if (least) {
        SHARE(has_counted, true);
        SHARE(least->points, 0);
        SHARE(least->tag, tag_of(hash));
    }
    return least;
}

#define FOR_EACH_TALLY(t)                                                                          \
    for (size_t bucket = 0; bucket < BUCKETS; bucket++)                                            \
        for (tally *t = buckets[bucket]; t < buckets[bucket] + WAYS; t++)

uint32_t c25519_add_points_vartime(tally *t, uint32_t points)
{
    uint32_t total = SHARED(t->points) + points, elapsed = SHARED(points_since_halving) + points;

    SHARE(t->points, total);
    SHARE(points_since_halving, elapsed < HALF_LIFE_POINTS ? elapsed : 0);
    if (elapsed >= HALF_LIFE_POINTS) {
        FOR_EACH_TALLY (each)
            SHARE(each->points, SHARED(each->points) / 2);
    }
    return total;
}

/* Until something has been counted, this touches no memory. */
void c25519_clear_tallies(void)
{
    if (!SHARED(has_counted))
        return;
    SHARE(points_since_halving, 0);
    FOR_EACH_TALLY (t) {
        SHARE(t->points, 0);
        SHARE(t->tag, 0);
        SHARE(t->record, 0);
    }
}
