/* Which keys get tables, and which lose them. */
#include "cache/cache.h"

#include "cache/records.h"
#include "curve/build_table.h"
#include "curve/point.h"
#include "curve25519fast.h"
#include "limbs.h"

/* A table's worth is its key's points, for each page, in the time that a small table would save.
 * A large table has eight pages, and gains about an eighth as much again. */
static const uint32_t points_per_worth[TABLE_KINDS] = {
    [SMALL_TABLE] = 1, [LARGE_TABLE] = 64, [PEER_TABLE] = 4};
/* Keys in even use would otherwise take turns to oust each other. */
enum { MARGIN_TO_OUST = 2 };
/* How many tables are compared, to find one of little worth. */
enum { SAMPLE = 16 };

/* Each time that a key gains this many points, it may get that kind of table. So the uses before
 * an attempt pay for it, whatever the pattern of keys. 0 is never. */
static uint32_t points_to_earn[TABLE_KINDS];
static uint64_t hash_seed;
static size_t page_limit; /* the keeper's */

static uint64_t mix(uint64_t x, uint64_t y)
{
    uint128 product = (uint128)x * y;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* An X25519 key's bytes play no part: a stranger who has them must learn nothing from a time. The
 * backend does, since it decides the shape of a peer's table. */
static uint64_t hash_vartime(const backend *b, uint64_t owner, const uint8_t key[32])
{
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    /* The two kinds part in a round of their own, or a key could spell an owner's number. */
    uint64_t hash = mix(SHARED(hash_seed) ^ (uintptr_t)b->name ^ (owner != 0), golden_ratio);
    uint64_t words[4] = {owner};

    if (!owner)
        limbs_from_bytes(words, key, 4);
    UNROLL
    for (int i = 0; i < 4; i++)
        hash = mix(hash ^ words[i], golden_ratio);
    return mix(hash, golden_ratio);
}

/* The owner alone should tell an X25519 key. The bytes make sure of it. */
static bool has_name_vartime(const record *r, const backend *b, uint64_t owner,
                             const uint8_t key[32])
{
    return r->name.owner == owner && r->name.backend == b->name &&
           memcmp(r->name.key, key, 32) == 0;
}

const comb_table *c25519_borrow_table_vartime(const backend *b, uint64_t owner,
                                              const uint8_t key[32])
{
    const tally *t = c25519_find_tally_vartime(hash_vartime(b, owner, key));
    size_t number = t ? SHARED(t->record) : 0;
    const record *r = number ? c25519_borrow_record_vartime(number) : NULL;

    if (r && !has_name_vartime(r, b, owner, key)) {
        c25519_return_table_vartime(&r->table);
        return NULL;
    }
    return r ? &r->table : NULL;
}

static uint32_t worth_of(const record *r)
{
    return c25519_is_listed(r) ? SHARED(r->tally->points) / points_per_worth[r->kind] : 0;
}

/* The least worthy of the next few tables, going round. NULL if there is none. */
static record *weakest_nearby(void)
{
    static size_t hand;
    record *weakest = NULL;

    for (size_t left = c25519_highest_record(), seen = 0; left > 0 && seen < SAMPLE; left--) {
        hand = hand < c25519_highest_record() ? hand + 1 : 1;
        record *r = c25519_published_record(hand);
        seen += r != NULL;
        if (r && (!weakest || worth_of(r) < worth_of(weakest)))
            weakest = r;
    }
    return weakest;
}

static bool make_room(size_t pages, uint32_t worth)
{
    while (c25519_pages_in_use() + pages > page_limit) {
        record *r = weakest_nearby();
        if (!r || MARGIN_TO_OUST * (uint64_t)worth_of(r) > worth || !c25519_drop_record(r))
            return false;
    }
    return true;
}

static comb_shape shape_of(const backend *b, table_kind kind)
{
    if (kind == PEER_TABLE)
        return b->peer_shape;
    return (comb_shape){kind == LARGE_TABLE ? LARGE_TEETH : SMALL_TEETH, KEY_SPACING, false};
}

/* False if the key cannot have a table. */
static bool fill_vartime(const backend *b, record *r)
{
    const uint8_t *key = r->name.key;
    point p;

    if (r->kind == PEER_TABLE) {
        if (!c25519_decode_montgomery_vartime(b, &p, key))
            return false;
        b->point_double(&p, &p, 3);
        return c25519_build_table_vartime(b, &r->table, &p);
    }
    if (!c25519_decode_points_vartime(b, &p, &key, 1))
        return false;
    c25519_point_negate(b, &p);
    return c25519_build_table_vartime(b, &r->table, &p);
}

/* For the keeper. A key keeps the table that it has, unless a large one can replace a small one. */
static void offer_table_vartime(const backend *b, uint64_t owner, const uint8_t key[32], tally *t,
                                table_kind kind)
{
    const record *held = c25519_published_record(SHARED(t->record));
    bool has_one = held && has_name_vartime(held, b, owner, key);

    if (has_one && (kind != LARGE_TABLE || held->kind == LARGE_TABLE))
        return;
    comb_shape shape = shape_of(b, kind);
    if (!make_room(c25519_table_pages(shape), SHARED(t->points) / points_per_worth[kind]))
        return;
    record *replaced = c25519_published_record(SHARED(t->record)), *r = c25519_new_record(shape);
    if (!r)
        return;
    r->name = (table_name){.owner = owner, .backend = b->name};
    memcpy(r->name.key, key, 32);
    r->tally = t;
    r->kind = kind;
    if (!fill_vartime(b, r)) {
        c25519_drop_record(r);
        return;
    }
    c25519_publish_record(r);
    if (replaced)
        c25519_drop_record(replaced); /* if it is borrowed, it is the next to be ousted */
}

void c25519_count_use_vartime(const backend *b, uint64_t owner, const uint8_t key[32],
                              uint32_t points)
{
    uint64_t hash = hash_vartime(b, owner, key);
    tally *t = c25519_find_tally_vartime(hash);

    if (!t && !(t = c25519_start_tally_vartime(hash)))
        return;
    uint32_t total = c25519_add_points_vartime(t, points);
    table_kind kind = owner ? PEER_TABLE : SHARED(t->record) ? LARGE_TABLE : SMALL_TABLE;
    uint32_t step = SHARED(points_to_earn[kind]);
    if (step > 0 && total % step < points && c25519_become_keeper()) {
        offer_table_vartime(b, owner, key, t, kind);
        c25519_cease_keeping();
    }
}

bool c25519_has_table_vartime(uint64_t owner, const uint8_t key[32])
{
    const tally *t = c25519_find_tally_vartime(hash_vartime(c25519_backend(), owner, key));
    return t && SHARED(t->record);
}

void c25519_ed25519_count_uses_vartime(const uint8_t public_key[32], uint32_t uses)
{
    c25519_count_use_vartime(c25519_backend(), 0, public_key, POINTS_ALONE * uses);
}

/* No keeper blocks or runs long. */
static void wait_to_keep(void)
{
    while (!c25519_become_keeper())
        continue;
}

void c25519_reset_tables_vartime(const c25519_table_policy *policy)
{
    wait_to_keep();
    for (size_t number = 1; number <= c25519_highest_record(); number++) {
        record *r = c25519_published_record(number);
        if (r)
            c25519_drop_record(r);
    }
    c25519_clear_tallies();
    page_limit = policy->pages < ALL_PAGES ? policy->pages : ALL_PAGES;
    SHARE(hash_seed, policy->seed);
    SHARE(points_to_earn[SMALL_TABLE], POINTS_ALONE * policy->uses_for_small);
    SHARE(points_to_earn[LARGE_TABLE], POINTS_ALONE * policy->uses_for_large);
    SHARE(points_to_earn[PEER_TABLE], POINTS_ALONE * policy->uses_for_peer);
    c25519_cease_keeping();
}

c25519_table_counts c25519_count_tables_vartime(void)
{
    size_t counts[TABLE_KINDS] = {0};

    for (size_t number = 1; number <= ALL_PAGES; number++) {
        /* Borrowing writes, and would make unused records resident. */
        const record *r =
            c25519_published_record(number) ? c25519_borrow_record_vartime(number) : NULL;
        if (r) {
            counts[r->kind] += c25519_is_listed(r);
            c25519_return_table_vartime(&r->table);
        }
    }
    return (c25519_table_counts){counts[SMALL_TABLE], counts[LARGE_TABLE], counts[PEER_TABLE]};
}
