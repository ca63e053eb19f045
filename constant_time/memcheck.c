/* Runs the secret operations under Valgrind, with the secrets marked undefined.
 * Usage: memcheck [BACKEND | branch | index]. Alone, it lists the backends. */
#include <stdio.h>
#include <string.h>
#include <valgrind/memcheck.h>

#include "curve25519fast.h"
/* For its record of the CPU's features. */
#include "backends/x86_64.c"

void planted_branch(const uint64_t *secret), planted_index(const uint64_t *secret);

enum { COUNT = 6 }; /* four lanes, and two left over */
static uint64_t words[128];

static void run_operations(void)
{
    static const size_t lengths[COUNT] = {80, 80, 47, 0, 0, 600};
    static c25519_ed25519_key keys[COUNT];
    static uint8_t out[64 * COUNT];
    static bool agreed[COUNT];
    static const uint64_t owners[COUNT];
    uint8_t *secret = (uint8_t *)words;

    c25519_x25519_clamp(secret, COUNT);
    c25519_x25519_public_key(out, secret);
    c25519_x25519(out, secret, secret + 32, 0);
    c25519_ed25519_expand(keys, secret);
    c25519_ed25519_sign(out, keys, secret, 600);
    c25519_ed25519_sign_in_domain(out, keys, secret, 34, secret, 64);
    c25519_x25519_public_key_batch(out, secret, COUNT);
    c25519_x25519_batch(out, agreed, secret, secret + 32 * COUNT, owners, COUNT);
    c25519_ed25519_expand_batch(keys, secret, COUNT);
    c25519_ed25519_sign_batch(out, keys, secret, lengths, COUNT);
}

/* With the real cache, for which the peer is public. */
static bool run_frequent_peer(void)
{
    static const uint8_t peer[32] = {9};
    static uint8_t out[32];

    c25519_reset_tables_vartime(&(c25519_table_policy){.pages = 8, .uses_for_peer = 1});
    for (int i = 0; i < 2; i++)
        c25519_x25519(out, (uint8_t *)words, peer, 1);
    return c25519_count_tables_vartime().peer == 1;
}

int main(int argc, char **argv)
{
#if defined(C25519_X86_64)
    features |= bit_ADX; /* Valgrind runs these instructions, but does not advertise them. */
#endif
    memset(words, 0x5a, sizeof words);
    VALGRIND_MAKE_MEM_UNDEFINED(words, sizeof words);

    if (argc == 1) {
        const char *name;
        for (size_t rank = 0; (name = c25519_backend_name(rank)); rank++)
            printf("%s %s\n", name, c25519_backend_is_usable(name) ? "usable" : "unusable");
    } else if (strcmp(argv[1], "branch") == 0) {
        planted_branch(words);
    } else if (strcmp(argv[1], "index") == 0) {
        planted_index(words);
    } else if (c25519_select_backend(argv[1])) {
        run_operations();
        return !run_frequent_peer();
    } else {
        return 1;
    }
    return 0;
}
