// Field arithmetic in four 64-bit limbs, apart from multiplication. formulas.inc states
// the bounds. Macros may clobber the flags and every register but rsp, rdi, rsi and rcx.

#define LOW r8, r9, r10, r11
#define HIGH r12, r13, r14, r15

.macro limbs_load w0, w1, w2, w3, base, at
    mov     \w0, [\base + \at]
    mov     \w1, [\base + \at + 8]
    mov     \w2, [\base + \at + 16]
    mov     \w3, [\base + \at + 24]
.endm

.macro limbs_store w0, w1, w2, w3, base, at
    mov     [\base + \at], \w0
    mov     [\base + \at + 8], \w1
    mov     [\base + \at + 16], \w2
    mov     [\base + \at + 24], \w3
.endm

// Applies an instruction to limb 0 and its carrying form to the rest.
.macro limbs_chain first, rest, w0, w1, w2, w3, base, at
    \first  \w0, [\base + \at]
    \rest   \w1, [\base + \at + 8]
    \rest   \w2, [\base + \at + 16]
    \rest   \w3, [\base + \at + 24]
.endm

// LOW = LOW + 2^256 top, made tight, for top < 2^18. Uses 2^255 = 19.
.macro fold_top top
    add     r11, r11
    adc     \top, \top
    shr     r11, 1
    imul    \top, \top, 19
    add     r8, \top
    adc     r9, 0
    adc     r10, 0
    adc     r11, 0
.endm

// LOW = a + b. A sum of tight values that carries out leaves less than 2^25, so adding
// 2^256 = 38 back cannot carry out of limb 0.
.macro sum_to_low a, a_at, b, b_at
    limbs_load LOW, \a, \a_at
    limbs_chain add, adc, LOW, \b, \b_at
    lea     rax, [r8 + 38]
    cmovc   r8, rax
.endm

// HIGH = a - b. With b tight, a borrow leaves more than 2^254, so taking 38 off cannot
// borrow again.
.macro difference_to_high a, a_at, b, b_at
    limbs_load HIGH, \a, \a_at
    xor     ebx, ebx
    mov     edx, 38
    limbs_chain sub, sbb, HIGH, \b, \b_at
    cmovc   ebx, edx
    sub     r12, rbx
    sbb     r13, 0
    sbb     r14, 0
    sbb     r15, 0
.endm

.macro field_add r, r_at, a, a_at, b, b_at
    sum_to_low \a, \a_at, \b, \b_at
    limbs_store LOW, \r, \r_at
.endm

.macro field_sub r, r_at, a, a_at, b, b_at
    difference_to_high \a, \a_at, \b, \b_at
    limbs_store HIGH, \r, \r_at
.endm

.macro field_add_sub sum, sum_at, diff, diff_at, a, a_at, b, b_at
    difference_to_high \a, \a_at, \b, \b_at
    sum_to_low \a, \a_at, \b, \b_at
    limbs_store LOW, \sum, \sum_at
    limbs_store HIGH, \diff, \diff_at
.endm

// r = CF ? b : a. Keeps the flags. cmov loads its operand either way.
.macro field_select r, r_at, a, a_at, b, b_at
    limbs_load LOW, \a, \a_at
    limbs_chain cmovc, cmovc, LOW, \b, \b_at
    limbs_store LOW, \r, \r_at
.endm

// LOW = LOW mod p. Folds bit 255 and adds a trial 19, which reaches 2^255 just when the
// value is at least p. If it does not, the 19 comes off again.
.macro reduce_low
    mov     eax, 19
    mov     edx, 38
    btr     r11, 63
    cmovnc  edx, eax
    add     r8, rdx
    adc     r9, 0
    adc     r10, 0
    adc     r11, 0
    xor     edx, edx
    btr     r11, 63
    cmovc   eax, edx
    sub     r8, rax
    sbb     r9, 0
    sbb     r10, 0
    sbb     r11, 0
.endm

.macro field_canonical r, r_at, a, a_at
    limbs_load LOW, \a, \a_at
    reduce_low
    limbs_store LOW, \r, \r_at
.endm
