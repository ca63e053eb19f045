// Written by `python -m codegen`. Do not edit.
#include "asm/common.h"
#if defined(C25519_AARCH64)

#define KERNEL_SET neon
#include "asm/aarch64/frame.inc"

// ladder(state, swaps, count): count steps of one ladder
// Requires: state: carried; the pairs (x3, x2), (z3, z2) and (x1, anything)
// Requires: swaps: as for ladder_fn
// Requires: count: from 1 to 2^32
// Ensures:  state: carried
// Secret:   all but counts and addresses
// Clobbers: caller-saved registers; 528 bytes of stack
FUNCTION(ladder)
    full_frame_enter 384
    adrp x3, .Lconstants
    add x3, x3, :lo12:.Lconstants
    ldr q0, [x0, 0]
    ldr q1, [x0, 16]
    ldr q2, [x0, 32]
    ldr q3, [x0, 48]
    ldr q4, [x0, 64]
    ldr q5, [x0, 80]
    ldr q6, [x0, 96]
    ldr q7, [x0, 112]
    ldr q8, [x0, 128]
    ldr q9, [x0, 144]
    sub x1, x1, 1
1:
    // swap
    ldrb w4, [x1, x2]
    tst x4, 1
    csetm w4, ne
    dup v10.4s, w4
    // NEON: C = s.x3 + s.z3, A = s.x2 + s.z2
    add v11.4s, v0.4s, v5.4s
    add v12.4s, v1.4s, v6.4s
    add v13.4s, v2.4s, v7.4s
    add v14.4s, v3.4s, v8.4s
    add v15.4s, v4.4s, v9.4s
    // NEON: D = s.x3 - s.z3, B = s.x2 - s.z2
    ldr q16, [x3, .Llong_7ffffda_7ffffda_3fffffe_3fffffe - .Lconstants]
    sub v17.4s, v16.4s, v5.4s
    ldr q18, [x3, .Llong_7fffffe_7fffffe_3fffffe_3fffffe - .Lconstants]
    sub v19.4s, v18.4s, v6.4s
    sub v20.4s, v18.4s, v7.4s
    sub v21.4s, v18.4s, v8.4s
    sub v22.4s, v18.4s, v9.4s
    add v23.4s, v0.4s, v17.4s
    add v24.4s, v1.4s, v19.4s
    add v25.4s, v2.4s, v20.4s
    add v26.4s, v3.4s, v21.4s
    add v27.4s, v4.4s, v22.4s
    // NEON: gather A B
    trn2 v28.4s, v11.4s, v23.4s
    trn2 v29.4s, v12.4s, v24.4s
    trn2 v30.4s, v13.4s, v25.4s
    trn2 v31.4s, v14.4s, v26.4s
    trn2 v17.4s, v15.4s, v27.4s
    // NEON: gather C D
    trn1 v19.4s, v11.4s, v23.4s
    trn1 v20.4s, v12.4s, v24.4s
    trn1 v21.4s, v13.4s, v25.4s
    trn1 v22.4s, v14.4s, v26.4s
    trn1 v5.4s, v15.4s, v27.4s
    // NEON: AorC = swap ? C : A, BorD = swap ? D : B
    bit v28.16b, v19.16b, v10.16b
    bit v29.16b, v20.16b, v10.16b
    bit v30.16b, v21.16b, v10.16b
    bit v31.16b, v22.16b, v10.16b
    bit v17.16b, v5.16b, v10.16b
    // NEON: store AorC BorD
    str q28, [sp, 0]
    // NEON: gather A C
    rev64 v19.4s, v11.4s
    rev64 v20.4s, v12.4s
    str q29, [sp, 0 + 16]
    str q30, [sp, 0 + 32]
    rev64 v21.4s, v13.4s
    rev64 v22.4s, v14.4s
    str q31, [sp, 0 + 48]
    str q17, [sp, 0 + 64]
    rev64 v10.4s, v15.4s
    // NEON: DA = D * A, CB = C * B
    umull v28.2d, v23.2s, v19.2s
    ext v11.16b, v23.16b, v23.16b, 8
    umull v12.2d, v23.2s, v20.2s
    umull2 v29.2d, v11.4s, v19.4s
    umull2 v30.2d, v11.4s, v20.4s
    umull v13.2d, v23.2s, v21.2s
    umull2 v14.2d, v11.4s, v21.4s
    umull v31.2d, v23.2s, v22.2s
    add v17.4s, v23.4s, v23.4s
    umull2 v15.2d, v11.4s, v22.4s
    umull v23.2d, v23.2s, v10.2s
    umull2 v6.2d, v11.4s, v10.4s
    // scalar: load AorC
    ldr w5, [sp, 0]
    // scalar: AA = AorC^2
    umull x6, w5, w5
    add x7, x5, x5
    umlal v29.2d, v11.2s, v19.2s
    ldr w8, [sp, 0 + 8]
    umull x9, w7, w8
    umlal2 v12.2d, v17.4s, v19.4s
    ldr w10, [sp, 0 + 16]
    umull x11, w7, w10
    umlal v30.2d, v11.2s, v20.2s
    ldr w12, [sp, 0 + 16 + 8]
    umull x13, w7, w12
    umlal2 v13.2d, v17.4s, v20.4s
    ldr w14, [sp, 0 + 32]
    umull x15, w7, w14
    umlal v14.2d, v11.2s, v21.2s
    ldr w16, [sp, 0 + 32 + 8]
    umull x17, w7, w16
    add x19, x8, x8
    umlal2 v31.2d, v17.4s, v21.4s
    ldr w20, [sp, 0 + 48]
    umull x21, w7, w20
    umlal v15.2d, v11.2s, v22.2s
    ldr w22, [sp, 0 + 48 + 8]
    umull x23, w7, w22
    add x24, x19, x19
    umlal2 v23.2d, v17.4s, v22.4s
    ext v7.16b, v24.16b, v24.16b, 8
    ldr w25, [sp, 0 + 64]
    umull x26, w7, w25
    umlal v6.2d, v11.2s, v10.2s
    ldr w27, [sp, 0 + 64 + 8]
    umull x28, w7, w27
    ldr q11, [x3, .Llong_13_13_13_13 - .Lconstants]
    mul v10.4s, v10.4s, v11.4s
    umaddl x4, w19, w8, x11
    umlal v12.2d, v24.2s, v19.2s
    umaddl x5, w19, w10, x13
    umlal2 v30.2d, v7.4s, v19.4s
    umaddl x7, w24, w12, x15
    umlal v13.2d, v24.2s, v20.2s
    umaddl x8, w19, w14, x17
    umlal2 v14.2d, v7.4s, v20.4s
    umaddl x11, w24, w16, x21
    umlal2 v28.2d, v17.4s, v10.4s
    umaddl x13, w19, w20, x23
    umlal v31.2d, v24.2s, v21.2s
    umaddl x15, w24, w22, x26
    add x17, x10, x10
    umlal2 v15.2d, v7.4s, v21.4s
    umaddl x21, w19, w25, x28
    umlal v23.2d, v24.2s, v22.2s
    add v17.4s, v24.4s, v24.4s
    ldr x23, [x3, .Lquad_13 - .Lconstants]
    umull x26, w27, w23
    umlal2 v6.2d, v7.4s, v22.4s
    umaddl x19, w10, w10, x7
    umlal v28.2d, v24.2s, v10.2s
    umaddl x28, w24, w26, x6
    umlal2 v29.2d, v7.4s, v10.4s
    umaddl x10, w17, w12, x8
    umlal v30.2d, v7.2s, v19.2s
    umaddl x7, w17, w14, x11
    umlal2 v13.2d, v17.4s, v19.4s
    umaddl x24, w17, w16, x13
    umlal v14.2d, v7.2s, v20.2s
    umaddl x6, w17, w20, x15
    add x8, x12, x12
    umlal2 v31.2d, v17.4s, v20.4s
    umaddl x11, w17, w22, x21
    umlal v15.2d, v7.2s, v21.2s
    umull x13, w25, w23
    add x15, x8, x8
    umlal2 v23.2d, v17.4s, v21.4s
    umaddl x21, w17, w26, x9
    umlal v6.2d, v7.2s, v22.2s
    umaddl x9, w17, w13, x28
    mul v24.4s, v22.4s, v11.4s
    ext v22.16b, v25.16b, v25.16b, 8
    umaddl x17, w8, w12, x7
    umlal v29.2d, v7.2s, v10.2s
    umaddl x28, w8, w14, x24
    umlal2 v12.2d, v17.4s, v10.4s
    umaddl x12, w15, w16, x6
    umlal v13.2d, v25.2s, v19.2s
    umaddl x7, w8, w20, x11
    umlal2 v14.2d, v22.4s, v19.4s
    umull x24, w22, w23
    add x6, x14, x14
    umlal2 v28.2d, v17.4s, v24.4s
    umaddl x11, w8, w13, x21
    umlal v31.2d, v25.2s, v20.2s
    umaddl x8, w15, w24, x9
    umlal2 v15.2d, v22.4s, v20.4s
    umaddl x21, w15, w26, x4
    umlal v23.2d, v25.2s, v21.2s
    umaddl x9, w14, w14, x12
    umlal2 v6.2d, v22.4s, v21.4s
    umaddl x15, w6, w16, x7
    umlal v28.2d, v25.2s, v24.2s
    add v17.4s, v25.4s, v25.4s
    umull x4, w20, w23
    add x14, x16, x16
    umlal2 v29.2d, v22.4s, v24.4s
    umaddl x12, w6, w24, x11
    umlal v12.2d, v25.2s, v10.2s
    umaddl x7, w6, w4, x8
    umlal2 v30.2d, v22.4s, v10.4s
    umaddl x11, w6, w13, x21
    add x8, x14, x14
    umlal v14.2d, v22.2s, v19.2s
    umaddl x21, w6, w26, x5
    umlal2 v31.2d, v17.4s, v19.4s
    umull x6, w16, w23
    umlal v15.2d, v22.2s, v20.2s
    umaddl x5, w14, w4, x12
    umlal2 v23.2d, v17.4s, v20.4s
    umaddl x16, w14, w6, x7
    add x12, x20, x20
    umlal v6.2d, v22.2s, v21.2s
    umaddl x6, w8, w24, x11
    mul v25.4s, v21.4s, v11.4s
    umaddl x7, w14, w13, x21
    umlal v29.2d, v22.2s, v24.2s
    umaddl x11, w8, w26, x19
    add x14, x22, x22
    umlal2 v12.2d, v17.4s, v24.4s
    ext v21.16b, v26.16b, v26.16b, 8
    umaddl x21, w20, w4, x6
    umlal v30.2d, v22.2s, v10.2s
    umaddl x8, w12, w24, x7
    add x19, x14, x14
    umlal2 v13.2d, v17.4s, v10.4s
    umaddl x22, w12, w13, x11
    umlal2 v28.2d, v17.4s, v25.4s
    umaddl x20, w12, w26, x10
    add x4, x25, x25
    umlal v31.2d, v26.2s, v19.2s
    umaddl x6, w14, w24, x22
    add x7, x27, x27
    umlal2 v15.2d, v21.4s, v19.4s
    umaddl x11, w14, w13, x20
    umlal v23.2d, v26.2s, v20.2s
    umaddl x12, w19, w26, x17
    umlal2 v6.2d, v21.4s, v20.4s
    umaddl x10, w4, w26, x28
    umlal v28.2d, v26.2s, v25.2s
    umaddl x24, w25, w13, x12
    // carry AA
    and x22, x5, 0x1ffffff
    umlal2 v29.2d, v21.4s, v25.4s
    umaddl x27, w7, w26, x9
    and x14, x11, 0x1ffffff
    umlal v12.2d, v26.2s, v24.2s
    add v22.4s, v26.4s, v26.4s
    add x20, x21, x5, lsr 25
    umlal2 v30.2d, v21.4s, v24.4s
    add x19, x15, x27, lsr 26
    and x17, x27, 0x3ffffff
    umlal v13.2d, v26.2s, v10.2s
    add x4, x24, x11, lsr 25
    umlal2 v14.2d, v21.4s, v10.4s
    add x28, x8, x20, lsr 26
    lsr x25, x19, 25
    and x13, x19, 0x1ffffff
    umlal v15.2d, v21.2s, v19.2s
    add x12, x10, x4, lsr 26
    add x7, x16, x25
    and x26, x20, 0x3ffffff
    umlal2 v23.2d, v22.4s, v19.4s
    add x9, x7, x25, lsl 1
    and x21, x4, 0x3ffffff
    umlal v6.2d, v21.2s, v20.2s
    add x5, x6, x28, lsr 25
    add x15, x9, x25, lsl 4
    and x27, x28, 0x1ffffff
    mul v17.4s, v20.4s, v11.4s
    add x24, x22, x15, lsr 26
    and x11, x15, 0x3ffffff
    // scalar: store AA
    str x27, [sp, 80 + 24]
    umlal v29.2d, v21.2s, v25.2s
    add x8, x17, x12, lsr 25
    str x11, [sp, 80]
    and x19, x12, 0x1ffffff
    umlal2 v12.2d, v22.4s, v25.4s
    add x10, x26, x24, lsr 25
    str x19, [sp, 80 + 56]
    and x16, x24, 0x1ffffff
    umlal v30.2d, v21.2s, v24.2s
    add x20, x14, x5, lsr 26
    str x16, [sp, 80 + 8]
    and x7, x5, 0x3ffffff
    umlal2 v13.2d, v22.4s, v24.4s
    ext v26.16b, v27.16b, v27.16b, 8
    add x4, x13, x8, lsr 26
    str x10, [sp, 80 + 16]
    umlal2 v28.2d, v22.4s, v17.4s
    add x6, x21, x20, lsr 25
    str x7, [sp, 80 + 32]
    and x9, x8, 0x3ffffff
    umlal v14.2d, v21.2s, v10.2s
    // scalar: load BorD
    ldr w25, [sp, 0 + 4]
    // scalar: BB = BorD^2
    umull x28, w25, w25
    str x4, [sp, 80 + 72]
    str x9, [sp, 80 + 64]
    umlal2 v31.2d, v22.4s, v10.4s
    str x6, [sp, 80 + 48]
    and x22, x20, 0x1ffffff
    add x15, x25, x25
    umlal v23.2d, v27.2s, v19.2s
    ldr w27, [sp, 0 + 12]
    umull x17, w15, w27
    str x22, [sp, 80 + 40]
    umlal2 v6.2d, v26.4s, v19.4s
    ldr w11, [sp, 0 + 16 + 4]
    umull x12, w15, w11
    umlal v28.2d, v27.2s, v17.2s
    ldr w26, [sp, 0 + 16 + 12]
    umull x19, w15, w26
    umlal2 v29.2d, v26.4s, v17.4s
    ldr w24, [sp, 0 + 32 + 4]
    umull x14, w15, w24
    umlal v12.2d, v27.2s, v25.2s
    ldr w16, [sp, 0 + 32 + 12]
    umull x5, w15, w16
    add x13, x27, x27
    umlal2 v30.2d, v26.4s, v25.4s
    ldr w10, [sp, 0 + 48 + 4]
    umull x21, w15, w10
    umlal v13.2d, v27.2s, v24.2s
    add v20.4s, v27.4s, v27.4s
    ldr w7, [sp, 0 + 48 + 12]
    umull x8, w15, w7
    add x4, x13, x13
    umlal2 v14.2d, v26.4s, v24.4s
    ldr w9, [sp, 0 + 64 + 4]
    umull x6, w15, w9
    umlal v31.2d, v27.2s, v10.2s
    ldr w20, [sp, 0 + 64 + 12]
    umull x25, w15, w20
    umlal2 v15.2d, v26.4s, v10.4s
    umaddl x22, w13, w27, x12
    umlal v6.2d, v26.2s, v19.2s
    umaddl x15, w13, w11, x19
    mul v21.4s, v19.4s, v11.4s
    umaddl x27, w4, w26, x14
    umlal v29.2d, v26.2s, v17.2s
    umaddl x12, w13, w24, x5
    umlal2 v12.2d, v20.4s, v17.4s
    umaddl x19, w4, w16, x21
    umlal v30.2d, v26.2s, v25.2s
    umaddl x14, w13, w10, x8
    umlal2 v13.2d, v20.4s, v25.4s
    umaddl x5, w4, w7, x6
    add x21, x11, x11
    umlal2 v28.2d, v20.4s, v21.4s
    umaddl x8, w13, w9, x25
    umlal v14.2d, v26.2s, v24.2s
    umull x6, w20, w23
    umlal2 v31.2d, v20.4s, v24.4s
    // carry DA CB
    usra v12.2d, v29.2d, 25
    umaddl x13, w11, w11, x27
    umlal v15.2d, v26.2s, v10.2s
    ldr q22, [x3, .Lquad_1ffffff_1ffffff - .Lconstants]
    and v27.16b, v29.16b, v22.16b
    umaddl x25, w4, w6, x28
    umlal2 v23.2d, v20.4s, v10.4s
    umaddl x11, w21, w26, x12
    and v19.16b, v14.16b, v22.16b
    umaddl x27, w21, w24, x19
    usra v31.2d, v14.2d, 25
    umaddl x4, w21, w16, x14
    umaddl x28, w21, w10, x5
    add x12, x26, x26
    usra v6.2d, v23.2d, 26
    ldr q17, [x3, .Lquad_3ffffff_3ffffff - .Lconstants]
    and v25.16b, v23.16b, v17.16b
    umaddl x19, w21, w7, x8
    umull x14, w9, w23
    add x5, x12, x12
    umaddl x8, w21, w6, x17
    umaddl x17, w21, w14, x25
    ushr v21.2d, v6.2d, 25
    umaddl x21, w12, w26, x27
    and v24.16b, v6.16b, v22.16b
    umaddl x25, w12, w24, x4
    add v26.2d, v28.2d, v21.2d
    shl v29.2d, v21.2d, 1
    umaddl x26, w5, w16, x28
    shl v20.2d, v21.2d, 4
    and v10.16b, v12.16b, v17.16b
    umaddl x27, w12, w10, x19
    add v14.2d, v26.2d, v29.2d
    usra v30.2d, v12.2d, 26
    and v23.16b, v31.16b, v17.16b
    umull x4, w7, w23
    usra v15.2d, v31.2d, 26
    umaddl x28, w12, w14, x8
    add x19, x24, x24
    add v28.2d, v14.2d, v20.2d
    umaddl x12, w5, w4, x17
    umaddl x8, w5, w6, x22
    usra v27.2d, v28.2d, 26
    and v21.16b, v28.16b, v17.16b
    and v26.16b, v30.16b, v22.16b
    umaddl x17, w24, w24, x26
    usra v13.2d, v30.2d, 25
    and v29.16b, v15.16b, v22.16b
    umaddl x5, w19, w16, x27
    usra v25.2d, v15.2d, 25
    umull x22, w10, w23
    add x24, x16, x16
    umaddl x26, w19, w4, x28
    usra v10.2d, v27.2d, 25
    and v12.16b, v27.16b, v22.16b
    umaddl x27, w19, w22, x12
    usra v19.2d, v13.2d, 26
    and v31.16b, v13.16b, v17.16b
    umaddl x28, w19, w14, x8
    add x12, x24, x24
    usra v24.2d, v25.2d, 26
    and v14.16b, v25.16b, v17.16b
    uzp1 v20.4s, v21.4s, v12.4s
    umaddl x8, w19, w6, x15
    umull x19, w16, w23
    uzp1 v28.4s, v10.4s, v26.4s
    umaddl x15, w24, w22, x26
    usra v23.2d, v19.2d, 25
    and v30.16b, v19.16b, v22.16b
    // NEON: gather CB DA
    rev64 v15.4s, v20.4s
    umaddl x16, w24, w19, x27
    uzp1 v27.4s, v14.4s, v24.4s
    rev64 v13.4s, v28.4s
    umaddl x26, w12, w4, x28
    add x19, x10, x10
    uzp1 v25.4s, v31.4s, v30.4s
    // NEON: S = DA + CB
    add v21.4s, v20.4s, v15.4s
    umaddl x27, w24, w14, x8
    rev64 v12.4s, v27.4s
    add v10.4s, v28.4s, v13.4s
    umaddl x28, w12, w6, x13
    add x24, x7, x7
    uzp1 v26.4s, v23.4s, v29.4s
    rev64 v19.4s, v25.4s
    umaddl x8, w10, w22, x26
    add v14.4s, v27.4s, v12.4s
    // NEON: M = DA - CB
    sub v24.4s, v16.4s, v15.4s
    umaddl x12, w19, w4, x27
    add x13, x24, x24
    rev64 v31.4s, v26.4s
    add v30.4s, v25.4s, v19.4s
    umaddl x7, w19, w14, x28
    sub v23.4s, v18.4s, v13.4s
    sub v29.4s, v18.4s, v19.4s
    umaddl x10, w19, w6, x11
    add x22, x9, x9
    add v16.4s, v26.4s, v31.4s
    sub v15.4s, v18.4s, v31.4s
    umaddl x26, w24, w4, x7
    add x27, x20, x20
    sub v13.4s, v18.4s, v12.4s
    add v19.4s, v20.4s, v24.4s
    umaddl x28, w24, w14, x10
    add v31.4s, v28.4s, v23.4s
    add v18.4s, v25.4s, v29.4s
    umaddl x19, w13, w6, x21
    add v12.4s, v26.4s, v15.4s
    add v20.4s, v27.4s, v13.4s
    umaddl x11, w22, w6, x25
    // NEON: gather M S
    trn1 v24.4s, v19.4s, v21.4s
    trn1 v28.4s, v31.4s, v10.4s
    umaddl x4, w9, w14, x19
    // carry BB
    and x7, x15, 0x1ffffff
    trn1 v23.4s, v18.4s, v30.4s
    trn1 v25.4s, v12.4s, v16.4s
    umaddl x20, w27, w6, x17
    and x24, x28, 0x1ffffff
    trn1 v29.4s, v20.4s, v14.4s
    // NEON: MM = M^2, r.x3 = S^2
    umull v26.2d, v24.2s, v24.2s
    add v15.4s, v24.4s, v24.4s
    add x10, x8, x15, lsr 25
    add x13, x5, x20, lsr 26
    and x21, x20, 0x3ffffff
    ext v27.16b, v15.16b, v15.16b, 8
    umull v13.2d, v15.2s, v28.2s
    add x22, x4, x28, lsr 25
    umull v19.2d, v15.2s, v23.2s
    add x25, x12, x10, lsr 26
    lsr x9, x13, 25
    and x14, x13, 0x1ffffff
    umull2 v21.2d, v27.4s, v24.4s
    add x19, x11, x22, lsr 26
    add x27, x16, x9
    and x6, x10, 0x3ffffff
    umull2 v31.2d, v27.4s, v28.4s
    add x17, x27, x9, lsl 1
    and x8, x22, 0x3ffffff
    umull2 v10.2d, v27.4s, v23.4s
    add x15, x26, x25, lsr 25
    add x5, x17, x9, lsl 4
    and x20, x25, 0x1ffffff
    umull v18.2d, v15.2s, v25.2s
    add x4, x7, x5, lsr 26
    and x28, x5, 0x3ffffff
    // scalar: store BB
    str x20, [sp, 160 + 24]
    umull2 v30.2d, v27.4s, v25.4s
    add v12.4s, v15.4s, v15.4s
    add x12, x21, x19, lsr 25
    str x28, [sp, 160]
    umull v16.2d, v15.2s, v29.2s
    add x13, x6, x4, lsr 25
    and x11, x19, 0x1ffffff
    and x16, x4, 0x1ffffff
    umull2 v20.2d, v27.4s, v29.4s
    add x10, x24, x15, lsr 26
    str x11, [sp, 160 + 56]
    str x16, [sp, 160 + 8]
    umlal2 v13.2d, v15.4s, v24.4s
    add x27, x14, x12, lsr 26
    str x13, [sp, 160 + 16]
    and x22, x15, 0x3ffffff
    umlal v31.2d, v27.2s, v28.2s
    add x26, x8, x10, lsr 25
    str x22, [sp, 160 + 32]
    and x17, x12, 0x3ffffff
    umlal2 v19.2d, v12.4s, v28.4s
    str x27, [sp, 160 + 72]
    str x17, [sp, 160 + 64]
    and x9, x10, 0x1ffffff
    umlal v10.2d, v27.2s, v23.2s
    str x26, [sp, 160 + 48]
    str x9, [sp, 160 + 40]
    // scalar: E = AA - BB
    ldr x25, [x3, .Lquad_7ffffda - .Lconstants]
    sub x7, x25, x28
    umlal2 v18.2d, v12.4s, v23.4s
    ldr x5, [x3, .Lquad_3fffffe - .Lconstants]
    sub x21, x5, x16
    ldr x6, [x3, .Lquad_7fffffe - .Lconstants]
    sub x19, x6, x13
    sub x4, x5, x20
    umlal v30.2d, v27.2s, v25.2s
    sub x24, x6, x22
    sub x14, x5, x9
    sub x15, x6, x26
    umlal2 v16.2d, v12.4s, v25.4s
    add v14.4s, v28.4s, v28.4s
    sub x8, x5, x11
    sub x12, x6, x17
    umlal v20.2d, v27.2s, v29.2s
    sub x10, x5, x27
    ldr x25, [sp, 80]
    add x6, x25, x7
    ldr x5, [sp, 80 + 8]
    add x25, x5, x21
    mul v15.4s, v29.4s, v11.4s
    ext v24.16b, v14.16b, v14.16b, 8
    ldr x7, [sp, 80 + 16]
    add x5, x7, x19
    ldr x21, [sp, 80 + 24]
    add x7, x21, x4
    umlal v19.2d, v28.2s, v28.2s
    ldr x19, [sp, 80 + 32]
    add x21, x19, x24
    ldr x4, [sp, 80 + 40]
    add x19, x4, x14
    ldr x24, [sp, 80 + 48]
    add x4, x24, x15
    umlal2 v10.2d, v24.4s, v28.4s
    // scalar: F = 121666 E + BB
    ldr x14, [x3, .Lquad_1db42 - .Lconstants]
    umaddl x24, w6, w14, x28
    ldr x15, [sp, 80 + 56]
    add x28, x15, x8
    ldr x15, [sp, 80 + 64]
    add x8, x15, x12
    umlal v18.2d, v14.2s, v23.2s
    umaddl x15, w25, w14, x16
    ldr x12, [sp, 80 + 72]
    add x16, x12, x10
    umlal2 v30.2d, v24.4s, v23.4s
    umaddl x12, w5, w14, x13
    umlal2 v26.2d, v12.4s, v15.4s
    umaddl x10, w7, w14, x20
    umlal v16.2d, v14.2s, v25.2s
    umaddl x13, w21, w14, x22
    umlal2 v20.2d, v24.4s, v25.4s
    add v27.4s, v14.4s, v14.4s
    umaddl x20, w19, w14, x9
    umlal2 v21.2d, v24.4s, v15.4s
    umaddl x22, w4, w14, x26
    umlal v26.2d, v14.2s, v15.2s
    umaddl x9, w28, w14, x11
    umlal2 v18.2d, v14.4s, v28.4s
    umaddl x26, w8, w14, x17
    // carry F
    and x11, x15, 0x1ffffff
    umlal v30.2d, v24.2s, v23.2s
    umaddl x17, w16, w14, x27
    and x14, x20, 0x1ffffff
    umlal2 v16.2d, v27.4s, v23.4s
    add x27, x12, x15, lsr 25
    and x12, x26, 0x3ffffff
    umlal v20.2d, v24.2s, v25.2s
    add x15, x17, x26, lsr 26
    mul v12.4s, v25.4s, v11.4s
    add v14.4s, v23.4s, v23.4s
    add x17, x22, x20, lsr 25
    umlal v21.2d, v24.2s, v15.2s
    add x26, x10, x27, lsr 26
    lsr x22, x15, 25
    and x20, x15, 0x1ffffff
    umlal2 v13.2d, v27.4s, v15.4s
    ext v28.16b, v14.16b, v14.16b, 8
    add x10, x9, x17, lsr 26
    add x15, x24, x22
    umlal v16.2d, v23.2s, v23.2s
    add x9, x15, x22, lsl 1
    and x24, x27, 0x3ffffff
    and x15, x17, 0x3ffffff
    umlal2 v20.2d, v28.4s, v23.4s
    add x27, x13, x26, lsr 25
    add x17, x9, x22, lsl 4
    and x13, x26, 0x1ffffff
    umlal2 v26.2d, v27.4s, v12.4s
    add x9, x11, x17, lsr 26
    and x22, x17, 0x3ffffff
    and x26, x10, 0x1ffffff
    umlal2 v21.2d, v28.4s, v12.4s
    add x11, x12, x10, lsr 25
    and x17, x27, 0x3ffffff
    umlal v13.2d, v14.2s, v15.2s
    add x12, x24, x9, lsr 25
    and x10, x9, 0x1ffffff
    umlal2 v31.2d, v28.4s, v15.4s
    add v24.4s, v14.4s, v14.4s
    add x24, x14, x27, lsr 26
    and x9, x11, 0x3ffffff
    umlal v26.2d, v14.2s, v12.2s
    add x14, x20, x11, lsr 26
    mul v27.4s, v23.4s, v11.4s
    add x27, x15, x24, lsr 25
    and x20, x24, 0x1ffffff
    umlal v21.2d, v28.2s, v12.2s
    // scalar: r.z2 = E * F
    umull x11, w6, w22
    umlal2 v13.2d, v24.4s, v12.4s
    add v23.4s, v25.4s, v25.4s
    umull x15, w6, w10
    umlal v31.2d, v28.2s, v15.2s
    umull x24, w6, w12
    umlal2 v19.2d, v24.4s, v15.4s
    ext v28.16b, v23.16b, v23.16b, 8
    str x16, [sp, 320]
    umull x16, w6, w13
    umlal2 v26.2d, v14.4s, v27.4s
    str x8, [sp, 328]
    umull x8, w6, w17
    umlal v13.2d, v25.2s, v12.2s
    str x28, [sp, 336]
    umull x28, w6, w20
    umlal2 v31.2d, v28.4s, v12.4s
    add v24.4s, v23.4s, v23.4s
    str x4, [sp, 344]
    umull x4, w6, w27
    str x19, [sp, 352]
    add x19, x25, x25
    umlal v19.2d, v23.2s, v15.2s
    str x21, [sp, 360]
    umull x21, w6, w26
    umlal2 v10.2d, v28.4s, v15.4s
    add v14.4s, v29.4s, v29.4s
    str x7, [sp, 368]
    umull x7, w6, w9
    umlal2 v18.2d, v24.4s, v15.4s
    umull x6, w6, w14
    ext v27.16b, v14.16b, v14.16b, 8
    umlal2 v16.2d, v14.4s, v15.4s
    umaddl x15, w25, w22, x15
    umlal2 v19.2d, v23.4s, v12.4s
    umaddl x24, w19, w10, x24
    umlal v10.2d, v28.2s, v15.2s
    // carry MM r.x3
    usra v13.2d, v21.2d, 25
    umaddl x16, w25, w12, x16
    umlal v18.2d, v29.2s, v15.2s
    and v25.16b, v21.16b, v22.16b
    umaddl x8, w19, w13, x8
    umlal2 v30.2d, v27.4s, v15.4s
    usra v20.2d, v16.2d, 26
    and v24.16b, v16.16b, v17.16b
    umaddl x28, w25, w17, x28
    umaddl x4, w19, w20, x4
    and v14.16b, v10.16b, v22.16b
    umaddl x21, w25, w27, x21
    usra v18.2d, v10.2d, 25
    umaddl x7, w19, w26, x7
    ushr v23.2d, v20.2d, 25
    umaddl x25, w25, w9, x6
    and v12.16b, v20.16b, v22.16b
    umull x6, w14, w23
    add v28.2d, v26.2d, v23.2d
    shl v29.2d, v23.2d, 1
    umaddl x14, w5, w22, x24
    shl v21.2d, v23.2d, 4
    and v27.16b, v13.16b, v17.16b
    umaddl x24, w19, w6, x11
    add v15.2d, v28.2d, v29.2d
    usra v31.2d, v13.2d, 26
    and v16.16b, v18.16b, v17.16b
    umaddl x19, w5, w10, x16
    usra v30.2d, v18.2d, 26
    umaddl x11, w5, w12, x8
    add v10.2d, v15.2d, v21.2d
    umaddl x16, w5, w13, x28
    umaddl x8, w5, w17, x4
    usra v25.2d, v10.2d, 26
    and v20.16b, v10.16b, v17.16b
    and v26.16b, v31.16b, v22.16b
    umaddl x28, w5, w20, x21
    usra v19.2d, v31.2d, 25
    and v23.16b, v30.16b, v22.16b
    umaddl x4, w5, w27, x7
    usra v24.2d, v30.2d, 25
    umaddl x21, w5, w26, x25
    ldr x7, [sp, 368]
    add x25, x7, x7
    umull x9, w9, w23
    usra v27.2d, v25.2d, 25
    and v28.16b, v25.16b, v22.16b
    umaddl x15, w5, w6, x15
    usra v14.2d, v19.2d, 26
    and v29.16b, v19.16b, v17.16b
    umaddl x5, w5, w9, x24
    usra v12.2d, v24.2d, 26
    and v13.16b, v24.16b, v17.16b
    uzp1 v18.4s, v20.4s, v28.4s
    umaddl x24, w7, w22, x19
    umaddl x19, w25, w10, x11
    uzp1 v15.4s, v27.4s, v26.4s
    umaddl x11, w7, w12, x16
    usra v16.2d, v14.2d, 25
    and v21.16b, v14.16b, v22.16b
    // NEON: gather MM AA
    ldr q10, [sp, 80]
    trn1 v31.4s, v18.4s, v10.4s
    umaddl x16, w25, w13, x8
    uzp1 v30.4s, v13.4s, v12.4s
    ldr q25, [sp, 80 + 16]
    trn1 v19.4s, v15.4s, v25.4s
    umaddl x8, w7, w17, x28
    uzp1 v24.4s, v29.4s, v21.4s
    // NEON: gather s.x1 BB
    ldr q20, [x0, 160]
    ldr q28, [sp, 160]
    trn1 v27.4s, v20.4s, v28.4s
    umaddl x28, w25, w20, x4
    ldr q26, [sp, 80 + 64]
    trn1 v14.4s, v30.4s, v26.4s
    ldr q10, [x0, 176]
    ldr q13, [sp, 160 + 16]
    trn1 v12.4s, v10.4s, v13.4s
    umaddl x4, w7, w27, x21
    uzp1 v25.4s, v16.4s, v23.4s
    ldr q29, [sp, 80 + 32]
    trn1 v21.4s, v24.4s, v29.4s
    umull x21, w26, w23
    ldr q20, [x0, 192]
    ldr q28, [sp, 160 + 32]
    trn1 v26.4s, v20.4s, v28.4s
    ldr q10, [x0, 208]
    ldr q13, [sp, 160 + 48]
    trn1 v16.4s, v10.4s, v13.4s
    // NEON: r.z3 = MM * s.x1, r.x2 = AA * BB
    umull v23.2d, v31.2s, v27.2s
    umaddl x26, w7, w9, x15
    ldr q29, [sp, 80 + 48]
    trn1 v20.4s, v25.4s, v29.4s
    ldr q28, [x0, 224]
    ldr q10, [sp, 160 + 64]
    trn1 v13.4s, v28.4s, v10.4s
    umull v29.2d, v31.2s, v12.2s
    umaddl x7, w25, w21, x5
    ext v28.16b, v31.16b, v31.16b, 8
    umull v10.2d, v31.2s, v26.2s
    umaddl x15, w25, w6, x14
    umull v8.2d, v31.2s, v16.2s
    ldr x5, [sp, 360]
    umaddl x25, w5, w22, x19
    umull2 v9.2d, v28.4s, v27.4s
    umaddl x14, w5, w10, x11
    umull2 v0.2d, v28.4s, v12.4s
    umaddl x19, w5, w12, x16
    umull2 v1.2d, v28.4s, v26.4s
    add v2.4s, v31.4s, v31.4s
    umaddl x11, w5, w13, x8
    umull2 v3.2d, v28.4s, v16.4s
    umaddl x16, w5, w17, x28
    umull v31.2d, v31.2s, v13.2s
    umaddl x8, w5, w20, x4
    umull2 v4.2d, v28.4s, v13.4s
    umull x28, w27, w23
    umlal v9.2d, v28.2s, v27.2s
    umaddl x4, w5, w21, x26
    ldr x27, [sp, 352]
    add x26, x27, x27
    umlal2 v29.2d, v2.4s, v27.4s
    umaddl x7, w5, w28, x7
    umlal v0.2d, v28.2s, v12.2s
    umaddl x15, w5, w9, x15
    umlal2 v10.2d, v2.4s, v12.4s
    umaddl x5, w5, w6, x24
    umlal v1.2d, v28.2s, v26.2s
    umaddl x24, w27, w22, x14
    umlal2 v8.2d, v2.4s, v26.4s
    umaddl x14, w26, w10, x19
    umlal v3.2d, v28.2s, v16.2s
    umaddl x19, w27, w12, x11
    umlal2 v31.2d, v2.4s, v16.4s
    ext v5.16b, v19.16b, v19.16b, 8
    umaddl x11, w26, w13, x16
    umlal v4.2d, v28.2s, v13.2s
    umaddl x16, w27, w17, x8
    mul v28.4s, v13.4s, v11.4s
    umull x8, w20, w23
    umlal v29.2d, v19.2s, v27.2s
    umaddl x20, w27, w28, x4
    umlal2 v0.2d, v5.4s, v27.4s
    umaddl x4, w26, w8, x7
    umlal v10.2d, v19.2s, v12.2s
    umaddl x7, w26, w21, x15
    umlal2 v1.2d, v5.4s, v12.4s
    umaddl x15, w27, w9, x5
    umlal2 v23.2d, v2.4s, v28.4s
    umaddl x27, w26, w6, x25
    umlal v8.2d, v19.2s, v26.2s
    ldr x5, [sp, 344]
    umaddl x26, w5, w22, x14
    umlal2 v3.2d, v5.4s, v26.4s
    umaddl x25, w5, w10, x19
    umlal v31.2d, v19.2s, v16.2s
    add v13.4s, v19.4s, v19.4s
    umaddl x14, w5, w12, x11
    umlal2 v4.2d, v5.4s, v16.4s
    umaddl x19, w5, w13, x16
    umlal v23.2d, v19.2s, v28.2s
    umull x11, w17, w23
    umlal2 v9.2d, v5.4s, v28.4s
    umaddl x16, w5, w8, x20
    umlal v0.2d, v5.2s, v27.2s
    umaddl x17, w5, w11, x4
    umlal2 v10.2d, v13.4s, v27.4s
    umaddl x20, w5, w28, x7
    ldr x4, [sp, 336]
    add x7, x4, x4
    umlal v1.2d, v5.2s, v12.2s
    umaddl x15, w5, w21, x15
    umlal2 v8.2d, v13.4s, v12.4s
    umaddl x27, w5, w9, x27
    umlal v3.2d, v5.2s, v26.2s
    umaddl x5, w5, w6, x24
    umlal2 v31.2d, v13.4s, v26.4s
    umaddl x24, w4, w22, x25
    umlal v4.2d, v5.2s, v16.2s
    umaddl x25, w7, w10, x14
    mul v19.4s, v16.4s, v11.4s
    ext v16.16b, v21.16b, v21.16b, 8
    umaddl x14, w4, w12, x19
    umlal v9.2d, v5.2s, v28.2s
    umull x19, w13, w23
    umlal2 v29.2d, v13.4s, v28.4s
    umaddl x13, w4, w11, x16
    umlal v10.2d, v21.2s, v27.2s
    umaddl x16, w7, w19, x17
    umlal2 v1.2d, v16.4s, v27.4s
    umaddl x17, w7, w8, x20
    umlal2 v23.2d, v13.4s, v19.4s
    umaddl x20, w4, w28, x15
    umlal v8.2d, v21.2s, v12.2s
    umaddl x15, w7, w21, x27
    umlal2 v3.2d, v16.4s, v12.4s
    umaddl x27, w4, w9, x5
    umlal v31.2d, v21.2s, v26.2s
    umaddl x4, w7, w6, x26
    umlal2 v4.2d, v16.4s, v26.4s
    ldr x5, [sp, 328]
    umaddl x7, w5, w22, x25
    umlal v23.2d, v21.2s, v19.2s
    add v13.4s, v21.4s, v21.4s
    umaddl x26, w5, w10, x14
    umlal2 v9.2d, v16.4s, v19.4s
    umull x25, w12, w23
    umlal v29.2d, v21.2s, v28.2s
    umaddl x14, w5, w19, x13
    umlal2 v0.2d, v16.4s, v28.4s
    umaddl x12, w5, w25, x16
    umlal v1.2d, v16.2s, v27.2s
    umaddl x13, w5, w11, x17
    umlal2 v8.2d, v13.4s, v27.4s
    umaddl x16, w5, w8, x20
    umlal v3.2d, v16.2s, v12.2s
    umaddl x17, w5, w28, x15
    ldr x20, [sp, 320]
    add x15, x20, x20
    umlal2 v31.2d, v13.4s, v12.4s
    umaddl x27, w5, w21, x27
    umlal v4.2d, v16.2s, v26.2s
    umaddl x4, w5, w9, x4
    mul v21.4s, v26.4s, v11.4s
    umaddl x5, w5, w6, x24
    umlal v9.2d, v16.2s, v19.2s
    umaddl x24, w20, w22, x26
    umlal2 v29.2d, v13.4s, v19.4s
    ext v26.16b, v20.16b, v20.16b, 8
    umull x22, w10, w23
    umlal v0.2d, v16.2s, v28.2s
    umaddl x26, w20, w25, x14
    umlal2 v10.2d, v13.4s, v28.4s
    umaddl x10, w15, w22, x12
    umlal2 v23.2d, v13.4s, v21.4s
    umaddl x23, w15, w19, x13
    umlal v8.2d, v20.2s, v27.2s
    umaddl x25, w20, w11, x16
    umlal2 v3.2d, v26.4s, v27.4s
    umaddl x14, w15, w8, x17
    umlal v31.2d, v20.2s, v12.2s
    umaddl x22, w20, w28, x27
    umlal2 v4.2d, v26.4s, v12.4s
    umaddl x12, w15, w21, x4
    umlal v23.2d, v20.2s, v21.2s
    umaddl x19, w20, w9, x5
    // carry r.z2
    and x13, x26, 0x1ffffff
    umlal2 v9.2d, v26.4s, v21.4s
    umaddl x11, w15, w6, x7
    and x16, x22, 0x1ffffff
    umlal v29.2d, v20.2s, v19.2s
    add v16.4s, v20.4s, v20.4s
    add x8, x23, x26, lsr 25
    umlal2 v0.2d, v26.4s, v19.4s
    add x17, x24, x11, lsr 26
    and x28, x11, 0x3ffffff
    umlal v10.2d, v20.2s, v28.2s
    add x27, x12, x22, lsr 25
    umlal2 v1.2d, v26.4s, v28.4s
    add x21, x25, x8, lsr 26
    lsr x4, x17, 25
    and x20, x17, 0x1ffffff
    umlal v3.2d, v26.2s, v27.2s
    add x9, x19, x27, lsr 26
    add x5, x10, x4
    and x15, x8, 0x3ffffff
    umlal2 v31.2d, v16.4s, v27.4s
    add x6, x5, x4, lsl 1
    and x7, x27, 0x3ffffff
    umlal v4.2d, v26.2s, v12.2s
    add x23, x14, x21, lsr 25
    add x26, x6, x4, lsl 4
    and x24, x21, 0x1ffffff
    mul v13.4s, v12.4s, v11.4s
    add x11, x13, x26, lsr 26
    and x12, x26, 0x3ffffff
    // scalar: store r.z2
    str x24, [sp, 240 + 24]
    umlal v9.2d, v26.2s, v21.2s
    add x22, x28, x9, lsr 25
    str x12, [sp, 240]
    and x25, x9, 0x1ffffff
    umlal2 v29.2d, v16.4s, v21.4s
    add x17, x15, x11, lsr 25
    str x25, [sp, 240 + 56]
    and x19, x11, 0x1ffffff
    umlal v0.2d, v26.2s, v19.2s
    add x10, x16, x23, lsr 26
    str x19, [sp, 240 + 8]
    and x8, x23, 0x3ffffff
    umlal2 v10.2d, v16.4s, v19.4s
    ext v20.16b, v14.16b, v14.16b, 8
    add x5, x20, x22, lsr 26
    str x17, [sp, 240 + 16]
    umlal2 v23.2d, v16.4s, v13.4s
    add x27, x7, x10, lsr 25
    str x8, [sp, 240 + 32]
    and x14, x22, 0x3ffffff
    umlal v1.2d, v26.2s, v28.2s
    str x5, [sp, 240 + 72]
    str x14, [sp, 240 + 64]
    and x6, x10, 0x1ffffff
    umlal2 v8.2d, v16.4s, v28.4s
    str x27, [sp, 240 + 48]
    str x6, [sp, 240 + 40]
    umlal v31.2d, v14.2s, v27.2s
    umlal2 v4.2d, v20.4s, v27.4s
    umlal v23.2d, v14.2s, v13.2s
    umlal2 v9.2d, v20.4s, v13.4s
    umlal v29.2d, v14.2s, v21.2s
    umlal2 v0.2d, v20.4s, v21.4s
    umlal v10.2d, v14.2s, v19.2s
    add v12.4s, v14.4s, v14.4s
    umlal2 v1.2d, v20.4s, v19.4s
    umlal v8.2d, v14.2s, v28.2s
    umlal2 v3.2d, v20.4s, v28.4s
    umlal v4.2d, v20.2s, v27.2s
    mul v26.4s, v27.4s, v11.4s
    umlal v9.2d, v20.2s, v13.2s
    umlal2 v29.2d, v12.4s, v13.4s
    umlal v0.2d, v20.2s, v21.2s
    umlal2 v10.2d, v12.4s, v21.4s
    umlal2 v23.2d, v12.4s, v26.4s
    umlal v1.2d, v20.2s, v19.2s
    umlal2 v8.2d, v12.4s, v19.4s
    // carry r.z3 r.x2
    usra v29.2d, v9.2d, 25
    umlal v3.2d, v20.2s, v28.2s
    and v16.16b, v9.16b, v22.16b
    umlal2 v31.2d, v12.4s, v28.4s
    and v14.16b, v1.16b, v22.16b
    usra v8.2d, v1.2d, 25
    usra v4.2d, v31.2d, 26
    and v27.16b, v31.16b, v17.16b
    ushr v11.2d, v4.2d, 25
    and v13.16b, v4.16b, v22.16b
    add v21.2d, v23.2d, v11.2d
    shl v26.2d, v11.2d, 1
    shl v19.2d, v11.2d, 4
    and v20.16b, v29.16b, v17.16b
    add v12.2d, v21.2d, v26.2d
    usra v0.2d, v29.2d, 26
    and v28.16b, v8.16b, v17.16b
    usra v3.2d, v8.2d, 26
    add v31.2d, v12.2d, v19.2d
    usra v16.2d, v31.2d, 26
    and v23.16b, v31.16b, v17.16b
    and v11.16b, v0.16b, v22.16b
    usra v10.2d, v0.2d, 25
    and v21.16b, v3.16b, v22.16b
    usra v27.2d, v3.2d, 25
    usra v20.2d, v16.2d, 25
    and v26.16b, v16.16b, v22.16b
    usra v14.2d, v10.2d, 26
    and v29.16b, v10.16b, v17.16b
    usra v13.2d, v27.2d, 26
    and v12.16b, v27.16b, v17.16b
    uzp1 v19.4s, v23.4s, v26.4s
    uzp1 v31.4s, v20.4s, v11.4s
    usra v28.2d, v14.2d, 25
    and v16.16b, v14.16b, v22.16b
    // NEON: gather r.x3 r.x2
    trn2 v0.4s, v18.4s, v19.4s
    uzp1 v10.4s, v12.4s, v13.4s
    trn2 v1.4s, v15.4s, v31.4s
    uzp1 v27.4s, v29.4s, v16.4s
    uzp1 v17.4s, v28.4s, v21.4s
    trn2 v2.4s, v24.4s, v27.4s
    trn2 v4.4s, v30.4s, v10.4s
    // NEON: gather r.z3 r.z2
    ldr q23, [sp, 240]
    trn1 v5.4s, v19.4s, v23.4s
    trn2 v3.4s, v25.4s, v17.4s
    ldr q26, [sp, 240 + 16]
    trn1 v6.4s, v31.4s, v26.4s
    ldr q20, [sp, 240 + 32]
    trn1 v7.4s, v27.4s, v20.4s
    ldr q11, [sp, 240 + 48]
    trn1 v8.4s, v17.4s, v11.4s
    ldr q14, [sp, 240 + 64]
    trn1 v9.4s, v10.4s, v14.4s
    sub x2, x2, 1
    cbnz x2, 1b
    str q0, [x0, 0]
    str q1, [x0, 16]
    str q2, [x0, 32]
    str q3, [x0, 48]
    str q4, [x0, 64]
    str q5, [x0, 80]
    str q6, [x0, 96]
    str q7, [x0, 112]
    str q8, [x0, 128]
    str q9, [x0, 144]
    full_frame_leave 384
END(ladder)

    .section .rodata
    .balign 16
.Lconstants:
.Llong_7ffffda_7ffffda_3fffffe_3fffffe: .long 0x7ffffda, 0x7ffffda, 0x3fffffe, 0x3fffffe
.Llong_7fffffe_7fffffe_3fffffe_3fffffe: .long 0x7fffffe, 0x7fffffe, 0x3fffffe, 0x3fffffe
.Llong_13_13_13_13: .long 0x13, 0x13, 0x13, 0x13
.Lquad_1ffffff_1ffffff: .quad 0x1ffffff, 0x1ffffff
.Lquad_3ffffff_3ffffff: .quad 0x3ffffff, 0x3ffffff
.Lquad_13: .quad 0x13
.Lquad_7ffffda: .quad 0x7ffffda
.Lquad_3fffffe: .quad 0x3fffffe
.Lquad_7fffffe: .quad 0x7fffffe
.Lquad_1db42: .quad 0x1db42

#endif
