// Arithmetic modulo L, for every AArch64 backend. asm/scalars.inc describes these macros.
#include "asm/common.h"
#if defined(C25519_AARCH64)

#define KERNEL_SET aarch64

#define IN0 x0
#define IN1 x1
#define IN2 x2
#define IN3 x3
#define CONSTANTS x1
#define FACTOR x3
#define RETURNED x0
#define ZERO xzr
#define X0 x4
#define X1 x5
#define X2 x6
#define X3 x7
#define X4 x8
#define X5 x9
#define X6 x10
#define X7 x11
#define T0 x12
#define T1 x13
#define T2 x14
#define T3 x15

// The caller-saved registers are enough.
.macro scalar_enter
.endm

.macro scalar_leave
    stp     X0, X1, [IN0]
    stp     X2, X3, [IN0, 16]
    ret
.endm

.macro point_to_constants
    adrp    CONSTANTS, .Lconstants
    add     CONSTANTS, CONSTANTS, :lo12:.Lconstants
.endm

.macro load_word r, base, at
    ldr     \r, [\base, \at]
.endm

.macro clear r
    mov     \r, xzr
.endm

.macro add_first r, a
    adds    \r, \r, \a
.endm

.macro add_next r, a
    adcs    \r, \r, \a
.endm

.macro sub_first r, a
    subs    \r, \r, \a
.endm

.macro sub_next r, a
    sbcs    \r, \r, \a
.endm

.macro mask_of_borrow r
    csetm   \r, lo
.endm

.macro and_word r, a
    and     \r, \r, \a
.endm

.macro keep_bits r, count
    and     \r, \r, (1 << \count) - 1
.endm

.macro shift_in high, low, count
    extr    \high, \high, \low, 64 - \count
.endm

.macro product low, high, factor, base, at
    ldr     \high, [\base, \at]
    mul     \low, \factor, \high
    umulh   \high, \factor, \high
.endm

#include "asm/scalars.inc"

#endif
