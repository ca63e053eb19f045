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

#if defined(__x86_64__)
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
#endif
