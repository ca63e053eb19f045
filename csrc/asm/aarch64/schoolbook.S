// The aarch64_schoolbook backend, for cores that multiply 64 bits at full rate.
#include "asm/common.h"
#if defined(C25519_AARCH64)

#define KERNEL_SET schoolbook
#include "asm/aarch64/frame.inc"
#include "asm/aarch64/field.inc"

// (low, high) = limb^2
.macro square_limb low, high, limb
    mul     \low, \limb, \limb
    umulh   \high, \limb, \limb
.endm

// (l0..l4) = (l0..l3) + factor * b. l4 may be b0.
.macro add_row l0, l1, l2, l3, l4, factor, b0, b1, b2, b3
    times_limbs mul, T_LIMBS, \factor, \b0, \b1, \b2, \b3
    limbs_chain adds, adcs, \l0, \l1, \l2, \l3, \l0, \l1, \l2, \l3, T_LIMBS
    times_limbs umulh, T_LIMBS, \factor, \b0, \b1, \b2, \b3
    adc     \l4, T3, xzr
    adds    \l1, \l1, T0
    adcs    \l2, \l2, T1
    adcs    \l3, \l3, T2
    adc     \l4, \l4, xzr
.endm

// r = LOW + factor * HIGH, tight, for factor < 2^17.
.macro reduce_scaled r, r_at, factor
    load_factor A0, \factor
    add_row LOW, R4, A0, HIGH
    fold_top R4
    limbs_store LOW, \r, \r_at
.endm

.macro field_mul r, r_at, a, a_at, b, b_at
    load_operands \a, \a_at, \b, \b_at
    times_limbs mul, LOW, A0, B_LIMBS
    times_limbs umulh, T_LIMBS, A0, B_LIMBS
    adds    R1, R1, T0
    adcs    R2, R2, T1
    adcs    R3, R3, T2
    adc     R4, T3, xzr
    add_row R1, R2, R3, R4, R5, A1, B_LIMBS
    add_row R2, R3, R4, R5, R6, A2, B_LIMBS
    add_row R3, R4, R5, R6, R7, A3, B_LIMBS
    reduce_scaled \r, \r_at, 38
.endm

#include "asm/kernels.inc"

#endif
