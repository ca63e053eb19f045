// Field arithmetic in four 64-bit limbs, apart from multiplication. formulas.inc states
// the bounds. Macros may clobber the flags, x3 to x17 and x19 to x25.

#define A0 x3
#define A1 x4
#define A2 x5
#define A3 x6
#define B0 x7
#define B1 x8
#define B2 x9
#define B3 x10
#define R0 x11
#define R1 x12
#define R2 x13
#define R3 x14
#define R4 x15
#define R5 x16
#define R6 x17
#define R7 x19
#define T0 x20
#define T1 x21
#define T2 x22
#define T3 x23

#define A_LIMBS A0, A1, A2, A3
#define B_LIMBS B0, B1, B2, B3
#define LOW R0, R1, R2, R3
#define HIGH R4, R5, R6, R7
#define T_LIMBS T0, T1, T2, T3

.macro limbs_load l0, l1, l2, l3, base, at
    ldp     \l0, \l1, [\base, \at]
    ldp     \l2, \l3, [\base, \at + 16]
.endm

.macro limbs_store l0, l1, l2, l3, base, at
    stp     \l0, \l1, [\base, \at]
    stp     \l2, \l3, [\base, \at + 16]
.endm

// r = a op b, by one instruction for limb 0 and its carrying form for the rest.
.macro limbs_chain first, rest, r0, r1, r2, r3, a0, a1, a2, a3, b0, b1, b2, b3
    \first  \r0, \a0, \b0
    \rest   \r1, \a1, \b1
    \rest   \r2, \a2, \b2
    \rest   \r3, \a3, \b3
.endm

// LOW = LOW + 2^256 top, made tight, for top < 2^18. Uses 2^255 = 19.
.macro fold_top top
    cmn     R3, R3
    adc     \top, \top, \top
    and     R3, R3, (1 << 63) - 1
    add     T0, \top, \top, lsl 3
    add     \top, \top, T0, lsl 1
    adds    R0, R0, \top
    adcs    R1, R1, xzr
    adcs    R2, R2, xzr
    adc     R3, R3, xzr
.endm

// LOW = A + B. A sum of tight values that carries out leaves less than 2^25, so adding
// 2^256 = 38 back cannot carry out of limb 0.
.macro sum_to_low
    limbs_chain adds, adcs, LOW, A_LIMBS, B_LIMBS
    add     T0, R0, 38
    csel    R0, T0, R0, cs
.endm

// HIGH = A - B. With B tight, a borrow leaves more than 2^254, so taking 38 off cannot
// borrow again.
.macro difference_to_high
    limbs_chain subs, sbcs, HIGH, A_LIMBS, B_LIMBS
    mov     T0, 38
    csel    T0, T0, xzr, cc
    subs    R4, R4, T0
    sbcs    R5, R5, xzr
    sbcs    R6, R6, xzr
    sbc     R7, R7, xzr
.endm

.macro load_operands a, a_at, b, b_at
    limbs_load A_LIMBS, \a, \a_at
    limbs_load B_LIMBS, \b, \b_at
.endm

.macro field_add r, r_at, a, a_at, b, b_at
    load_operands \a, \a_at, \b, \b_at
    sum_to_low
    limbs_store LOW, \r, \r_at
.endm

.macro field_sub r, r_at, a, a_at, b, b_at
    load_operands \a, \a_at, \b, \b_at
    difference_to_high
    limbs_store HIGH, \r, \r_at
.endm

.macro field_add_sub sum, sum_at, diff, diff_at, a, a_at, b, b_at
    load_operands \a, \a_at, \b, \b_at
    difference_to_high
    sum_to_low
    limbs_store LOW, \sum, \sum_at
    limbs_store HIGH, \diff, \diff_at
.endm

// r = ne ? b : a. Keeps the flags.
.macro field_select r, r_at, a, a_at, b, b_at
    load_operands \a, \a_at, \b, \b_at
    csel    R0, B0, A0, ne
    csel    R1, B1, A1, ne
    csel    R2, B2, A2, ne
    csel    R3, B3, A3, ne
    limbs_store LOW, \r, \r_at
.endm

// LOW = LOW mod p. Folds bit 255 and adds a trial 19, which reaches 2^255 just when the
// value is at least p. If it does not, the 19 comes off again.
.macro reduce_low
    mov     T0, 19
    mov     T1, 38
    cmn     R3, R3
    csel    T1, T1, T0, cs
    and     R3, R3, (1 << 63) - 1
    limbs_chain adds, adcs, LOW, LOW, T1, xzr, xzr, xzr
    cmn     R3, R3
    csel    T0, xzr, T0, cs
    and     R3, R3, (1 << 63) - 1
    limbs_chain subs, sbcs, LOW, LOW, T0, xzr, xzr, xzr
.endm

.macro field_canonical r, r_at, a, a_at
    limbs_load LOW, \a, \a_at
    reduce_low
    limbs_store LOW, \r, \r_at
.endm

// The rest is for the multiplications, which hold a 512-bit product in LOW and HIGH, and
// supply square_limb and reduce_scaled.

// Applies mul or umulh to a factor and four limbs.
.macro times_limbs half, r0, r1, r2, r3, factor, l0, l1, l2, l3
    \half   \r0, \factor, \l0
    \half   \r1, \factor, \l1
    \half   \r2, \factor, \l2
    \half   \r3, \factor, \l3
.endm

.macro field_square r, r_at, a, a_at
    limbs_load A_LIMBS, \a, \a_at

    // R1..R6 = the six products of different limbs. 01, 03 and 23 do not overlap, nor
    // do 02 and 13.
    mul     R1, A0, A1
    umulh   R2, A0, A1
    mul     B0, A0, A2
    umulh   B1, A0, A2
    mul     R3, A0, A3
    umulh   R4, A0, A3
    mul     T0, A1, A2
    umulh   T1, A1, A2
    mul     B2, A1, A3
    umulh   B3, A1, A3
    mul     R5, A2, A3
    umulh   R6, A2, A3
    limbs_chain adds, adcs, R2, R3, R4, R5, R2, R3, R4, R5, B_LIMBS
    adc     R6, R6, xzr
    adds    R3, R3, T0
    adcs    R4, R4, T1
    adcs    R5, R5, xzr
    adc     R6, R6, xzr

    limbs_chain adds, adcs, R1, R2, R3, R4, R1, R2, R3, R4, R1, R2, R3, R4
    adcs    R5, R5, R5
    adcs    R6, R6, R6
    adc     R7, xzr, xzr

    square_limb R0, B0, A0
    square_limb B1, B2, A1
    square_limb B3, A0, A2
    square_limb A1, A2, A3
    limbs_chain adds, adcs, R1, R2, R3, R4, R1, R2, R3, R4, B_LIMBS
    adcs    R5, R5, A0
    adcs    R6, R6, A1
    adc     R7, R7, A2
    reduce_scaled \r, \r_at, 38
.endm

.macro field_scale_add r, r_at, a, a_at, factor, b, b_at
    limbs_load LOW, \b, \b_at
    limbs_load HIGH, \a, \a_at
    reduce_scaled \r, \r_at, \factor
.endm

.macro load_factor into, factor
    mov     \into, \factor & 0xffff
    .if \factor >> 16
    movk    \into, \factor >> 16, lsl 16
    .endif
.endm
