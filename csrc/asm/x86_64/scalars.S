// Arithmetic modulo L, for every x86-64 backend. asm/scalars.inc describes these macros.
#include "asm/common.h"
#if defined(C25519_X86_64)

#define KERNEL_SET x86_64
#include "asm/x86_64/frame.inc"

#define IN0 rdi
#define IN1 rsi
#define IN2 rdi // moved from rdx, which MUL needs, once IN0 is on the stack
#define IN3 rcx
#define CONSTANTS rsi
#define FACTOR rcx
#define RETURNED rax
#define ZERO 0
#define X0 r8
#define X1 r9
#define X2 r10
#define X3 r11
#define X4 r12
#define X5 r13
#define X6 r14
#define X7 r15
#define T0 rbx
#define T1 rbp
#define T2 rax
#define T3 rdx

.macro scalar_enter
    frame_enter 16
    mov     [rsp], IN0
    mov     IN2, rdx
.endm

.macro scalar_leave
    mov     IN0, [rsp]
    mov     [IN0], X0
    mov     [IN0 + 8], X1
    mov     [IN0 + 16], X2
    mov     [IN0 + 24], X3
    frame_leave 16
.endm

.macro point_to_constants
    lea     CONSTANTS, [rip + .Lconstants]
.endm

.macro load_word r, base, at
    mov     \r, [\base + \at]
.endm

.macro clear r
    xor     \r, \r
.endm

.macro add_first r, a
    add     \r, \a
.endm

.macro add_next r, a
    adc     \r, \a
.endm

.macro sub_first r, a
    sub     \r, \a
.endm

.macro sub_next r, a
    sbb     \r, \a
.endm

.macro mask_of_borrow r
    sbb     \r, \r
.endm

.macro and_word r, a
    and     \r, \a
.endm

.macro keep_bits r, count
    shl     \r, 64 - \count
    shr     \r, 64 - \count
.endm

.macro shift_in high, low, count
    shld    \high, \low, \count
.endm

.macro product low, high, factor, base, at
    mov     rax, [\base + \at]
    mul     \factor
    .ifnc \low, rax
    mov     \low, rax
    mov     \high, rdx
    .endif
.endm

#include "asm/scalars.inc"

#endif
