/* X25519 (RFC 7748). */
#include "cache/cache.h"
#include "curve/comb.h"
#include "curve/field.h"
#include "curve/point.h"
#include "curve/swaps.h"
#include "curve25519fast.h"
#include "groups.h"
#include "limbs.h"
#include "secrecy.h"

void c25519_x25519_clamp(uint8_t *private_keys, size_t count)
{
    for (size_t i = 0; i < count; i++)
        c25519_clamp(private_keys + 32 * i);
}

/* The Edwards table is several times faster than a ladder from u = 9. */
SECRET_WORK void derive_group(const backend *b, uint8_t public_keys[][32],
                              const uint8_t private_keys[][32], size_t count)
{
    scalar k[count];
    point p[count];

    for (size_t i = 0; i < count; i++)
        c25519_scalar_clamp(&k[i], private_keys[i]);
    c25519_base_multiply(b, p, k, count);
    c25519_encode_montgomery(b, public_keys, p, count);
}

void c25519_x25519_public_key_batch(uint8_t *public_keys, const uint8_t *private_keys, size_t count)
{
    secret_work work = c25519_begin_secret_work(count);
    FOR_EACH_GROUP (first, size, count)
        derive_group(work.backend, (uint8_t (*)[32])public_keys + first,
                     (const uint8_t (*)[32])private_keys + first, size);
    c25519_end_secret_work(work);
}

void c25519_x25519_public_key(uint8_t public_key[32], const uint8_t private_key[32])
{
    c25519_x25519_public_key_batch(public_key, private_key, 1);
}

/* One exchange of a group. Each method gives its result as x/z. */
typedef struct {
    const uint8_t *private_key, *peer;
    fe x, z;
} exchange;

/* The table is that of 8P, whose order divides L. A clamped k is a multiple of 8. */
static void use_table(const backend *b, exchange *e, const comb_table *table)
{
    scalar k, eighth;
    point p;

    c25519_scalar_clamp(&k, e->private_key);
    UNROLL
    for (unsigned i = 0; i < 4; i++)
        eighth.limb[i] = limbs_bits_at(k.limb, 64 * i + 3);
    c25519_peer_multiply(b, &p, table, &eighth);
    c25519_to_montgomery(b, &e->x, &e->z, &p);
}

static void run_one_ladder(const backend *b, exchange *e)
{
    ladder_state state = {.x2 = {{1}}, .z3 = {{1}}};
    uint64_t swaps[32];

    c25519_fe_decode(&state.x1, e->peer);
    state.x3 = state.x1;
    c25519_find_swaps(swaps, e->private_key);
    b->ladder(&state, (const uint8_t *)swaps, LADDER_STEPS);
    e->x = state.x2;
    e->z = state.z2;
}

static void run_ladders_in_lanes(const backend *b, exchange *const e[], size_t count)
{
    const uint8_t *private_keys[MOST_LANES] = {0}; /* GCC cannot tell that count > 0 */
    fe x[MOST_LANES] = {0}, z[MOST_LANES];
    uint64_t swaps[32];

    for (size_t i = 0; i < count; i++) {
        c25519_fe_decode(&x[i], e[i]->peer);
        private_keys[i] = e[i]->private_key;
    }
    c25519_find_lane_swaps(swaps, private_keys, count);
    b->lanes.ladders(x, z, (const uint8_t *)swaps, LADDER_STEPS);
    for (size_t i = 0; i < count; i++)
        e[i]->x = x[i], e[i]->z = z[i];
}

SECRET_WORK void exchange_group(const backend *b, uint8_t secrets[][32], bool agreed[],
                                const uint8_t private_keys[][32], const uint8_t peers[][32],
                                const comb_table *const tables[], size_t count)
{
    exchange all[count], *ladders[count];
    size_t waiting = 0;
    fe inverse[count];

    for (size_t i = 0; i < count; i++) {
        all[i] = (exchange){.private_key = private_keys[i], .peer = peers[i]};
        if (tables[i])
            use_table(b, &all[i], tables[i]);
        else
            ladders[waiting++] = &all[i];
    }
    while (LANES_PAY(b, ladders, waiting)) {
        size_t used = IN_LANES(b, waiting);
        waiting -= used;
        run_ladders_in_lanes(b, ladders + waiting, used);
    }
    for (size_t i = 0; i < waiting; i++)
        run_one_ladder(b, ladders[i]);

    for (size_t i = 0; i < count; i++)
        inverse[i] = all[i].z;
    c25519_fe_invert_all(b, inverse, count, c25519_fe_invert);
    for (size_t i = 0; i < count; i++)
        b->fe_mul(&all[i].x, &all[i].x, &inverse[i]);
    for (size_t i = 0; i < count; i++) {
        c25519_fe_encode(b, secrets[i], &all[i].x);
        /* This becomes public: the caller raises an error on it. */
        agreed[i] = c25519_fe_is_zero(b, &all[i].x) ^ 1;
    }
}

static void borrow_tables_vartime(const backend *b, const comb_table *tables[],
                                  const uint8_t *peers, const uint64_t owners[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        tables[i] = owners[i] ? c25519_borrow_table_vartime(b, owners[i], peers + 32 * i) : NULL;
}

static void return_tables_vartime(const backend *b, const comb_table *const tables[],
                                  const uint8_t *peers, const uint64_t owners[], size_t count)
{
    uint32_t points = LANES_PAY(b, ladders, count) ? POINTS_IN_LANES : POINTS_ALONE;

    for (size_t i = 0; i < count; i++)
        c25519_return_table_vartime(tables[i]);
    for (size_t i = 0; i < count; i++) {
        if (owners[i])
            c25519_count_use_vartime(b, owners[i], peers + 32 * i, points);
    }
}

/* Each group is wiped before a table is built, which could spill registers beyond the wipe. */
void c25519_x25519_batch(uint8_t *secrets, bool *agreed, const uint8_t *private_keys,
                         const uint8_t *peers, const uint64_t *owners, size_t count)
{
    const comb_table *tables[LARGEST_GROUP];

    FOR_EACH_GROUP (first, size, count) {
        secret_work work = c25519_begin_secret_work(size);
        borrow_tables_vartime(work.backend, tables, peers + 32 * first, owners + first, size);
        exchange_group(work.backend, (uint8_t (*)[32])secrets + first, agreed + first,
                       (const uint8_t (*)[32])private_keys + first,
                       (const uint8_t (*)[32])peers + first, tables, size);
        c25519_end_secret_work(work);
        return_tables_vartime(work.backend, tables, peers + 32 * first, owners + first, size);
    }
}

bool c25519_x25519(uint8_t secret[32], const uint8_t private_key[32], const uint8_t peer[32],
                   uint64_t owner)
{
    bool agreed;
    c25519_x25519_batch(secret, &agreed, private_key, peer, &owner, 1);
    return agreed;
}
