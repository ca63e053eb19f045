// Field multiplication with MUL and one carry chain, column by column. A 512-bit product
// is held in LOW and HIGH.

// (w0, w1, w2) += a[i] * b[j]. Leave w2 out where the sum cannot reach it.
.macro multiply_add a, a_at, i, b, b_at, j, w0, w1, w2
    mov     rax, [\a + \a_at + 8*\i]
    mul     qword ptr [\b + \b_at + 8*\j]
    add     \w0, rax
    adc     \w1, rdx
    .ifnb \w2
    adc     \w2, 0
    .endif
.endm

// (low, high) = a[i] * b[j]
.macro multiply a, a_at, i, b, b_at, j, low, high
    mov     rax, [\a + \a_at + 8*\i]
    mul     qword ptr [\b + \b_at + 8*\j]
    mov     \low, rax
    mov     \high, rdx
.endm

// (low, high) = low + factor * high
.macro scale_into low, high, factor
    mov     eax, \factor
    mul     \high
    add     \low, rax
    adc     rdx, 0
    mov     \high, rdx
.endm

// r = LOW + factor * HIGH, tight, for factor < 2^17.
.macro reduce_scaled r, r_at, factor
    scale_into r8, r12, \factor
    scale_into r9, r13, \factor
    scale_into r10, r14, \factor
    scale_into r11, r15, \factor
    add     r9, r12
    adc     r10, r13
    adc     r11, r14
    adc     r15, 0 // <= factor
    fold_top r15
    limbs_store LOW, \r, \r_at
.endm

.macro field_mul r, r_at, a, a_at, b, b_at
#define PRODUCT(i, j) \a, \a_at, i, \b, \b_at, j
    .irp limb, r10d, r11d, r12d, r13d, r14d, r15d
    xor     \limb, \limb
    .endr
    multiply     PRODUCT(0, 0), r8, r9
    multiply_add PRODUCT(0, 1), r9, r10
    multiply_add PRODUCT(1, 0), r9, r10, r11
    multiply_add PRODUCT(0, 2), r10, r11, r12
    multiply_add PRODUCT(1, 1), r10, r11, r12
    multiply_add PRODUCT(2, 0), r10, r11, r12
    multiply_add PRODUCT(0, 3), r11, r12, r13
    multiply_add PRODUCT(1, 2), r11, r12, r13
    multiply_add PRODUCT(2, 1), r11, r12, r13
    multiply_add PRODUCT(3, 0), r11, r12, r13
    multiply_add PRODUCT(1, 3), r12, r13, r14
    multiply_add PRODUCT(2, 2), r12, r13, r14
    multiply_add PRODUCT(3, 1), r12, r13, r14
    multiply_add PRODUCT(2, 3), r13, r14, r15
    multiply_add PRODUCT(3, 2), r13, r14, r15
    multiply_add PRODUCT(3, 3), r14, r15
    reduce_scaled \r, \r_at, 38
#undef PRODUCT
.endm

// (low, high) += limb^2 + carry, with the carry kept as a mask in rbx across MUL.
.macro add_square low, high, limb:vararg
    mov     rax, \limb
    mul     rax
    neg     rbx
    adc     \low, rax
    adc     \high, rdx
    sbb     rbx, rbx
.endm

.macro field_square r, r_at, a, a_at
#define PRODUCT(i, j) \a, \a_at, i, \a, \a_at, j
    // r9..r14 = the six products of different limbs. 01, 03 and 23 do not overlap, nor
    // do 02 and 13.
    multiply PRODUCT(0, 1), r9, r10
    multiply PRODUCT(0, 3), r11, r12
    multiply PRODUCT(2, 3), r13, r14
    multiply_add PRODUCT(1, 2), r11, r12, r13
    adc     r14, 0
    multiply PRODUCT(0, 2), rbx, rbp
    mov     rax, [\a + \a_at + 8]
    mul     qword ptr [\a + \a_at + 24]
    add     r10, rbx
    adc     r11, rbp
    adc     r12, rax
    adc     r13, rdx
    adc     r14, 0

    xor     r15d, r15d
    .irp limb, r9, r10, r11, r12, r13, r14, r15
    adc     \limb, \limb
    .endr

    mov     rax, [\a + \a_at]
    mul     rax
    mov     r8, rax
    add     r9, rdx
    sbb     rbx, rbx
    add_square r10, r11, [\a + \a_at + 8]
    add_square r12, r13, [\a + \a_at + 16]
    add_square r14, r15, [\a + \a_at + 24]
    reduce_scaled \r, \r_at, 38
#undef PRODUCT
.endm

.macro field_scale_add r, r_at, a, a_at, factor, b, b_at
    limbs_load LOW, \b, \b_at
    limbs_load HIGH, \a, \a_at
    reduce_scaled \r, \r_at, \factor
.endm
