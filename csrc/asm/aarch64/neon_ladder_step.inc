// Written by tools/generate_neon_ladder.py. Do not edit.

#define LADDER_SCRATCH 352

.macro ladder_start
    mov w27, 0x13
    movk w27, 0x0, lsl 16
    mov w28, 0xdb42
    movk w28, 0x1, lsl 16
    movi v28.4s, 19
    movi v29.4s, 0
    mov x3, 0x100000001
    mov v29.d[1], x3
    mov x3, 0x3ffffff
    dup v30.2d, x3
    mov x3, 0x1ffffff
    dup v31.2d, x3
    mov w3, 0xffda
    movk w3, 0x7ff, lsl 16
    str w3, [sp, 320]
    str w3, [sp, 324]
    mov w3, 0xfffe
    movk w3, 0x3ff, lsl 16
    str w3, [sp, 328]
    str w3, [sp, 332]
    mov w3, 0xfffe
    movk w3, 0x7ff, lsl 16
    str w3, [sp, 336]
    str w3, [sp, 340]
    mov w3, 0xfffe
    movk w3, 0x3ff, lsl 16
    str w3, [sp, 344]
    str w3, [sp, 348]
    eor v0.16b, v28.16b, v28.16b
    eor v1.16b, v28.16b, v28.16b
    eor v2.16b, v28.16b, v28.16b
    eor v3.16b, v28.16b, v28.16b
    eor v4.16b, v28.16b, v28.16b
    str q0, [sp, 80]
    str q1, [sp, 96]
    str q2, [sp, 112]
    str q3, [sp, 128]
    str q4, [sp, 144]
    str q0, [sp, 160]
    str q1, [sp, 176]
    str q2, [sp, 192]
    str q3, [sp, 208]
    str q4, [sp, 224]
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
.endm

