/* The whole C API. The cffi declarations are this file less its preprocessor
 * lines, so keep it to plain declarations.
 *
 * Callers guarantee every stated size. Outputs do not overlap inputs. Running
 * time is independent of secrets, except in functions that end in _vartime. */
#ifndef CURVE25519FAST_H
#define CURVE25519FAST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Backends. Select one before calling anything below. */

/* The backends in this build, best first; NULL past the last. */
const char *c25519_backend_name(size_t rank);
/* Whether this CPU and operating system can run the backend. */
bool c25519_backend_is_usable(const char *name);
/* Returns false, and changes nothing, if the backend is unknown or unusable. */
bool c25519_select_backend(const char *name);
const char *c25519_selected_backend(void);

/* X25519 (RFC 7748). Private keys are clamped here. */

void c25519_x25519_public_key(uint8_t public_key[32], const uint8_t private_key[32]);
/* Returns false if the secret is all zero, as it is for a peer of small order. */
bool c25519_x25519(uint8_t secret[32], const uint8_t private_key[32], const uint8_t peer[32]);

/* Ed25519 (RFC 8032). */

/* Filled only by c25519_ed25519_expand: signing with a public key that does not
 * match the scalar would reveal the scalar. */
typedef struct {
    uint8_t public_key[32];
    uint8_t seed[32];
    uint8_t scalar[32];
    uint8_t prefix[32];
} c25519_ed25519_key;

void c25519_ed25519_expand(c25519_ed25519_key *key, const uint8_t seed[32]);
/* The message is read twice and must not change in between. */
void c25519_ed25519_sign(uint8_t signature[64], const c25519_ed25519_key *key,
                         const uint8_t *message, size_t length);

/* Multiples of a public key, which make verifying several times faster. A table serves
 * every backend, and is only read once it is built. */
size_t c25519_ed25519_table_size(void);
/* Fills that many bytes, aligned to 8. Returns false if the key is not on the curve. */
bool c25519_ed25519_build_table_vartime(void *table, const uint8_t public_key[32]);
/* Gives OpenSSL's verdict: S < L, A decoded leniently, R canonical, no cofactor.
 * The table is this key's, or NULL. */
bool c25519_ed25519_verify_vartime(const uint8_t public_key[32], const void *table,
                                   const uint8_t signature[64], const uint8_t *message,
                                   size_t length);

#endif
