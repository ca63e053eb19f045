/* Brackets every operation on a secret. */
#ifndef C25519_SECRECY_H
#define C25519_SECRECY_H

#include <stdbool.h>
#include <stdint.h>

#include "platform.h"

#if defined(C25519_AARCH64)

/* Arm promises data-independent timing only while PSTATE.DIT is set. */
extern bool c25519_has_dit;
#define DIT_REGISTER "s3_3_c4_c2_5"
#define DIT_BIT (UINT64_C(1) << 24)

/* Returns what end_secret_work needs to leave the thread as it was. */
static inline uint64_t begin_secret_work(void)
{
    uint64_t previous = DIT_BIT;

    if (c25519_has_dit)
        __asm__ volatile("mrs %0, " DIT_REGISTER : "=r"(previous));
    if (previous != DIT_BIT)
        __asm__ volatile("msr " DIT_REGISTER ", %0" : : "r"(DIT_BIT) : "memory");
    return previous;
}

static inline void end_secret_work(uint64_t previous)
{
    if (previous != DIT_BIT)
        __asm__ volatile("msr " DIT_REGISTER ", %0" : : "r"(previous) : "memory");
}

#else

static inline uint64_t begin_secret_work(void)
{
    return 0;
}

static inline void end_secret_work(uint64_t previous)
{
    (void)previous;
}

#endif

#endif