.macro ladder_step
    csetm w3, ne
    dup v27.4s, w3
    ldp q25, q26, [sp, 320]
    sub v10.4s, v25.4s, v5.4s
    sub v11.4s, v26.4s, v6.4s
    sub v12.4s, v26.4s, v7.4s
    sub v13.4s, v26.4s, v8.4s
    sub v14.4s, v26.4s, v9.4s
    add v15.4s, v0.4s, v5.4s
    add v16.4s, v1.4s, v6.4s
    add v17.4s, v2.4s, v7.4s
    add v18.4s, v3.4s, v8.4s
    add v19.4s, v4.4s, v9.4s
    add v5.4s, v0.4s, v10.4s
    add v6.4s, v1.4s, v11.4s
    add v7.4s, v2.4s, v12.4s
    add v8.4s, v3.4s, v13.4s
    add v9.4s, v4.4s, v14.4s
    trn1 v20.4s, v15.4s, v5.4s
    trn1 v21.4s, v16.4s, v6.4s
    trn1 v22.4s, v17.4s, v7.4s
    trn1 v23.4s, v18.4s, v8.4s
    trn1 v24.4s, v19.4s, v9.4s
    trn2 v10.4s, v15.4s, v5.4s
    trn2 v11.4s, v16.4s, v6.4s
    trn2 v12.4s, v17.4s, v7.4s
    trn2 v13.4s, v18.4s, v8.4s
    trn2 v14.4s, v19.4s, v9.4s
    bit v10.16b, v20.16b, v27.16b
    bit v11.16b, v21.16b, v27.16b
    bit v12.16b, v22.16b, v27.16b
    bit v13.16b, v23.16b, v27.16b
    bit v14.16b, v24.16b, v27.16b
    str q10, [sp, 0]
    str q11, [sp, 16]
    str q12, [sp, 32]
    str q13, [sp, 48]
    str q14, [sp, 64]
    rev64 v0.4s, v15.4s
    rev64 v1.4s, v16.4s
    rev64 v2.4s, v17.4s
    rev64 v3.4s, v18.4s
    rev64 v4.4s, v19.4s
    mul v14.4s, v9.4s, v28.4s
    mul v13.4s, v8.4s, v28.4s
    mul v12.4s, v7.4s, v28.4s
    ldr w5, [sp, 0]
    ldr w6, [sp, 8]
    ldr w7, [sp, 16]
    mul v11.4s, v6.4s, v28.4s
    ldr w8, [sp, 24]
    ldr w9, [sp, 32]
    ldr w10, [sp, 40]
    ldr w11, [sp, 48]
    ldr w12, [sp, 56]
    ldr w13, [sp, 64]
    ldr w14, [sp, 72]
    mul v10.4s, v5.4s, v28.4s
    ldr w2, [sp, 0]
    lsl w3, w2, 1
    umaddl x15, w2, w5, xzr
    umaddl x16, w3, w6, xzr
    dup v25.2d, v0.d[0]
    umull v15.2d, v25.2s, v5.2s
    umaddl x17, w3, w7, xzr
    umull2 v16.2d, v25.4s, v5.4s
    umaddl x19, w3, w8, xzr
    umull v17.2d, v25.2s, v6.2s
    umull2 v18.2d, v25.4s, v6.4s
    umaddl x20, w3, w9, xzr
    umull v19.2d, v25.2s, v7.2s
    umaddl x21, w3, w10, xzr
    umull2 v20.2d, v25.4s, v7.4s
    umaddl x22, w3, w11, xzr
    umull v21.2d, v25.2s, v8.2s
    umaddl x23, w3, w12, xzr
    umull2 v22.2d, v25.4s, v8.4s
    umaddl x24, w3, w13, xzr
    umull v23.2d, v25.2s, v9.2s
    umaddl x25, w3, w14, xzr
    umull2 v24.2d, v25.4s, v9.4s
    dup v25.2d, v0.d[1]
    ushl v25.4s, v25.4s, v29.4s
    umlal v16.2d, v25.2s, v5.2s
    ldr w2, [sp, 8]
    lsl w3, w2, 1
    lsl w4, w2, 2
    mul w14, w14, w27
    umlal2 v17.2d, v25.4s, v5.4s
    umaddl x17, w3, w6, x17
    umlal v18.2d, v25.2s, v6.2s
    umaddl x19, w3, w7, x19
    umlal2 v19.2d, v25.4s, v6.4s
    umaddl x20, w4, w8, x20
    umlal v20.2d, v25.2s, v7.2s
    umaddl x21, w3, w9, x21
    umlal2 v21.2d, v25.4s, v7.4s
    umlal v22.2d, v25.2s, v8.2s
    umaddl x22, w4, w10, x22
    umlal2 v23.2d, v25.4s, v8.4s
    umaddl x23, w3, w11, x23
    umlal v24.2d, v25.2s, v9.2s
    umaddl x24, w4, w12, x24
    umlal2 v15.2d, v25.4s, v14.4s
    umaddl x25, w3, w13, x25
    dup v25.2d, v1.d[0]
    umlal v17.2d, v25.2s, v5.2s
    umaddl x15, w4, w14, x15
    umlal2 v18.2d, v25.4s, v5.4s
    umlal v19.2d, v25.2s, v6.2s
    ldr w2, [sp, 16]
    lsl w3, w2, 1
    mul w13, w13, w27
    umlal2 v20.2d, v25.4s, v6.4s
    umaddl x20, w2, w7, x20
    umlal v21.2d, v25.2s, v7.2s
    umaddl x21, w3, w8, x21
    umlal2 v22.2d, v25.4s, v7.4s
    umaddl x22, w3, w9, x22
    umlal v23.2d, v25.2s, v8.2s
    umaddl x23, w3, w10, x23
    umlal2 v24.2d, v25.4s, v8.4s
    umlal v15.2d, v25.2s, v14.2s
    umaddl x24, w3, w11, x24
    umlal2 v16.2d, v25.4s, v14.4s
    umaddl x25, w3, w12, x25
    dup v25.2d, v1.d[1]
    ushl v25.4s, v25.4s, v29.4s
    umlal v18.2d, v25.2s, v5.2s
    umaddl x15, w3, w13, x15
    umlal2 v19.2d, v25.4s, v5.4s
    umaddl x16, w3, w14, x16
    umlal v20.2d, v25.2s, v6.2s
    ldr w2, [sp, 24]
    lsl w3, w2, 1
    lsl w4, w2, 2
    mul w12, w12, w27
    umlal2 v21.2d, v25.4s, v6.4s
    umlal v22.2d, v25.2s, v7.2s
    umaddl x22, w3, w8, x22
    umlal2 v23.2d, v25.4s, v7.4s
    umaddl x23, w3, w9, x23
    umlal v24.2d, v25.2s, v8.2s
    umaddl x24, w4, w10, x24
    umlal2 v15.2d, v25.4s, v13.4s
    umaddl x25, w3, w11, x25
    umlal v16.2d, v25.2s, v14.2s
    umaddl x15, w4, w12, x15
    umlal2 v17.2d, v25.4s, v14.4s
    dup v25.2d, v2.d[0]
    umlal v19.2d, v25.2s, v5.2s
    umaddl x16, w3, w13, x16
    umlal2 v20.2d, v25.4s, v5.4s
    umaddl x17, w4, w14, x17
    umlal v21.2d, v25.2s, v6.2s
    ldr w2, [sp, 32]
    lsl w3, w2, 1
    mul w11, w11, w27
    umlal2 v22.2d, v25.4s, v6.4s
    umaddl x24, w2, w9, x24
    umlal v23.2d, v25.2s, v7.2s
    umaddl x25, w3, w10, x25
    umlal2 v24.2d, v25.4s, v7.4s
    umlal v15.2d, v25.2s, v13.2s
    umaddl x15, w3, w11, x15
    umlal2 v16.2d, v25.4s, v13.4s
    umaddl x16, w3, w12, x16
    umlal v17.2d, v25.2s, v14.2s
    umaddl x17, w3, w13, x17
    umlal2 v18.2d, v25.4s, v14.4s
    umaddl x19, w3, w14, x19
    dup v25.2d, v2.d[1]
    ushl v25.4s, v25.4s, v29.4s
    umlal v20.2d, v25.2s, v5.2s
    ldr w2, [sp, 40]
    lsl w3, w2, 1
    lsl w4, w2, 2
    mul w10, w10, w27
    umlal2 v21.2d, v25.4s, v5.4s
    umlal v22.2d, v25.2s, v6.2s
    umaddl x15, w3, w10, x15
    umlal2 v23.2d, v25.4s, v6.4s
    umaddl x16, w3, w11, x16
    umlal v24.2d, v25.2s, v7.2s
    umaddl x17, w4, w12, x17
    umlal2 v15.2d, v25.4s, v12.4s
    umaddl x19, w3, w13, x19
    umlal v16.2d, v25.2s, v13.2s
    umaddl x20, w4, w14, x20
    umlal2 v17.2d, v25.4s, v13.4s
    umlal v18.2d, v25.2s, v14.2s
    ldr w2, [sp, 48]
    lsl w3, w2, 1
    umaddl x17, w2, w11, x17
    umlal2 v19.2d, v25.4s, v14.4s
    umaddl x19, w3, w12, x19
    dup v25.2d, v3.d[0]
    umlal v21.2d, v25.2s, v5.2s
    umaddl x20, w3, w13, x20
    umlal2 v22.2d, v25.4s, v5.4s
    umaddl x21, w3, w14, x21
    umlal v23.2d, v25.2s, v6.2s
    ldr w2, [sp, 56]
    lsl w3, w2, 1
    lsl w4, w2, 2
    umaddl x20, w3, w12, x20
    umlal2 v24.2d, v25.4s, v6.4s
    umaddl x21, w3, w13, x21
    umlal v15.2d, v25.2s, v12.2s
    umlal2 v16.2d, v25.4s, v12.4s
    umaddl x22, w4, w14, x22
    umlal v17.2d, v25.2s, v13.2s
    ldr w2, [sp, 64]
    lsl w3, w2, 1
    umaddl x22, w2, w13, x22
    umlal2 v18.2d, v25.4s, v13.4s
    umaddl x23, w3, w14, x23
    umlal v19.2d, v25.2s, v14.2s
    ldr w2, [sp, 72]
    lsl w3, w2, 1
    umaddl x24, w3, w14, x24
    umlal2 v20.2d, v25.4s, v14.4s
    lsr x2, x21, 25
    dup v25.2d, v3.d[1]
    ushl v25.4s, v25.4s, v29.4s
    umlal v22.2d, v25.2s, v5.2s
    add x22, x22, x2
    umlal2 v23.2d, v25.4s, v5.4s
    and x21, x21, 0x1ffffff
    lsr x2, x15, 26
    add x16, x16, x2
    umlal v24.2d, v25.2s, v6.2s
    and x15, x15, 0x3ffffff
    lsr x2, x22, 26
    add x23, x23, x2
    umlal2 v15.2d, v25.4s, v11.4s
    and x22, x22, 0x3ffffff
    lsr x2, x16, 25
    umlal v16.2d, v25.2s, v12.2s
    add x17, x17, x2
    and x16, x16, 0x1ffffff
    lsr x2, x23, 25
    umlal2 v17.2d, v25.4s, v12.4s
    add x24, x24, x2
    and x23, x23, 0x1ffffff
    lsr x2, x17, 26
    umlal v18.2d, v25.2s, v13.2s
    add x19, x19, x2
    umlal2 v19.2d, v25.4s, v13.4s
    and x17, x17, 0x3ffffff
    lsr x2, x24, 26
    add x25, x25, x2
    umlal v20.2d, v25.2s, v14.2s
    and x24, x24, 0x3ffffff
    lsr x2, x19, 25
    add x20, x20, x2
    umlal2 v21.2d, v25.4s, v14.4s
    and x19, x19, 0x1ffffff
    lsr x2, x25, 25
    dup v25.2d, v4.d[0]
    umlal v23.2d, v25.2s, v5.2s
    add x3, x2, x2, lsl 3
    add x2, x2, x3, lsl 1
    umlal2 v24.2d, v25.4s, v5.4s
    add x15, x15, x2
    and x25, x25, 0x1ffffff
    lsr x2, x20, 26
    umlal v15.2d, v25.2s, v11.2s
    add x21, x21, x2
    umlal2 v16.2d, v25.4s, v11.4s
    and x20, x20, 0x3ffffff
    lsr x2, x15, 26
    add x16, x16, x2
    umlal v17.2d, v25.2s, v12.2s
    and x15, x15, 0x3ffffff
    lsr x2, x21, 25
    add x22, x22, x2
    umlal2 v18.2d, v25.4s, v12.4s
    and x21, x21, 0x1ffffff
    str w15, [sp, 80]
    umlal v19.2d, v25.2s, v13.2s
    str w16, [sp, 88]
    str w17, [sp, 96]
    umlal2 v20.2d, v25.4s, v13.4s
    str w19, [sp, 104]
    str w20, [sp, 112]
    umlal v21.2d, v25.2s, v14.2s
    str w21, [sp, 120]
    umlal2 v22.2d, v25.4s, v14.4s
    str w22, [sp, 128]
    str w23, [sp, 136]
    dup v25.2d, v4.d[1]
    ushl v25.4s, v25.4s, v29.4s
    umlal v24.2d, v25.2s, v5.2s
    str w24, [sp, 144]
    str w25, [sp, 152]
    umlal2 v15.2d, v25.4s, v10.4s
    ldr w5, [sp, 4]
    ldr w6, [sp, 12]
    umlal v16.2d, v25.2s, v11.2s
    ldr w7, [sp, 20]
    ldr w8, [sp, 28]
    ldr w9, [sp, 36]
    ldr w10, [sp, 44]
    umlal2 v17.2d, v25.4s, v11.4s
    ldr w11, [sp, 52]
    ldr w12, [sp, 60]
    ldr w13, [sp, 68]
    umlal v18.2d, v25.2s, v12.2s
    ldr w14, [sp, 76]
    ldr w2, [sp, 4]
    lsl w3, w2, 1
    umaddl x15, w2, w5, xzr
    umlal2 v19.2d, v25.4s, v12.4s
    umaddl x16, w3, w6, xzr
    umlal v20.2d, v25.2s, v13.2s
    umaddl x17, w3, w7, xzr
    umlal2 v21.2d, v25.4s, v13.4s
    umlal v22.2d, v25.2s, v14.2s
    umaddl x19, w3, w8, xzr
    umlal2 v23.2d, v25.4s, v14.4s
    umaddl x20, w3, w9, xzr
    usra v21.2d, v20.2d, 25
    umaddl x21, w3, w10, xzr
    umaddl x22, w3, w11, xzr
    and v20.16b, v20.16b, v31.16b
    usra v16.2d, v15.2d, 26
    umaddl x23, w3, w12, xzr
    and v15.16b, v15.16b, v30.16b
    usra v22.2d, v21.2d, 26
    umaddl x24, w3, w13, xzr
    umaddl x25, w3, w14, xzr
    and v21.16b, v21.16b, v30.16b
    usra v17.2d, v16.2d, 25
    ldr w2, [sp, 12]
    lsl w3, w2, 1
    lsl w4, w2, 2
    mul w14, w14, w27
    umaddl x17, w3, w6, x17
    and v16.16b, v16.16b, v31.16b
    usra v23.2d, v22.2d, 25
    umaddl x19, w3, w7, x19
    and v22.16b, v22.16b, v31.16b
    usra v18.2d, v17.2d, 26
    umaddl x20, w4, w8, x20
    umaddl x21, w3, w9, x21
    and v17.16b, v17.16b, v30.16b
    usra v24.2d, v23.2d, 26
    umaddl x22, w4, w10, x22
    umaddl x23, w3, w11, x23
    and v23.16b, v23.16b, v30.16b
    usra v19.2d, v18.2d, 25
    umaddl x24, w4, w12, x24
    umaddl x25, w3, w13, x25
    and v18.16b, v18.16b, v31.16b
    ushr v25.2d, v24.2d, 25
    umaddl x15, w4, w14, x15
    shl v26.2d, v25.2d, 4
    ldr w2, [sp, 20]
    lsl w3, w2, 1
    mul w13, w13, w27
    add v15.2d, v15.2d, v25.2d
    add v25.2d, v25.2d, v25.2d
    add v26.2d, v26.2d, v25.2d
    umaddl x20, w2, w7, x20
    umaddl x21, w3, w8, x21
    add v15.2d, v15.2d, v26.2d
    umaddl x22, w3, w9, x22
    umaddl x23, w3, w10, x23
    and v24.16b, v24.16b, v31.16b
    usra v20.2d, v19.2d, 26
    umaddl x24, w3, w11, x24
    and v19.16b, v19.16b, v30.16b
    usra v16.2d, v15.2d, 26
    umaddl x25, w3, w12, x25
    umaddl x15, w3, w13, x15
    and v15.16b, v15.16b, v30.16b
    usra v21.2d, v20.2d, 25
    umaddl x16, w3, w14, x16
    ldr w2, [sp, 28]
    lsl w3, w2, 1
    lsl w4, w2, 2
    mul w12, w12, w27
    and v20.16b, v20.16b, v31.16b
    uzp1 v0.4s, v15.4s, v16.4s
    uzp1 v1.4s, v17.4s, v18.4s
    umaddl x22, w3, w8, x22
    uzp1 v2.4s, v19.4s, v20.4s
    uzp1 v3.4s, v21.4s, v22.4s
    uzp1 v4.4s, v23.4s, v24.4s
    umaddl x23, w3, w9, x23
    rev64 v5.4s, v0.4s
    rev64 v6.4s, v1.4s
    umaddl x24, w4, w10, x24
    rev64 v7.4s, v2.4s
    rev64 v8.4s, v3.4s
    umaddl x25, w3, w11, x25
    rev64 v9.4s, v4.4s
    ldp q25, q26, [sp, 320]
    sub v10.4s, v25.4s, v5.4s
    umaddl x15, w4, w12, x15
    sub v11.4s, v26.4s, v6.4s
    sub v12.4s, v26.4s, v7.4s
    umaddl x16, w3, w13, x16
    sub v13.4s, v26.4s, v8.4s
    sub v14.4s, v26.4s, v9.4s
    umaddl x17, w4, w14, x17
    add v15.4s, v0.4s, v5.4s
    add v16.4s, v1.4s, v6.4s
    add v17.4s, v2.4s, v7.4s
    ldr w2, [sp, 36]
    lsl w3, w2, 1
    mul w11, w11, w27
    add v18.4s, v3.4s, v8.4s
    add v19.4s, v4.4s, v9.4s
    umaddl x24, w2, w9, x24
    add v5.4s, v0.4s, v10.4s
    add v6.4s, v1.4s, v11.4s
    add v7.4s, v2.4s, v12.4s
    umaddl x25, w3, w10, x25
    add v8.4s, v3.4s, v13.4s
    add v9.4s, v4.4s, v14.4s
    umaddl x15, w3, w11, x15
    trn1 v5.4s, v5.4s, v15.4s
    trn1 v6.4s, v6.4s, v16.4s
    umaddl x16, w3, w12, x16
    trn1 v7.4s, v7.4s, v17.4s
    trn1 v8.4s, v8.4s, v18.4s
    trn1 v9.4s, v9.4s, v19.4s
    umaddl x17, w3, w13, x17
    mul v14.4s, v9.4s, v28.4s
    umaddl x19, w3, w14, x19
    mul v13.4s, v8.4s, v28.4s
    ldr w2, [sp, 44]
    lsl w3, w2, 1
    lsl w4, w2, 2
    mul w10, w10, w27
    umaddl x15, w3, w10, x15
    mul v12.4s, v7.4s, v28.4s
    umaddl x16, w3, w11, x16
    umaddl x17, w4, w12, x17
    dup v25.2d, v5.d[0]
    shl v26.4s, v25.4s, 1
    umull v15.2d, v25.2s, v5.2s
    umaddl x19, w3, w13, x19
    umull2 v16.2d, v26.4s, v5.4s
    umull v17.2d, v26.2s, v6.2s
    umaddl x20, w4, w14, x20
    umull2 v18.2d, v26.4s, v6.4s
    ldr w2, [sp, 52]
    lsl w3, w2, 1
    umaddl x17, w2, w11, x17
    umull v19.2d, v26.2s, v7.2s
    umaddl x19, w3, w12, x19
    umull2 v20.2d, v26.4s, v7.4s
    umaddl x20, w3, w13, x20
    umull v21.2d, v26.2s, v8.2s
    umaddl x21, w3, w14, x21
    umull2 v22.2d, v26.4s, v8.4s
    umull v23.2d, v26.2s, v9.2s
    ldr w2, [sp, 60]
    lsl w3, w2, 1
    lsl w4, w2, 2
    umaddl x20, w3, w12, x20
    umull2 v24.2d, v26.4s, v9.4s
    umaddl x21, w3, w13, x21
    dup v25.2d, v5.d[1]
    ushl v25.4s, v25.4s, v29.4s
    shl v26.4s, v25.4s, 1
    umlal2 v17.2d, v25.4s, v5.4s
    umaddl x22, w4, w14, x22
    umlal v18.2d, v26.2s, v6.2s
    ldr w2, [sp, 68]
    lsl w3, w2, 1
    umaddl x22, w2, w13, x22
    umlal2 v19.2d, v26.4s, v6.4s
    umaddl x23, w3, w14, x23
    umlal v20.2d, v26.2s, v7.2s
    ldr w2, [sp, 76]
    lsl w3, w2, 1
    umaddl x24, w3, w14, x24
    umlal2 v21.2d, v26.4s, v7.4s
    umlal v22.2d, v26.2s, v8.2s
    lsr x2, x21, 25
    add x22, x22, x2
    umlal2 v23.2d, v26.4s, v8.4s
    and x21, x21, 0x1ffffff
    lsr x2, x15, 26
    add x16, x16, x2
    umlal v24.2d, v26.2s, v9.2s
    and x15, x15, 0x3ffffff
    lsr x2, x22, 26
    umlal2 v15.2d, v26.4s, v14.4s
    add x23, x23, x2
    and x22, x22, 0x3ffffff
    lsr x2, x16, 25
    dup v25.2d, v6.d[0]
    shl v26.4s, v25.4s, 1
    umlal v19.2d, v25.2s, v6.2s
    add x17, x17, x2
    and x16, x16, 0x1ffffff
    lsr x2, x23, 25
    umlal2 v20.2d, v26.4s, v6.4s
    add x24, x24, x2
    umlal v21.2d, v26.2s, v7.2s
    and x23, x23, 0x1ffffff
    lsr x2, x17, 26
    add x19, x19, x2
    umlal2 v22.2d, v26.4s, v7.4s
    and x17, x17, 0x3ffffff
    lsr x2, x24, 26
    add x25, x25, x2
    umlal v23.2d, v26.2s, v8.2s
    and x24, x24, 0x3ffffff
    lsr x2, x19, 25
    umlal2 v24.2d, v26.4s, v8.4s
    add x20, x20, x2
    and x19, x19, 0x1ffffff
    lsr x2, x25, 25
    umlal v15.2d, v26.2s, v14.2s
    add x3, x2, x2, lsl 3
    add x2, x2, x3, lsl 1
    umlal2 v16.2d, v26.4s, v14.4s
    add x15, x15, x2
    dup v25.2d, v6.d[1]
    ushl v25.4s, v25.4s, v29.4s
    shl v26.4s, v25.4s, 1
    umlal2 v21.2d, v25.4s, v6.4s
    and x25, x25, 0x1ffffff
    lsr x2, x20, 26
    add x21, x21, x2
    umlal v22.2d, v26.2s, v7.2s
    and x20, x20, 0x3ffffff
    lsr x2, x15, 26
    add x16, x16, x2
    umlal2 v23.2d, v26.4s, v7.4s
    and x15, x15, 0x3ffffff
    lsr x2, x21, 25
    umlal v24.2d, v26.2s, v8.2s
    add x22, x22, x2
    and x21, x21, 0x1ffffff
    str w15, [x0, 164]
    umlal2 v15.2d, v26.4s, v13.4s
    str w16, [x0, 172]
    str w17, [x0, 180]
    umlal v16.2d, v26.2s, v14.2s
    str w19, [x0, 188]
    umlal2 v17.2d, v26.4s, v14.4s
    str w20, [x0, 196]
    str w21, [x0, 204]
    dup v25.2d, v7.d[0]
    shl v26.4s, v25.4s, 1
    umlal v23.2d, v25.2s, v7.2s
    str w22, [x0, 212]
    str w23, [x0, 220]
    umlal2 v24.2d, v26.4s, v7.4s
    str w24, [x0, 228]
    umlal v15.2d, v26.2s, v13.2s
    str w25, [x0, 236]
    ldr w5, [sp, 80]
    umlal2 v16.2d, v26.4s, v13.4s
    ldr w6, [sp, 88]
    ldr w7, [sp, 96]
    ldr w8, [sp, 104]
    ldr w9, [sp, 112]
    umlal v17.2d, v26.2s, v14.2s
    ldr w10, [sp, 120]
    ldr w11, [sp, 128]
    ldr w12, [sp, 136]
    umlal2 v18.2d, v26.4s, v14.4s
    ldr w13, [sp, 144]
    ldr w14, [sp, 152]
    ldr w3, [sp, 320]
    add w5, w5, w3
    sub w5, w5, w15
    str w5, [sp, 84]
    umaddl x15, w5, w28, x15
    dup v25.2d, v7.d[1]
    ushl v25.4s, v25.4s, v29.4s
    shl v26.4s, v25.4s, 1
    umlal2 v15.2d, v25.4s, v12.4s
    mov w4, 0x3fffffe
    add w6, w6, w4
    sub w6, w6, w16
    str w6, [sp, 92]
    umaddl x16, w6, w28, x16
    umlal v16.2d, v26.2s, v13.2s
    umlal2 v17.2d, v26.4s, v13.4s
    mov w3, 0x7fffffe
    add w7, w7, w3
    sub w7, w7, w17
    str w7, [sp, 100]
    umaddl x17, w7, w28, x17
    umlal v18.2d, v26.2s, v14.2s
    add w8, w8, w4
    sub w8, w8, w19
    str w8, [sp, 108]
    umaddl x19, w8, w28, x19
    umlal2 v19.2d, v26.4s, v14.4s
    add w9, w9, w3
    sub w9, w9, w20
    str w9, [sp, 116]
    umaddl x20, w9, w28, x20
    dup v25.2d, v8.d[0]
    shl v26.4s, v25.4s, 1
    umlal v17.2d, v25.2s, v13.2s
    add w10, w10, w4
    sub w10, w10, w21
    str w10, [sp, 124]
    umaddl x21, w10, w28, x21
    umlal2 v18.2d, v26.4s, v13.4s
    add w11, w11, w3
    sub w11, w11, w22
    str w11, [sp, 132]
    umaddl x22, w11, w28, x22
    umlal v19.2d, v26.2s, v14.2s
    umlal2 v20.2d, v26.4s, v14.4s
    add w12, w12, w4
    sub w12, w12, w23
    str w12, [sp, 140]
    umaddl x23, w12, w28, x23
    dup v25.2d, v8.d[1]
    ushl v25.4s, v25.4s, v29.4s
    shl v26.4s, v25.4s, 1
    umlal2 v19.2d, v25.4s, v13.4s
    add w13, w13, w3
    sub w13, w13, w24
    str w13, [sp, 148]
    umaddl x24, w13, w28, x24
    umlal v20.2d, v26.2s, v14.2s
    add w14, w14, w4
    sub w14, w14, w25
    str w14, [sp, 156]
    umaddl x25, w14, w28, x25
    umlal2 v21.2d, v26.4s, v14.4s
    lsr x2, x21, 25
    dup v25.2d, v9.d[0]
    shl v26.4s, v25.4s, 1
    umlal v21.2d, v25.2s, v14.2s
    add x22, x22, x2
    and x10, x21, 0x1ffffff
    lsr x2, x15, 26
    umlal2 v22.2d, v26.4s, v14.4s
    add x16, x16, x2
    dup v25.2d, v9.d[1]
    ushl v25.4s, v25.4s, v29.4s
    umlal2 v23.2d, v25.4s, v14.4s
    and x5, x15, 0x3ffffff
    lsr x2, x22, 26
    add x23, x23, x2
    usra v21.2d, v20.2d, 25
    and x11, x22, 0x3ffffff
    lsr x2, x16, 25
    add x17, x17, x2
    and x6, x16, 0x1ffffff
    lsr x2, x23, 25
    and v20.16b, v20.16b, v31.16b
    usra v16.2d, v15.2d, 26
    add x24, x24, x2
    and x12, x23, 0x1ffffff
    lsr x2, x17, 26
    add x19, x19, x2
    and x7, x17, 0x3ffffff
    lsr x2, x24, 26
    and v15.16b, v15.16b, v30.16b
    usra v22.2d, v21.2d, 26
    add x25, x25, x2
    and x13, x24, 0x3ffffff
    lsr x2, x19, 25
    add x20, x20, x2
    and v21.16b, v21.16b, v30.16b
    usra v17.2d, v16.2d, 25
    and x8, x19, 0x1ffffff
    lsr x2, x25, 25
    add x3, x2, x2, lsl 3
    add x2, x2, x3, lsl 1
    and v16.16b, v16.16b, v31.16b
    usra v23.2d, v22.2d, 25
    add x5, x5, x2
    and x14, x25, 0x1ffffff
    lsr x2, x20, 26
    add x10, x10, x2
    and x9, x20, 0x3ffffff
    lsr x2, x5, 26
    and v22.16b, v22.16b, v31.16b
    usra v18.2d, v17.2d, 26
    add x6, x6, x2
    and x5, x5, 0x3ffffff
    lsr x2, x10, 25
    add x11, x11, x2
    and v17.16b, v17.16b, v30.16b
    usra v24.2d, v23.2d, 26
    and x10, x10, 0x1ffffff
    ldr w2, [sp, 84]
    umaddl x15, w2, w5, xzr
    umaddl x16, w2, w6, xzr
    and v23.16b, v23.16b, v30.16b
    usra v19.2d, v18.2d, 25
    umaddl x17, w2, w7, xzr
    umaddl x19, w2, w8, xzr
    and v18.16b, v18.16b, v31.16b
    ushr v25.2d, v24.2d, 25
    umaddl x20, w2, w9, xzr
    shl v26.2d, v25.2d, 4
    umaddl x21, w2, w10, xzr
    add v15.2d, v15.2d, v25.2d
    add v25.2d, v25.2d, v25.2d
    umaddl x22, w2, w11, xzr
    add v26.2d, v26.2d, v25.2d
    umaddl x23, w2, w12, xzr
    add v15.2d, v15.2d, v26.2d
    umaddl x24, w2, w13, xzr
    umaddl x25, w2, w14, xzr
    and v24.16b, v24.16b, v31.16b
    usra v20.2d, v19.2d, 26
    ldr w2, [sp, 92]
    lsl w3, w2, 1
    mul w14, w14, w27
    umaddl x16, w2, w5, x16
    and v19.16b, v19.16b, v30.16b
    usra v16.2d, v15.2d, 26
    umaddl x17, w3, w6, x17
    and v15.16b, v15.16b, v30.16b
    usra v21.2d, v20.2d, 25
    umaddl x19, w2, w7, x19
    umaddl x20, w3, w8, x20
    and v20.16b, v20.16b, v31.16b
    uzp1 v5.4s, v15.4s, v16.4s
    uzp1 v6.4s, v17.4s, v18.4s
    umaddl x21, w2, w9, x21
    uzp1 v7.4s, v19.4s, v20.4s
    uzp1 v8.4s, v21.4s, v22.4s
    umaddl x22, w3, w10, x22
    uzp1 v9.4s, v23.4s, v24.4s
    str q5, [sp, 240]
    str q6, [sp, 256]
    str q7, [sp, 272]
    umaddl x23, w2, w11, x23
    str q8, [sp, 288]
    str q9, [sp, 304]
    ldr q0, [sp, 80]
    ldr q1, [sp, 96]
    umaddl x24, w3, w12, x24
    ldr q2, [sp, 112]
    ldr q3, [sp, 128]
    ldr q4, [sp, 144]
    trn1 v0.4s, v5.4s, v0.4s
    umaddl x25, w2, w13, x25
    trn1 v1.4s, v6.4s, v1.4s
    trn1 v2.4s, v7.4s, v2.4s
    trn1 v3.4s, v8.4s, v3.4s
    umaddl x15, w3, w14, x15
    trn1 v4.4s, v9.4s, v4.4s
    ldr q5, [x0, 160]
    ldr q6, [x0, 176]
    ldr w2, [sp, 100]
    mul w13, w13, w27
    ldr q7, [x0, 192]
    ldr q8, [x0, 208]
    ldr q9, [x0, 224]
    mul v14.4s, v9.4s, v28.4s
    umaddl x17, w2, w5, x17
    umaddl x19, w2, w6, x19
    mul v13.4s, v8.4s, v28.4s
    umaddl x20, w2, w7, x20
    umaddl x21, w2, w8, x21
    mul v12.4s, v7.4s, v28.4s
    umaddl x22, w2, w9, x22
    mul v11.4s, v6.4s, v28.4s
    umaddl x23, w2, w10, x23
    umaddl x24, w2, w11, x24
    mul v10.4s, v5.4s, v28.4s
    umaddl x25, w2, w12, x25
    umaddl x15, w2, w13, x15
    dup v25.2d, v0.d[0]
    umull v15.2d, v25.2s, v5.2s
    umaddl x16, w2, w14, x16
    umull2 v16.2d, v25.4s, v5.4s
    umull v17.2d, v25.2s, v6.2s
    ldr w2, [sp, 108]
    lsl w3, w2, 1
    mul w12, w12, w27
    umull2 v18.2d, v25.4s, v6.4s
    umaddl x19, w2, w5, x19
    umull v19.2d, v25.2s, v7.2s
    umaddl x20, w3, w6, x20
    umull2 v20.2d, v25.4s, v7.4s
    umaddl x21, w2, w7, x21
    umull v21.2d, v25.2s, v8.2s
    umaddl x22, w3, w8, x22
    umull2 v22.2d, v25.4s, v8.4s
    umull v23.2d, v25.2s, v9.2s
    umaddl x23, w2, w9, x23
    umull2 v24.2d, v25.4s, v9.4s
    umaddl x24, w3, w10, x24
    dup v25.2d, v0.d[1]
    ushl v25.4s, v25.4s, v29.4s
    umlal v16.2d, v25.2s, v5.2s
    umaddl x25, w2, w11, x25
    umlal2 v17.2d, v25.4s, v5.4s
    umaddl x15, w3, w12, x15
    umlal v18.2d, v25.2s, v6.2s
    umaddl x16, w2, w13, x16
    umlal2 v19.2d, v25.4s, v6.4s
    umlal v20.2d, v25.2s, v7.2s
    umaddl x17, w3, w14, x17
    umlal2 v21.2d, v25.4s, v7.4s
    ldr w2, [sp, 116]
    mul w11, w11, w27
    umlal v22.2d, v25.2s, v8.2s
    umaddl x20, w2, w5, x20
    umlal2 v23.2d, v25.4s, v8.4s
    umaddl x21, w2, w6, x21
    umlal v24.2d, v25.2s, v9.2s
    umaddl x22, w2, w7, x22
    umlal2 v15.2d, v25.4s, v14.4s
    dup v25.2d, v1.d[0]
    umlal v17.2d, v25.2s, v5.2s
    umaddl x23, w2, w8, x23
    umlal2 v18.2d, v25.4s, v5.4s
    umaddl x24, w2, w9, x24
    umlal v19.2d, v25.2s, v6.2s
    umaddl x25, w2, w10, x25
    umlal2 v20.2d, v25.4s, v6.4s
    umaddl x15, w2, w11, x15
    umlal v21.2d, v25.2s, v7.2s
    umaddl x16, w2, w12, x16
    umlal2 v22.2d, v25.4s, v7.4s
    umlal v23.2d, v25.2s, v8.2s
    umaddl x17, w2, w13, x17
    umlal2 v24.2d, v25.4s, v8.4s
    umaddl x19, w2, w14, x19
    umlal v15.2d, v25.2s, v14.2s
    ldr w2, [sp, 124]
    lsl w3, w2, 1
    mul w10, w10, w27
    umlal2 v16.2d, v25.4s, v14.4s
    umaddl x21, w2, w5, x21
    dup v25.2d, v1.d[1]
    ushl v25.4s, v25.4s, v29.4s
    umlal v18.2d, v25.2s, v5.2s
    umaddl x22, w3, w6, x22
    umlal2 v19.2d, v25.4s, v5.4s
    umlal v20.2d, v25.2s, v6.2s
    umaddl x23, w2, w7, x23
    umlal2 v21.2d, v25.4s, v6.4s
    umaddl x24, w3, w8, x24
    umlal v22.2d, v25.2s, v7.2s
    umaddl x25, w2, w9, x25
    umlal2 v23.2d, v25.4s, v7.4s
    umaddl x15, w3, w10, x15
    umlal v24.2d, v25.2s, v8.2s
    umaddl x16, w2, w11, x16
    umlal2 v15.2d, v25.4s, v13.4s
    umlal v16.2d, v25.2s, v14.2s
    umaddl x17, w3, w12, x17
    umlal2 v17.2d, v25.4s, v14.4s
    umaddl x19, w2, w13, x19
    dup v25.2d, v2.d[0]
    umlal v19.2d, v25.2s, v5.2s
    umaddl x20, w3, w14, x20
    umlal2 v20.2d, v25.4s, v5.4s
    ldr w2, [sp, 132]
    mul w9, w9, w27
    umlal v21.2d, v25.2s, v6.2s
    umaddl x22, w2, w5, x22
    umlal2 v22.2d, v25.4s, v6.4s
    umlal v23.2d, v25.2s, v7.2s
    umaddl x23, w2, w6, x23
    umlal2 v24.2d, v25.4s, v7.4s
    umaddl x24, w2, w7, x24
    umlal v15.2d, v25.2s, v13.2s
    umaddl x25, w2, w8, x25
    umlal2 v16.2d, v25.4s, v13.4s
    umaddl x15, w2, w9, x15
    umlal v17.2d, v25.2s, v14.2s
    umaddl x16, w2, w10, x16
    umlal2 v18.2d, v25.4s, v14.4s
    dup v25.2d, v2.d[1]
    ushl v25.4s, v25.4s, v29.4s
    umlal v20.2d, v25.2s, v5.2s
    umaddl x17, w2, w11, x17
    umlal2 v21.2d, v25.4s, v5.4s
    umaddl x19, w2, w12, x19
    umlal v22.2d, v25.2s, v6.2s
    umaddl x20, w2, w13, x20
    umlal2 v23.2d, v25.4s, v6.4s
    umaddl x21, w2, w14, x21
    umlal v24.2d, v25.2s, v7.2s
    ldr w2, [sp, 140]
    lsl w3, w2, 1
    mul w8, w8, w27
    umlal2 v15.2d, v25.4s, v12.4s
    umaddl x23, w2, w5, x23
    umlal v16.2d, v25.2s, v13.2s
    umlal2 v17.2d, v25.4s, v13.4s
    umaddl x24, w3, w6, x24
    umlal v18.2d, v25.2s, v14.2s
    umaddl x25, w2, w7, x25
    umlal2 v19.2d, v25.4s, v14.4s
    umaddl x15, w3, w8, x15
    dup v25.2d, v3.d[0]
    umlal v21.2d, v25.2s, v5.2s
    umaddl x16, w2, w9, x16
    umlal2 v22.2d, v25.4s, v5.4s
    umaddl x17, w3, w10, x17
    umlal v23.2d, v25.2s, v6.2s
    umlal2 v24.2d, v25.4s, v6.4s
    umaddl x19, w2, w11, x19
    umlal v15.2d, v25.2s, v12.2s
    umaddl x20, w3, w12, x20
    umlal2 v16.2d, v25.4s, v12.4s
    umaddl x21, w2, w13, x21
    umlal v17.2d, v25.2s, v13.2s
    umaddl x22, w3, w14, x22
    umlal2 v18.2d, v25.4s, v13.4s
    ldr w2, [sp, 148]
    mul w7, w7, w27
    umlal v19.2d, v25.2s, v14.2s
    umlal2 v20.2d, v25.4s, v14.4s
    umaddl x24, w2, w5, x24
    dup v25.2d, v3.d[1]
    ushl v25.4s, v25.4s, v29.4s
    umlal v22.2d, v25.2s, v5.2s
    umaddl x25, w2, w6, x25
    umlal2 v23.2d, v25.4s, v5.4s
    umaddl x15, w2, w7, x15
    umlal v24.2d, v25.2s, v6.2s
    umaddl x16, w2, w8, x16
    umlal2 v15.2d, v25.4s, v11.4s
    umaddl x17, w2, w9, x17
    umlal v16.2d, v25.2s, v12.2s
    umlal2 v17.2d, v25.4s, v12.4s
    umaddl x19, w2, w10, x19
    umlal v18.2d, v25.2s, v13.2s
    umaddl x20, w2, w11, x20
    umlal2 v19.2d, v25.4s, v13.4s
    umaddl x21, w2, w12, x21
    umlal v20.2d, v25.2s, v14.2s
    umaddl x22, w2, w13, x22
    umlal2 v21.2d, v25.4s, v14.4s
    umaddl x23, w2, w14, x23
    dup v25.2d, v4.d[0]
    umlal v23.2d, v25.2s, v5.2s
    umlal2 v24.2d, v25.4s, v5.4s
    ldr w2, [sp, 156]
    lsl w3, w2, 1
    mul w6, w6, w27
    umlal v15.2d, v25.2s, v11.2s
    umaddl x25, w2, w5, x25
    umlal2 v16.2d, v25.4s, v11.4s
    umaddl x15, w3, w6, x15
    umlal v17.2d, v25.2s, v12.2s
    umaddl x16, w2, w7, x16
    umlal2 v18.2d, v25.4s, v12.4s
    umaddl x17, w3, w8, x17
    umlal v19.2d, v25.2s, v13.2s
    umlal2 v20.2d, v25.4s, v13.4s
    umaddl x19, w2, w9, x19
    umlal v21.2d, v25.2s, v14.2s
    umaddl x20, w3, w10, x20
    umlal2 v22.2d, v25.4s, v14.4s
    umaddl x21, w2, w11, x21
    dup v25.2d, v4.d[1]
    ushl v25.4s, v25.4s, v29.4s
    umlal v24.2d, v25.2s, v5.2s
    umaddl x22, w3, w12, x22
    umlal2 v15.2d, v25.4s, v10.4s
    umaddl x23, w2, w13, x23
    umlal v16.2d, v25.2s, v11.2s
    umlal2 v17.2d, v25.4s, v11.4s
    umaddl x24, w3, w14, x24
    umlal v18.2d, v25.2s, v12.2s
    lsr x2, x21, 25
    add x22, x22, x2
    umlal2 v19.2d, v25.4s, v12.4s
    and x21, x21, 0x1ffffff
    lsr x2, x15, 26
    umlal v20.2d, v25.2s, v13.2s
    add x16, x16, x2
    and x15, x15, 0x3ffffff
    lsr x2, x22, 26
    umlal2 v21.2d, v25.4s, v13.4s
    add x23, x23, x2
    and x22, x22, 0x3ffffff
    lsr x2, x16, 25
    umlal v22.2d, v25.2s, v14.2s
    add x17, x17, x2
    umlal2 v23.2d, v25.4s, v14.4s
    and x16, x16, 0x1ffffff
    lsr x2, x23, 25
    add x24, x24, x2
    usra v21.2d, v20.2d, 25
    and x23, x23, 0x1ffffff
    lsr x2, x17, 26
    add x19, x19, x2
    and x17, x17, 0x3ffffff
    lsr x2, x24, 26
    and v20.16b, v20.16b, v31.16b
    usra v16.2d, v15.2d, 26
    add x25, x25, x2
    and x24, x24, 0x3ffffff
    lsr x2, x19, 25
    add x20, x20, x2
    and x19, x19, 0x1ffffff
    lsr x2, x25, 25
    and v15.16b, v15.16b, v30.16b
    usra v22.2d, v21.2d, 26
    add x3, x2, x2, lsl 3
    add x2, x2, x3, lsl 1
    add x15, x15, x2
    and v21.16b, v21.16b, v30.16b
    usra v17.2d, v16.2d, 25
    and x25, x25, 0x1ffffff
    lsr x2, x20, 26
    add x21, x21, x2
    and x20, x20, 0x3ffffff
    lsr x2, x15, 26
    add x16, x16, x2
    and v16.16b, v16.16b, v31.16b
    usra v23.2d, v22.2d, 25
    and x15, x15, 0x3ffffff
    lsr x2, x21, 25
    add x22, x22, x2
    and x21, x21, 0x1ffffff
    str w15, [sp, 160]
    and v22.16b, v22.16b, v31.16b
    usra v18.2d, v17.2d, 26
    str w16, [sp, 168]
    str w17, [sp, 176]
    str w19, [sp, 184]
    and v17.16b, v17.16b, v30.16b
    usra v24.2d, v23.2d, 26
    str w20, [sp, 192]
    str w21, [sp, 200]
    str w22, [sp, 208]
    str w23, [sp, 216]
    and v23.16b, v23.16b, v30.16b
    usra v19.2d, v18.2d, 25
    str w24, [sp, 224]
    str w25, [sp, 232]
    and v18.16b, v18.16b, v31.16b
    ushr v25.2d, v24.2d, 25
    shl v26.2d, v25.2d, 4
    add v15.2d, v15.2d, v25.2d
    add v25.2d, v25.2d, v25.2d
    add v26.2d, v26.2d, v25.2d
    add v15.2d, v15.2d, v26.2d
    and v24.16b, v24.16b, v31.16b
    usra v20.2d, v19.2d, 26
    and v19.16b, v19.16b, v30.16b
    usra v16.2d, v15.2d, 26
    and v15.16b, v15.16b, v30.16b
    usra v21.2d, v20.2d, 25
    and v20.16b, v20.16b, v31.16b
    uzp1 v5.4s, v15.4s, v16.4s
    uzp1 v6.4s, v17.4s, v18.4s
    uzp1 v7.4s, v19.4s, v20.4s
    uzp1 v8.4s, v21.4s, v22.4s
    uzp1 v9.4s, v23.4s, v24.4s
    ldr q0, [sp, 240]
    ldr q1, [sp, 256]
    ldr q2, [sp, 272]
    ldr q3, [sp, 288]
    ldr q4, [sp, 304]
    trn2 v0.4s, v0.4s, v5.4s
    trn2 v1.4s, v1.4s, v6.4s
    trn2 v2.4s, v2.4s, v7.4s
    trn2 v3.4s, v3.4s, v8.4s
    trn2 v4.4s, v4.4s, v9.4s
    ldr q15, [sp, 160]
    ldr q16, [sp, 176]
    ldr q17, [sp, 192]
    ldr q18, [sp, 208]
    ldr q19, [sp, 224]
    trn1 v5.4s, v5.4s, v15.4s
    trn1 v6.4s, v6.4s, v16.4s
    trn1 v7.4s, v7.4s, v17.4s
    trn1 v8.4s, v8.4s, v18.4s
    trn1 v9.4s, v9.4s, v19.4s
.endm

.macro ladder_finish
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
.endm
