/* The preamble of the cffi module: decides which calls release the GIL.
 *
 * Beside a busy thread, taking the GIL back costs a whole switch interval (5 ms),
 * a thousand times a short call. So calls keep it, unless the message is long. */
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

static inline void sign_sharing_gil(uint8_t signature[64], const c25519_ed25519_key *key,
                                    const uint8_t *message, size_t length)
{
    PyThreadState *released = release_gil_if_long(length);
    c25519_ed25519_sign(signature, key, message, length);
    restore_gil(released);
}

static inline bool verify_sharing_gil(const uint8_t public_key[32], const void *table,
                                      const uint8_t signature[64], const uint8_t *message,
                                      size_t length)
{
    PyThreadState *released = release_gil_if_long(length);
    bool valid = c25519_ed25519_verify_vartime(public_key, table, signature, message, length);
    restore_gil(released);
    return valid;
}

/* Python reaches the wrappers under the API's own names. They need the GIL on entry,
 * so call them as attributes of lib, never through ffi.addressof. */
#define c25519_ed25519_sign(...) sign_sharing_gil(__VA_ARGS__)
#define c25519_ed25519_verify_vartime(...) verify_sharing_gil(__VA_ARGS__)

#endif
