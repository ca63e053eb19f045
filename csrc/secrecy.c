#include "secrecy.h"

#include <string.h>

#include "backends/backends.h"
#include "groups.h"

#if defined(C25519_AARCH64)
#include "backends/aarch64.h"

/* Arm promises data-independent timing only while PSTATE.DIT is set. */
#define DIT_REGISTER "s3_3_c4_c2_5"
#define DIT_BIT (UINT64_C(1) << 24)
#endif

#if !defined(ASSEMBLY_BACKENDS)
/* C cannot name registers, and can only hope that this array lies where the work's frames did. */
__attribute__((noinline))
#if __has_attribute(zero_call_used_regs)
__attribute__((zero_call_used_regs("all")))
#endif
void c25519_wipe(size_t size)
{
    char area[size];
    memset(area, 0, size);
    __asm__ volatile("" : : "r"(area) : "memory");
}
#endif

/* How deep secret work goes, plus room for other compilers. At worst one operation takes
 * 5056 bytes, or 8640 with lanes. tests/stress/long_stack_depth.py measures these. */
static size_t stack_depth(const backend *b, size_t count)
{
    enum { SERIAL = 6400, WITH_LANES = 12288, EACH_MEMBER = 512 };
    size_t members = count < LARGEST_GROUP ? count : LARGEST_GROUP;

    return (b->lanes ? WITH_LANES : SERIAL) + (members > 1 ? EACH_MEMBER * members : 0);
}

secret_work c25519_begin_secret_work(size_t count)
{
    const backend *b = c25519_backend();
    secret_work work = {.backend = b, .stack_depth = (uint32_t)stack_depth(b, count)};

#if defined(C25519_AARCH64)
    if (c25519_has_dit) {
        uint64_t previous;
        __asm__ volatile("mrs %0, " DIT_REGISTER : "=r"(previous));
        work.has_set_dit = previous != DIT_BIT;
        if (work.has_set_dit)
            __asm__ volatile("msr " DIT_REGISTER ", %0" : : "r"(DIT_BIT) : "memory");
    }
#endif
    return work;
}

void c25519_end_secret_work(secret_work work)
{
#if defined(C25519_AARCH64)
    if (work.has_set_dit)
        __asm__ volatile("msr " DIT_REGISTER ", xzr" : : : "memory");
#endif
    c25519_wipe(work.stack_depth);
}
