/* The AArch64 backends, and which of them suits a core. */
#include "backends/backends.h"

#if defined(C25519_AARCH64)

#include "backends/aarch64.h"

#if defined(__APPLE__)
#include "backends/apple.h"
#else
#include <sys/auxv.h>
#endif

wipe_fn c25519_aarch64_wipe;
sha512_blocks_fn c25519_armv8_sha512_blocks;

/* Bits of AT_HWCAP, which old C libraries do not name. */
enum { HAS_CPUID = 1 << 11, HAS_SHA512 = 1 << 21, HAS_DIT = 1 << 24, HAS_SB = 1 << 29 };
/* Implementers, as MIDR names them. */
enum { ARM = 0x41, APPLE = 0x61 };

static uint64_t capabilities;
static bool prefers_schoolbook;
bool c25519_has_dit;
dit_barrier c25519_dit_barrier;

static unsigned implementer_of(uint64_t midr)
{
    return midr >> 24 & 0xff;
}

/* Apple asks for a barrier. Arm's architecture does not, so other cores are spared its cost. */
dit_barrier c25519_choose_dit_barrier(uint64_t midr, uint64_t hwcap)
{
    if (midr && implementer_of(midr) != APPLE)
        return BARRIER_NONE;
    return hwcap & HAS_SB ? BARRIER_SB : BARRIER_DSB_ISB;
}

bool c25519_has_fast_multiplier(uint64_t midr, uint64_t hwcap)
{
    unsigned implementer = implementer_of(midr), part = midr >> 4 & 0xfff;

    if (implementer == APPLE)
        return true;
    switch (implementer == ARM ? part : 0) {
    case 0xd08: /* Cortex-A72: Graviton */
    case 0xd0b: /* Cortex-A76 */
    case 0xd0c: /* Neoverse N1: Graviton 2, Ampere Altra */
        return false;
    case 0xd40: /* Neoverse V1: Graviton 3 */
    case 0xd49: /* Neoverse N2 */
    case 0xd4f: /* Neoverse V2: Graviton 4 */
        return true;
    default: /* Fast 64-bit multipliers came in the same generation as the SHA512 instructions. */
        return hwcap & HAS_SHA512;
    }
}

__attribute__((constructor)) static void read_cpu_features(void)
{
    uint64_t midr = 0;

#if defined(__APPLE__)
    midr = APPLE << 24;
    capabilities = (sysctl_says("hw.optional.arm.FEAT_DIT") ? HAS_DIT : 0) |
                   (sysctl_says("hw.optional.armv8_2_sha512") ? HAS_SHA512 : 0) |
                   (sysctl_says("hw.optional.arm.FEAT_SB") ? HAS_SB : 0);
#else
    capabilities = getauxval(AT_HWCAP);
    if (capabilities & HAS_CPUID) /* else the kernel would not emulate this read */
        __asm__ volatile("mrs %0, midr_el1" : "=r"(midr));
#endif
    prefers_schoolbook = c25519_has_fast_multiplier(midr, capabilities);
    c25519_has_dit = capabilities & HAS_DIT;
    c25519_dit_barrier = c25519_choose_dit_barrier(midr, capabilities);
}

void c25519_best_sha512_blocks(uint64_t state[8], const uint8_t *data, size_t count)
{
    (capabilities & HAS_SHA512 ? c25519_armv8_sha512_blocks
                               : c25519_portable_sha512_blocks)(state, data, count);
}

void c25519_wipe(size_t size)
{
    c25519_aarch64_wipe(size);
}

static const backend schoolbook = {
    .name = "aarch64_schoolbook",
    AARCH64_KERNELS(schoolbook),
    .ladder = c25519_schoolbook_ladder,
    SERIAL_MULTIPLICATIONS,
};

static const backend karatsuba = {
    .name = "aarch64_karatsuba",
    AARCH64_KERNELS(karatsuba),
    .ladder = c25519_neon_run_ladder,
    SERIAL_MULTIPLICATIONS,
};

/* The two for this core's multiplier come first. */
const backend *c25519_assembly_backend(size_t rank)
{
    static const backend *const backends[ASSEMBLY_BACKENDS] = {
        &c25519_backend_schoolbook_neon, &schoolbook, &c25519_backend_karatsuba_neon, &karatsuba};

    return backends[prefers_schoolbook ? rank : rank ^ 2];
}

#endif
