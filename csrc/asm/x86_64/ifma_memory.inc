// The field macros of formulas.inc, for vectors in memory. Tight and loose both mean carried, a
// lazy product is wide, and a factor may be narrow. The includer defines FE_SIZE and
// move_if_swapping.

#include "asm/x86_64/ifma_field.inc"
#include "asm/x86_64/ifma_rows.inc"

#define STACK rsp
#define ARG0 rdi
#define ARG1 rsi
#define ARG2 rdx
#define COUNT rcx
#include "asm/operands.inc"
#define fe_mul_lazy(...) EACH_INSTANCE field_mul_wide __VA_ARGS__
#define fe_square_lazy(...) EACH_INSTANCE field_square_wide __VA_ARGS__

.macro load_operands a, a_at, b, b_at
    vector_load LEFT, \a, \a_at
    vector_load RIGHT, \b, \b_at
.endm

.macro store_carried x0, x1, x2, x3, x4, r, r_at
    carry   SPARE, \x0, \x1, \x2, \x3, \x4
    vector_store SPARE, \r, \r_at
.endm

// A subroutine. The integer units are idle here, so a call is nearly free, while inlined products
// would overflow the cache of decoded instructions.
    .text
    .balign 64
    .type   multiply_by_rows, %function
multiply_by_rows:
    .cfi_startproc
    multiply_rows
    ret
    .cfi_endproc
    .size   multiply_by_rows, . - multiply_by_rows

.macro field_mul_wide r, r_at, operands:vararg
    load_operands \operands
    call    multiply_by_rows
    vector_store PRODUCT, \r, \r_at
.endm

.macro field_mul r, r_at, operands:vararg
    load_operands \operands
    call    multiply_by_rows
    store_carried PRODUCT, \r, \r_at
.endm

.macro field_square_wide r, r_at, a, a_at
    vector_load LEFT, \a, \a_at
    square_rows
    vector_store PRODUCT, \r, \r_at
.endm

.macro field_square r, r_at, a, a_at
    vector_load LEFT, \a, \a_at
    square_rows
    store_carried PRODUCT, \r, \r_at
.endm

.macro subtract_limb a, b, bias, unused
    vpsubq  SCRATCH, \bias, \b
    vpaddq  \a, \a, SCRATCH
.endm

// a, b = a - b, a + b
.macro subtract_and_add_limb a, b, bias, unused
    vpsubq  SCRATCH, \bias, \b
    vpaddq  \b, \a, \b
    vpaddq  \a, \a, SCRATCH
.endm

.macro select_limb a, b, bias, unused
    move_if_swapping \a, \b
.endm

.macro field_add r, r_at, operands:vararg
    load_operands \operands
    each_limb add_limb, LEFT, RIGHT
    store_carried LEFT, \r, \r_at
.endm

.macro field_sub r, r_at, operands:vararg
    load_operands \operands
    each_limb subtract_limb, LEFT, RIGHT
    store_carried LEFT, \r, \r_at
.endm

.macro field_add_sub sum, sum_at, diff, diff_at, operands:vararg
    load_operands \operands
    each_limb subtract_and_add_limb, LEFT, RIGHT
    store_carried LEFT, \diff, \diff_at
    store_carried RIGHT, \sum, \sum_at
.endm

// As scale_limb, but adding to r. The doubled factor is in zmm22.
.macro scale_add_limb r, x, below
    vpxorq  SCRATCH, SCRATCH, SCRATCH
    vpmadd52luq SCRATCH, \x, zmm22
    vpmadd52huq \r, \below, zmm22
    vpsrlq  SCRATCH, SCRATCH, 1
    vpaddq  \r, \r, SCRATCH
.endm

.macro field_scale_add r, r_at, a, a_at, factor, b, b_at
    load_operands \a, \a_at, \b, \b_at
    .if \factor == 2
    each_limb add_limb, RIGHT, LEFT
    each_limb add_limb, RIGHT, LEFT
    .else
    broadcast zmm22, (2*\factor)
    scale_add_limb zmm9, zmm4, zmm3
    scale_add_limb zmm8, zmm3, zmm2
    scale_add_limb zmm7, zmm2, zmm1
    scale_add_limb zmm6, zmm1, zmm0
    scale_limb SCRATCH2, zmm0, zmm4, zmm22, 1
    vpaddq  zmm5, zmm5, SCRATCH2
    .endif
    store_carried RIGHT, \r, \r_at
.endm

.macro field_select r, r_at, operands:vararg
    load_operands \operands
    each_limb select_limb, LEFT, RIGHT
    vector_store LEFT, \r, \r_at
.endm

.macro kernel_enter temporaries
    push    rbp
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset rbp, 0
    mov     rbp, rsp
    .cfi_def_cfa_register rbp
    sub     rsp, \temporaries * FE_SIZE
    and     rsp, -64
    load_field_constants
.endm

.macro kernel_leave temporaries
    vzeroupper
    mov     rsp, rbp
    pop     rbp
    .cfi_def_cfa rsp, 8
    .cfi_restore rbp
    ret
.endm

.macro set_count value
    mov     COUNT, \value
.endm

.macro repeat label
    dec     COUNT
    jnz     \label
.endm
