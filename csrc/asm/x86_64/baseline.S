// The x86_64 backend: runs on any x86-64.
#include "asm/common.h"
#if defined(C25519_X86_64)

#define KERNEL_SET x86_64
#include "asm/x86_64/frame.inc"
#include "asm/x86_64/field.inc"
#include "asm/x86_64/multiply_baseline.inc"
#include "asm/kernels.inc"
#include "asm/x86_64/select.inc"

// xmm0 to xmm5 gather the entry.
#define WANTED xmm6
#define COLUMN xmm7
#define MINUS_ONE xmm8
#define MASK xmm9
#define SCRATCH xmm10
#define NEGATED xmm11
#define CHOSEN xmm12

// Stores MASK ? chosen : otherwise.
.macro store_blend at, chosen, otherwise
    movdqa  SCRATCH, MASK
    pandn   SCRATCH, \otherwise
    movdqa  CHOSEN, MASK
    pand    CHOSEN, \chosen
    por     CHOSEN, SCRATCH
    movdqu  [rdi + \at], CHOSEN
.endm

.macro store_negated_if_mask half, at
    movdqa  NEGATED, [rip + .Lprime + \at]
    psubq   NEGATED, \half
    store_blend (64+\at), NEGATED, \half
.endm

// table_select(out, row, digit): see backend.h.
// Secret:   digit
// Clobbers: caller-saved registers; no stack
FUNCTION(table_select)
    split_digit
    movd    WANTED, edx
    pshufd  WANTED, WANTED, 0
    pcmpeqd MINUS_ONE, MINUS_ONE
    .irp cleared, xmm0, xmm1, xmm2, xmm3, xmm4, xmm5, COLUMN
    pxor    \cleared, \cleared
    .endr

    mov     ecx, TABLE_COLUMNS
1:  movdqa  MASK, COLUMN
    pcmpeqd MASK, WANTED
    psubd   COLUMN, MINUS_ONE
    .irp part, 0, 1, 2, 3, 4, 5
    movdqu  SCRATCH, [rsi + 16*\part]
    pand    SCRATCH, MASK
    por     xmm\part, SCRATCH
    .endr
    add     rsi, 96
    dec     ecx
    jnz     1b

    movd    MASK, eax
    pshufd  MASK, MASK, 0
    store_blend 0, xmm2, xmm0
    store_blend 16, xmm3, xmm1
    store_blend 32, xmm0, xmm2
    store_blend 48, xmm1, xmm3
    store_negated_if_mask xmm4, 0
    store_negated_if_mask xmm5, 16
    ret
END(table_select)

#endif
