// Field multiplication with MULX. Low halves of products ride the ADCX carry chain and
// high halves the ADOX chain. A 512-bit product is held in LOW and HIGH.

#define ZERO rbp

.macro start_chains
    xor     ebp, ebp // clears CF and OF too
.endm

// (low, high) += rdx * factor, with both chains running on.
.macro multiply_add low, high, factor:vararg
    mulx    rbx, rax, \factor
    adcx    \low, rax
    adox    \high, rbx
.endm

// Likewise, where high is a new limb that ends both chains.
.macro multiply_add_last low, high, factor:vararg
    mulx    \high, rax, \factor
    adcx    \low, rax
    adox    \high, ZERO
    adc     \high, 0
.endm

// (w0..w4) = (w0..w3) + rdx * b
.macro add_row w0, w1, w2, w3, w4, b, b_at
    start_chains
    multiply_add \w0, \w1, [\b + \b_at]
    multiply_add \w1, \w2, [\b + \b_at + 8]
    multiply_add \w2, \w3, [\b + \b_at + 16]
    multiply_add_last \w3, \w4, [\b + \b_at + 24]
.endm

// r = LOW + 38 HIGH, tight.
.macro reduce_product r, r_at
    mov     edx, 38
    start_chains
    multiply_add r8, r9, r12
    multiply_add r9, r10, r13
    multiply_add r10, r11, r14
    multiply_add_last r11, r12, r15 // r12 <= 38
    fold_top r12
    limbs_store LOW, \r, \r_at
.endm

.macro field_mul r, r_at, a, a_at, b, b_at
    mov     rdx, [\a + \a_at]
    mulx    r9, r8, [\b + \b_at]
    mulx    r10, rax, [\b + \b_at + 8]
    add     r9, rax
    mulx    r11, rax, [\b + \b_at + 16]
    adc     r10, rax
    mulx    r12, rax, [\b + \b_at + 24]
    adc     r11, rax
    adc     r12, 0
    mov     rdx, [\a + \a_at + 8]
    add_row r9, r10, r11, r12, r13, \b, \b_at
    mov     rdx, [\a + \a_at + 16]
    add_row r10, r11, r12, r13, r14, \b, \b_at
    mov     rdx, [\a + \a_at + 24]
    add_row r11, r12, r13, r14, r15, \b, \b_at
    reduce_product \r, \r_at
.endm

// (low, high) = 2 (low, high) + limb^2: ADCX doubles and ADOX adds.
.macro double_add_square low, high, limb:vararg
    mov     rdx, \limb
    mulx    rbx, rax, rdx
    adcx    \low, \low
    adox    \low, rax
    adcx    \high, \high
    adox    \high, rbx
.endm

.macro field_square r, r_at, a, a_at
    // r9..r14 = the six products of different limbs. 01, 03 and 23 do not overlap.
    mov     rdx, [\a + \a_at]
    mulx    r10, r9, [\a + \a_at + 8]
    mulx    r12, r11, [\a + \a_at + 24]
    mov     rdx, [\a + \a_at + 16]
    mulx    r14, r13, [\a + \a_at + 24]
    start_chains
    multiply_add r10, r11, [\a + \a_at]
    multiply_add r11, r12, [\a + \a_at + 8]
    mov     rdx, [\a + \a_at + 8]
    multiply_add r12, r13, [\a + \a_at + 24]
    adcx    r13, ZERO
    adox    r14, ZERO
    adc     r14, 0

    xor     r15d, r15d
    mov     rdx, [\a + \a_at]
    mulx    rbx, r8, rdx
    adcx    r9, r9
    adox    r9, rbx
    double_add_square r10, r11, [\a + \a_at + 8]
    double_add_square r12, r13, [\a + \a_at + 16]
    double_add_square r14, r15, [\a + \a_at + 24]
    reduce_product \r, \r_at
.endm

.macro field_scale_add r, r_at, a, a_at, factor, b, b_at
    limbs_load LOW, \b, \b_at
    mov     edx, \factor
    add_row LOW, r12, \a, \a_at // r12 <= factor
    fold_top r12
    limbs_store LOW, \r, \r_at
.endm
