/* Part of the cffi module's preamble: decides which calls release the GIL.
 *
 * Beside a busy thread, taking the GIL back costs a whole switch interval (5 ms),
 * a thousand times a short call. So calls keep it, unless the message is long
 * or the call is a batch. */
#ifndef C25519_GIL_H
#define C25519_GIL_H

#include <Python.h>

#include "curve25519fast.h"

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

#define BATCH(call) SHARING_GIL(PyEval_SaveThread(), call)

/* These wrap the API under its own names. They need the GIL on entry, so call them as
 * attributes of lib, never through ffi.addressof. */
#define c25519_ed25519_sign(signature, key, message, length)                                       \
    SHARING_GIL(release_gil_if_long(length), c25519_ed25519_sign(signature, key, message, length))
#define c25519_ed25519_sign_in_domain(signature, key, domain, size, message, length)               \
    SHARING_GIL(release_gil_if_long(length),                                                       \
                c25519_ed25519_sign_in_domain(signature, key, domain, size, message, length))
#define c25519_ed25519_sign_changing(signature, key, domain, size, message, length)                \
    VERDICT_SHARING_GIL(                                                                           \
        length, c25519_ed25519_sign_changing(signature, key, domain, size, message, length))
#define c25519_ed25519_verify_vartime(key, signature, message, length)                             \
    VERDICT_SHARING_GIL(length, c25519_ed25519_verify_vartime(key, signature, message, length))
#define c25519_ed25519_verify_in_domain_vartime(key, signature, domain, size, message, length)     \
    VERDICT_SHARING_GIL(length, c25519_ed25519_verify_in_domain_vartime(key, signature, domain,    \
                                                                        size, message, length))

#define c25519_x25519_public_key_batch(...) BATCH(c25519_x25519_public_key_batch(__VA_ARGS__))
#define c25519_x25519_batch(...) BATCH(c25519_x25519_batch(__VA_ARGS__))
#define c25519_ed25519_expand_batch(...) BATCH(c25519_ed25519_expand_batch(__VA_ARGS__))
#define c25519_ed25519_sign_batch(...) BATCH(c25519_ed25519_sign_batch(__VA_ARGS__))
#define c25519_ed25519_verify_batch_vartime(...)                                                   \
    BATCH(c25519_ed25519_verify_batch_vartime(__VA_ARGS__))

#endif
