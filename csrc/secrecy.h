/* Brackets every operation on a secret. It runs with Arm's DIT bit set, and afterwards its stack
 * and the caller-saved registers are cleared. */
#ifndef C25519_SECRECY_H
#define C25519_SECRECY_H

#include "backend.h"

/* Marks the functions that are called between the brackets. Secrets must stay in frames below
 * the caller's, which is not wiped. */
#define SECRET_WORK static __attribute__((noinline))

typedef struct {
    const backend *backend; /* the one to use */
    uint32_t stack_depth;
    bool has_set_dit;
} secret_work;

/* For a batch of count operations. */
secret_work c25519_begin_secret_work(size_t count);
void c25519_end_secret_work(secret_work work);

#endif
