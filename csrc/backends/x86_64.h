/* What the x86-64 backends add to backends.h. */
#ifndef C25519_X86_64_H
#define C25519_X86_64_H

#include "backends/backends.h"

/* Whether the CPU may have Intel's MXCSR configuration dependent timing (MCDT). */
extern bool c25519_has_mcdt;

/* Each includes AVX2. */
bool c25519_has_adx(void);
bool c25519_has_ifma(void);

extern const backend c25519_backend_ifma, c25519_backend_avx2;

DECLARE_KERNELS(adx);
DECLARE_MODULO_L(x86_64);
fe_invert_fn c25519_x86_64_fe_invert;
sha512_blocks_fn c25519_avx2_sha512_blocks;

/* The vector backends keep these: lone field operations have nothing to fill the lanes with. */
#define ADX_KERNELS                                                                                \
    KERNELS(adx), MODULO_L(x86_64), .fe_invert = c25519_x86_64_fe_invert,                          \
        .table_select = c25519_adx_table_select, .sha512_blocks = c25519_avx2_sha512_blocks

#endif
