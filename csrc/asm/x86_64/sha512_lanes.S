// SHA-512's compression function on eight blocks at once, with AVX-512F.
#include "asm/common.h"
#if defined(C25519_X86_64)

#define KERNEL_SET lanes

// zmm0 to zmm7 are the working variables, and zmm16 to zmm31 the last 16 words of the schedule.
#define MIX zmm8
#define SECOND zmm9
#define THIRD zmm10
#define CONSTANTS rax

// Truth tables for vpternlogq.
#define PARITY 0x96
#define CHOICE 0xca
#define MAJORITY 0xe8

.hidden c25519_sha512_round_constants

// sum += (x >>> first) ^ (x >>> second) ^ (x rotated or shifted by third)
.macro add_sigma sum, x, first, second, last, third
    vprorq  MIX, \x, \first
    vprorq  SECOND, \x, \second
    \last   THIRD, \x, \third
    vpternlogq MIX, SECOND, THIRD, PARITY
    vpaddq  \sum, \sum, MIX
.endm

.macro add_function sum, table, x, y, z
    vmovdqa64 MIX, \x
    vpternlogq MIX, \y, \z, \table
    vpaddq  \sum, \sum, MIX
.endm

// Runs `count` rounds, passing the registers on one place each time. If expand is set, each
// round then replaces its word, w0, with the one 16 rounds on.
.macro rounds count, expand, a, b, c, d, e, f, g, h, w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15
    vpaddq  MIX, \w0, qword ptr [CONSTANTS + 8*(16-\count)]{1to8}
    vpaddq  \h, \h, MIX
    add_function \h, CHOICE, \e, \f, \g
    add_sigma \h, \e, 14, 18, vprorq, 41
    vpaddq  \d, \d, \h
    add_function \h, MAJORITY, \a, \b, \c
    add_sigma \h, \a, 28, 34, vprorq, 39
    .if \expand
    add_sigma \w0, \w1, 1, 8, vpsrlq, 7
    vpaddq  \w0, \w0, \w9
    add_sigma \w0, \w14, 19, 61, vpsrlq, 6
    .endif
    .if \count > 1
    rounds  (\count-1), \expand, \h, \a, \b, \c, \d, \e, \f, \g, \w1, \w2, \w3, \w4, \w5, \w6, \w7, \w8, \w9, \w10, \w11, \w12, \w13, \w14, \w15, \w0
    .endif
.endm

#define VARIABLES zmm0, zmm1, zmm2, zmm3, zmm4, zmm5, zmm6, zmm7
#define SCHEDULE zmm16, zmm17, zmm18, zmm19, zmm20, zmm21, zmm22, zmm23, \
                 zmm24, zmm25, zmm26, zmm27, zmm28, zmm29, zmm30, zmm31

.macro load_all base, registers:vararg
    .set    .Lat, 0
    .irp register, \registers
    vmovdqu64 \register, [\base + .Lat]
    .set    .Lat, .Lat + 64
    .endr
.endm

// sha512_block(state, block): see lane_operations in backend.h.
// Secret:   state, block
// Clobbers: caller-saved registers; no stack
FUNCTION(sha512_block)
    load_all rdi, VARIABLES
    load_all rsi, SCHEDULE
    lea     CONSTANTS, [rip + c25519_sha512_round_constants]
    mov     ecx, 4
1:  rounds  16, 1, VARIABLES, SCHEDULE
    sub     CONSTANTS, -128
    dec     ecx
    jnz     1b
    rounds  16, 0, VARIABLES, SCHEDULE
    .irp word, 0, 1, 2, 3, 4, 5, 6, 7
    vpaddq  zmm\word, zmm\word, [rdi + 64*\word]
    vmovdqu64 [rdi + 64*\word], zmm\word
    .endr
    vzeroupper
    ret
END(sha512_block)

#endif
