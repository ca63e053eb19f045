/* Part of the cffi module's preamble: memory that is wiped when it is freed.
 *
 * A Secret is a subclass of bytes, so cffi passes it to C as a pointer. C fills one only before
 * anything else has seen it. The wiping is in the deallocator. A finalizer, such as ffi.gc's,
 * would not do: in a reference cycle it can run while another finalizer still uses the key. */
#ifndef C25519_SECRET_H
#define C25519_SECRET_H

#include <Python.h>
#include <string.h>

#include "backends/backends.h"

static PyTypeObject *secret_type;

static void secret_dealloc(PyObject *self)
{
    char *contents = PyBytes_AsString(self);

    memset(contents, 0, (size_t)Py_SIZE(self));
    __asm__ volatile("" : : "r"(contents) : "memory"); /* or the compiler would drop the memset */
    PyObject_Free(self);
    Py_DECREF(secret_type);
}

static PyObject *secret_repr(PyObject *self)
{
    return PyUnicode_FromFormat("<secret of %zd bytes>", Py_SIZE(self));
}

/* Zeros, unless there are contents. */
static PyObject *new_secret(const char *contents, Py_ssize_t size)
{
    if (size < 0 || size > PY_SSIZE_T_MAX / 2)
        return PyErr_Occurred() ? NULL : PyErr_NoMemory();
    PyObject *secret = PyType_GenericAlloc(secret_type, size);
    if (secret && contents)
        memcpy(PyBytes_AsString(secret), contents, (size_t)size);
    return secret;
}

/* memcpy leaves what it copied in registers. */
static PyObject *with_registers_wiped(PyObject *result)
{
    c25519_wipe(256);
    return result;
}

static PyObject *blank_secret(PyObject *Py_UNUSED(module), PyObject *size)
{
    return new_secret(NULL, PyLong_AsSsize_t(size));
}

static PyObject *copy_to_secret(PyObject *Py_UNUSED(module), PyObject *bytes)
{
    const char *contents = PyBytes_AsString(bytes);
    return contents ? with_registers_wiped(new_secret(contents, Py_SIZE(bytes))) : NULL;
}

static PyObject *join_secrets(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *parts, *joined;
    Py_ssize_t size;

    if (!PyArg_ParseTuple(arguments, "O!n", &PyList_Type, &parts, &size))
        return NULL;
    Py_ssize_t count = PyList_Size(parts), total;
    if (!(joined = new_secret(NULL, __builtin_mul_overflow(count, size, &total) ? -1 : total)))
        return NULL;
    char *next = PyBytes_AsString(joined);
    for (Py_ssize_t i = 0; i < count; i++, next += size) {
        PyObject *part = PyList_GetItem(parts, i);
        if (!part || Py_TYPE(part) != secret_type || Py_SIZE(part) != size) {
            Py_DECREF(joined);
            return PyErr_Format(PyExc_TypeError, "expected secrets of %zd bytes", size);
        }
        memcpy(next, PyBytes_AsString(part), (size_t)size);
    }
    return joined;
}

static PyObject *split_secret(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *joined, *parts;
    Py_ssize_t size;

    if (!PyArg_ParseTuple(arguments, "O!n", secret_type, &joined, &size))
        return NULL;
    Py_ssize_t count = size > 0 ? Py_SIZE(joined) / size : 0;
    if (!(parts = PyList_New(count)))
        return NULL;
    for (Py_ssize_t i = 0; i < count; i++) {
        PyObject *part = new_secret(PyBytes_AsString(joined) + i * size, size);
        if (!part || PyList_SetItem(parts, i, part) < 0) {
            Py_DECREF(parts);
            return NULL;
        }
    }
    return with_registers_wiped(parts);
}

/* _native.pyi describes the functions. */
static PyObject *add_secrets_to(PyObject *module)
{
    static PyMethodDef functions[] = {
        {"blank_secret", blank_secret, METH_O, NULL},
        {"copy_to_secret", copy_to_secret, METH_O, NULL},
        {"join_secrets", join_secrets, METH_VARARGS, NULL},
        {"split_secret", split_secret, METH_VARARGS, NULL},
        {NULL, NULL, 0, NULL},
    };
    static PyType_Slot slots[] = {
        {Py_tp_dealloc, secret_dealloc},
        {Py_tp_repr, secret_repr},
        {Py_tp_str, secret_repr},
        {Py_tp_hash, PyObject_HashNotImplemented},
        {0, NULL},
    };
    static PyType_Spec spec = {
        .name = "curve25519fast._native.Secret",
        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION | Py_TPFLAGS_IMMUTABLETYPE,
        .slots = slots,
    };

    if (module && !secret_type)
        secret_type = (PyTypeObject *)PyType_FromSpecWithBases(&spec, (PyObject *)&PyBytes_Type);
    if (module && (!secret_type || PyModule_AddFunctions(module, functions) < 0))
        Py_CLEAR(module);
    return module;
}

/* The entry point that cffi writes after this preamble returns what _cffi_init makes. */
#define _cffi_init(...) add_secrets_to(_cffi_init(__VA_ARGS__))

#endif
