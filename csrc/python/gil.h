/* Part of the cffi module's preamble: decides which calls release the GIL.
 *
 * Beside a busy thread, taking the GIL back costs a whole switch interval (5 ms), a thousand times
 * a short call. So short calls keep it. Batches and long messages release it. In between are
 * exchanges and verifications with a key that has no table, which lend it while that pays. */
#ifndef C25519_GIL_H
#define C25519_GIL_H

#include <Python.h>

#include "curve25519fast.h"
#include "python/gil_loans.h"

#define LONG_MESSAGE_BYTES (16 * 1024)

/* cffi puts this pair around every call. */
#undef Py_BEGIN_ALLOW_THREADS
#undef Py_END_ALLOW_THREADS
#define Py_BEGIN_ALLOW_THREADS {
#define Py_END_ALLOW_THREADS }

static inline PyThreadState *release_gil_if_long(size_t length)
{
    return length >= LONG_MESSAGE_BYTES ? PyEval_SaveThread() : NULL;
}

static inline void restore_gil(PyThreadState *released)
{
    if (released != NULL)
        PyEval_RestoreThread(released);
}

#define SHARING_GIL(released_state, statement)                                                     \
    do {                                                                                           \
        PyThreadState *released = released_state;                                                  \
        statement;                                                                                 \
        restore_gil(released);                                                                     \
    } while (0)

#define VERDICT_SHARING_GIL(length, call)                                                          \
    __extension__({                                                                                \
        bool verdict;                                                                              \
        SHARING_GIL(release_gil_if_long(length), verdict = call);                                  \
        verdict;                                                                                   \
    })

#define VERDICT_LENDING_GIL(is_quick, call)                                                        \
    __extension__({                                                                                \
        gil_loan loan = (is_quick) ? (gil_loan){0} : c25519_lend_gil();                            \
        bool verdict = call;                                                                       \
        c25519_end_loan(loan);                                                                     \
        verdict;                                                                                   \
    })

#define VERIFICATION(key, length, call)                                                            \
    (length >= LONG_MESSAGE_BYTES ? VERDICT_SHARING_GIL(length, call)                              \
                                  : VERDICT_LENDING_GIL(c25519_has_table_vartime(0, key), call))

#define BATCH(call) SHARING_GIL(PyEval_SaveThread(), call)

/* These wrap the API under its own names. They need the GIL on entry, so call them as
 * attributes of lib, never through ffi.addressof. */
#define c25519_x25519(secret, private_key, peer, owner)                                            \
    VERDICT_LENDING_GIL(owner &&c25519_has_table_vartime(owner, peer),                             \
                        c25519_x25519(secret, private_key, peer, owner))
#define c25519_ed25519_sign(signature, key, message, length)                                       \
    SHARING_GIL(release_gil_if_long(length), c25519_ed25519_sign(signature, key, message, length))
#define c25519_ed25519_sign_in_domain(signature, key, domain, size, message, length)               \
    SHARING_GIL(release_gil_if_long(length),                                                       \
                c25519_ed25519_sign_in_domain(signature, key, domain, size, message, length))
#define c25519_ed25519_sign_changing(signature, key, domain, size, message, length)                \
    VERDICT_SHARING_GIL(                                                                           \
        length, c25519_ed25519_sign_changing(signature, key, domain, size, message, length))
#define c25519_ed25519_verify_vartime(key, signature, message, length)                             \
    VERIFICATION(key, length, c25519_ed25519_verify_vartime(key, signature, message, length))
#define c25519_ed25519_verify_in_domain_vartime(key, signature, domain, size, message, length)     \
    VERIFICATION(                                                                                  \
        key, length,                                                                               \
        c25519_ed25519_verify_in_domain_vartime(key, signature, domain, size, message, length))

#define c25519_x25519_public_key_batch(...) BATCH(c25519_x25519_public_key_batch(__VA_ARGS__))
#define c25519_x25519_batch(...) BATCH(c25519_x25519_batch(__VA_ARGS__))
#define c25519_ed25519_expand_batch(...) BATCH(c25519_ed25519_expand_batch(__VA_ARGS__))
#define c25519_ed25519_sign_batch(...) BATCH(c25519_ed25519_sign_batch(__VA_ARGS__))
#define c25519_ed25519_verify_batch_vartime(...)                                                   \
    BATCH(c25519_ed25519_verify_batch_vartime(__VA_ARGS__))

#endif
