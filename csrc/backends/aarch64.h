/* What the AArch64 backends add to backends.h. */
#ifndef C25519_AARCH64_H
#define C25519_AARCH64_H

#include "backends/backends.h"

extern const backend c25519_backend_schoolbook_neon, c25519_backend_karatsuba_neon;

DECLARE_KERNELS(schoolbook);
DECLARE_KERNELS(karatsuba);
DECLARE_MODULO_L(aarch64);
fe_invert_fn c25519_aarch64_fe_invert;
table_select_fn c25519_aarch64_table_select;
/* With the SHA512 instructions, if the core has them. */
sha512_blocks_fn c25519_best_sha512_blocks;

#define AARCH64_KERNELS(set)                                                                       \
    KERNELS(set), MODULO_L(aarch64), .fe_invert = c25519_aarch64_fe_invert,                        \
        .table_select = c25519_aarch64_table_select, .sha512_blocks = c25519_best_sha512_blocks

/* What must follow the setting of DIT, so that no later instruction runs ahead without it. */
typedef enum { BARRIER_NONE, BARRIER_SB, BARRIER_DSB_ISB } dit_barrier;

extern bool c25519_has_dit;
extern dit_barrier c25519_dit_barrier;

/* midr is 0 if it cannot be read. */
dit_barrier c25519_choose_dit_barrier(uint64_t midr, uint64_t hwcap);

/* Whether the core multiplies 64 bits at full rate. midr is 0 if it cannot be read. */
bool c25519_has_fast_multiplier(uint64_t midr, uint64_t hwcap);

/* Two field elements, in limbs of 26 and 25 bits by turns. */
typedef struct {
    uint32_t limb[10][2];
} neon_pair;

/* asm/generated/neon_ladder.S states the contract. */
void c25519_neon_ladder(neon_pair state[3], const uint8_t *swaps, size_t count);
ladder_fn c25519_neon_run_ladder;
multiply_two_vartime_fn c25519_neon_multiply_two_vartime;

#endif
