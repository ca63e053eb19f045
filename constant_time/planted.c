/* Leaks that the checks must catch, and one function that they must pass. */
#include <stdint.h>
#include <string.h>

static volatile uint64_t sink, table[256];

void planted_branch(const uint64_t *secret)
{
    if (secret[1] & 4)
        sink = 1;
}

void planted_index(const uint64_t *secret)
{
    sink = table[secret[1] & 255];
}

/* In 32 bits, since Clang puts a branch before a 64-bit division. */
void planted_division(const uint64_t *secret)
{
    sink = 1000003 / (uint32_t)secret[1];
}

/* The secret passes through the C library, the stack and a carry. */
void planted_distant_branch(const uint64_t *secret)
{
    static volatile size_t size = 32;
    uint64_t copy[4];

    memcpy(copy, secret, size);
    if (((unsigned __int128)copy[3] + sink) >> 64)
        sink = 1;
}

void planted_nothing(const uint64_t *secret)
{
    sink = table[3] & -(secret[1] & 1);
}

/* This does not leak, but is run with a rule that names only half of its store. */
void planted_wrong_rule(const uint64_t *secret)
{
    sink = secret[1];
}

/* It is only ever called with a short length. */
void planted_untraced_branch(const uint64_t *secret, size_t length)
{
    if (length > 300) {
        if (secret[1] & 4)
            sink = 1;
    }
}

#if defined(__x86_64__)
/* Like planted_wrong_rule. The unnamed half lies between the named half and the source. */
void planted_wrong_copy_rule(const uint64_t *secret)
{
    volatile uint64_t *to = &sink;
    __asm__ volatile("movsq" : "+S"(secret), "+D"(to) : : "memory");
}

static const uint32_t safe_mxcsr = 0x1fbf, usual_mxcsr = 0x1f80;

/* Faulty uses of Intel's sequence. */
#define PLANT(name, code)                                                                          \
    void planted_##name(const uint64_t *secret)                                                    \
    {                                                                                              \
        __asm__ volatile(code                                                                      \
                         :                                                                         \
                         : "r"(secret), "m"(safe_mxcsr), "m"(usual_mxcsr)                          \
                         : "xmm0", "memory");                                                      \
    }
#define MULTIPLY "pmuludq (%0), %%xmm0;"

PLANT(pmuludq, MULTIPLY)
PLANT(vpmuludq,
      "ldmxcsr %1; lfence; ldmxcsr %2; vmovdqu (%0), %%ymm0; vpmuludq %%ymm0, %%ymm0, %%ymm0")
PLANT(vpmadd52, "vpmadd52luq (%0), %%zmm0, %%zmm0")
PLANT(wrong_mxcsr, "ldmxcsr %2; lfence;" MULTIPLY)
PLANT(no_first_fence, "ldmxcsr %1;" MULTIPLY "lfence; ldmxcsr %2")
PLANT(no_last_fence, "ldmxcsr %1; lfence;" MULTIPLY "ldmxcsr %2")
PLANT(no_restoring, "ldmxcsr %1; lfence;" MULTIPLY "lfence")

/* The secret outlasts an idiom that overwrites only 16 bits of its register. */
void planted_upper_bits(const uint64_t *secret)
{
    uint64_t word = secret[1];

    __asm__("cmp %%rsp, %%rsp; sbb %w0, %w0" : "+r"(word) : : "cc");
    if (word >> 16)
        sink = 1;
}

/* The secret passes through instructions that are not emulated. */
__attribute__((target("avx512f"))) void planted_mask(const uint64_t *secret)
{
    __asm__ volatile("vmovdqu64 (%0), %%zmm0; vptestmq %%zmm0, %%zmm0, %%k1;"
                     "vmovdqu64 (%1), %%zmm1%{%%k1%}"
                     :
                     : "r"(secret), "r"(table)
                     : "xmm0", "xmm1", "k1", "memory");
}

__attribute__((target("avx512f"))) void planted_gather(const uint64_t *secret)
{
    __asm__ volatile("vmovdqu64 (%0), %%zmm0; kxnorw %%k1, %%k1, %%k1;"
                     "vpgatherqq (%1, %%zmm0), %%zmm1%{%%k1%}"
                     :
                     : "r"(secret), "r"(table)
                     : "xmm0", "xmm1", "k1", "memory");
}

#elif defined(__aarch64__)
/* Faulty uses of DIT. */
#define PLANT(name, code)                                                                          \
    void planted_##name(uint64_t *secret)                                                          \
    {                                                                                              \
        __asm__ volatile(code : : "r"(secret), "r"(UINT64_C(1) << 24) : "x9", "memory");           \
    }
#define SET_DIT "msr s3_3_c4_c2_5, %1\n"
#define CLEAR_DIT "msr s3_3_c4_c2_5, xzr\n"
#define MULTIPLY "ldr x9, [%0]\n mul x9, x9, x9\n"

PLANT(fmov, SET_DIT "ldr x9, [%0]\n .inst 0x9e670120\n" CLEAR_DIT) /* fmov d0, x9 */
PLANT(no_dit, MULTIPLY)
PLANT(no_barrier, SET_DIT MULTIPLY CLEAR_DIT)
PLANT(half_barrier, SET_DIT "dsb nsh\n" MULTIPLY CLEAR_DIT)
PLANT(late_wipe, SET_DIT MULTIPLY CLEAR_DIT "str xzr, [%0]")
PLANT(no_restoring, SET_DIT MULTIPLY)
#endif
