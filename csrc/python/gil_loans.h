/* Lending the GIL to other threads during a call of tens of microseconds, while that pays. */
#ifndef C25519_GIL_LOANS_H
#define C25519_GIL_LOANS_H

#include <Python.h>

#include <stdint.h>

typedef struct {
    PyThreadState *thread; /* NULL if the GIL was kept */
    int64_t start;
} gil_loan;

/* The caller holds the GIL, and may not touch Python until it has ended the loan. */
gil_loan c25519_lend_gil(void);
void c25519_end_loan(gil_loan loan);

#endif
