/* Runs one operation between two markers, for tracing.
 *
 *   driver prepare NUMBER > case
 *   driver LIBRARY OPERATION < case
 *
 * A case holds inputs and AWS-LC's answers; a run fails unless it gives the same ones. Preparing
 * is a separate run to keep it out of the emulator's log. LIBRARY is aws-lc, aws-lc-alt, the
 * name of one of our backends, or "ours" for the one this core would choose. */
#include <openssl/arm_arch.h>
#include <openssl/curve25519.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>

#include "curve25519fast.h"

extern uint32_t OPENSSL_armcap_P;

static struct {
    uint8_t private_key[32], peer[32], message[32];
    uint8_t x25519_public_key[32], secret[32], ed25519_public_key[32], signature[64];
    uint8_t their_key[64];
    c25519_ed25519_key our_key;
} c;

static void require(bool condition, const char *complaint)
{
    if (!condition) {
        fprintf(stderr, "driver: %s\n", complaint);
        exit(1);
    }
}

/* Stands in for AWS-LC's error queue, which would bring in much of the library. */
void ERR_put_error(void)
{
    require(false, "AWS-LC reported an error");
}

/* The emulator logs these names. */
__attribute__((noipa)) void trace_begin(void)
{
}
__attribute__((noipa)) void trace_end(void)
{
}

#define TRACE(call) (trace_begin(), (call), trace_end())

static bool exchange(bool ours)
{
    uint8_t secret[32];

    TRACE(ours ? c25519_x25519(secret, c.private_key, c.peer, 0)
               : X25519(secret, c.private_key, c.peer));
    return memcmp(secret, c.secret, 32) == 0;
}

static bool x25519_keygen(bool ours)
{
    uint8_t public_key[32];

    TRACE(ours ? c25519_x25519_public_key(public_key, c.private_key)
               : X25519_public_from_private(public_key, c.private_key));
    return memcmp(public_key, c.x25519_public_key, 32) == 0;
}

static bool ed25519_keygen(bool ours)
{
    c25519_ed25519_key key;
    uint8_t their_key[64];

    TRACE(ours ? c25519_ed25519_expand(&key, c.private_key)
               : ED25519_keypair_from_seed(key.public_key, their_key, c.private_key));
    return memcmp(key.public_key, c.ed25519_public_key, 32) == 0;
}

static bool sign(bool ours)
{
    uint8_t signature[64];

    TRACE(ours ? c25519_ed25519_sign(signature, &c.our_key, c.message, 32)
               : (void)ED25519_sign(signature, c.message, 32, c.their_key));
    return memcmp(signature, c.signature, 64) == 0;
}

static bool verify(bool ours)
{
    const uint8_t *key = c.ed25519_public_key;
    bool valid;

    TRACE(valid = ours ? c25519_ed25519_verify_vartime(key, c.signature, c.message, 32)
                       : ED25519_verify(c.message, 32, c.signature, key));
    return valid;
}

static bool verify_reused(bool ours)
{
    c25519_reset_tables_vartime(&(c25519_table_policy){16, 256, 256, 0, 0});
    for (int i = 0; i < 2; i++)
        c25519_ed25519_count_uses_vartime(c.ed25519_public_key, 256);
    return c25519_count_tables_vartime().large == 1 && verify(ours);
}

static const struct {
    const char *name;
    bool (*run)(bool ours);
} operations[] = {
    {"exchange", exchange},
    {"x25519-keygen", x25519_keygen},
    {"ed25519-keygen", ed25519_keygen},
    {"sign", sign},
    {"verify", verify},
    {"verify-reused", verify_reused},
};

static void prepare(unsigned number)
{
    uint8_t peer_private_key[32];

    srand(number + 1); /* seeds 0 and 1 give the same sequence */
    for (size_t i = 0; i < 32; i++) {
        c.private_key[i] = rand();
        c.message[i] = rand();
        peer_private_key[i] = rand();
    }
    X25519_public_from_private(c.peer, peer_private_key);
    X25519_public_from_private(c.x25519_public_key, c.private_key);
    X25519(c.secret, c.private_key, c.peer);
    ED25519_keypair_from_seed(c.ed25519_public_key, c.their_key, c.private_key);
    ED25519_sign(c.signature, c.message, 32, c.their_key);

    c25519_ed25519_expand(&c.our_key, c.private_key);
    fwrite(&c, sizeof c, 1, stdout);
}

/* Returns whether the library is ours, and prints which code it will run. */
static bool select_library(const char *name)
{
    bool alt = strcmp(name, "aws-lc-alt") == 0;

    if (alt || strcmp(name, "aws-lc") == 0) {
        /* AWS-LC takes its _alt routines on any core that it believes to be a V1. */
        OPENSSL_armcap_P = ARMV7_NEON | (alt ? ARMV8_NEOVERSE_V1 : 0) |
                           (getauxval(AT_HWCAP) & HWCAP_SHA512 ? ARMV8_SHA512 : 0);
        puts(alt ? "_alt" : "plain");
        return false;
    }
    if (strcmp(name, "ours") == 0)
        name = c25519_backend_name(0);
    require(c25519_select_backend(name), "no such backend");
    puts(name);
    return true;
}

int main(int argc, char **argv)
{
    require(argc == 3, "expected two arguments");
    if (strcmp(argv[1], "prepare") == 0) {
        prepare(atoi(argv[2]));
        return 0;
    }

    bool ours = select_library(argv[1]);
    require(fread(&c, sizeof c, 1, stdin), "the case is too short");
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
        if (strcmp(argv[2], operations[i].name) == 0) {
            require(operations[i].run(ours), "the answer differs from AWS-LC's");
            return 0;
        }
    }
    require(false, "no such operation");
}
