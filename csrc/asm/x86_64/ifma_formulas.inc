// Written by tools/generate_lane_formulas.py. Do not edit.

#define FORMULA_FRAME 2048

.macro ladder_step
    vmovdqa64 zmm0, [rdi + 896]
    vmovdqa64 zmm1, [rdi + 1216]
    vpaddq zmm2, zmm0, zmm1
    vmovdqa64 zmm3, [rdi + 832]
    vmovdqa64 zmm4, [rdi + 1152]
    vpaddq zmm5, zmm3, zmm4
    vmovdqa64 zmm6, [rdi + 768]
    vmovdqa64 zmm7, [rdi + 1088]
    vpaddq zmm8, zmm6, zmm7
    vmovdqa64 zmm9, [rdi + 704]
    vmovdqa64 zmm10, [rdi + 1024]
    vpaddq zmm11, zmm9, zmm10
    vmovdqa64 zmm12, [rdi + 640]
    vmovdqa64 zmm13, [rdi + 960]
    vpaddq zmm14, zmm12, zmm13
    vmovdqa64 zmm15, [rip + .Lbias]
    vpsubq zmm16, zmm15, zmm1
    vpsubq zmm17, zmm15, zmm4
    vpsubq zmm18, zmm15, zmm7
    vpsubq zmm19, zmm15, zmm10
    vmovdqa64 zmm20, [rip + .Lbias_0]
    vpsubq zmm21, zmm20, zmm13
    vmovdqa64 zmm22, [rdi + 256]
    vmovdqa64 zmm23, [rdi + 576]
    vpaddq zmm24, zmm22, zmm23
    vmovdqa64 zmm25, [rdi + 192]
    vmovdqa64 zmm26, [rdi + 512]
    vpaddq zmm27, zmm25, zmm26
    vmovdqa64 zmm28, [rdi + 128]
    vmovdqa64 zmm29, [rdi + 448]
    vpaddq zmm30, zmm28, zmm29
    vmovdqa64 zmm31, [rdi + 64]
    vmovdqa64 zmm1, [rdi + 384]
    vpaddq zmm4, zmm31, zmm1
    vmovdqa64 zmm7, [rdi + 0]
    vmovdqa64 zmm10, [rdi + 320]
    vpaddq zmm13, zmm7, zmm10
    vpsubq zmm23, zmm15, zmm23
    vpsubq zmm26, zmm15, zmm26
    vpsubq zmm29, zmm15, zmm29
    vpsubq zmm1, zmm15, zmm1
    vpsubq zmm10, zmm20, zmm10
    vpsrlq zmm20, zmm5, 51
    vmovdqa64 zmm15, [rip + .Llow_51_bits]
    vpandq zmm7, zmm2, zmm15
    vpsrlq zmm31, zmm8, 51
    vpandq zmm5, zmm5, zmm15
    vpsrlq zmm28, zmm11, 51
    vpandq zmm8, zmm8, zmm15
    vpsrlq zmm25, zmm14, 51
    vpandq zmm11, zmm11, zmm15
    vpsrlq zmm2, zmm2, 51
    vpandq zmm14, zmm14, zmm15
    vpaddq zmm0, zmm0, zmm16
    vpaddq zmm16, zmm3, zmm17
    vpaddq zmm3, zmm6, zmm18
    vpaddq zmm17, zmm9, zmm19
    vpaddq zmm6, zmm12, zmm21
    vpsrlq zmm18, zmm27, 51
    vpandq zmm9, zmm24, zmm15
    vpsrlq zmm19, zmm30, 51
    vpandq zmm12, zmm27, zmm15
    vpsrlq zmm21, zmm4, 51
    vpaddq zmm27, zmm7, zmm20
    vpaddq zmm7, zmm5, zmm31
    vpandq zmm20, zmm30, zmm15
    vpsrlq zmm5, zmm13, 51
    vpandq zmm31, zmm4, zmm15
    vmovdqa64 zmm30, [rip + .Lnineteen]
    vpmadd52luq zmm14, zmm2, zmm30
    vpaddq zmm4, zmm8, zmm28
    vpaddq zmm2, zmm11, zmm25
    vpsrlq zmm8, zmm24, 51
    vpandq zmm28, zmm13, zmm15
    vpsrlq zmm11, zmm16, 51
    vpandq zmm25, zmm0, zmm15
    vpsrlq zmm24, zmm3, 51
    vpandq zmm13, zmm16, zmm15
    vpsrlq zmm16, zmm17, 51
    vpandq zmm3, zmm3, zmm15
    vmovdqa64 [rsp + 640], zmm14
    vpsrlq zmm14, zmm6, 51
    vpandq zmm17, zmm17, zmm15
    vpsrlq zmm0, zmm0, 51
    vpandq zmm6, zmm6, zmm15
    vpaddq zmm9, zmm9, zmm18
    vpaddq zmm18, zmm12, zmm19
    vpaddq zmm12, zmm20, zmm21
    vpaddq zmm19, zmm31, zmm5
    vpaddq zmm20, zmm22, zmm23
    vpmadd52luq zmm28, zmm8, zmm30
    vpaddq zmm21, zmm26, [rdi + 192]
    vpaddq zmm31, zmm29, [rdi + 128]
    vpaddq zmm5, zmm1, [rdi + 64]
    vpaddq zmm22, zmm10, [rdi + 0]
    vpaddq zmm23, zmm25, zmm11
    vpaddq zmm8, zmm13, zmm24
    vpmadd52luq zmm6, zmm0, zmm30
    vpaddq zmm26, zmm3, zmm16
    vpaddq zmm29, zmm17, zmm14
    vpandq zmm1, zmm20, zmm15
    vpsrlq zmm10, zmm20, 51
    vpblendmq zmm25{k1}, zmm9, zmm27
    vpblendmq zmm11{k1}, zmm18, zmm7
    vpblendmq zmm13{k1}, zmm12, zmm4
    vpsrlq zmm24, zmm21, 51
    vpsrlq zmm0, zmm31, 51
    vpandq zmm3, zmm21, zmm15
    vpsrlq zmm16, zmm5, 51
    vpandq zmm17, zmm31, zmm15
    vpxorq zmm14, zmm14, zmm14
    vpmadd52huq zmm14, zmm23, zmm9
    vpxorq zmm20, zmm20, zmm20
    vpmadd52huq zmm20, zmm23, zmm18
    vpsrlq zmm21, zmm22, 51
    vpandq zmm31, zmm5, zmm15
    vpandq zmm5, zmm22, zmm15
    vpxorq zmm22, zmm22, zmm22
    vpmadd52huq zmm22, zmm23, zmm12
    vmovdqa64 [rsp + 704], zmm13
    vpxorq zmm13, zmm13, zmm13
    vpmadd52huq zmm13, zmm23, zmm19
    vmovdqa64 [rsp + 768], zmm11
    vpblendmq zmm11{k1}, zmm19, zmm2
    vmovdqa64 [rsp + 832], zmm11
    vmovdqa64 zmm11, [rsp + 640]
    vpblendmq zmm15{k1}, zmm28, zmm11
    vmovdqa64 [rsp + 896], zmm15
    vpxorq zmm15, zmm15, zmm15
    vpmadd52huq zmm15, zmm23, zmm28
    vpaddq zmm1, zmm1, zmm24
    vpaddq zmm24, zmm3, zmm0
    vpaddq zmm3, zmm17, zmm16
    vpmadd52luq zmm5, zmm10, zmm30
    vpmadd52huq zmm20, zmm8, zmm9
    vpaddq zmm0, zmm31, zmm21
    vpaddq zmm17, zmm14, zmm14
    vpmadd52huq zmm22, zmm8, zmm18
    vpmadd52huq zmm13, zmm8, zmm12
    vpmadd52huq zmm15, zmm8, zmm19
    vpxorq zmm16, zmm16, zmm16
    vpmadd52huq zmm16, zmm27, zmm1
    vpxorq zmm10, zmm10, zmm10
    vpmadd52huq zmm10, zmm27, zmm24
    vpblendmq zmm31{k1}, zmm1, zmm23
    vpblendmq zmm21{k1}, zmm24, zmm8
    vpblendmq zmm14{k1}, zmm3, zmm26
    vmovdqa64 zmm30, zmm17
    vpmadd52luq zmm30, zmm23, zmm28
    vmovdqa64 [rsp + 960], zmm25
    vpxorq zmm25, zmm25, zmm25
    vpmadd52huq zmm25, zmm27, zmm3
    vmovdqa64 [rsp + 1024], zmm14
    vpsllq zmm14, zmm17, 3
    vpaddq zmm20, zmm20, zmm20
    vmovdqa64 [rsp + 1088], zmm21
    vpblendmq zmm21{k1}, zmm0, zmm29
    vpmadd52huq zmm22, zmm26, zmm9
    vpmadd52huq zmm13, zmm26, zmm18
    vmovdqa64 [rsp + 1152], zmm21
    vpblendmq zmm21{k1}, zmm5, zmm6
    vpmadd52huq zmm15, zmm26, zmm12
    vmovdqa64 [rsp + 1216], zmm21
    vpxorq zmm21, zmm21, zmm21
    vpmadd52huq zmm21, zmm27, zmm0
    vpmadd52huq zmm10, zmm7, zmm1
    vmovdqa64 [rsp + 1280], zmm31
    vpxorq zmm31, zmm31, zmm31
    vpmadd52huq zmm31, zmm27, zmm5
    vpaddq zmm16, zmm16, zmm16
    vpmadd52luq zmm30, zmm8, zmm19
    vpmadd52luq zmm20, zmm23, zmm9
    vpaddq zmm14, zmm14, zmm17
    vpmadd52huq zmm13, zmm29, zmm9
    vpmadd52huq zmm25, zmm7, zmm24
    vpaddq zmm17, zmm22, zmm22
    vpmadd52huq zmm15, zmm29, zmm18
    vpmadd52huq zmm21, zmm7, zmm3
    vmovdqa64 zmm22, zmm16
    vpmadd52luq zmm22, zmm27, zmm5
    vpmadd52huq zmm31, zmm7, zmm0
    vpsllq zmm11, zmm16, 3
    vpaddq zmm10, zmm10, zmm10
    vpmadd52huq zmm14, zmm8, zmm28
    vpmadd52luq zmm30, zmm26, zmm12
    vmovdqa64 [rsp + 1344], zmm31
    vpsllq zmm31, zmm20, 3
    vmovdqa64 [rsp + 1408], zmm2
    vmovdqa64 zmm2, zmm20
    vpmadd52luq zmm2, zmm8, zmm28
    vpmadd52luq zmm17, zmm23, zmm18
    vpaddq zmm13, zmm13, zmm13
    vpmadd52huq zmm15, zmm6, zmm9
    vpmadd52huq zmm25, zmm4, zmm1
    vpmadd52luq zmm22, zmm7, zmm0
    vpmadd52luq zmm10, zmm27, zmm1
    vpaddq zmm11, zmm11, zmm16
    vpmadd52huq zmm14, zmm26, zmm19
    vpmadd52luq zmm30, zmm29, zmm18
    vpaddq zmm16, zmm31, zmm20
    vpmadd52luq zmm2, zmm26, zmm19
    vpmadd52luq zmm17, zmm8, zmm9
    vpmadd52luq zmm13, zmm23, zmm12
    vpmadd52huq zmm21, zmm4, zmm24
    vpaddq zmm31, zmm15, zmm15
    vpaddq zmm20, zmm25, zmm25
    vpmadd52huq zmm11, zmm7, zmm5
    vpmadd52luq zmm22, zmm4, zmm3
    vpsllq zmm15, zmm10, 3
    vpmadd52huq zmm14, zmm29, zmm12
    vpmadd52luq zmm30, zmm6, zmm9
    vpmadd52huq zmm16, zmm26, zmm28
    vpmadd52luq zmm2, zmm29, zmm12
    vpsllq zmm25, zmm17, 3
    vmovdqa64 [rsp + 1472], zmm21
    vmovdqa64 zmm21, zmm17
    vpmadd52luq zmm21, zmm26, zmm28
    vpmadd52luq zmm13, zmm8, zmm18
    vpmadd52luq zmm31, zmm23, zmm19
    vpmadd52huq zmm11, zmm4, zmm0
    vpaddq zmm23, zmm15, zmm10
    vpmadd52huq zmm14, zmm6, zmm18
    vmovdqa64 zmm15, [rsp + 1408]
    vpmadd52luq zmm22, zmm15, zmm24
    vpmadd52huq zmm16, zmm29, zmm19
    vpmadd52luq zmm2, zmm6, zmm18
    vpaddq zmm25, zmm25, zmm17
    vpmadd52luq zmm21, zmm29, zmm19
    vpmadd52luq zmm13, zmm26, zmm9
    vpmadd52luq zmm31, zmm8, zmm12
    vpmadd52huq zmm11, zmm15, zmm3
    vmovdqa64 zmm17, [rsp + 640]
    vpmadd52luq zmm22, zmm17, zmm1
    vpmadd52huq zmm23, zmm4, zmm5
    vpaddq zmm8, zmm14, zmm14
    vpmadd52huq zmm16, zmm6, zmm12
    vpmadd52huq zmm25, zmm29, zmm28
    vpmadd52luq zmm21, zmm6, zmm12
    vmovdqa64 zmm14, zmm13
    vpmadd52luq zmm14, zmm29, zmm28
    vpsllq zmm12, zmm13, 3
    vpmadd52luq zmm31, zmm26, zmm18
    vpmadd52huq zmm11, zmm17, zmm24
    vpmadd52huq zmm23, zmm15, zmm0
    vpmadd52luq zmm10, zmm7, zmm5
    vpaddq zmm26, zmm30, zmm8
    vpmadd52huq zmm25, zmm6, zmm19
    vpmadd52luq zmm20, zmm27, zmm24
    vpaddq zmm18, zmm16, zmm16
    vpmadd52luq zmm14, zmm6, zmm19
    vmovdqa64 zmm30, [rsp + 1472]
    vpmadd52huq zmm30, zmm15, zmm1
    vpaddq zmm8, zmm12, zmm13
    vpmadd52luq zmm31, zmm29, zmm9
    vmovdqa64 zmm16, [rsp + 1344]
    vpmadd52huq zmm16, zmm4, zmm3
    vpaddq zmm19, zmm11, zmm11
    vpmadd52huq zmm23, zmm17, zmm3
    vpmadd52luq zmm10, zmm4, zmm0
    vpmadd52luq zmm20, zmm7, zmm1
    vpxorq zmm12, zmm12, zmm12
    vmovdqa64 zmm13, [rsp + 1280]
    vpmadd52huq zmm12, zmm13, zmm13
    vpaddq zmm29, zmm2, zmm18
    vpaddq zmm9, zmm25, zmm25
    vpmadd52huq zmm8, zmm6, zmm28
    vpxorq zmm11, zmm11, zmm11
    vmovdqa64 zmm2, [rsp + 1088]
    vpmadd52huq zmm11, zmm2, zmm13
    vpaddq zmm18, zmm30, zmm30
    vmovdqa64 zmm25, zmm31
    vpmadd52luq zmm25, zmm6, zmm28
    vpmadd52huq zmm16, zmm15, zmm24
    vpsllq zmm30, zmm31, 3
    vpaddq zmm6, zmm22, zmm19
    vpmadd52luq zmm10, zmm15, zmm3
    vpxorq zmm28, zmm28, zmm28
    vmovdqa64 zmm22, [rsp + 1024]
    vpmadd52huq zmm28, zmm22, zmm13
    vpaddq zmm19, zmm23, zmm23
    vmovdqa64 zmm23, zmm20
    vpmadd52luq zmm23, zmm4, zmm5
    vmovdqa64 [rsp + 1344], zmm29
    vpxorq zmm29, zmm29, zmm29
    vpmadd52huq zmm29, zmm22, zmm2
    vpaddq zmm21, zmm21, zmm9
    vpsllq zmm9, zmm20, 3
    vpaddq zmm12, zmm12, zmm12
    vpmadd52luq zmm18, zmm27, zmm3
    vmovdqa64 [rsp + 1472], zmm21
    vpxorq zmm21, zmm21, zmm21
    vmovdqa64 zmm13, [rsp + 1152]
    vpmadd52huq zmm21, zmm13, zmm2
    vpaddq zmm8, zmm8, zmm8
    vpaddq zmm11, zmm11, zmm11
    vpmadd52huq zmm16, zmm17, zmm1
    vpaddq zmm30, zmm30, zmm31
    vpaddq zmm31, zmm26, zmm6
    vpmadd52luq zmm10, zmm17, zmm24
    vpaddq zmm28, zmm28, zmm28
    vpmadd52luq zmm23, zmm15, zmm0
    vmovdqa64 zmm17, zmm12
    vpmadd52luq zmm17, zmm22, zmm22
    vpaddq zmm9, zmm9, zmm20
    vpsllq zmm20, zmm12, 2
    vmovdqa64 [rsp + 1536], zmm17
    vmovdqa64 zmm17, [rip + .Lbias]
    vpsubq zmm6, zmm17, zmm6
    vpmadd52luq zmm18, zmm7, zmm24
    vmovdqa64 [rsp + 1600], zmm12
    vmovdqa64 zmm12, [rsp + 1280]
    vpmadd52huq zmm29, zmm13, zmm12
    vpaddq zmm14, zmm14, zmm8
    vpaddq zmm8, zmm11, zmm11
    vmovdqa64 zmm11, [rsp + 1216]
    vpmadd52huq zmm21, zmm11, zmm12
    vpaddq zmm30, zmm30, zmm30
    vpaddq zmm16, zmm16, zmm16
    vmovdqa64 [rsp + 1664], zmm14
    vmovdqa64 zmm14, [rip + .Llow_51_bits]
    vpandq zmm11, zmm31, zmm14
    vpsrlq zmm31, zmm31, 51
    vpmadd52luq zmm28, zmm2, zmm12
    vpaddq zmm10, zmm10, zmm19
    vpmadd52huq zmm9, zmm15, zmm5
    vmovdqa64 zmm19, [rsp + 640]
    vpmadd52luq zmm23, zmm19, zmm3
    vpaddq zmm26, zmm26, zmm6
    vpmadd52luq zmm18, zmm4, zmm1
    vpmadd52huq zmm20, zmm13, zmm22
    vpaddq zmm6, zmm29, zmm29
    vpmadd52luq zmm16, zmm27, zmm0
    vpmadd52luq zmm8, zmm12, zmm12
    vpaddq zmm29, zmm25, zmm30
    vpaddq zmm27, zmm21, zmm21
    vpmadd52huq zmm28, zmm2, zmm2
    vpxorq zmm25, zmm25, zmm25
    vmovdqa64 zmm30, [rsp + 960]
    vpmadd52huq zmm25, zmm30, zmm30
    vmovdqa64 zmm21, [rsp + 1344]
    vmovdqa64 [rsp + 1728], zmm31
    vpaddq zmm31, zmm21, zmm10
    vpsubq zmm10, zmm17, zmm10
    vpmadd52huq zmm9, zmm19, zmm0
    vmovdqa64 [rsp + 1792], zmm29
    vpandq zmm29, zmm26, zmm14
    vpsrlq zmm26, zmm26, 51
    vmovdqa64 [rsp + 1856], zmm26
    vmovdqa64 zmm26, zmm18
    vpmadd52luq zmm26, zmm15, zmm5
    vmovdqa64 zmm17, [rsp + 1216]
    vpmadd52huq zmm20, zmm17, zmm2
    vpsllq zmm15, zmm18, 3
    vpmadd52luq zmm16, zmm7, zmm3
    vpmadd52luq zmm6, zmm22, zmm12
    vpsllq zmm7, zmm8, 2
    vpmadd52luq zmm27, zmm22, zmm2
    vpxorq zmm3, zmm3, zmm3
    vmovdqa64 zmm2, [rsp + 768]
    vpmadd52huq zmm3, zmm2, zmm30
    vpaddq zmm28, zmm28, zmm28
    vpsrlq zmm2, zmm31, 51
    vpandq zmm31, zmm31, zmm14
    vpaddq zmm9, zmm9, zmm9
    vpaddq zmm21, zmm21, zmm10
    vpaddq zmm10, zmm25, zmm25
    vpmadd52luq zmm26, zmm19, zmm0
    vpaddq zmm25, zmm15, zmm18
    vpaddq zmm0, zmm20, zmm20
    vpmadd52luq zmm16, zmm4, zmm24
    vpmadd52huq zmm7, zmm17, zmm22
    vpaddq zmm15, zmm6, zmm6
    vmovdqa64 zmm18, zmm28
    vpmadd52luq zmm18, zmm13, zmm13
    vpmadd52luq zmm27, zmm13, zmm12
    vpsllq zmm20, zmm28, 2
    vpaddq zmm4, zmm11, zmm2
    vpaddq zmm24, zmm3, zmm3
    vmovdqa64 zmm6, [rsp + 704]
    vmovdqa64 zmm11, zmm10
    vpmadd52luq zmm11, zmm6, zmm6
    vpxorq zmm2, zmm2, zmm2
    vpmadd52huq zmm2, zmm6, zmm30
    vpaddq zmm3, zmm23, zmm9
    vpsrlq zmm23, zmm21, 51
    vpandq zmm9, zmm21, zmm14
    vpmadd52huq zmm25, zmm19, zmm5
    vpxorq zmm21, zmm21, zmm21
    vmovdqa64 [rsp + 1344], zmm4
    vmovdqa64 zmm4, [rsp + 768]
    vpmadd52huq zmm21, zmm6, zmm4
    vpaddq zmm0, zmm0, [rsp + 1600]
    vmovdqa64 [rsp + 1600], zmm11
    vpsllq zmm11, zmm10, 2
    vpmadd52luq zmm16, zmm1, [rsp + 1408]
    vmovdqa64 zmm1, [rsp + 1088]
    vpmadd52luq zmm15, zmm1, zmm1
    vpaddq zmm7, zmm7, zmm7
    vpmadd52huq zmm20, zmm17, zmm13
    vpmadd52huq zmm27, zmm22, zmm22
    vpaddq zmm24, zmm24, zmm24
    vmovdqa64 [rsp + 1408], zmm18
    vmovdqa64 zmm18, [rsp + 1472]
    vmovdqa64 [rsp + 1920], zmm10
    vpaddq zmm10, zmm18, zmm3
    vmovdqa64 [rsp + 1984], zmm9
    vmovdqa64 zmm9, [rip + .Lbias]
    vpsubq zmm3, zmm9, zmm3
    vpaddq zmm29, zmm29, zmm23
    vpaddq zmm23, zmm2, zmm2
    vpmadd52luq zmm0, zmm13, zmm1
    vmovdqa64 zmm2, [rsp + 832]
    vpmadd52huq zmm11, zmm2, zmm6
    vpaddq zmm25, zmm25, zmm25
    vmovdqa64 zmm6, zmm16
    vpmadd52luq zmm6, zmm19, zmm5
    vpmadd52huq zmm21, zmm2, zmm30
    vpsllq zmm19, zmm16, 3
    vpaddq zmm5, zmm7, zmm8
    vpsllq zmm7, zmm15, 3
    vpmadd52luq zmm24, zmm30, zmm30
    vmovdqa64 [rsp + 640], zmm8
    vpxorq zmm8, zmm8, zmm8
    vpmadd52huq zmm8, zmm2, zmm4
    vpaddq zmm20, zmm20, zmm20
    vpaddq zmm27, zmm27, zmm27
    vpmadd52luq zmm23, zmm4, zmm30
    vpsrlq zmm2, zmm10, 51
    vpandq zmm10, zmm10, zmm14
    vpaddq zmm18, zmm18, zmm3
    vpmadd52luq zmm0, zmm17, zmm12
    vmovdqa64 zmm3, [rsp + 896]
    vpmadd52huq zmm11, zmm3, zmm4
    vpaddq zmm12, zmm26, zmm25
    vpmadd52luq zmm5, zmm13, zmm22
    vpaddq zmm26, zmm19, zmm16
    vpaddq zmm25, zmm7, zmm15
    vpaddq zmm19, zmm21, zmm21
    vmovdqa64 zmm16, zmm27
    vpmadd52luq zmm16, zmm17, zmm17
    vpmadd52huq zmm8, zmm3, zmm30
    vpaddq zmm7, zmm20, zmm28
    vpsllq zmm21, zmm27, 3
    vpsllq zmm20, zmm24, 2
    vpmadd52huq zmm23, zmm4, zmm4
    vpxorq zmm28, zmm28, zmm28
    vpmadd52huq zmm28, zmm29, zmm29
    vpaddq zmm31, zmm31, zmm2
    vpsrlq zmm2, zmm18, 51
    vpandq zmm18, zmm18, zmm14
    vpaddq zmm0, zmm0, zmm0
    vmovdqa64 [rsp + 1280], zmm31
    vmovdqa64 zmm31, [rsp + 1664]
    vmovdqa64 [rsp + 1472], zmm15
    vpaddq zmm15, zmm31, zmm12
    vpsubq zmm12, zmm9, zmm12
    vpaddq zmm11, zmm11, zmm11
    vpmadd52luq zmm5, zmm17, zmm1
    vpmadd52luq zmm25, zmm17, zmm13
    vpaddq zmm1, zmm26, zmm26
    vpmadd52luq zmm7, zmm17, zmm22
    vmovdqa64 zmm26, [rsp + 704]
    vpmadd52huq zmm20, zmm3, zmm26
    vpaddq zmm22, zmm21, zmm27
    vpaddq zmm21, zmm8, zmm8
    vpmadd52luq zmm19, zmm26, zmm30
    vpaddq zmm27, zmm2, [rsp + 1984]
    vpaddq zmm8, zmm23, zmm23
    vpaddq zmm2, zmm28, zmm28
    vpaddq zmm23, zmm0, [rsp + 1536]
    vpsrlq zmm28, zmm15, 51
    vpandq zmm0, zmm15, zmm14
    vpaddq zmm15, zmm31, zmm12
    vpaddq zmm31, zmm11, [rsp + 1920]
    vpmadd52huq zmm5, zmm13, zmm13
    vpmadd52huq zmm25, zmm17, zmm17
    vpaddq zmm12, zmm6, zmm1
    vpmadd52luq zmm21, zmm26, zmm4
    vpaddq zmm11, zmm7, zmm7
    vpaddq zmm13, zmm22, zmm22
    vpaddq zmm17, zmm20, zmm20
    vmovdqa64 zmm6, [rsp + 832]
    vmovdqa64 zmm1, zmm8
    vpmadd52luq zmm1, zmm6, zmm6
    vpxorq zmm7, zmm7, zmm7
    vpmadd52huq zmm7, zmm27, zmm29
    vpsllq zmm22, zmm8, 2
    vpaddq zmm20, zmm19, zmm19
    vpsllq zmm19, zmm2, 2
    vpmadd52luq zmm31, zmm6, zmm4
    vmovdqa64 [rsp + 1216], zmm1
    vpandq zmm1, zmm23, zmm14
    vpsrlq zmm23, zmm23, 51
    vpaddq zmm10, zmm10, zmm28
    vpsrlq zmm28, zmm15, 51
    vpaddq zmm5, zmm5, zmm5
    vpaddq zmm25, zmm25, zmm25
    vmovdqa64 [rsp + 1152], zmm10
    vmovdqa64 zmm10, [rsp + 1792]
    vpaddq zmm9, zmm10, zmm12
    vmovdqa64 [rsp + 1920], zmm19
    vmovdqa64 zmm19, [rip + .Lbias_0]
    vpsubq zmm12, zmm19, zmm12
    vpandq zmm15, zmm15, zmm14
    vpmadd52luq zmm21, zmm6, zmm30
    vpaddq zmm11, zmm11, [rsp + 1408]
    vpaddq zmm13, zmm13, zmm16
    vpaddq zmm16, zmm17, zmm24
    vpmadd52huq zmm22, zmm3, zmm6
    vpmadd52luq zmm20, zmm4, zmm4
    vpaddq zmm17, zmm7, zmm7
    vpmadd52luq zmm31, zmm3, zmm30
    vpaddq zmm7, zmm18, zmm28
    vpaddq zmm30, zmm5, [rsp + 640]
    vpaddq zmm18, zmm25, [rsp + 1472]
    vpsrlq zmm28, zmm9, 51
    vpandq zmm5, zmm9, zmm14
    vpaddq zmm25, zmm10, zmm12
    vpmadd52luq zmm16, zmm6, zmm26
    vpmadd52huq zmm21, zmm26, zmm26
    vpsrlq zmm9, zmm11, 51
    vpandq zmm10, zmm11, zmm14
    vpsrlq zmm12, zmm13, 51
    vpandq zmm11, zmm13, zmm14
    vpaddq zmm13, zmm22, zmm22
    vpsllq zmm22, zmm20, 3
    vpaddq zmm17, zmm17, zmm17
    vmovdqa64 [rsp + 1792], zmm24
    vmovdqa64 zmm24, zmm2
    vpmadd52luq zmm24, zmm7, zmm7
    vmovdqa64 [rsp + 1472], zmm24
    vpxorq zmm24, zmm24, zmm24
    vpmadd52huq zmm24, zmm7, zmm29
    vpaddq zmm31, zmm31, zmm31
    vmovdqa64 [rsp + 640], zmm2
    vmovdqa64 zmm2, [rip + .Lnineteen]
    vpmadd52luq zmm5, zmm2, [rsp + 1728]
    vmovdqa64 [rsp + 1728], zmm5
    vpxorq zmm5, zmm5, zmm5
    vpmadd52huq zmm5, zmm7, zmm27
    vpsrlq zmm19, zmm30, 51
    vpandq zmm30, zmm30, zmm14
    vpsrlq zmm26, zmm18, 51
    vpmadd52luq zmm16, zmm3, zmm4
    vpandq zmm4, zmm18, zmm14
    vpaddq zmm18, zmm0, zmm28
    vpsrlq zmm0, zmm25, 51
    vpandq zmm28, zmm25, zmm14
    vpmadd52luq zmm11, zmm23, zmm2
    vpmadd52luq zmm17, zmm29, zmm29
    vpaddq zmm25, zmm13, zmm8
    vpaddq zmm23, zmm22, zmm20
    vpaddq zmm13, zmm21, zmm21
    vpaddq zmm8, zmm31, [rsp + 1600]
    vpaddq zmm22, zmm24, zmm24
    vpaddq zmm21, zmm1, zmm19
    vpaddq zmm31, zmm30, zmm9
    vpaddq zmm24, zmm10, zmm26
    vpmadd52luq zmm28, zmm2, [rsp + 1856]
    vpmadd52huq zmm16, zmm6, zmm6
    vpaddq zmm1, zmm4, zmm12
    vpaddq zmm19, zmm15, zmm0
    vpmadd52luq zmm25, zmm3, [rsp + 704]
    vpmadd52luq zmm23, zmm3, zmm6
    vpsllq zmm30, zmm13, 3
    vpsllq zmm9, zmm17, 2
    vmovdqa64 zmm10, [rip + .Lbias_0]
    vpsubq zmm26, zmm10, zmm11
    vmovdqa64 zmm4, zmm13
    vpmadd52luq zmm4, zmm3, zmm3
    vpmadd52luq zmm22, zmm27, zmm29
    vpandq zmm12, zmm8, zmm14
    vpsrlq zmm15, zmm8, 51
    vpxorq zmm0, zmm0, zmm0
    vmovdqa64 zmm6, [rsp + 1344]
    vpmadd52huq zmm0, zmm6, zmm6
    vmovdqa64 zmm10, [rip + .Lbias]
    vpsubq zmm8, zmm10, zmm21
    vmovdqa64 [rsp + 832], zmm11
    vpsubq zmm11, zmm10, zmm31
    vmovdqa64 [rsp + 704], zmm31
    vpsubq zmm31, zmm10, zmm24
    vmovdqa64 [rsp + 1856], zmm24
    vmovdqa64 zmm24, [rsp + 1920]
    vpmadd52huq zmm24, zmm19, zmm7
    vpmadd52huq zmm5, zmm19, zmm29
    vpaddq zmm16, zmm16, zmm16
    vpsubq zmm10, zmm10, zmm1
    vpmadd52huq zmm23, zmm3, zmm3
    vpmadd52huq zmm9, zmm28, zmm7
    vpaddq zmm3, zmm25, zmm25
    vpaddq zmm25, zmm30, zmm13
    vpmadd52huq zmm22, zmm27, zmm27
    vpxorq zmm30, zmm30, zmm30
    vpmadd52huq zmm30, zmm19, zmm27
    vpxorq zmm13, zmm13, zmm13
    vmovdqa64 [rsp + 896], zmm1
    vmovdqa64 zmm1, [rsp + 1280]
    vpmadd52huq zmm13, zmm1, zmm6
    vpaddq zmm0, zmm0, zmm0
    vpmadd52huq zmm24, zmm28, zmm27
    vpaddq zmm16, zmm16, [rsp + 1792]
    vpaddq zmm5, zmm5, zmm5
    vmovdqa64 [rsp + 1792], zmm21
    vpxorq zmm21, zmm21, zmm21
    vmovdqa64 zmm2, [rsp + 1152]
    vpmadd52huq zmm21, zmm2, zmm6
    vpaddq zmm3, zmm3, [rsp + 1216]
    vpaddq zmm23, zmm23, zmm23
    vpaddq zmm25, zmm25, zmm25
    vpaddq zmm9, zmm9, zmm9
    vpmadd52huq zmm30, zmm28, zmm29
    vpaddq zmm22, zmm22, zmm22
    vmovdqa64 [rsp + 1216], zmm26
    vmovdqa64 zmm26, zmm0
    vpmadd52luq zmm26, zmm2, zmm2
    vmovdqa64 [rsp + 1920], zmm26
    vpsllq zmm26, zmm0, 2
    vpaddq zmm13, zmm13, zmm13
    vpmadd52luq zmm5, zmm7, zmm29
    vmovdqa64 [rsp + 1600], zmm0
    vpsrlq zmm0, zmm16, 51
    vpandq zmm16, zmm16, zmm14
    vpaddq zmm24, zmm24, zmm24
    vmovdqa64 [rsp + 768], zmm10
    vpxorq zmm10, zmm10, zmm10
    vpmadd52huq zmm10, zmm2, zmm1
    vpaddq zmm23, zmm23, zmm20
    vpaddq zmm20, zmm25, zmm4
    vpsrlq zmm25, zmm3, 51
    vpandq zmm4, zmm3, zmm14
    vmovdqa64 zmm3, zmm22
    vpmadd52luq zmm3, zmm19, zmm19
    vpaddq zmm9, zmm9, zmm17
    vmovdqa64 [rsp + 960], zmm3
    vpsllq zmm3, zmm22, 2
    vpaddq zmm30, zmm30, zmm30
    vpaddq zmm21, zmm21, zmm21
    vpmadd52huq zmm26, zmm18, zmm2
    vmovdqa64 [rsp + 1408], zmm17
    vpxorq zmm17, zmm17, zmm17
    vpmadd52huq zmm17, zmm18, zmm1
    vpaddq zmm13, zmm13, zmm13
    vpaddq zmm12, zmm12, zmm0
    vpaddq zmm0, zmm24, [rsp + 640]
    vpaddq zmm24, zmm5, zmm5
    vpmadd52huq zmm10, zmm18, zmm6
    vpaddq zmm5, zmm16, zmm25
    vpsrlq zmm16, zmm23, 51
    vpsrlq zmm25, zmm20, 51
    vpandq zmm23, zmm23, zmm14
    vpmadd52luq zmm9, zmm19, zmm7
    vpmadd52huq zmm3, zmm28, zmm19
    vpandq zmm20, zmm20, zmm14
    vpmadd52luq zmm30, zmm7, zmm27
    vmovdqa64 zmm2, [rsp + 1728]
    vpmadd52huq zmm26, zmm2, zmm1
    vpmadd52luq zmm0, zmm19, zmm27
    vpmadd52luq zmm24, zmm27, zmm27
    vpaddq zmm8, zmm12, zmm8
    vpmadd52luq zmm13, zmm6, zmm6
    vpmadd52luq zmm21, zmm1, zmm6
    vpaddq zmm4, zmm4, zmm16
    vpaddq zmm16, zmm23, zmm25
    vpaddq zmm23, zmm5, zmm11
    vmovdqa64 zmm25, [rip + .Lnineteen]
    vpmadd52luq zmm20, zmm15, zmm25
    vpmadd52luq zmm9, zmm28, zmm27
    vpaddq zmm11, zmm3, zmm3
    vpaddq zmm15, zmm10, zmm10
    vpmadd52luq zmm30, zmm19, zmm29
    vpmadd52huq zmm17, zmm2, zmm6
    vpaddq zmm27, zmm26, zmm26
    vpmadd52luq zmm0, zmm28, zmm29
    vpsllq zmm3, zmm24, 3
    vpandq zmm10, zmm8, zmm14
    vpsrlq zmm26, zmm8, 51
    vpmadd52huq zmm21, zmm1, zmm1
    vpaddq zmm29, zmm4, zmm31
    vpaddq zmm8, zmm16, [rsp + 768]
    vpsrlq zmm31, zmm23, 51
    vpandq zmm23, zmm23, zmm14
    vpmadd52huq zmm9, zmm19, zmm19
    vmovdqa64 [rsp + 768], zmm16
    vmovdqa64 zmm16, [rsp + 1152]
    vpmadd52luq zmm15, zmm16, zmm6
    vpaddq zmm11, zmm11, zmm22
    vpaddq zmm22, zmm20, [rsp + 1216]
    vmovdqa64 [rsp + 1216], zmm20
    vpsllq zmm20, zmm13, 2
    vpmadd52huq zmm30, zmm7, zmm7
    vpaddq zmm27, zmm27, [rsp + 1600]
    vpaddq zmm17, zmm17, zmm17
    vpaddq zmm0, zmm0, zmm0
    vpaddq zmm3, zmm3, zmm24
    vpaddq zmm10, zmm10, zmm31
    vpsrlq zmm31, zmm29, 51
    vmovdqa64 [rsp + 1600], zmm4
    vpsrlq zmm4, zmm8, 51
    vpandq zmm29, zmm29, zmm14
    vpandq zmm8, zmm8, zmm14
    vpmadd52luq zmm11, zmm28, zmm7
    vpmadd52huq zmm20, zmm2, zmm16
    vpaddq zmm7, zmm9, zmm9
    vpsrlq zmm9, zmm22, 51
    vpandq zmm22, zmm22, zmm14
    vpmadd52luq zmm27, zmm18, zmm1
    vpmadd52luq zmm17, zmm16, zmm1
    vpaddq zmm30, zmm30, zmm30
    vpaddq zmm21, zmm21, zmm21
    vpaddq zmm15, zmm15, zmm15
    vpmadd52luq zmm3, zmm28, zmm19
    vpaddq zmm19, zmm0, [rsp + 1472]
    vpaddq zmm0, zmm23, zmm31
    vpaddq zmm23, zmm29, zmm4
    vpmadd52luq zmm22, zmm26, zmm25
    vpaddq zmm31, zmm7, [rsp + 1408]
    vpaddq zmm29, zmm11, zmm11
    vpaddq zmm4, zmm8, zmm9
    vpaddq zmm26, zmm20, zmm20
    vmovdqa64 zmm7, zmm30
    vpmadd52luq zmm7, zmm28, zmm28
    vpmadd52luq zmm27, zmm2, zmm6
    vpsllq zmm11, zmm30, 3
    vpsllq zmm8, zmm21, 2
    vpmadd52huq zmm3, zmm28, zmm28
    vmovdqa64 zmm9, zmm21
    vpmadd52luq zmm9, zmm18, zmm18
    vpandq zmm20, zmm19, zmm14
    vpsrlq zmm28, zmm19, 51
    vpmadd52luq zmm15, zmm1, zmm1
    vpmadd52luq zmm17, zmm18, zmm6
    vpaddq zmm19, zmm29, [rsp + 960]
    vpsrlq zmm6, zmm31, 51
    vpandq zmm29, zmm31, zmm14
    vpaddq zmm31, zmm26, zmm13
    vpmadd52huq zmm8, zmm2, zmm18
    vpaddq zmm26, zmm11, zmm30
    vpaddq zmm11, zmm27, zmm27
    vpaddq zmm30, zmm3, zmm3
    vpmadd52huq zmm17, zmm16, zmm16
    vpsllq zmm27, zmm15, 3
    vpmadd52luq zmm31, zmm18, zmm16
    vpaddq zmm3, zmm20, zmm6
    vpsrlq zmm20, zmm19, 51
    vpandq zmm6, zmm19, zmm14
    vpxorq zmm19, zmm19, zmm19
    vmovdqa64 [rsp + 960], zmm5
    vmovdqa64 zmm5, [rip + .Ltwice_121666]
    vpmadd52luq zmm19, zmm10, zmm5
    vmovdqa64 [rsp + 1344], zmm9
    vmovdqa64 zmm9, [rsp + 1792]
    vmovdqa64 zmm25, zmm9
    vpmadd52huq zmm25, zmm0, zmm5
    vpaddq zmm26, zmm26, zmm26
    vpaddq zmm11, zmm11, [rsp + 1920]
    vpaddq zmm8, zmm8, zmm8
    vpxorq zmm9, zmm9, zmm9
    vpmadd52luq zmm9, zmm0, zmm5
    vmovdqa64 [rsp + 1920], zmm0
    vmovdqa64 zmm0, [rsp + 704]
    vmovdqa64 [rsp + 1408], zmm13
    vmovdqa64 zmm13, zmm0
    vpmadd52huq zmm13, zmm23, zmm5
    vpaddq zmm30, zmm30, zmm24
    vpxorq zmm24, zmm24, zmm24
    vpmadd52luq zmm24, zmm23, zmm5
    vmovdqa64 [rsp + 1472], zmm23
    vmovdqa64 zmm23, [rsp + 1856]
    vmovdqa64 zmm0, zmm23
    vpmadd52huq zmm0, zmm4, zmm5
    vpaddq zmm27, zmm27, zmm15
    vpaddq zmm17, zmm17, zmm17
    vpmadd52luq zmm31, zmm2, zmm1
    vpxorq zmm1, zmm1, zmm1
    vmovdqa64 zmm23, [rdi + 1536]
    vpmadd52huq zmm1, zmm3, zmm23
    vpaddq zmm29, zmm29, zmm20
    vpxorq zmm20, zmm20, zmm20
    vmovdqa64 [rsp + 1280], zmm15
    vmovdqa64 zmm15, [rdi + 1472]
    vpmadd52huq zmm20, zmm3, zmm15
    vmovdqa64 [rsp + 640], zmm12
    vpxorq zmm12, zmm12, zmm12
    vmovdqa64 [rsp + 1664], zmm10
    vmovdqa64 zmm10, [rdi + 1408]
    vpmadd52huq zmm12, zmm3, zmm10
    vpaddq zmm26, zmm26, zmm7
    vpaddq zmm7, zmm8, zmm21
    vmovdqa64 [rdi + 896], zmm11
    vpxorq zmm8, zmm8, zmm8
    vmovdqa64 zmm21, [rdi + 1344]
    vpmadd52huq zmm8, zmm3, zmm21
    vpxorq zmm11, zmm11, zmm11
    vmovdqa64 zmm21, [rdi + 1280]
    vpmadd52huq zmm11, zmm3, zmm21
    vpsrlq zmm21, zmm30, 51
    vpandq zmm30, zmm30, zmm14
    vpsrlq zmm19, zmm19, 1
    vpmadd52luq zmm27, zmm2, zmm18
    vmovdqa64 zmm10, zmm17
    vpmadd52luq zmm10, zmm2, zmm2
    vmovdqa64 [rsp + 1536], zmm10
    vpsllq zmm10, zmm17, 3
    vpsrlq zmm9, zmm9, 1
    vpsrlq zmm24, zmm24, 1
    vpmadd52huq zmm31, zmm18, zmm18
    vpxorq zmm18, zmm18, zmm18
    vpmadd52luq zmm18, zmm4, zmm5
    vpaddq zmm1, zmm1, zmm1
    vpmadd52luq zmm7, zmm2, zmm16
    vpmadd52huq zmm20, zmm29, zmm23
    vpsrlq zmm16, zmm26, 51
    vpandq zmm26, zmm26, zmm14
    vpmadd52huq zmm12, zmm29, zmm15
    vmovdqa64 [rsp + 1152], zmm4
    vmovdqa64 zmm4, [rdi + 1408]
    vpmadd52huq zmm8, zmm29, zmm4
    vpaddq zmm6, zmm6, zmm21
    vpaddq zmm21, zmm25, zmm19
    vpmadd52huq zmm27, zmm2, zmm2
    vmovdqa64 zmm25, [rdi + 1344]
    vpmadd52huq zmm11, zmm29, zmm25
    vpaddq zmm19, zmm10, zmm17
    vpaddq zmm2, zmm13, zmm9
    vpaddq zmm10, zmm0, zmm24
    vmovdqa64 zmm17, [rdi + 1280]
    vmovdqa64 zmm13, zmm1
    vpmadd52luq zmm13, zmm3, zmm17
    vmovdqa64 zmm9, [rsp + 896]
    vmovdqa64 zmm0, zmm9
    vpmadd52huq zmm0, zmm22, zmm5
    vpaddq zmm24, zmm31, zmm31
    vpsllq zmm31, zmm1, 3
    vpsrlq zmm18, zmm18, 1
    vmovdqa64 zmm9, [rip + .Lnineteen]
    vpmadd52luq zmm26, zmm28, zmm9
    vpxorq zmm28, zmm28, zmm28
    vpmadd52luq zmm28, zmm22, zmm5
    vpaddq zmm30, zmm30, zmm16
    vpaddq zmm16, zmm7, zmm7
    vpaddq zmm7, zmm20, zmm20
    vpmadd52huq zmm12, zmm6, zmm23
    vpmadd52huq zmm8, zmm6, zmm15
    vpandq zmm20, zmm21, zmm14
    vpsrlq zmm21, zmm21, 51
    vpmadd52huq zmm11, zmm6, zmm4
    vmovdqa64 [rsp + 1728], zmm22
    vpxorq zmm22, zmm22, zmm22
    vmovdqa64 [rsp + 1984], zmm21
    vmovdqa64 zmm21, [rsp + 1664]
    vpmadd52huq zmm22, zmm21, zmm5
    vpaddq zmm5, zmm27, zmm27
    vpaddq zmm27, zmm19, zmm19
    vpsrlq zmm19, zmm2, 51
    vpmadd52luq zmm13, zmm29, zmm25
    vpxorq zmm21, zmm21, zmm21
    vmovdqa64 zmm25, [rsp + 640]
    vmovdqa64 zmm4, [rsp + 1792]
    vpmadd52huq zmm21, zmm25, zmm4
    vpaddq zmm24, zmm24, [rsp + 1408]
    vpaddq zmm31, zmm31, zmm1
    vpaddq zmm1, zmm0, zmm18
    vpmadd52luq zmm7, zmm3, zmm23
    vpxorq zmm0, zmm0, zmm0
    vmovdqa64 zmm18, [rsp + 704]
    vpmadd52huq zmm0, zmm25, zmm18
    vpaddq zmm16, zmm16, [rsp + 1344]
    vpsrlq zmm28, zmm28, 1
    vpsrlq zmm18, zmm10, 51
    vpmadd52huq zmm8, zmm30, zmm23
    vpxorq zmm23, zmm23, zmm23
    vmovdqa64 zmm4, [rsp + 1856]
    vpmadd52huq zmm23, zmm25, zmm4
    vpaddq zmm12, zmm12, zmm12
    vpandq zmm2, zmm2, zmm14
    vpandq zmm10, zmm10, zmm14
    vpmadd52huq zmm11, zmm30, zmm15
    vmovdqa64 zmm4, [rsp + 832]
    vmovdqa64 zmm25, zmm4
    vpmadd52luq zmm25, zmm22, zmm9
    vpaddq zmm22, zmm5, [rsp + 1280]
    vpaddq zmm5, zmm27, [rsp + 1536]
    vpaddq zmm27, zmm20, zmm19
    vpmadd52huq zmm31, zmm29, zmm17
    vmovdqa64 zmm20, [rdi + 1408]
    vpmadd52luq zmm13, zmm6, zmm20
    vmovdqa64 [rdi + 832], zmm24
    vpsrlq zmm19, zmm1, 51
    vpandq zmm24, zmm1, zmm14
    vmovdqa64 zmm1, zmm7
    vpmadd52luq zmm1, zmm29, zmm17
    vmovdqa64 [rsp + 1536], zmm27
    vmovdqa64 zmm27, [rsp + 960]
    vmovdqa64 zmm9, [rsp + 1792]
    vpmadd52huq zmm0, zmm27, zmm9
    vmovdqa64 [rdi + 768], zmm16
    vpsllq zmm16, zmm7, 3
    vpaddq zmm21, zmm21, zmm21
    vpmadd52luq zmm12, zmm3, zmm15
    vmovdqa64 zmm17, [rsp + 704]
    vpmadd52huq zmm23, zmm27, zmm17
    vpaddq zmm8, zmm8, zmm8
    vpaddq zmm2, zmm2, zmm18
    vmovdqa64 zmm18, [rdi + 1536]
    vpmadd52huq zmm11, zmm26, zmm18
    vmovdqa64 [rsp + 1280], zmm2
    vpxorq zmm2, zmm2, zmm2
    vmovdqa64 zmm17, [rsp + 640]
    vmovdqa64 zmm14, [rsp + 896]
    vpmadd52huq zmm2, zmm17, zmm14
    vmovdqa64 [rdi + 704], zmm22
    vmovdqa64 [rdi + 640], zmm5
    vpaddq zmm22, zmm25, zmm28
    vmovdqa64 zmm5, [rdi + 1344]
    vpmadd52huq zmm31, zmm6, zmm5
    vpmadd52luq zmm13, zmm30, zmm15
    vpaddq zmm25, zmm10, zmm19
    vpmadd52luq zmm1, zmm6, zmm5
    vmovdqa64 zmm28, zmm21
    vpmadd52luq zmm28, zmm17, zmm4
    vpaddq zmm10, zmm16, zmm7
    vpsllq zmm19, zmm21, 3
    vpaddq zmm16, zmm0, zmm0
    vpmadd52luq zmm12, zmm29, zmm18
    vpmadd52luq zmm8, zmm3, zmm20
    vmovdqa64 zmm7, [rsp + 1600]
    vpmadd52huq zmm23, zmm7, zmm9
    vmovdqa64 zmm0, [rsp + 1856]
    vpmadd52huq zmm2, zmm27, zmm0
    vpaddq zmm11, zmm11, zmm11
    vmovdqa64 [rsp + 1344], zmm25
    vpsrlq zmm25, zmm22, 51
    vpandq zmm22, zmm22, [rip + .Llow_51_bits]
    vpmadd52huq zmm31, zmm30, zmm20
    vpmadd52luq zmm13, zmm26, zmm18
    vmovdqa64 zmm9, [rdi + 1280]
    vpmadd52huq zmm10, zmm6, zmm9
    vpmadd52luq zmm1, zmm30, zmm20
    vpaddq zmm19, zmm19, zmm21
    vmovdqa64 zmm21, zmm12
    vpmadd52luq zmm21, zmm6, zmm9
    vpmadd52luq zmm8, zmm29, zmm15
    vpsllq zmm9, zmm12, 3
    vpmadd52luq zmm11, zmm3, zmm5
    vmovdqa64 zmm3, [rip + .Lnineteen]
    vpmadd52luq zmm22, zmm3, [rsp + 1984]
    vpaddq zmm3, zmm24, zmm25
    vpaddq zmm24, zmm23, zmm23
    vpmadd52huq zmm31, zmm26, zmm15
    vpmadd52luq zmm28, zmm27, zmm14
    vpmadd52huq zmm10, zmm30, zmm5
    vpmadd52luq zmm1, zmm26, zmm15
    vpmadd52luq zmm21, zmm30, zmm5
    vpmadd52luq zmm8, zmm6, zmm18
    vpaddq zmm25, zmm9, zmm12
    vpmadd52luq zmm11, zmm29, zmm20
    vpmadd52huq zmm19, zmm27, zmm4
    vpmadd52luq zmm28, zmm7, zmm0
    vmovdqa64 zmm23, [rsp + 1792]
    vpmadd52luq zmm16, zmm17, zmm23
    vpaddq zmm9, zmm31, zmm31
    vpmadd52huq zmm10, zmm26, zmm20
    vmovdqa64 zmm12, [rsp + 704]
    vpmadd52luq zmm24, zmm17, zmm12
    vmovdqa64 zmm29, [rdi + 1280]
    vpmadd52huq zmm25, zmm30, zmm29
    vpmadd52luq zmm21, zmm26, zmm20
    vpsllq zmm31, zmm8, 3
    vmovdqa64 zmm20, zmm8
    vpmadd52luq zmm20, zmm30, zmm29
    vpmadd52luq zmm11, zmm6, zmm15
    vpmadd52huq zmm19, zmm7, zmm14
    vmovdqa64 zmm6, [rsp + 768]
    vpmadd52luq zmm28, zmm6, zmm12
    vpaddq zmm15, zmm13, zmm9
    vpsllq zmm13, zmm16, 3
    vmovdqa64 zmm9, zmm16
    vpmadd52luq zmm9, zmm27, zmm4
    vpmadd52luq zmm24, zmm27, zmm23
    vpaddq zmm10, zmm10, zmm10
    vpmadd52huq zmm25, zmm26, zmm5
    vpmadd52huq zmm2, zmm7, zmm12
    vpaddq zmm31, zmm31, zmm8
    vpmadd52luq zmm20, zmm26, zmm5
    vpmadd52luq zmm11, zmm30, zmm18
    vpmadd52huq zmm19, zmm6, zmm0
    vmovdqa64 zmm8, [rsp + 1216]
    vpmadd52luq zmm28, zmm8, zmm23
    vmovdqa64 [rdi + 1216], zmm15
    vpaddq zmm5, zmm13, zmm16
    vpmadd52luq zmm9, zmm7, zmm14
    vmovdqa64 zmm30, zmm24
    vpmadd52luq zmm30, zmm7, zmm4
    vpaddq zmm18, zmm1, zmm10
    vpsllq zmm15, zmm24, 3
    vpmadd52huq zmm31, zmm26, zmm29
    vpmadd52huq zmm2, zmm6, zmm23
    vpaddq zmm13, zmm25, zmm25
    vmovdqa64 zmm16, zmm11
    vpmadd52luq zmm16, zmm26, zmm29
    vpxorq zmm1, zmm1, zmm1
    vpmadd52huq zmm1, zmm17, zmm4
    vpsllq zmm10, zmm11, 3
    vpmadd52huq zmm19, zmm8, zmm12
    vpmadd52huq zmm5, zmm7, zmm4
    vpmadd52luq zmm9, zmm6, zmm0
    vpmadd52luq zmm30, zmm6, zmm14
    vmovdqa64 [rdi + 1152], zmm18
    vpaddq zmm25, zmm15, zmm24
    vpxorq zmm26, zmm26, zmm26
    vmovdqa64 zmm29, [rsp + 1664]
    vmovdqa64 zmm18, [rsp + 1536]
    vpmadd52huq zmm26, zmm29, zmm18
    vpxorq zmm15, zmm15, zmm15
    vmovdqa64 zmm24, [rsp + 1280]
    vpmadd52huq zmm15, zmm29, zmm24
    vpaddq zmm21, zmm21, zmm13
    vpaddq zmm13, zmm31, zmm31
    vpaddq zmm31, zmm2, zmm2
    vpmadd52huq zmm1, zmm27, zmm14
    vpxorq zmm2, zmm2, zmm2
    vmovdqa64 zmm23, [rsp + 1344]
    vpmadd52huq zmm2, zmm29, zmm23
    vpaddq zmm10, zmm10, zmm11
    vpmadd52huq zmm5, zmm6, zmm14
    vpxorq zmm11, zmm11, zmm11
    vpmadd52huq zmm11, zmm29, zmm3
    vpaddq zmm19, zmm19, zmm19
    vpmadd52luq zmm9, zmm8, zmm12
    vpmadd52huq zmm25, zmm6, zmm4
    vpmadd52luq zmm30, zmm8, zmm0
    vpmadd52luq zmm31, zmm17, zmm0
    vpaddq zmm20, zmm20, zmm13
    vmovdqa64 [rdi + 1088], zmm21
    vpaddq zmm13, zmm26, zmm26
    vpmadd52huq zmm1, zmm7, zmm0
    vmovdqa64 zmm21, [rsp + 1920]
    vpmadd52huq zmm15, zmm21, zmm18
    vpaddq zmm26, zmm10, zmm10
    vpmadd52huq zmm5, zmm8, zmm0
    vpmadd52huq zmm2, zmm21, zmm24
    vpaddq zmm10, zmm28, zmm19
    vpmadd52huq zmm25, zmm8, zmm14
    vpmadd52huq zmm11, zmm21, zmm23
    vpmadd52luq zmm31, zmm27, zmm12
    vmovdqa64 zmm28, zmm13
    vpmadd52luq zmm28, zmm29, zmm22
    vmovdqa64 [rdi + 1024], zmm20
    vpsllq zmm19, zmm13, 3
    vpmadd52huq zmm1, zmm6, zmm12
    vpxorq zmm20, zmm20, zmm20
    vpmadd52huq zmm20, zmm29, zmm22
    vpaddq zmm16, zmm16, zmm26
    vpaddq zmm26, zmm15, zmm15
    vmovdqa64 zmm15, [rsp + 1472]
    vpmadd52huq zmm2, zmm15, zmm18
    vpaddq zmm5, zmm5, zmm5
    vmovdqa64 [rdi + 256], zmm10
    vpmadd52huq zmm11, zmm15, zmm24
    vpaddq zmm10, zmm25, zmm25
    vmovdqa64 zmm25, [rsp + 1792]
    vpmadd52luq zmm31, zmm7, zmm25
    vpmadd52luq zmm28, zmm21, zmm3
    vpaddq zmm19, zmm19, zmm13
    vpmadd52huq zmm1, zmm8, zmm25
    vpmadd52luq zmm26, zmm29, zmm18
    vmovdqa64 [rdi + 960], zmm16
    vpmadd52huq zmm20, zmm21, zmm3
    vpaddq zmm13, zmm9, zmm5
    vpaddq zmm16, zmm2, zmm2
    vmovdqa64 zmm9, [rsp + 1152]
    vpmadd52huq zmm11, zmm9, zmm18
    vpaddq zmm5, zmm30, zmm10
    vmovdqa64 zmm2, zmm31
    vpmadd52luq zmm2, zmm6, zmm4
    vpmadd52huq zmm19, zmm21, zmm22
    vpsllq zmm30, zmm31, 3
    vpmadd52luq zmm28, zmm15, zmm23
    vmovdqa64 zmm10, zmm26
    vpmadd52luq zmm10, zmm21, zmm22
    vpaddq zmm1, zmm1, zmm1
    vpsllq zmm6, zmm26, 3
    vpmadd52luq zmm16, zmm29, zmm24
    vpmadd52huq zmm20, zmm15, zmm23
    vmovdqa64 [rdi + 192], zmm13
    vmovdqa64 [rdi + 128], zmm5
    vpaddq zmm13, zmm11, zmm11
    vpmadd52luq zmm2, zmm8, zmm14
    vpmadd52huq zmm19, zmm15, zmm3
    vpaddq zmm5, zmm30, zmm31
    vpmadd52luq zmm1, zmm17, zmm14
    vpmadd52luq zmm28, zmm9, zmm24
    vpaddq zmm11, zmm6, zmm26
    vpmadd52luq zmm10, zmm15, zmm3
    vpmadd52luq zmm16, zmm21, zmm18
    vpmadd52luq zmm13, zmm29, zmm23
    vpmadd52huq zmm20, zmm9, zmm24
    vpmadd52huq zmm5, zmm8, zmm4
    vpmadd52huq zmm19, zmm9, zmm23
    vpmadd52luq zmm1, zmm27, zmm0
    vmovdqa64 zmm30, [rsp + 1728]
    vpmadd52luq zmm28, zmm30, zmm18
    vpmadd52huq zmm11, zmm15, zmm22
    vpmadd52luq zmm10, zmm9, zmm23
    vpsllq zmm31, zmm16, 3
    vmovdqa64 zmm17, zmm16
    vpmadd52luq zmm17, zmm15, zmm22
    vpmadd52luq zmm13, zmm21, zmm24
    vpmadd52huq zmm19, zmm30, zmm24
    vpmadd52huq zmm20, zmm30, zmm18
    vpaddq zmm14, zmm5, zmm5
    vpmadd52luq zmm1, zmm7, zmm12
    vpmadd52huq zmm11, zmm9, zmm3
    vpmadd52luq zmm10, zmm30, zmm24
    vpaddq zmm6, zmm31, zmm16
    vpmadd52luq zmm17, zmm9, zmm3
    vpmadd52luq zmm13, zmm15, zmm18
    vpaddq zmm26, zmm2, zmm14
    vpaddq zmm27, zmm19, zmm19
    vpaddq zmm0, zmm20, zmm20
    vpmadd52luq zmm1, zmm25, [rsp + 768]
    vpmadd52huq zmm11, zmm30, zmm23
    vpmadd52huq zmm6, zmm9, zmm22
    vpmadd52luq zmm17, zmm30, zmm23
    vmovdqa64 zmm5, zmm13
    vpmadd52luq zmm5, zmm9, zmm22
    vpsllq zmm7, zmm13, 3
    vpmadd52luq zmm0, zmm29, zmm3
    vmovdqa64 [rdi + 64], zmm26
    vpaddq zmm12, zmm28, zmm27
    vmovdqa64 zmm31, zmm1
    vpmadd52luq zmm31, zmm8, zmm4
    vpsllq zmm16, zmm1, 3
    vpmadd52huq zmm6, zmm30, zmm3
    vpaddq zmm2, zmm11, zmm11
    vpmadd52luq zmm5, zmm30, zmm3
    vpaddq zmm14, zmm7, zmm13
    vpmadd52luq zmm0, zmm21, zmm23
    vmovdqa64 [rdi + 576], zmm12
    vpaddq zmm19, zmm16, zmm1
    vpaddq zmm20, zmm10, zmm2
    vpaddq zmm25, zmm6, zmm6
    vpmadd52huq zmm14, zmm30, zmm22
    vpmadd52luq zmm0, zmm15, zmm24
    vpaddq zmm29, zmm19, zmm19
    vpaddq zmm26, zmm17, zmm25
    vmovdqa64 [rdi + 512], zmm20
    vpaddq zmm28, zmm14, zmm14
    vpmadd52luq zmm0, zmm9, zmm18
    vpaddq zmm27, zmm31, zmm29
    vmovdqa64 [rdi + 448], zmm26
    vpaddq zmm8, zmm5, zmm28
    vmovdqa64 zmm4, zmm0
    vpmadd52luq zmm4, zmm30, zmm22
    vpsllq zmm11, zmm0, 3
    vmovdqa64 [rdi + 0], zmm27
    vmovdqa64 [rdi + 384], zmm8
    vpaddq zmm3, zmm11, zmm0
    vpaddq zmm7, zmm3, zmm3
    vpaddq zmm13, zmm4, zmm7
    vmovdqa64 [rdi + 320], zmm13
.endm

.macro point_add_affine
    vpxorq zmm0, zmm0, zmm0
    vmovdqa64 zmm1, [rsi + 1216]
    vmovdqa64 zmm2, [rdx + 896]
    vpmadd52huq zmm0, zmm1, zmm2
    vpxorq zmm3, zmm3, zmm3
    vmovdqa64 zmm4, [rdx + 832]
    vpmadd52huq zmm3, zmm1, zmm4
    vmovdqa64 zmm5, [rsi + 576]
    vmovdqa64 zmm6, [rsi + 256]
    vpaddq zmm7, zmm5, zmm6
    vmovdqa64 zmm8, [rsi + 512]
    vmovdqa64 zmm9, [rsi + 192]
    vpaddq zmm10, zmm8, zmm9
    vmovdqa64 zmm11, [rsi + 448]
    vmovdqa64 zmm12, [rsi + 128]
    vpaddq zmm13, zmm11, zmm12
    vpxorq zmm14, zmm14, zmm14
    vmovdqa64 zmm15, [rdx + 768]
    vpmadd52huq zmm14, zmm1, zmm15
    vpxorq zmm16, zmm16, zmm16
    vmovdqa64 zmm17, [rdx + 704]
    vpmadd52huq zmm16, zmm1, zmm17
    vmovdqa64 zmm18, [rsi + 384]
    vmovdqa64 zmm19, [rsi + 64]
    vpaddq zmm20, zmm18, zmm19
    vmovdqa64 zmm21, [rsi + 320]
    vmovdqa64 zmm22, [rsi + 0]
    vpaddq zmm23, zmm21, zmm22
    vmovdqa64 zmm24, [rip + .Lbias]
    vpsubq zmm25, zmm24, zmm6
    vpxorq zmm26, zmm26, zmm26
    vmovdqa64 zmm27, [rdx + 640]
    vpmadd52huq zmm26, zmm1, zmm27
    vpsubq zmm28, zmm24, zmm9
    vpsubq zmm29, zmm24, zmm12
    vpsubq zmm30, zmm24, zmm19
    vmovdqa64 zmm31, [rip + .Lbias_0]
    vpsubq zmm6, zmm31, zmm22
    vmovdqa64 zmm9, [rsi + 1152]
    vpmadd52huq zmm3, zmm9, zmm2
    vpsrlq zmm12, zmm10, 51
    vmovdqa64 zmm19, [rip + .Llow_51_bits]
    vpandq zmm22, zmm7, zmm19
    vpsrlq zmm31, zmm13, 51
    vpandq zmm10, zmm10, zmm19
    vpmadd52huq zmm14, zmm9, zmm4
    vpmadd52huq zmm16, zmm9, zmm15
    vpsrlq zmm24, zmm20, 51
    vpandq zmm13, zmm13, zmm19
    vpsrlq zmm1, zmm23, 51
    vpmadd52huq zmm26, zmm9, zmm17
    vpandq zmm20, zmm20, zmm19
    vpsrlq zmm7, zmm7, 51
    vpandq zmm23, zmm23, zmm19
    vpaddq zmm5, zmm5, zmm25
    vpaddq zmm25, zmm8, zmm28
    vpaddq zmm8, zmm11, zmm29
    vpaddq zmm28, zmm18, zmm30
    vpaddq zmm11, zmm21, zmm6
    vpaddq zmm29, zmm0, zmm0
    vpaddq zmm18, zmm22, zmm12
    vpaddq zmm30, zmm10, zmm31
    vpaddq zmm21, zmm3, zmm3
    vmovdqa64 zmm6, [rsi + 1088]
    vpmadd52huq zmm14, zmm6, zmm2
    vpmadd52huq zmm16, zmm6, zmm4
    vpaddq zmm0, zmm13, zmm24
    vmovdqa64 zmm22, [rip + .Lnineteen]
    vpmadd52luq zmm23, zmm7, zmm22
    vpmadd52huq zmm26, zmm6, zmm15
    vpaddq zmm12, zmm20, zmm1
    vpandq zmm10, zmm5, zmm19
    vpsrlq zmm31, zmm5, 51
    vmovdqa64 zmm3, [rsi + 1216]
    vmovdqa64 zmm13, zmm29
    vpmadd52luq zmm13, zmm3, zmm27
    vpsrlq zmm24, zmm25, 51
    vpsrlq zmm7, zmm8, 51
    vpandq zmm20, zmm25, zmm19
    vpsrlq zmm1, zmm28, 51
    vpmadd52luq zmm21, zmm3, zmm2
    vpandq zmm5, zmm8, zmm19
    vpsrlq zmm25, zmm11, 51
    vpandq zmm8, zmm28, zmm19
    vpandq zmm28, zmm11, zmm19
    vmovdqa64 zmm11, [rsi + 1024]
    vpmadd52huq zmm16, zmm11, zmm2
    vmovdqa64 [rsp + 640], zmm23
    vpsllq zmm23, zmm29, 3
    vpaddq zmm14, zmm14, zmm14
    vpmadd52huq zmm26, zmm11, zmm4
    vpmadd52luq zmm13, zmm9, zmm17
    vpaddq zmm10, zmm10, zmm24
    vpaddq zmm24, zmm20, zmm7
    vpmadd52luq zmm28, zmm31, zmm22
    vmovdqa64 zmm20, zmm21
    vpmadd52luq zmm20, zmm9, zmm27
    vpaddq zmm7, zmm5, zmm1
    vpaddq zmm31, zmm8, zmm25
    vpsllq zmm5, zmm21, 3
    vpmadd52luq zmm14, zmm3, zmm4
    vpaddq zmm1, zmm23, zmm29
    vpaddq zmm8, zmm16, zmm16
    vmovdqa64 zmm25, [rsi + 960]
    vpmadd52huq zmm26, zmm25, zmm2
    vpmadd52luq zmm13, zmm6, zmm15
    vpxorq zmm23, zmm23, zmm23
    vmovdqa64 zmm29, [rdx + 576]
    vpmadd52huq zmm23, zmm10, zmm29
    vpmadd52luq zmm20, zmm6, zmm17
    vpxorq zmm16, zmm16, zmm16
    vmovdqa64 zmm22, [rdx + 512]
    vpmadd52huq zmm16, zmm10, zmm22
    vpaddq zmm5, zmm5, zmm21
    vpmadd52huq zmm1, zmm9, zmm27
    vpmadd52luq zmm14, zmm9, zmm2
    vpmadd52luq zmm8, zmm3, zmm15
    vpxorq zmm21, zmm21, zmm21
    vmovdqa64 [rsp + 704], zmm12
    vmovdqa64 zmm12, [rdx + 448]
    vpmadd52huq zmm21, zmm10, zmm12
    vpaddq zmm26, zmm26, zmm26
    vpmadd52luq zmm13, zmm11, zmm4
    vpxorq zmm19, zmm19, zmm19
    vmovdqa64 [rsp + 768], zmm0
    vmovdqa64 zmm0, [rdx + 384]
    vpmadd52huq zmm19, zmm10, zmm0
    vpaddq zmm23, zmm23, zmm23
    vpmadd52huq zmm5, zmm6, zmm27
    vpmadd52luq zmm20, zmm11, zmm15
    vpmadd52huq zmm1, zmm6, zmm17
    vmovdqa64 [rsp + 832], zmm30
    vmovdqa64 zmm30, zmm14
    vpmadd52luq zmm30, zmm6, zmm27
    vmovdqa64 [rsp + 896], zmm28
    vpsllq zmm28, zmm14, 3
    vpmadd52luq zmm8, zmm9, zmm4
    vpmadd52luq zmm26, zmm3, zmm17
    vpmadd52luq zmm13, zmm25, zmm2
    vmovdqa64 zmm3, [rdx + 320]
    vmovdqa64 zmm12, zmm23
    vpmadd52luq zmm12, zmm10, zmm3
    vmovdqa64 [rsp + 960], zmm13
    vpsllq zmm13, zmm23, 3
    vpmadd52huq zmm5, zmm11, zmm17
    vpmadd52luq zmm20, zmm25, zmm4
    vpmadd52huq zmm1, zmm11, zmm15
    vpmadd52luq zmm30, zmm11, zmm17
    vpaddq zmm28, zmm28, zmm14
    vpmadd52luq zmm8, zmm6, zmm2
    vpmadd52luq zmm26, zmm9, zmm15
    vpmadd52luq zmm12, zmm24, zmm0
    vpmadd52huq zmm16, zmm24, zmm29
    vpaddq zmm14, zmm13, zmm23
    vpmadd52huq zmm5, zmm25, zmm15
    vpmadd52huq zmm21, zmm24, zmm22
    vpmadd52huq zmm1, zmm25, zmm4
    vpmadd52huq zmm28, zmm11, zmm27
    vpmadd52luq zmm30, zmm25, zmm15
    vmovdqa64 zmm9, zmm8
    vpmadd52luq zmm9, zmm11, zmm27
    vpsllq zmm13, zmm8, 3
    vpmadd52luq zmm26, zmm6, zmm4
    vpmadd52huq zmm14, zmm24, zmm3
    vpaddq zmm23, zmm16, zmm16
    vmovdqa64 zmm15, [rdx + 448]
    vpmadd52luq zmm12, zmm7, zmm15
    vpmadd52huq zmm21, zmm7, zmm29
    vpaddq zmm6, zmm5, zmm5
    vpmadd52huq zmm28, zmm25, zmm17
    vpmadd52huq zmm19, zmm24, zmm15
    vpaddq zmm4, zmm1, zmm1
    vpmadd52luq zmm9, zmm25, zmm17
    vpxorq zmm16, zmm16, zmm16
    vpmadd52huq zmm16, zmm10, zmm3
    vpaddq zmm5, zmm13, zmm8
    vpmadd52luq zmm26, zmm11, zmm2
    vpmadd52huq zmm14, zmm7, zmm0
    vpmadd52luq zmm12, zmm31, zmm22
    vpmadd52luq zmm23, zmm10, zmm29
    vpaddq zmm1, zmm20, zmm6
    vpaddq zmm17, zmm21, zmm21
    vpmadd52huq zmm19, zmm7, zmm22
    vpxorq zmm13, zmm13, zmm13
    vmovdqa64 zmm8, [rdx + 256]
    vpmadd52huq zmm13, zmm18, zmm8
    vpaddq zmm11, zmm4, [rsp + 960]
    vpaddq zmm2, zmm28, zmm28
    vpmadd52huq zmm5, zmm25, zmm27
    vpmadd52huq zmm16, zmm24, zmm0
    vmovdqa64 zmm20, zmm26
    vpmadd52luq zmm20, zmm25, zmm27
    vpmadd52huq zmm14, zmm31, zmm15
    vpsllq zmm6, zmm26, 3
    vmovdqa64 zmm21, [rsp + 896]
    vpmadd52luq zmm12, zmm21, zmm29
    vmovdqa64 zmm4, zmm23
    vpmadd52luq zmm4, zmm24, zmm3
    vpsllq zmm28, zmm23, 3
    vpmadd52luq zmm17, zmm10, zmm22
    vpmadd52huq zmm19, zmm31, zmm29
    vpaddq zmm25, zmm30, zmm2
    vpaddq zmm27, zmm13, zmm13
    vpmadd52huq zmm16, zmm7, zmm15
    vpxorq zmm30, zmm30, zmm30
    vmovdqa64 zmm2, [rdx + 192]
    vpmadd52huq zmm30, zmm18, zmm2
    vpaddq zmm13, zmm5, zmm5
    vpmadd52huq zmm14, zmm21, zmm22
    vpxorq zmm5, zmm5, zmm5
    vmovdqa64 zmm21, [rdx + 128]
    vpmadd52huq zmm5, zmm18, zmm21
    vpaddq zmm6, zmm6, zmm26
    vpmadd52luq zmm4, zmm7, zmm0
    vpxorq zmm26, zmm26, zmm26
    vmovdqa64 zmm0, [rdx + 64]
    vpmadd52huq zmm26, zmm18, zmm0
    vpaddq zmm28, zmm28, zmm23
    vmovdqa64 zmm23, [rsi + 896]
    vpaddq zmm21, zmm23, zmm11
    vmovdqa64 zmm23, [rsi + 832]
    vpaddq zmm0, zmm23, zmm1
    vpmadd52luq zmm17, zmm24, zmm29
    vmovdqa64 zmm23, [rdx + 0]
    vmovdqa64 zmm29, zmm27
    vpmadd52luq zmm29, zmm18, zmm23
    vpaddq zmm19, zmm19, zmm19
    vmovdqa64 [rsp + 960], zmm24
    vpsllq zmm24, zmm27, 3
    vmovdqa64 [rsp + 1024], zmm1
    vmovdqa64 zmm1, [rsi + 768]
    vmovdqa64 [rsp + 1088], zmm11
    vpaddq zmm11, zmm1, zmm25
    vpmadd52huq zmm16, zmm31, zmm22
    vmovdqa64 zmm1, [rsp + 832]
    vpmadd52huq zmm30, zmm1, zmm8
    vpaddq zmm9, zmm9, zmm13
    vpmadd52huq zmm5, zmm1, zmm2
    vpxorq zmm13, zmm13, zmm13
    vpmadd52huq zmm13, zmm18, zmm23
    vpaddq zmm6, zmm6, zmm6
    vpaddq zmm14, zmm14, zmm14
    vpmadd52huq zmm28, zmm7, zmm3
    vpmadd52luq zmm4, zmm31, zmm15
    vpsrlq zmm2, zmm0, 51
    vmovdqa64 zmm23, [rip + .Llow_51_bits]
    vpandq zmm22, zmm21, zmm23
    vpandq zmm0, zmm0, zmm23
    vmovdqa64 [rsp + 1152], zmm13
    vmovdqa64 zmm13, zmm17
    vpmadd52luq zmm13, zmm7, zmm3
    vpmadd52luq zmm19, zmm10, zmm15
    vpsllq zmm3, zmm17, 3
    vpaddq zmm24, zmm24, zmm27
    vpsrlq zmm27, zmm11, 51
    vmovdqa64 zmm15, [rsp + 896]
    vmovdqa64 [rsp + 1216], zmm10
    vmovdqa64 zmm10, [rdx + 576]
    vpmadd52huq zmm16, zmm15, zmm10
    vmovdqa64 zmm10, [rdx + 64]
    vpmadd52luq zmm29, zmm1, zmm10
    vpaddq zmm30, zmm30, zmm30
    vmovdqa64 zmm10, [rsi + 704]
    vmovdqa64 [rsp + 1280], zmm7
    vpaddq zmm7, zmm10, zmm9
    vpandq zmm11, zmm11, zmm23
    vmovdqa64 zmm10, [rsp + 768]
    vpmadd52huq zmm5, zmm10, zmm8
    vmovdqa64 zmm8, [rdx + 128]
    vpmadd52huq zmm26, zmm1, zmm8
    vpaddq zmm20, zmm20, zmm6
    vpaddq zmm6, zmm12, zmm14
    vpsrlq zmm12, zmm21, 51
    vmovdqa64 zmm14, [rdx + 384]
    vpmadd52huq zmm28, zmm31, zmm14
    vmovdqa64 zmm21, [rdx + 512]
    vpmadd52luq zmm4, zmm15, zmm21
    vpaddq zmm22, zmm22, zmm2
    vmovdqa64 zmm2, [rip + .Lbias]
    vmovdqa64 [rsp + 1344], zmm22
    vpsubq zmm22, zmm2, [rsp + 1088]
    vmovdqa64 [rsp + 1088], zmm12
    vpsubq zmm12, zmm2, [rsp + 1024]
    vpmadd52luq zmm13, zmm31, zmm14
    vmovdqa64 [rsp + 1024], zmm4
    vmovdqa64 zmm4, [rsp + 960]
    vpmadd52luq zmm19, zmm4, zmm21
    vpaddq zmm3, zmm3, zmm17
    vpaddq zmm17, zmm0, zmm27
    vpsubq zmm0, zmm2, zmm25
    vmovdqa64 zmm27, [rdx + 0]
    vpmadd52huq zmm24, zmm1, zmm27
    vpmadd52luq zmm29, zmm10, zmm8
    vpaddq zmm25, zmm16, zmm16
    vpsrlq zmm16, zmm7, 51
    vpandq zmm7, zmm7, zmm23
    vmovdqa64 [rsp + 1408], zmm17
    vmovdqa64 zmm17, [rdx + 256]
    vpmadd52luq zmm30, zmm18, zmm17
    vmovdqa64 zmm21, [rdx + 192]
    vpmadd52huq zmm26, zmm10, zmm21
    vpaddq zmm5, zmm5, zmm5
    vmovdqa64 zmm8, [rsi + 640]
    vpaddq zmm4, zmm8, zmm20
    vpsubq zmm9, zmm2, zmm9
    vmovdqa64 zmm17, [rdx + 448]
    vpmadd52huq zmm28, zmm15, zmm17
    vmovdqa64 zmm8, [rsp + 1152]
    vmovdqa64 zmm27, [rdx + 64]
    vpmadd52huq zmm8, zmm1, zmm27
    vpaddq zmm22, zmm22, [rsi + 896]
    vpaddq zmm12, zmm12, [rsi + 832]
    vmovdqa64 [rsp + 1152], zmm8
    vmovdqa64 zmm8, [rip + .Lbias_0]
    vpsubq zmm20, zmm8, zmm20
    vmovdqa64 zmm8, [rdx + 320]
    vpmadd52huq zmm3, zmm31, zmm8
    vpmadd52luq zmm13, zmm15, zmm17
    vpaddq zmm0, zmm0, [rsi + 768]
    vmovdqa64 [rsp + 1472], zmm13
    vmovdqa64 zmm13, [rsp + 1280]
    vmovdqa64 zmm17, [rdx + 576]
    vpmadd52luq zmm19, zmm13, zmm17
    vpmadd52luq zmm25, zmm14, [rsp + 1216]
    vpaddq zmm11, zmm11, zmm16
    vpsubq zmm16, zmm2, zmm6
    vpmadd52huq zmm24, zmm10, zmm27
    vmovdqa64 [rsp + 1216], zmm16
    vmovdqa64 zmm16, [rsp + 704]
    vpmadd52luq zmm29, zmm16, zmm21
    vmovdqa64 [rsp + 1536], zmm6
    vpsllq zmm6, zmm30, 3
    vmovdqa64 [rsp + 1600], zmm11
    vpsrlq zmm11, zmm4, 51
    vpandq zmm4, zmm4, zmm23
    vmovdqa64 zmm17, [rdx + 0]
    vmovdqa64 zmm2, zmm30
    vpmadd52luq zmm2, zmm1, zmm17
    vpmadd52luq zmm5, zmm18, zmm21
    vpaddq zmm28, zmm28, zmm28
    vpaddq zmm9, zmm9, [rsi + 704]
    vpaddq zmm20, zmm20, [rsi + 640]
    vpmadd52huq zmm3, zmm15, zmm14
    vmovdqa64 zmm17, [rdx + 256]
    vpmadd52huq zmm26, zmm16, zmm17
    vpsrlq zmm21, zmm12, 51
    vpandq zmm13, zmm22, zmm23
    vpsrlq zmm15, zmm0, 51
    vmovdqa64 zmm14, zmm19
    vpmadd52luq zmm14, zmm31, zmm8
    vmovdqa64 zmm8, [rdx + 448]
    vpmadd52luq zmm25, zmm8, [rsp + 960]
    vpsllq zmm8, zmm19, 3
    vpandq zmm12, zmm12, zmm23
    vpandq zmm0, zmm0, zmm23
    vmovdqa64 zmm23, [rdx + 128]
    vpmadd52huq zmm24, zmm16, zmm23
    vmovdqa64 zmm16, [rsp + 640]
    vpmadd52luq zmm29, zmm16, zmm17
    vpaddq zmm6, zmm6, zmm30
    vpaddq zmm30, zmm7, zmm11
    vpsrlq zmm7, zmm22, 51
    vpmadd52luq zmm2, zmm10, zmm27
    vpmadd52luq zmm5, zmm1, zmm17
    vpaddq zmm11, zmm28, [rsp + 1024]
    vpsrlq zmm22, zmm9, 51
    vpsrlq zmm28, zmm20, 51
    vmovdqa64 zmm17, [rsp + 1152]
    vpmadd52huq zmm17, zmm10, zmm23
    vmovdqa64 zmm1, [rip + .Lnineteen]
    vpmadd52luq zmm4, zmm1, [rsp + 1088]
    vpaddq zmm3, zmm3, zmm3
    vpaddq zmm26, zmm26, zmm26
    vpaddq zmm13, zmm13, zmm21
    vmovdqa64 zmm21, [rsp + 896]
    vpmadd52luq zmm14, zmm21, [rdx + 384]
    vmovdqa64 [rsp + 1088], zmm4
    vmovdqa64 zmm4, [rdx + 512]
    vpmadd52luq zmm25, zmm4, [rsp + 1280]
    vpaddq zmm4, zmm8, zmm19
    vpaddq zmm8, zmm12, zmm15
    vmovdqa64 zmm19, [rip + .Llow_51_bits]
    vpandq zmm12, zmm9, zmm19
    vmovdqa64 zmm15, [rdx + 192]
    vpmadd52huq zmm24, zmm16, zmm15
    vmovdqa64 zmm9, [rdx + 0]
    vpmadd52huq zmm6, zmm10, zmm9
    vpandq zmm20, zmm20, zmm19
    vmovdqa64 zmm19, [rsp + 704]
    vpmadd52luq zmm2, zmm19, zmm23
    vmovdqa64 [rsp + 1280], zmm8
    vmovdqa64 zmm8, zmm5
    vpmadd52luq zmm8, zmm10, zmm9
    vpsllq zmm10, zmm5, 3
    vpaddq zmm0, zmm0, zmm22
    vmovdqa64 zmm22, [rip + .Lbias]
    vmovdqa64 [rsp + 1152], zmm0
    vpsubq zmm0, zmm22, zmm11
    vpmadd52luq zmm26, zmm18, zmm23
    vpmadd52huq zmm17, zmm19, zmm15
    vpaddq zmm3, zmm3, [rsp + 1472]
    vmovdqa64 [rsp + 1472], zmm0
    vmovdqa64 zmm0, [rdx + 320]
    vpmadd52huq zmm4, zmm21, zmm0
    vpmadd52luq zmm25, zmm31, [rdx + 576]
    vpaddq zmm31, zmm12, zmm28
    vpmadd52huq zmm6, zmm19, zmm27
    vpmadd52luq zmm20, zmm7, zmm1
    vpaddq zmm12, zmm24, zmm24
    vpmadd52luq zmm2, zmm16, zmm15
    vpmadd52luq zmm8, zmm19, zmm27
    vpaddq zmm28, zmm10, zmm5
    vmovdqa64 zmm7, [rsp + 832]
    vpmadd52luq zmm26, zmm7, zmm15
    vmovdqa64 zmm24, [rdx + 256]
    vpmadd52huq zmm17, zmm16, zmm24
    vpsubq zmm10, zmm22, zmm3
    vmovdqa64 zmm5, zmm25
    vpmadd52luq zmm5, zmm21, zmm0
    vpxorq zmm21, zmm21, zmm21
    vmovdqa64 zmm0, [rsp + 1344]
    vpmadd52huq zmm21, zmm13, zmm0
    vpaddq zmm4, zmm4, zmm4
    vpsllq zmm1, zmm25, 3
    vpmadd52huq zmm6, zmm16, zmm23
    vmovdqa64 [rsp + 896], zmm20
    vpxorq zmm20, zmm20, zmm20
    vmovdqa64 zmm15, [rsp + 1408]
    vpmadd52huq zmm20, zmm13, zmm15
    vpaddq zmm29, zmm29, zmm12
    vpmadd52huq zmm28, zmm19, zmm9
    vpmadd52luq zmm8, zmm16, zmm23
    vmovdqa64 zmm12, [rsp + 768]
    vpmadd52luq zmm26, zmm12, zmm24
    vpxorq zmm24, zmm24, zmm24
    vmovdqa64 zmm12, [rsp + 1600]
    vpmadd52huq zmm24, zmm13, zmm12
    vpaddq zmm17, zmm17, zmm17
    vmovdqa64 [rsp + 1024], zmm10
    vpxorq zmm10, zmm10, zmm10
    vpmadd52huq zmm10, zmm13, zmm30
    vpaddq zmm14, zmm14, zmm4
    vpaddq zmm4, zmm1, zmm25
    vpaddq zmm1, zmm21, zmm21
    vmovdqa64 zmm25, [rsp + 1280]
    vpmadd52huq zmm20, zmm25, zmm0
    vpaddq zmm21, zmm6, zmm6
    vpaddq zmm6, zmm29, [rsp + 1536]
    vpaddq zmm29, zmm29, [rsp + 1216]
    vpmadd52huq zmm28, zmm16, zmm27
    vmovdqa64 [rsp + 1216], zmm3
    vpxorq zmm3, zmm3, zmm3
    vmovdqa64 zmm0, [rsp + 1088]
    vpmadd52huq zmm3, zmm13, zmm0
    vmovdqa64 zmm23, zmm26
    vpmadd52luq zmm23, zmm19, zmm9
    vpmadd52luq zmm17, zmm18, zmm27
    vpsllq zmm18, zmm26, 3
    vmovdqa64 zmm19, zmm1
    vpmadd52luq zmm19, zmm13, zmm0
    vpmadd52huq zmm24, zmm25, zmm15
    vpaddq zmm4, zmm4, zmm4
    vpsubq zmm22, zmm22, zmm14
    vmovdqa64 [rsp + 1536], zmm22
    vpsllq zmm22, zmm1, 3
    vpmadd52huq zmm10, zmm25, zmm12
    vpaddq zmm2, zmm2, zmm21
    vmovdqa64 zmm21, [rip + .Llow_51_bits]
    vmovdqa64 [rsp + 960], zmm14
    vpandq zmm14, zmm6, zmm21
    vpsrlq zmm6, zmm6, 51
    vmovdqa64 [rsp + 1664], zmm6
    vpandq zmm6, zmm29, zmm21
    vpmadd52huq zmm3, zmm25, zmm30
    vpaddq zmm28, zmm28, zmm28
    vpsrlq zmm29, zmm29, 51
    vpaddq zmm20, zmm20, zmm20
    vpmadd52luq zmm23, zmm16, zmm27
    vpmadd52luq zmm17, zmm7, [rdx + 128]
    vpaddq zmm27, zmm18, zmm26
    vpmadd52luq zmm19, zmm25, zmm30
    vmovdqa64 zmm7, [rsp + 1152]
    vmovdqa64 zmm18, [rsp + 1344]
    vpmadd52huq zmm24, zmm7, zmm18
    vpaddq zmm26, zmm5, zmm4
    vpaddq zmm5, zmm22, zmm1
    vpmadd52huq zmm10, zmm7, zmm15
    vpaddq zmm4, zmm2, zmm11
    vpaddq zmm22, zmm2, [rsp + 1472]
    vpmadd52luq zmm20, zmm13, zmm18
    vpmadd52huq zmm3, zmm7, zmm12
    vpaddq zmm1, zmm8, zmm28
    vpmadd52huq zmm27, zmm16, zmm9
    vmovdqa64 zmm11, [rdx + 192]
    vpmadd52luq zmm17, zmm11, [rsp + 768]
    vpmadd52huq zmm5, zmm25, zmm0
    vpmadd52luq zmm19, zmm7, zmm12
    vmovdqa64 zmm2, [rip + .Lbias_0]
    vpsubq zmm8, zmm2, zmm26
    vpaddq zmm28, zmm24, zmm24
    vpmadd52huq zmm10, zmm31, zmm18
    vpsrlq zmm11, zmm4, 51
    vpandq zmm2, zmm4, zmm21
    vpsrlq zmm24, zmm22, 51
    vpandq zmm4, zmm22, zmm21
    vmovdqa64 zmm22, zmm20
    vpmadd52luq zmm22, zmm25, zmm0
    vpmadd52huq zmm3, zmm31, zmm15
    vmovdqa64 [rsp + 768], zmm29
    vpaddq zmm29, zmm1, [rsp + 1216]
    vpaddq zmm1, zmm1, [rsp + 1024]
    vmovdqa64 [rsp + 1024], zmm8
    vpsllq zmm8, zmm20, 3
    vmovdqa64 [rsp + 1216], zmm26
    vmovdqa64 zmm26, [rdx + 256]
    vpmadd52luq zmm17, zmm26, [rsp + 704]
    vpaddq zmm26, zmm27, zmm27
    vpmadd52huq zmm5, zmm7, zmm30
    vpmadd52luq zmm19, zmm31, zmm15
    vpmadd52luq zmm28, zmm13, zmm15
    vpaddq zmm27, zmm14, zmm11
    vpaddq zmm14, zmm6, zmm24
    vpaddq zmm11, zmm10, zmm10
    vpmadd52luq zmm22, zmm7, zmm30
    vmovdqa64 zmm6, [rsp + 896]
    vpmadd52huq zmm3, zmm6, zmm18
    vpsrlq zmm24, zmm29, 51
    vpandq zmm10, zmm29, zmm21
    vpsrlq zmm29, zmm1, 51
    vmovdqa64 [rsp + 704], zmm27
    vmovdqa64 zmm27, zmm17
    vpmadd52luq zmm27, zmm16, zmm9
    vpaddq zmm16, zmm23, zmm26
    vpsllq zmm9, zmm17, 3
    vpandq zmm23, zmm1, zmm21
    vpaddq zmm26, zmm8, zmm20
    vpmadd52huq zmm5, zmm31, zmm12
    vpmadd52luq zmm19, zmm6, zmm18
    vpmadd52luq zmm28, zmm25, zmm18
    vpmadd52luq zmm11, zmm13, zmm12
    vpmadd52luq zmm22, zmm31, zmm12
    vpxorq zmm1, zmm1, zmm1
    vpmadd52huq zmm1, zmm14, zmm13
    vpaddq zmm8, zmm2, zmm24
    vpaddq zmm20, zmm4, zmm29
    vpaddq zmm2, zmm3, zmm3
    vpmadd52huq zmm26, zmm7, zmm0
    vpxorq zmm24, zmm24, zmm24
    vpmadd52huq zmm24, zmm14, zmm25
    vpaddq zmm4, zmm9, zmm17
    vpaddq zmm29, zmm16, [rsp + 960]
    vpaddq zmm3, zmm16, [rsp + 1536]
    vpmadd52huq zmm5, zmm6, zmm15
    vpxorq zmm9, zmm9, zmm9
    vpmadd52huq zmm9, zmm14, zmm7
    vmovdqa64 zmm17, zmm28
    vpmadd52luq zmm17, zmm7, zmm0
    vpmadd52luq zmm11, zmm25, zmm15
    vpsllq zmm16, zmm28, 3
    vpmadd52luq zmm22, zmm6, zmm15
    vpmadd52luq zmm2, zmm13, zmm30
    vpaddq zmm1, zmm1, zmm1
    vpmadd52huq zmm26, zmm31, zmm30
    vpmadd52huq zmm24, zmm20, zmm13
    vpaddq zmm4, zmm4, zmm4
    vmovdqa64 [rsp + 1536], zmm8
    vpsrlq zmm8, zmm29, 51
    vpandq zmm29, zmm29, zmm21
    vpmadd52huq zmm9, zmm20, zmm25
    vmovdqa64 [rsp + 960], zmm29
    vpxorq zmm29, zmm29, zmm29
    vpmadd52huq zmm29, zmm14, zmm31
    vmovdqa64 [rsp + 640], zmm22
    vpsrlq zmm22, zmm3, 51
    vpandq zmm3, zmm3, zmm21
    vpaddq zmm5, zmm5, zmm5
    vpmadd52luq zmm17, zmm31, zmm30
    vpmadd52luq zmm11, zmm7, zmm18
    vpaddq zmm16, zmm16, zmm28
    vpmadd52luq zmm2, zmm25, zmm12
    vmovdqa64 zmm28, zmm1
    vpmadd52luq zmm28, zmm14, zmm6
    vmovdqa64 [rsp + 1472], zmm3
    vpsllq zmm3, zmm1, 3
    vpmadd52huq zmm26, zmm6, zmm12
    vpxorq zmm18, zmm18, zmm18
    vpmadd52huq zmm18, zmm14, zmm6
    vpaddq zmm27, zmm27, zmm4
    vpaddq zmm4, zmm10, zmm8
    vpaddq zmm10, zmm24, zmm24
    vpmadd52huq zmm29, zmm20, zmm7
    vpaddq zmm8, zmm23, zmm22
    vpaddq zmm24, zmm19, zmm5
    vpmadd52huq zmm16, zmm31, zmm0
    vpmadd52luq zmm17, zmm6, zmm12
    vpsllq zmm23, zmm11, 3
    vmovdqa64 zmm22, zmm11
    vpmadd52luq zmm22, zmm31, zmm0
    vpmadd52luq zmm2, zmm7, zmm15
    vpaddq zmm19, zmm3, zmm1
    vpmadd52luq zmm28, zmm20, zmm31
    vpmadd52luq zmm10, zmm14, zmm13
    vpaddq zmm5, zmm27, [rsp + 1216]
    vpaddq zmm3, zmm27, [rsp + 1024]
    vpaddq zmm1, zmm26, zmm26
    vpmadd52huq zmm9, zmm8, zmm13
    vpmadd52huq zmm29, zmm8, zmm25
    vpandq zmm27, zmm24, zmm21
    vpsrlq zmm26, zmm24, 51
    vpmadd52huq zmm16, zmm6, zmm30
    vpmadd52huq zmm18, zmm20, zmm31
    vpaddq zmm24, zmm23, zmm11
    vpmadd52luq zmm22, zmm6, zmm30
    vmovdqa64 zmm23, [rsp + 1344]
    vpmadd52luq zmm2, zmm31, zmm23
    vpmadd52huq zmm19, zmm20, zmm6
    vpmadd52luq zmm28, zmm8, zmm7
    vpsrlq zmm11, zmm5, 51
    vpandq zmm5, zmm5, zmm21
    vmovdqa64 [rsp + 1024], zmm30
    vpsrlq zmm30, zmm3, 51
    vmovdqa64 zmm12, zmm10
    vpmadd52luq zmm12, zmm20, zmm6
    vmovdqa64 [rsp + 1216], zmm26
    vpxorq zmm26, zmm26, zmm26
    vmovdqa64 zmm15, [rsp + 704]
    vpmadd52huq zmm26, zmm23, zmm15
    vpandq zmm3, zmm3, zmm21
    vpaddq zmm1, zmm1, [rsp + 640]
    vpsllq zmm15, zmm10, 3
    vpmadd52huq zmm24, zmm6, zmm0
    vpmadd52huq zmm18, zmm8, zmm7
    vpaddq zmm16, zmm16, zmm16
    vpaddq zmm9, zmm9, zmm9
    vmovdqa64 zmm7, zmm2
    vpmadd52luq zmm7, zmm6, zmm0
    vpxorq zmm0, zmm0, zmm0
    vmovdqa64 [rsp + 640], zmm7
    vmovdqa64 zmm7, [rsp + 1536]
    vpmadd52huq zmm0, zmm23, zmm7
    vpsllq zmm7, zmm2, 3
    vmovdqa64 zmm6, [rip + .Lnineteen]
    vpmadd52luq zmm5, zmm6, [rsp + 1664]
    vpmadd52huq zmm19, zmm8, zmm31
    vpaddq zmm11, zmm11, [rsp + 960]
    vpaddq zmm30, zmm30, [rsp + 1472]
    vpmadd52luq zmm3, zmm6, [rsp + 768]
    vpmadd52luq zmm12, zmm8, zmm31
    vpsrlq zmm6, zmm1, 51
    vpandq zmm1, zmm1, zmm21
    vpaddq zmm15, zmm15, zmm10
    vpmadd52luq zmm9, zmm14, zmm25
    vpxorq zmm10, zmm10, zmm10
    vpmadd52huq zmm10, zmm23, zmm4
    vpaddq zmm17, zmm17, zmm16
    vpaddq zmm16, zmm24, zmm24
    vpaddq zmm24, zmm26, zmm26
    vmovdqa64 zmm26, [rsp + 1408]
    vmovdqa64 [rsp + 768], zmm4
    vmovdqa64 zmm4, [rsp + 704]
    vpmadd52huq zmm0, zmm26, zmm4
    vpaddq zmm7, zmm7, zmm2
    vmovdqa64 zmm2, [rsp + 1152]
    vpmadd52huq zmm19, zmm30, zmm2
    vpmadd52luq zmm28, zmm30, zmm25
    vmovdqa64 zmm4, [rsp + 896]
    vpmadd52huq zmm15, zmm8, zmm4
    vpmadd52luq zmm12, zmm30, zmm2
    vpaddq zmm27, zmm27, zmm6
    vpmadd52luq zmm9, zmm20, zmm13
    vpmadd52huq zmm29, zmm30, zmm13
    vpaddq zmm6, zmm22, zmm16
    vpsrlq zmm22, zmm17, 51
    vpandq zmm16, zmm17, zmm21
    vpmadd52huq zmm18, zmm30, zmm25
    vmovdqa64 zmm17, zmm24
    vpmadd52luq zmm17, zmm23, zmm5
    vpaddq zmm7, zmm7, zmm7
    vmovdqa64 [rsp + 1472], zmm20
    vpsllq zmm20, zmm24, 3
    vpaddq zmm0, zmm0, zmm0
    vpmadd52huq zmm19, zmm3, zmm25
    vpmadd52luq zmm28, zmm3, zmm13
    vpmadd52huq zmm15, zmm30, zmm31
    vpmadd52luq zmm12, zmm3, zmm25
    vmovdqa64 [rdi + 896], zmm27
    vmovdqa64 zmm27, zmm9
    vpmadd52luq zmm27, zmm8, zmm4
    vmovdqa64 zmm25, [rsp + 1536]
    vpmadd52huq zmm10, zmm26, zmm25
    vpaddq zmm1, zmm1, zmm22
    vpsrlq zmm22, zmm6, 51
    vpandq zmm6, zmm6, zmm21
    vpmadd52huq zmm18, zmm3, zmm13
    vpmadd52luq zmm17, zmm26, zmm11
    vpaddq zmm7, zmm7, [rsp + 640]
    vpsllq zmm25, zmm9, 3
    vpaddq zmm29, zmm29, zmm29
    vmovdqa64 zmm4, [rsp + 704]
    vpmadd52luq zmm0, zmm23, zmm4
    vmovdqa64 [rsp + 640], zmm13
    vpxorq zmm13, zmm13, zmm13
    vpmadd52huq zmm13, zmm23, zmm11
    vpaddq zmm19, zmm19, zmm19
    vpaddq zmm20, zmm20, zmm24
    vpmadd52huq zmm15, zmm3, zmm2
    vpxorq zmm24, zmm24, zmm24
    vpmadd52huq zmm24, zmm23, zmm5
    vpmadd52luq zmm27, zmm30, zmm31
    vmovdqa64 zmm23, [rsp + 1600]
    vpmadd52huq zmm10, zmm23, zmm4
    vpaddq zmm16, zmm16, zmm22
    vmovdqa64 [rdi + 832], zmm1
    vpmadd52luq zmm29, zmm14, zmm2
    vmovdqa64 zmm22, [rsp + 768]
    vpmadd52luq zmm17, zmm23, zmm22
    vpsrlq zmm1, zmm7, 51
    vpandq zmm7, zmm7, zmm21
    vpaddq zmm25, zmm25, zmm9
    vpmadd52huq zmm20, zmm26, zmm5
    vmovdqa64 zmm9, zmm0
    vpmadd52luq zmm9, zmm26, zmm5
    vpaddq zmm28, zmm28, zmm19
    vpaddq zmm19, zmm18, zmm18
    vpsllq zmm18, zmm0, 3
    vpmadd52huq zmm13, zmm26, zmm22
    vpmadd52huq zmm24, zmm26, zmm11
    vpaddq zmm15, zmm15, zmm15
    vpmadd52luq zmm27, zmm3, zmm2
    vmovdqa64 [rdi + 768], zmm16
    vpaddq zmm16, zmm10, zmm10
    vmovdqa64 zmm10, [rip + .Lnineteen]
    vpmadd52luq zmm7, zmm10, [rsp + 1216]
    vmovdqa64 zmm10, [rsp + 896]
    vpmadd52huq zmm25, zmm30, zmm10
    vpaddq zmm6, zmm6, zmm1
    vmovdqa64 zmm1, [rsp + 1472]
    vmovdqa64 zmm10, [rsp + 1280]
    vpmadd52luq zmm29, zmm1, zmm10
    vpmadd52luq zmm19, zmm14, zmm31
    vpandq zmm10, zmm28, zmm21
    vpsrlq zmm28, zmm28, 51
    vpaddq zmm18, zmm18, zmm0
    vpmadd52huq zmm20, zmm23, zmm11
    vmovdqa64 zmm0, [rsp + 1024]
    vmovdqa64 [rsp + 1216], zmm28
    vmovdqa64 zmm28, [rsp + 1536]
    vpmadd52luq zmm17, zmm0, zmm28
    vpaddq zmm12, zmm12, zmm15
    vpmadd52luq zmm9, zmm23, zmm11
    vmovdqa64 zmm15, [rsp + 1344]
    vpmadd52luq zmm16, zmm15, zmm28
    vpmadd52huq zmm25, zmm3, zmm31
    vpmadd52huq zmm13, zmm23, zmm28
    vmovdqa64 [rdi + 704], zmm6
    vmovdqa64 [rdi + 640], zmm7
    vmovdqa64 zmm6, [rsp + 640]
    vpmadd52luq zmm29, zmm8, zmm6
    vpmadd52luq zmm19, zmm1, zmm2
    vpmadd52huq zmm20, zmm0, zmm22
    vmovdqa64 zmm7, [rsp + 1088]
    vpmadd52luq zmm17, zmm7, zmm4
    vpsrlq zmm2, zmm12, 51
    vpandq zmm12, zmm12, zmm21
    vpmadd52huq zmm18, zmm23, zmm5
    vpmadd52luq zmm9, zmm0, zmm22
    vpmadd52luq zmm16, zmm26, zmm4
    vpmadd52huq zmm13, zmm0, zmm4
    vpaddq zmm25, zmm25, zmm25
    vmovdqa64 zmm26, [rsp + 896]
    vmovdqa64 zmm1, zmm29
    vpmadd52luq zmm1, zmm30, zmm26
    vpmadd52luq zmm19, zmm8, [rsp + 1280]
    vmovdqa64 [rsp + 1280], zmm8
    vpsllq zmm8, zmm29, 3
    vpmadd52huq zmm20, zmm7, zmm28
    vpmadd52huq zmm24, zmm23, zmm22
    vpaddq zmm10, zmm10, zmm2
    vpmadd52huq zmm18, zmm0, zmm11
    vpmadd52luq zmm9, zmm7, zmm28
    vmovdqa64 zmm2, zmm16
    vpmadd52luq zmm2, zmm23, zmm5
    vpxorq zmm23, zmm23, zmm23
    vpmadd52huq zmm23, zmm14, zmm4
    vpaddq zmm27, zmm27, zmm25
    vpsllq zmm25, zmm16, 3
    vpaddq zmm13, zmm13, zmm13
    vpmadd52luq zmm1, zmm3, zmm31
    vpmadd52luq zmm19, zmm30, zmm6
    vpaddq zmm31, zmm8, zmm29
    vpmadd52huq zmm24, zmm0, zmm28
    vpxorq zmm6, zmm6, zmm6
    vpmadd52huq zmm6, zmm14, zmm28
    vmovdqa64 [rdi + 256], zmm10
    vpaddq zmm8, zmm20, zmm20
    vpmadd52huq zmm18, zmm7, zmm22
    vpxorq zmm29, zmm29, zmm29
    vpmadd52huq zmm29, zmm14, zmm22
    vpmadd52luq zmm2, zmm0, zmm11
    vpmadd52luq zmm13, zmm15, zmm22
    vpsrlq zmm10, zmm27, 51
    vpandq zmm20, zmm27, zmm21
    vpaddq zmm27, zmm25, zmm16
    vpmadd52huq zmm31, zmm3, zmm26
    vmovdqa64 zmm25, zmm19
    vpmadd52luq zmm25, zmm3, zmm26
    vpsllq zmm16, zmm19, 3
    vpaddq zmm26, zmm23, zmm23
    vpmadd52huq zmm24, zmm7, zmm4
    vmovdqa64 zmm23, [rsp + 1472]
    vpmadd52huq zmm6, zmm23, zmm4
    vpaddq zmm17, zmm17, zmm8
    vpmadd52huq zmm29, zmm23, zmm28
    vpxorq zmm8, zmm8, zmm8
    vpmadd52huq zmm8, zmm14, zmm11
    vpaddq zmm18, zmm18, zmm18
    vpmadd52huq zmm27, zmm0, zmm5
    vpmadd52luq zmm2, zmm7, zmm22
    vpaddq zmm12, zmm12, zmm10
    vmovdqa64 zmm10, [rsp + 1408]
    vpmadd52luq zmm13, zmm10, zmm28
    vmovdqa64 [rsp + 896], zmm3
    vmovdqa64 zmm3, zmm26
    vpmadd52luq zmm3, zmm14, zmm5
    vpaddq zmm31, zmm31, zmm31
    vpaddq zmm16, zmm16, zmm19
    vpsllq zmm19, zmm26, 3
    vpxorq zmm10, zmm10, zmm10
    vpmadd52huq zmm10, zmm14, zmm5
    vpaddq zmm24, zmm24, zmm24
    vpandq zmm0, zmm17, zmm21
    vpsrlq zmm17, zmm17, 51
    vpaddq zmm6, zmm6, zmm6
    vmovdqa64 [rsp + 640], zmm17
    vmovdqa64 zmm17, [rsp + 1280]
    vpmadd52huq zmm29, zmm17, zmm4
    vpmadd52huq zmm8, zmm23, zmm22
    vpaddq zmm9, zmm9, zmm18
    vpmadd52huq zmm27, zmm7, zmm11
    vmovdqa64 [rdi + 192], zmm12
    vmovdqa64 zmm18, [rsp + 1600]
    vpmadd52luq zmm13, zmm18, zmm4
    vpmadd52luq zmm3, zmm23, zmm11
    vpaddq zmm12, zmm1, zmm31
    vpaddq zmm1, zmm16, zmm16
    vpaddq zmm31, zmm19, zmm26
    vpmadd52luq zmm24, zmm15, zmm11
    vpmadd52luq zmm6, zmm14, zmm4
    vpmadd52huq zmm8, zmm17, zmm28
    vpmadd52huq zmm10, zmm23, zmm11
    vpsrlq zmm16, zmm9, 51
    vpandq zmm19, zmm9, zmm21
    vpaddq zmm26, zmm29, zmm29
    vpaddq zmm15, zmm27, zmm27
    vmovdqa64 zmm9, [rsp + 1024]
    vmovdqa64 zmm29, zmm13
    vpmadd52luq zmm29, zmm9, zmm5
    vpmadd52huq zmm31, zmm23, zmm5
    vpaddq zmm27, zmm25, zmm1
    vpsrlq zmm25, zmm12, 51
    vpandq zmm1, zmm12, zmm21
    vpmadd52luq zmm24, zmm22, [rsp + 1408]
    vpmadd52luq zmm3, zmm17, zmm22
    vpsllq zmm12, zmm13, 3
    vpsllq zmm9, zmm6, 3
    vmovdqa64 [rsp + 1408], zmm19
    vmovdqa64 zmm19, zmm6
    vpmadd52luq zmm19, zmm23, zmm5
    vpmadd52luq zmm26, zmm14, zmm28
    vpaddq zmm0, zmm0, zmm16
    vpmadd52huq zmm8, zmm30, zmm4
    vpmadd52huq zmm10, zmm17, zmm22
    vpaddq zmm16, zmm2, zmm15
    vpmadd52luq zmm29, zmm7, zmm11
    vpmadd52huq zmm31, zmm17, zmm11
    vpaddq zmm2, zmm20, zmm25
    vpsrlq zmm15, zmm27, 51
    vpandq zmm20, zmm27, zmm21
    vpmadd52luq zmm24, zmm18, zmm28
    vpmadd52luq zmm3, zmm30, zmm28
    vpaddq zmm25, zmm12, zmm13
    vpaddq zmm27, zmm9, zmm6
    vpmadd52luq zmm19, zmm17, zmm11
    vpmadd52luq zmm26, zmm23, zmm4
    vmovdqa64 [rdi + 576], zmm0
    vpmadd52huq zmm10, zmm30, zmm28
    vpsrlq zmm18, zmm16, 51
    vpandq zmm12, zmm16, zmm21
    vpaddq zmm13, zmm8, zmm8
    vmovdqa64 zmm9, [rip + .Lnineteen]
    vpmadd52luq zmm20, zmm9, [rsp + 1216]
    vpmadd52huq zmm31, zmm30, zmm22
    vpaddq zmm6, zmm1, zmm15
    vmovdqa64 [rdi + 128], zmm2
    vpmadd52huq zmm25, zmm7, zmm5
    vpmadd52luq zmm24, zmm4, [rsp + 1024]
    vmovdqa64 zmm0, [rsp + 896]
    vpmadd52luq zmm3, zmm0, zmm4
    vpmadd52huq zmm27, zmm17, zmm5
    vpsllq zmm16, zmm26, 3
    vpmadd52luq zmm19, zmm30, zmm22
    vmovdqa64 zmm8, zmm26
    vpmadd52luq zmm8, zmm17, zmm5
    vpaddq zmm1, zmm18, [rsp + 1408]
    vpmadd52huq zmm31, zmm0, zmm28
    vpmadd52luq zmm13, zmm14, zmm22
    vmovdqa64 [rdi + 64], zmm6
    vmovdqa64 [rdi + 0], zmm20
    vmovdqa64 zmm15, zmm24
    vpmadd52luq zmm15, zmm7, zmm5
    vpmadd52huq zmm10, zmm0, zmm4
    vpaddq zmm2, zmm25, zmm25
    vpsllq zmm18, zmm24, 3
    vpmadd52huq zmm27, zmm30, zmm11
    vpaddq zmm6, zmm16, zmm26
    vpmadd52luq zmm19, zmm0, zmm28
    vpmadd52luq zmm8, zmm30, zmm11
    vmovdqa64 [rdi + 512], zmm1
    vpmadd52luq zmm13, zmm23, zmm28
    vpaddq zmm20, zmm31, zmm31
    vpaddq zmm7, zmm29, zmm2
    vpaddq zmm25, zmm18, zmm24
    vpaddq zmm16, zmm10, zmm10
    vpmadd52huq zmm27, zmm0, zmm22
    vpmadd52huq zmm6, zmm30, zmm5
    vpmadd52luq zmm8, zmm0, zmm22
    vpmadd52luq zmm13, zmm17, zmm4
    vpaddq zmm26, zmm3, zmm20
    vpmadd52luq zmm16, zmm14, zmm11
    vpaddq zmm1, zmm25, zmm25
    vpsrlq zmm31, zmm7, 51
    vpandq zmm29, zmm7, zmm21
    vpmadd52huq zmm6, zmm0, zmm11
    vpaddq zmm2, zmm27, zmm27
    vmovdqa64 zmm18, zmm13
    vpmadd52luq zmm18, zmm30, zmm5
    vpsllq zmm24, zmm13, 3
    vpandq zmm10, zmm26, zmm21
    vpsrlq zmm3, zmm26, 51
    vpmadd52luq zmm16, zmm23, zmm22
    vpaddq zmm20, zmm15, zmm1
    vpaddq zmm14, zmm12, zmm31
    vpaddq zmm25, zmm19, zmm2
    vpaddq zmm7, zmm6, zmm6
    vpmadd52luq zmm18, zmm0, zmm11
    vpaddq zmm27, zmm24, zmm13
    vpmadd52luq zmm16, zmm17, zmm28
    vpsrlq zmm26, zmm20, 51
    vpandq zmm23, zmm20, zmm21
    vmovdqa64 [rdi + 448], zmm14
    vpaddq zmm22, zmm8, zmm7
    vpsrlq zmm15, zmm25, 51
    vpandq zmm1, zmm25, zmm21
    vpmadd52huq zmm27, zmm0, zmm5
    vpmadd52luq zmm23, zmm9, [rsp + 640]
    vpmadd52luq zmm16, zmm30, zmm4
    vpaddq zmm12, zmm29, zmm26
    vpaddq zmm31, zmm10, zmm15
    vpsrlq zmm19, zmm22, 51
    vpandq zmm2, zmm22, zmm21
    vpaddq zmm6, zmm27, zmm27
    vmovdqa64 zmm11, zmm16
    vpmadd52luq zmm11, zmm0, zmm5
    vmovdqa64 [rdi + 384], zmm12
    vmovdqa64 [rdi + 320], zmm23
    vpsllq zmm24, zmm16, 3
    vpaddq zmm13, zmm1, zmm19
    vmovdqa64 [rdi + 1216], zmm31
    vpaddq zmm17, zmm18, zmm6
    vpaddq zmm28, zmm24, zmm16
    vmovdqa64 [rdi + 1152], zmm13
    vpsrlq zmm20, zmm17, 51
    vpandq zmm14, zmm17, zmm21
    vpaddq zmm8, zmm28, zmm28
    vpaddq zmm7, zmm2, zmm20
    vpaddq zmm25, zmm11, zmm8
    vmovdqa64 [rdi + 1088], zmm7
    vpsrlq zmm30, zmm25, 51
    vpandq zmm4, zmm25, zmm21
    vpmadd52luq zmm4, zmm3, zmm9
    vpaddq zmm29, zmm14, zmm30
    vmovdqa64 [rdi + 1024], zmm29
    vmovdqa64 [rdi + 960], zmm4
.endm

.macro point_add
    vpxorq zmm0, zmm0, zmm0
    vmovdqa64 zmm1, [rsi + 896]
    vmovdqa64 zmm2, [rdx + 1216]
    vpmadd52huq zmm0, zmm1, zmm2
    vpxorq zmm3, zmm3, zmm3
    vmovdqa64 zmm4, [rdx + 1152]
    vpmadd52huq zmm3, zmm1, zmm4
    vmovdqa64 zmm5, [rsi + 576]
    vmovdqa64 zmm6, [rsi + 256]
    vpaddq zmm7, zmm5, zmm6
    vmovdqa64 zmm8, [rsi + 512]
    vmovdqa64 zmm9, [rsi + 192]
    vpaddq zmm10, zmm8, zmm9
    vmovdqa64 zmm11, [rsi + 448]
    vmovdqa64 zmm12, [rsi + 128]
    vpaddq zmm13, zmm11, zmm12
    vpxorq zmm14, zmm14, zmm14
    vmovdqa64 zmm15, [rdx + 1088]
    vpmadd52huq zmm14, zmm1, zmm15
    vpxorq zmm16, zmm16, zmm16
    vmovdqa64 zmm17, [rdx + 1024]
    vpmadd52huq zmm16, zmm1, zmm17
    vmovdqa64 zmm18, [rsi + 384]
    vmovdqa64 zmm19, [rsi + 64]
    vpaddq zmm20, zmm18, zmm19
    vmovdqa64 zmm21, [rsi + 320]
    vmovdqa64 zmm22, [rsi + 0]
    vpaddq zmm23, zmm21, zmm22
    vmovdqa64 zmm24, [rip + .Lbias]
    vpsubq zmm25, zmm24, zmm6
    vpxorq zmm26, zmm26, zmm26
    vmovdqa64 zmm27, [rdx + 960]
    vpmadd52huq zmm26, zmm1, zmm27
    vpxorq zmm28, zmm28, zmm28
    vmovdqa64 zmm29, [rsi + 1216]
    vmovdqa64 zmm30, [rdx + 896]
    vpmadd52huq zmm28, zmm29, zmm30
    vpsubq zmm31, zmm24, zmm9
    vpsubq zmm6, zmm24, zmm12
    vpsubq zmm9, zmm24, zmm19
    vmovdqa64 zmm12, [rip + .Lbias_0]
    vpsubq zmm19, zmm12, zmm22
    vmovdqa64 zmm22, [rsi + 832]
    vpmadd52huq zmm3, zmm22, zmm2
    vpxorq zmm12, zmm12, zmm12
    vmovdqa64 zmm24, [rdx + 832]
    vpmadd52huq zmm12, zmm29, zmm24
    vpaddq zmm0, zmm0, zmm0
    vpsrlq zmm24, zmm10, 51
    vmovdqa64 zmm21, [rip + .Llow_51_bits]
    vpandq zmm18, zmm7, zmm21
    vpmadd52huq zmm14, zmm22, zmm4
    vpmadd52huq zmm16, zmm22, zmm15
    vpsrlq zmm15, zmm13, 51
    vpandq zmm10, zmm10, zmm21
    vpsrlq zmm4, zmm20, 51
    vpmadd52huq zmm26, zmm22, zmm17
    vpandq zmm13, zmm13, zmm21
    vpsrlq zmm17, zmm23, 51
    vpandq zmm20, zmm20, zmm21
    vpsrlq zmm7, zmm7, 51
    vpxorq zmm22, zmm22, zmm22
    vmovdqa64 zmm2, [rdx + 768]
    vpmadd52huq zmm22, zmm29, zmm2
    vpandq zmm23, zmm23, zmm21
    vpaddq zmm5, zmm5, zmm25
    vpaddq zmm25, zmm8, zmm31
    vpaddq zmm8, zmm11, zmm6
    vmovdqa64 zmm31, zmm0
    vpmadd52luq zmm31, zmm1, zmm27
    vmovdqa64 zmm11, [rsi + 1152]
    vpmadd52huq zmm12, zmm11, zmm30
    vpsllq zmm6, zmm0, 3
    vpaddq zmm3, zmm3, zmm3
    vpaddq zmm18, zmm18, zmm24
    vmovdqa64 zmm24, [rsi + 768]
    vmovdqa64 [rsp + 640], zmm18
    vmovdqa64 zmm18, [rdx + 1216]
    vpmadd52huq zmm14, zmm24, zmm18
    vmovdqa64 zmm27, [rdx + 1152]
    vpmadd52huq zmm16, zmm24, zmm27
    vpaddq zmm10, zmm10, zmm15
    vpaddq zmm15, zmm9, [rsi + 384]
    vpaddq zmm9, zmm19, [rsi + 320]
    vmovdqa64 zmm19, [rdx + 1088]
    vpmadd52huq zmm26, zmm24, zmm19
    vmovdqa64 [rsp + 704], zmm10
    vpxorq zmm10, zmm10, zmm10
    vmovdqa64 zmm24, [rdx + 704]
    vpmadd52huq zmm10, zmm29, zmm24
    vpaddq zmm13, zmm13, zmm4
    vpaddq zmm4, zmm20, zmm17
    vpaddq zmm20, zmm28, zmm28
    vmovdqa64 zmm17, [rip + .Lnineteen]
    vpmadd52luq zmm23, zmm7, zmm17
    vmovdqa64 zmm28, [rdx + 832]
    vpmadd52huq zmm22, zmm11, zmm28
    vpsrlq zmm7, zmm25, 51
    vmovdqa64 [rsp + 768], zmm23
    vpandq zmm23, zmm5, zmm21
    vmovdqa64 [rsp + 832], zmm4
    vpsrlq zmm4, zmm8, 51
    vmovdqa64 [rsp + 896], zmm13
    vmovdqa64 zmm13, [rsi + 832]
    vmovdqa64 zmm28, [rdx + 1024]
    vpmadd52luq zmm31, zmm13, zmm28
    vpmadd52luq zmm3, zmm1, zmm18
    vpaddq zmm6, zmm6, zmm0
    vpandq zmm0, zmm25, zmm21
    vpandq zmm25, zmm8, zmm21
    vmovdqa64 zmm8, [rsi + 704]
    vpmadd52huq zmm16, zmm8, zmm18
    vpxorq zmm28, zmm28, zmm28
    vmovdqa64 zmm24, [rdx + 640]
    vpmadd52huq zmm28, zmm29, zmm24
    vpaddq zmm14, zmm14, zmm14
    vmovdqa64 [rsp + 960], zmm28
    vpsrlq zmm28, zmm15, 51
    vpsrlq zmm17, zmm9, 51
    vpmadd52huq zmm26, zmm8, zmm27
    vmovdqa64 zmm8, zmm20
    vpmadd52luq zmm8, zmm29, zmm24
    vpandq zmm15, zmm15, zmm21
    vpsrlq zmm5, zmm5, 51
    vpandq zmm9, zmm9, zmm21
    vmovdqa64 zmm21, [rsi + 1088]
    vpmadd52huq zmm22, zmm21, zmm30
    vpmadd52huq zmm10, zmm11, zmm2
    vpaddq zmm23, zmm23, zmm7
    vpsllq zmm7, zmm20, 3
    vpaddq zmm12, zmm12, zmm12
    vmovdqa64 [rsp + 1024], zmm23
    vmovdqa64 zmm23, [rdx + 960]
    vpmadd52huq zmm6, zmm13, zmm23
    vmovdqa64 zmm2, [rsi + 768]
    vpmadd52luq zmm31, zmm2, zmm19
    vpsllq zmm24, zmm3, 3
    vpaddq zmm0, zmm0, zmm4
    vmovdqa64 zmm4, zmm3
    vpmadd52luq zmm4, zmm13, zmm23
    vpmadd52luq zmm14, zmm1, zmm27
    vpaddq zmm16, zmm16, zmm16
    vpaddq zmm25, zmm25, zmm28
    vmovdqa64 zmm28, [rsi + 640]
    vpmadd52huq zmm26, zmm28, zmm18
    vmovdqa64 [rsp + 1088], zmm25
    vmovdqa64 zmm25, [rip + .Lnineteen]
    vpmadd52luq zmm9, zmm5, zmm25
    vpaddq zmm5, zmm15, zmm17
    vmovdqa64 zmm15, [rdx + 704]
    vpmadd52luq zmm8, zmm11, zmm15
    vpmadd52luq zmm12, zmm29, zmm30
    vpaddq zmm17, zmm7, zmm20
    vpaddq zmm7, zmm22, zmm22
    vmovdqa64 zmm20, [rdx + 1024]
    vpmadd52huq zmm6, zmm2, zmm20
    vmovdqa64 zmm22, [rsi + 704]
    vpmadd52luq zmm31, zmm22, zmm27
    vpaddq zmm24, zmm24, zmm3
    vpmadd52luq zmm4, zmm2, zmm20
    vpmadd52luq zmm14, zmm13, zmm18
    vpmadd52luq zmm16, zmm1, zmm19
    vmovdqa64 zmm3, [rdx + 832]
    vpmadd52huq zmm10, zmm21, zmm3
    vpaddq zmm26, zmm26, zmm26
    vmovdqa64 zmm25, [rdx + 640]
    vpmadd52huq zmm17, zmm11, zmm25
    vmovdqa64 [rsp + 1152], zmm9
    vmovdqa64 zmm9, [rdx + 768]
    vpmadd52luq zmm8, zmm21, zmm9
    vmovdqa64 [rsp + 1216], zmm5
    vpsllq zmm5, zmm12, 3
    vpmadd52huq zmm6, zmm22, zmm19
    vpmadd52luq zmm31, zmm28, zmm18
    vpmadd52huq zmm24, zmm2, zmm23
    vpmadd52luq zmm4, zmm22, zmm19
    vmovdqa64 [rsp + 1280], zmm0
    vpsllq zmm0, zmm14, 3
    vmovdqa64 zmm29, zmm14
    vpmadd52luq zmm29, zmm2, zmm23
    vpmadd52luq zmm16, zmm13, zmm27
    vpmadd52luq zmm26, zmm1, zmm20
    vpmadd52huq zmm17, zmm21, zmm15
    vpaddq zmm1, zmm5, zmm12
    vpmadd52huq zmm6, zmm28, zmm27
    vmovdqa64 zmm5, [rsi + 1024]
    vpmadd52luq zmm8, zmm5, zmm3
    vpmadd52huq zmm24, zmm22, zmm20
    vpmadd52luq zmm4, zmm28, zmm27
    vpaddq zmm0, zmm0, zmm14
    vpmadd52luq zmm29, zmm22, zmm20
    vpmadd52luq zmm16, zmm2, zmm18
    vpmadd52luq zmm26, zmm13, zmm19
    vpmadd52huq zmm17, zmm5, zmm9
    vmovdqa64 zmm14, [rsi + 960]
    vpmadd52luq zmm8, zmm14, zmm30
    vpmadd52huq zmm1, zmm21, zmm25
    vpaddq zmm13, zmm6, zmm6
    vpmadd52huq zmm24, zmm28, zmm19
    vpmadd52huq zmm0, zmm22, zmm23
    vpmadd52luq zmm29, zmm28, zmm19
    vmovdqa64 zmm6, zmm16
    vpmadd52luq zmm6, zmm22, zmm23
    vpsllq zmm19, zmm16, 3
    vpmadd52luq zmm26, zmm2, zmm27
    vpmadd52huq zmm17, zmm14, zmm3
    vpmadd52huq zmm1, zmm5, zmm15
    vpmadd52luq zmm12, zmm11, zmm25
    vpaddq zmm2, zmm31, zmm13
    vpmadd52huq zmm0, zmm28, zmm20
    vmovdqa64 zmm27, [rsi + 1216]
    vpmadd52luq zmm7, zmm27, zmm3
    vpaddq zmm31, zmm24, zmm24
    vpmadd52luq zmm6, zmm28, zmm20
    vpmadd52huq zmm10, zmm5, zmm30
    vpaddq zmm13, zmm19, zmm16
    vpmadd52luq zmm26, zmm22, zmm18
    vmovdqa64 zmm24, [rsp + 960]
    vpmadd52huq zmm24, zmm11, zmm15
    vpaddq zmm20, zmm17, zmm17
    vpmadd52huq zmm1, zmm14, zmm9
    vpmadd52luq zmm12, zmm21, zmm15
    vpmadd52luq zmm7, zmm11, zmm30
    vpxorq zmm19, zmm19, zmm19
    vmovdqa64 zmm16, [rsp + 1024]
    vmovdqa64 zmm22, [rdx + 576]
    vpmadd52huq zmm19, zmm16, zmm22
    vpaddq zmm18, zmm4, zmm31
    vpaddq zmm17, zmm0, zmm0
    vpmadd52huq zmm13, zmm28, zmm23
    vpxorq zmm4, zmm4, zmm4
    vmovdqa64 zmm31, [rdx + 512]
    vpmadd52huq zmm4, zmm16, zmm31
    vpaddq zmm0, zmm10, zmm10
    vmovdqa64 zmm10, zmm26
    vpmadd52luq zmm10, zmm28, zmm23
    vpmadd52huq zmm24, zmm21, zmm9
    vpsllq zmm28, zmm26, 3
    vpaddq zmm23, zmm8, zmm20
    vpmadd52luq zmm12, zmm5, zmm9
    vpxorq zmm8, zmm8, zmm8
    vmovdqa64 zmm20, [rdx + 448]
    vpmadd52huq zmm8, zmm16, zmm20
    vpaddq zmm1, zmm1, zmm1
    vmovdqa64 [rsp + 960], zmm18
    vmovdqa64 zmm18, zmm7
    vpmadd52luq zmm18, zmm21, zmm25
    vmovdqa64 [rsp + 1344], zmm2
    vpxorq zmm2, zmm2, zmm2
    vmovdqa64 [rsp + 1408], zmm23
    vmovdqa64 zmm23, [rdx + 384]
    vpmadd52huq zmm2, zmm16, zmm23
    vpaddq zmm29, zmm29, zmm17
    vpsllq zmm17, zmm7, 3
    vpaddq zmm19, zmm19, zmm19
    vpmadd52luq zmm0, zmm27, zmm9
    vmovdqa64 [rsp + 1472], zmm29
    vmovdqa64 zmm29, [rsp + 1280]
    vpmadd52huq zmm4, zmm29, zmm22
    vpaddq zmm13, zmm13, zmm13
    vpmadd52huq zmm24, zmm5, zmm3
    vpxorq zmm27, zmm27, zmm27
    vmovdqa64 zmm21, [rdx + 320]
    vpmadd52huq zmm27, zmm16, zmm21
    vpaddq zmm28, zmm28, zmm26
    vpmadd52luq zmm12, zmm14, zmm3
    vpmadd52huq zmm8, zmm29, zmm31
    vpmadd52luq zmm18, zmm5, zmm15
    vmovdqa64 zmm26, zmm19
    vpmadd52luq zmm26, zmm16, zmm21
    vpaddq zmm17, zmm17, zmm7
    vpsllq zmm7, zmm19, 3
    vpmadd52luq zmm0, zmm11, zmm3
    vpmadd52huq zmm2, zmm29, zmm20
    vpaddq zmm6, zmm6, zmm13
    vpaddq zmm13, zmm4, zmm4
    vpmadd52huq zmm24, zmm14, zmm30
    vpmadd52huq zmm27, zmm29, zmm23
    vpaddq zmm4, zmm28, zmm28
    vmovdqa64 zmm28, [rsp + 1088]
    vpmadd52huq zmm8, zmm28, zmm22
    vmovdqa64 [rsp + 1536], zmm6
    vpxorq zmm6, zmm6, zmm6
    vmovdqa64 zmm3, [rsp + 640]
    vmovdqa64 zmm11, [rdx + 256]
    vpmadd52huq zmm6, zmm3, zmm11
    vpaddq zmm12, zmm12, zmm1
    vpmadd52huq zmm17, zmm5, zmm25
    vpmadd52luq zmm18, zmm14, zmm9
    vpaddq zmm1, zmm7, zmm19
    vmovdqa64 zmm7, [rsi + 1088]
    vpmadd52luq zmm0, zmm7, zmm30
    vpmadd52luq zmm26, zmm29, zmm23
    vpmadd52luq zmm13, zmm16, zmm22
    vpmadd52huq zmm2, zmm28, zmm31
    vpaddq zmm19, zmm10, zmm4
    vpaddq zmm10, zmm24, zmm24
    vpmadd52huq zmm27, zmm28, zmm20
    vpxorq zmm4, zmm4, zmm4
    vmovdqa64 zmm24, [rdx + 192]
    vpmadd52huq zmm4, zmm3, zmm24
    vpaddq zmm8, zmm8, zmm8
    vpaddq zmm6, zmm6, zmm6
    vpmadd52huq zmm17, zmm14, zmm15
    vpmadd52huq zmm1, zmm29, zmm21
    vmovdqa64 [rsp + 1600], zmm19
    vmovdqa64 zmm19, zmm0
    vpmadd52luq zmm19, zmm5, zmm25
    vpmadd52luq zmm26, zmm28, zmm20
    vpsllq zmm11, zmm0, 3
    vpmadd52luq zmm10, zmm15, [rsi + 1216]
    vmovdqa64 zmm24, zmm13
    vpmadd52luq zmm24, zmm29, zmm21
    vmovdqa64 [rsp + 1664], zmm4
    vpsllq zmm4, zmm13, 3
    vpmadd52luq zmm8, zmm16, zmm31
    vmovdqa64 zmm30, [rsp + 1216]
    vpmadd52huq zmm2, zmm30, zmm22
    vpsllq zmm5, zmm6, 3
    vpmadd52huq zmm1, zmm28, zmm23
    vpmadd52huq zmm27, zmm30, zmm31
    vpaddq zmm17, zmm17, zmm17
    vpmadd52luq zmm19, zmm14, zmm15
    vpmadd52luq zmm26, zmm30, zmm31
    vpaddq zmm15, zmm11, zmm0
    vpmadd52luq zmm10, zmm9, [rsi + 1152]
    vpmadd52luq zmm24, zmm28, zmm23
    vpaddq zmm11, zmm4, zmm13
    vpmadd52luq zmm8, zmm29, zmm22
    vmovdqa64 zmm0, [rdx + 0]
    vmovdqa64 zmm9, zmm6
    vpmadd52luq zmm9, zmm3, zmm0
    vpaddq zmm4, zmm2, zmm2
    vpaddq zmm13, zmm5, zmm6
    vpmadd52huq zmm1, zmm30, zmm20
    vmovdqa64 zmm2, [rsp + 1152]
    vpmadd52huq zmm27, zmm2, zmm22
    vpaddq zmm5, zmm18, zmm17
    vpmadd52huq zmm15, zmm14, zmm25
    vpmadd52luq zmm26, zmm2, zmm22
    vmovdqa64 zmm6, [rsp + 1344]
    vmovdqa64 zmm18, [rsp + 1408]
    vpaddq zmm17, zmm6, zmm18
    vpmadd52luq zmm10, zmm7, [rdx + 832]
    vpmadd52huq zmm11, zmm28, zmm21
    vmovdqa64 zmm7, [rsp + 960]
    vpaddq zmm3, zmm7, zmm12
    vpmadd52luq zmm24, zmm30, zmm20
    vmovdqa64 zmm22, zmm8
    vpmadd52luq zmm22, zmm28, zmm21
    vpsllq zmm28, zmm8, 3
    vpmadd52huq zmm1, zmm2, zmm31
    vpmadd52luq zmm4, zmm16, zmm20
    vpaddq zmm27, zmm27, zmm27
    vmovdqa64 zmm7, [rsp + 1472]
    vpaddq zmm6, zmm7, zmm5
    vmovdqa64 zmm7, [rsp + 704]
    vpmadd52huq zmm13, zmm7, zmm0
    vmovdqa64 zmm0, [rdx + 64]
    vpmadd52luq zmm9, zmm7, zmm0
    vpaddq zmm15, zmm15, zmm15
    vmovdqa64 zmm7, [rip + .Llow_51_bits]
    vpandq zmm21, zmm17, zmm7
    vmovdqa64 zmm20, [rdx + 896]
    vpmadd52luq zmm10, zmm20, [rsi + 1024]
    vpmadd52huq zmm11, zmm30, zmm23
    vpsrlq zmm20, zmm3, 51
    vpandq zmm3, zmm3, zmm7
    vpsrlq zmm17, zmm17, 51
    vpmadd52luq zmm24, zmm2, zmm31
    vpmadd52luq zmm22, zmm30, zmm23
    vpaddq zmm28, zmm28, zmm8
    vmovdqa64 zmm8, [rip + .Lbias]
    vpsubq zmm18, zmm8, zmm18
    vpsubq zmm12, zmm8, zmm12
    vpmadd52luq zmm4, zmm29, zmm31
    vpmadd52luq zmm27, zmm16, zmm23
    vpaddq zmm16, zmm1, zmm1
    vpsrlq zmm1, zmm6, 51
    vpandq zmm6, zmm6, zmm7
    vmovdqa64 [rsp + 1024], zmm17
    vmovdqa64 zmm17, [rsp + 896]
    vpmadd52huq zmm13, zmm17, zmm0
    vmovdqa64 [rsp + 1408], zmm6
    vmovdqa64 zmm6, [rdx + 128]
    vpmadd52luq zmm9, zmm17, zmm6
    vpaddq zmm19, zmm19, zmm15
    vpsubq zmm15, zmm8, zmm5
    vmovdqa64 zmm5, zmm10
    vpmadd52luq zmm5, zmm14, zmm25
    vmovdqa64 zmm14, [rdx + 448]
    vpmadd52huq zmm11, zmm2, zmm14
    vpsllq zmm25, zmm10, 3
    vpaddq zmm21, zmm21, zmm20
    vmovdqa64 zmm20, [rdx + 320]
    vpmadd52huq zmm28, zmm30, zmm20
    vpmadd52luq zmm22, zmm2, zmm14
    vpaddq zmm18, zmm18, [rsp + 1344]
    vpaddq zmm12, zmm12, [rsp + 960]
    vmovdqa64 zmm17, [rsp + 1088]
    vmovdqa64 [rsp + 960], zmm21
    vmovdqa64 zmm21, [rdx + 576]
    vpmadd52luq zmm4, zmm17, zmm21
    vpmadd52luq zmm27, zmm29, zmm14
    vpaddq zmm29, zmm26, zmm16
    vpaddq zmm14, zmm3, zmm1
    vmovdqa64 zmm26, [rsp + 832]
    vpmadd52huq zmm13, zmm26, zmm6
    vmovdqa64 zmm16, [rdx + 192]
    vpmadd52luq zmm9, zmm26, zmm16
    vmovdqa64 zmm3, [rsp + 1536]
    vpaddq zmm1, zmm3, zmm19
    vpaddq zmm15, zmm15, [rsp + 1472]
    vpsubq zmm19, zmm8, zmm19
    vmovdqa64 zmm26, [rsp + 1664]
    vmovdqa64 [rsp + 1472], zmm14
    vmovdqa64 zmm14, [rsp + 704]
    vmovdqa64 zmm8, [rdx + 256]
    vpmadd52huq zmm26, zmm14, zmm8
    vpxorq zmm21, zmm21, zmm21
    vmovdqa64 [rsp + 1664], zmm22
    vmovdqa64 zmm22, [rsp + 640]
    vpmadd52huq zmm21, zmm22, zmm6
    vpaddq zmm25, zmm25, zmm10
    vpaddq zmm10, zmm11, zmm11
    vpmadd52huq zmm28, zmm2, zmm23
    vpxorq zmm11, zmm11, zmm11
    vpmadd52huq zmm11, zmm22, zmm0
    vpsrlq zmm0, zmm12, 51
    vpandq zmm23, zmm18, zmm7
    vpandq zmm12, zmm12, zmm7
    vmovdqa64 zmm2, zmm4
    vpmadd52luq zmm2, zmm30, zmm20
    vpmadd52luq zmm27, zmm17, zmm31
    vpsllq zmm17, zmm4, 3
    vpsrlq zmm31, zmm18, 51
    vmovdqa64 zmm18, [rsp + 768]
    vpmadd52huq zmm13, zmm18, zmm16
    vpmadd52luq zmm9, zmm18, zmm8
    vpsrlq zmm18, zmm1, 51
    vpandq zmm1, zmm1, zmm7
    vpaddq zmm3, zmm3, zmm19
    vpmadd52huq zmm21, zmm14, zmm16
    vpxorq zmm19, zmm19, zmm19
    vmovdqa64 [rsp + 1536], zmm31
    vmovdqa64 zmm31, [rdx + 0]
    vpmadd52huq zmm19, zmm22, zmm31
    vpaddq zmm25, zmm25, zmm25
    vpaddq zmm24, zmm24, zmm10
    vpaddq zmm10, zmm26, zmm26
    vpmadd52huq zmm11, zmm14, zmm6
    vpaddq zmm26, zmm28, zmm28
    vpaddq zmm28, zmm23, zmm0
    vpsrlq zmm23, zmm15, 51
    vpandq zmm0, zmm15, zmm7
    vmovdqa64 zmm15, [rsp + 1152]
    vpmadd52luq zmm2, zmm15, [rdx + 384]
    vpmadd52luq zmm27, zmm30, [rdx + 576]
    vpaddq zmm30, zmm17, zmm4
    vmovdqa64 zmm17, [rip + .Lbias]
    vpsubq zmm4, zmm17, zmm29
    vpaddq zmm13, zmm13, zmm13
    vpaddq zmm18, zmm18, [rsp + 1408]
    vmovdqa64 [rsp + 1408], zmm18
    vpsrlq zmm18, zmm3, 51
    vpandq zmm3, zmm3, zmm7
    vpmadd52luq zmm10, zmm22, zmm8
    vmovdqa64 [rsp + 1216], zmm3
    vmovdqa64 zmm3, [rsp + 896]
    vpmadd52huq zmm21, zmm3, zmm8
    vpaddq zmm5, zmm5, zmm25
    vpsubq zmm25, zmm17, zmm24
    vpmadd52huq zmm11, zmm3, zmm16
    vmovdqa64 [rsp + 1088], zmm25
    vmovdqa64 zmm25, [rdx + 64]
    vpmadd52huq zmm19, zmm14, zmm25
    vpaddq zmm26, zmm26, [rsp + 1664]
    vpaddq zmm12, zmm12, zmm23
    vpmadd52huq zmm30, zmm15, zmm20
    vmovdqa64 zmm23, zmm27
    vpmadd52luq zmm23, zmm15, zmm20
    vpsllq zmm15, zmm27, 3
    vpxorq zmm20, zmm20, zmm20
    vmovdqa64 [rsp + 1152], zmm24
    vmovdqa64 zmm24, [rsp + 960]
    vpmadd52huq zmm20, zmm28, zmm24
    vpaddq zmm9, zmm9, zmm13
    vpaddq zmm13, zmm0, zmm18
    vmovdqa64 zmm0, zmm10
    vpmadd52luq zmm0, zmm14, zmm31
    vpsllq zmm18, zmm10, 3
    vpaddq zmm21, zmm21, zmm21
    vmovdqa64 [rsp + 1664], zmm13
    vmovdqa64 zmm13, [rsp + 1600]
    vpaddq zmm24, zmm13, zmm5
    vmovdqa64 zmm14, [rip + .Lbias_0]
    vpsubq zmm5, zmm14, zmm5
    vmovdqa64 zmm14, [rsp + 832]
    vpmadd52huq zmm11, zmm14, zmm8
    vpmadd52huq zmm19, zmm3, zmm6
    vpsubq zmm8, zmm17, zmm26
    vpaddq zmm30, zmm30, zmm30
    vpaddq zmm15, zmm15, zmm27
    vpaddq zmm27, zmm9, zmm29
    vpaddq zmm29, zmm9, zmm4
    vpaddq zmm9, zmm20, zmm20
    vpmadd52luq zmm0, zmm3, zmm25
    vpmadd52luq zmm21, zmm22, zmm16
    vpaddq zmm4, zmm18, zmm10
    vpsrlq zmm20, zmm24, 51
    vpandq zmm18, zmm24, zmm7
    vpmadd52huq zmm19, zmm14, zmm16
    vpxorq zmm10, zmm10, zmm10
    vmovdqa64 zmm24, [rsp + 1472]
    vpmadd52huq zmm10, zmm28, zmm24
    vpaddq zmm11, zmm11, zmm11
    vpaddq zmm13, zmm13, zmm5
    vpaddq zmm5, zmm2, zmm30
    vpaddq zmm2, zmm15, zmm15
    vpandq zmm30, zmm27, zmm7
    vpsrlq zmm15, zmm27, 51
    vpandq zmm27, zmm29, zmm7
    vpsrlq zmm29, zmm29, 51
    vmovdqa64 [rsp + 1600], zmm29
    vpsllq zmm29, zmm9, 3
    vpmadd52huq zmm4, zmm3, zmm31
    vpmadd52luq zmm0, zmm14, zmm6
    vpaddq zmm1, zmm1, zmm20
    vmovdqa64 zmm20, [rsp + 704]
    vmovdqa64 [rsp + 1280], zmm15
    vmovdqa64 zmm15, [rdx + 256]
    vpmadd52luq zmm21, zmm20, zmm15
    vpmadd52luq zmm11, zmm22, zmm6
    vmovdqa64 [rsp + 1344], zmm8
    vpsrlq zmm8, zmm13, 51
    vpandq zmm13, zmm13, zmm7
    vmovdqa64 zmm7, [rsp + 768]
    vpmadd52huq zmm19, zmm7, zmm15
    vmovdqa64 [rsp + 1728], zmm26
    vmovdqa64 zmm26, [rip + .Lnineteen]
    vpmadd52luq zmm18, zmm26, [rsp + 1024]
    vpaddq zmm23, zmm23, zmm2
    vpsubq zmm2, zmm17, zmm5
    vmovdqa64 zmm17, [rsp + 960]
    vpmadd52huq zmm10, zmm12, zmm17
    vmovdqa64 [rsp + 1024], zmm2
    vpxorq zmm2, zmm2, zmm2
    vmovdqa64 [rsp + 1792], zmm5
    vmovdqa64 zmm5, [rsp + 1408]
    vpmadd52huq zmm2, zmm28, zmm5
    vpaddq zmm29, zmm29, zmm9
    vpmadd52huq zmm4, zmm14, zmm25
    vpmadd52luq zmm0, zmm7, zmm16
    vmovdqa64 [rsp + 1856], zmm27
    vmovdqa64 zmm27, zmm21
    vpmadd52luq zmm27, zmm3, zmm31
    vpmadd52luq zmm11, zmm20, zmm16
    vmovdqa64 [rsp + 1920], zmm30
    vpsllq zmm30, zmm21, 3
    vpaddq zmm8, zmm8, [rsp + 1216]
    vpmadd52luq zmm13, zmm26, [rsp + 1536]
    vpmadd52luq zmm9, zmm28, zmm18
    vpaddq zmm19, zmm19, zmm19
    vmovdqa64 zmm26, [rip + .Lbias_0]
    vpsubq zmm26, zmm26, zmm23
    vpmadd52huq zmm29, zmm12, zmm18
    vpmadd52huq zmm2, zmm12, zmm24
    vpaddq zmm10, zmm10, zmm10
    vpmadd52huq zmm4, zmm7, zmm6
    vmovdqa64 [rsp + 1536], zmm26
    vpxorq zmm26, zmm26, zmm26
    vpmadd52huq zmm26, zmm28, zmm1
    vpmadd52luq zmm27, zmm14, zmm25
    vpmadd52luq zmm11, zmm3, zmm15
    vpaddq zmm30, zmm30, zmm21
    vpmadd52luq zmm19, zmm22, zmm25
    vpmadd52luq zmm9, zmm12, zmm1
    vmovdqa64 zmm21, [rsp + 1664]
    vpmadd52huq zmm29, zmm21, zmm1
    vpmadd52luq zmm10, zmm28, zmm17
    vpmadd52huq zmm2, zmm21, zmm17
    vpmadd52huq zmm26, zmm12, zmm5
    vpaddq zmm22, zmm4, zmm4
    vpmadd52huq zmm30, zmm14, zmm31
    vpmadd52luq zmm27, zmm7, zmm6
    vpsllq zmm4, zmm11, 3
    vmovdqa64 [rsp + 640], zmm23
    vmovdqa64 zmm23, zmm11
    vpmadd52luq zmm23, zmm14, zmm31
    vpmadd52luq zmm19, zmm20, zmm6
    vpmadd52huq zmm29, zmm8, zmm5
    vpmadd52luq zmm9, zmm21, zmm5
    vpsllq zmm20, zmm10, 3
    vmovdqa64 zmm6, zmm10
    vpmadd52luq zmm6, zmm12, zmm18
    vpmadd52huq zmm26, zmm21, zmm24
    vpaddq zmm0, zmm0, zmm22
    vpaddq zmm22, zmm2, zmm2
    vpmadd52huq zmm30, zmm7, zmm25
    vpxorq zmm2, zmm2, zmm2
    vpmadd52huq zmm2, zmm28, zmm18
    vpaddq zmm4, zmm4, zmm11
    vpmadd52luq zmm23, zmm7, zmm25
    vpmadd52luq zmm19, zmm3, zmm16
    vpmadd52huq zmm29, zmm13, zmm24
    vpmadd52luq zmm9, zmm8, zmm24
    vpaddq zmm11, zmm20, zmm10
    vpmadd52luq zmm6, zmm21, zmm1
    vpmadd52luq zmm22, zmm28, zmm24
    vpaddq zmm25, zmm0, [rsp + 1152]
    vpaddq zmm3, zmm0, [rsp + 1088]
    vpmadd52huq zmm4, zmm7, zmm31
    vpmadd52huq zmm26, zmm8, zmm17
    vpaddq zmm16, zmm30, zmm30
    vpmadd52luq zmm19, zmm14, zmm15
    vpmadd52huq zmm2, zmm12, zmm1
    vpmadd52luq zmm9, zmm13, zmm17
    vpmadd52huq zmm11, zmm21, zmm18
    vpaddq zmm20, zmm29, zmm29
    vpmadd52luq zmm6, zmm8, zmm5
    vpmadd52luq zmm22, zmm12, zmm17
    vpsrlq zmm10, zmm25, 51
    vmovdqa64 zmm0, [rip + .Llow_51_bits]
    vpandq zmm30, zmm25, zmm0
    vpsrlq zmm14, zmm3, 51
    vpaddq zmm15, zmm27, zmm16
    vpaddq zmm29, zmm4, zmm4
    vpandq zmm25, zmm3, zmm0
    vpaddq zmm27, zmm26, zmm26
    vmovdqa64 zmm16, zmm19
    vpmadd52luq zmm16, zmm7, zmm31
    vpmadd52huq zmm2, zmm21, zmm5
    vpsllq zmm4, zmm19, 3
    vpmadd52huq zmm11, zmm8, zmm1
    vpaddq zmm3, zmm9, zmm20
    vpmadd52luq zmm6, zmm13, zmm24
    vmovdqa64 zmm26, zmm22
    vpmadd52luq zmm26, zmm21, zmm18
    vpaddq zmm7, zmm10, [rsp + 1920]
    vpaddq zmm31, zmm14, [rsp + 1856]
    vpsllq zmm9, zmm22, 3
    vpmadd52luq zmm27, zmm28, zmm5
    vpaddq zmm20, zmm23, zmm29
    vpaddq zmm10, zmm15, [rsp + 1728]
    vpaddq zmm14, zmm15, [rsp + 1344]
    vpmadd52huq zmm2, zmm8, zmm24
    vpaddq zmm23, zmm4, zmm19
    vpmadd52huq zmm11, zmm13, zmm5
    vpandq zmm29, zmm3, zmm0
    vpsrlq zmm15, zmm3, 51
    vpmadd52luq zmm26, zmm8, zmm1
    vpxorq zmm4, zmm4, zmm4
    vpmadd52huq zmm4, zmm31, zmm28
    vmovdqa64 [rsp + 576], zmm7
    vmovdqa64 [rsp + 256], zmm31
    vpaddq zmm19, zmm9, zmm22
    vpmadd52luq zmm27, zmm12, zmm24
    vpxorq zmm3, zmm3, zmm3
    vpmadd52huq zmm3, zmm31, zmm12
    vpaddq zmm9, zmm20, [rsp + 1792]
    vpsrlq zmm22, zmm10, 51
    vpandq zmm10, zmm10, zmm0
    vpmadd52huq zmm2, zmm13, zmm17
    vmovdqa64 [rsp + 1792], zmm15
    vpxorq zmm15, zmm15, zmm15
    vpmadd52huq zmm15, zmm31, zmm21
    vpaddq zmm23, zmm23, zmm23
    vpaddq zmm20, zmm20, [rsp + 1024]
    vpsrlq zmm24, zmm14, 51
    vmovdqa64 [rsp + 1024], zmm7
    vpxorq zmm7, zmm7, zmm7
    vpmadd52huq zmm7, zmm31, zmm8
    vpandq zmm14, zmm14, zmm0
    vpaddq zmm11, zmm11, zmm11
    vpmadd52huq zmm19, zmm8, zmm18
    vpmadd52luq zmm26, zmm13, zmm5
    vpaddq zmm4, zmm4, zmm4
    vpmadd52luq zmm27, zmm21, zmm17
    vpaddq zmm30, zmm30, zmm22
    vpsrlq zmm22, zmm9, 51
    vpandq zmm9, zmm9, zmm0
    vpxorq zmm17, zmm17, zmm17
    vpmadd52huq zmm17, zmm31, zmm13
    vpaddq zmm16, zmm16, zmm23
    vpaddq zmm23, zmm25, zmm24
    vpsrlq zmm25, zmm20, 51
    vpandq zmm24, zmm20, zmm0
    vpaddq zmm20, zmm6, zmm11
    vpaddq zmm6, zmm2, zmm2
    vpmadd52huq zmm19, zmm13, zmm1
    vmovdqa64 zmm11, zmm4
    vpmadd52luq zmm11, zmm31, zmm13
    vpsllq zmm2, zmm4, 3
    vmovdqa64 zmm5, zmm27
    vpmadd52luq zmm5, zmm8, zmm18
    vpaddq zmm10, zmm10, zmm22
    vmovdqa64 [rsp + 512], zmm30
    vpsllq zmm22, zmm27, 3
    vpmadd52huq zmm3, zmm23, zmm28
    vpmadd52huq zmm15, zmm23, zmm12
    vmovdqa64 [rsp + 1344], zmm30
    vpaddq zmm30, zmm16, [rsp + 640]
    vpaddq zmm16, zmm16, [rsp + 1536]
    vpaddq zmm14, zmm14, zmm25
    vpmadd52luq zmm6, zmm28, zmm1
    vpmadd52huq zmm7, zmm23, zmm21
    vmovdqa64 [rsp + 192], zmm23
    vpsrlq zmm25, zmm20, 51
    vpandq zmm20, zmm20, zmm0
    vpmadd52luq zmm11, zmm23, zmm8
    vpmadd52huq zmm17, zmm23, zmm8
    vpaddq zmm19, zmm19, zmm19
    vpaddq zmm2, zmm2, zmm4
    vpmadd52luq zmm5, zmm13, zmm1
    vmovdqa64 [rsp + 448], zmm10
    vpaddq zmm4, zmm22, zmm27
    vpmadd52huq zmm15, zmm14, zmm28
    vpsrlq zmm22, zmm30, 51
    vpandq zmm27, zmm30, zmm0
    vpsrlq zmm30, zmm16, 51
    vpandq zmm16, zmm16, zmm0
    vmovdqa64 [rsp + 1536], zmm1
    vmovdqa64 zmm1, [rsp + 1408]
    vpmadd52luq zmm6, zmm12, zmm1
    vpmadd52huq zmm7, zmm14, zmm12
    vmovdqa64 [rsp + 128], zmm14
    vpaddq zmm29, zmm29, zmm25
    vpaddq zmm25, zmm3, zmm3
    vpmadd52huq zmm2, zmm23, zmm13
    vpmadd52luq zmm11, zmm14, zmm21
    vpaddq zmm3, zmm26, zmm19
    vpmadd52huq zmm4, zmm13, zmm18
    vpmadd52huq zmm17, zmm14, zmm21
    vmovdqa64 zmm26, [rip + .Lnineteen]
    vpmadd52luq zmm27, zmm26, [rsp + 1280]
    vpmadd52luq zmm16, zmm26, [rsp + 1600]
    vpaddq zmm19, zmm9, zmm22
    vpaddq zmm9, zmm24, zmm30
    vpaddq zmm22, zmm15, zmm15
    vmovdqa64 zmm24, [rsp + 1472]
    vpmadd52luq zmm6, zmm21, zmm24
    vpmadd52luq zmm25, zmm31, zmm28
    vmovdqa64 [rdi + 896], zmm29
    vpmadd52huq zmm2, zmm14, zmm8
    vpxorq zmm30, zmm30, zmm30
    vmovdqa64 zmm15, [rsp + 960]
    vmovdqa64 zmm29, [rsp + 1024]
    vpmadd52huq zmm30, zmm15, zmm29
    vpsrlq zmm26, zmm3, 51
    vpandq zmm3, zmm3, zmm0
    vpxorq zmm1, zmm1, zmm1
    vmovdqa64 zmm0, [rsp + 1344]
    vpmadd52huq zmm1, zmm15, zmm0
    vpaddq zmm4, zmm4, zmm4
    vpmadd52luq zmm11, zmm9, zmm12
    vpmadd52luq zmm22, zmm31, zmm12
    vmovdqa64 [rsp + 384], zmm19
    vmovdqa64 [rsp + 320], zmm27
    vmovdqa64 [rsp + 64], zmm9
    vpmadd52luq zmm6, zmm8, zmm15
    vmovdqa64 zmm0, zmm25
    vpmadd52luq zmm0, zmm23, zmm13
    vmovdqa64 [rsp + 0], zmm16
    vmovdqa64 [rsp + 1600], zmm3
    vpsllq zmm3, zmm25, 3
    vpmadd52huq zmm2, zmm9, zmm21
    vpmadd52huq zmm7, zmm9, zmm28
    vpaddq zmm20, zmm20, zmm26
    vpaddq zmm26, zmm30, zmm30
    vpmadd52huq zmm17, zmm9, zmm12
    vpmadd52huq zmm1, zmm24, zmm29
    vpaddq zmm30, zmm5, zmm4
    vpmadd52luq zmm11, zmm16, zmm28
    vpmadd52luq zmm22, zmm23, zmm28
    vmovdqa64 zmm5, zmm6
    vpmadd52luq zmm5, zmm13, zmm18
    vpmadd52luq zmm0, zmm14, zmm8
    vpsllq zmm4, zmm6, 3
    vpaddq zmm3, zmm3, zmm25
    vpmadd52huq zmm2, zmm16, zmm12
    vmovdqa64 zmm25, zmm26
    vpmadd52luq zmm25, zmm15, zmm27
    vmovdqa64 [rdi + 832], zmm20
    vpaddq zmm20, zmm7, zmm7
    vpsllq zmm7, zmm26, 3
    vpmadd52huq zmm17, zmm16, zmm28
    vmovdqa64 [rsp + 1280], zmm18
    vpxorq zmm18, zmm18, zmm18
    vpmadd52huq zmm18, zmm15, zmm10
    vmovdqa64 [rsp + 640], zmm28
    vpsrlq zmm28, zmm30, 51
    vmovdqa64 [rsp + 1728], zmm5
    vmovdqa64 zmm5, [rip + .Llow_51_bits]
    vpandq zmm30, zmm30, zmm5
    vpaddq zmm1, zmm1, zmm1
    vmovdqa64 [rsp + 1856], zmm30
    vmovdqa64 zmm30, zmm22
    vpmadd52luq zmm30, zmm14, zmm13
    vpxorq zmm5, zmm5, zmm5
    vpmadd52huq zmm5, zmm15, zmm19
    vpsllq zmm15, zmm22, 3
    vpmadd52huq zmm3, zmm14, zmm13
    vpmadd52luq zmm0, zmm9, zmm21
    vpaddq zmm4, zmm4, zmm6
    vpmadd52luq zmm20, zmm31, zmm21
    vpmadd52luq zmm25, zmm24, zmm19
    vpaddq zmm6, zmm2, zmm2
    vpaddq zmm2, zmm7, zmm26
    vmovdqa64 zmm7, [rsp + 960]
    vpmadd52luq zmm1, zmm7, zmm29
    vmovdqa64 zmm26, [rsp + 1344]
    vpmadd52huq zmm18, zmm24, zmm26
    vpaddq zmm28, zmm28, [rsp + 1600]
    vpaddq zmm17, zmm17, zmm17
    vpmadd52luq zmm30, zmm9, zmm8
    vpmadd52huq zmm5, zmm24, zmm10
    vpaddq zmm15, zmm15, zmm22
    vpmadd52huq zmm3, zmm9, zmm8
    vpmadd52luq zmm0, zmm16, zmm12
    vpaddq zmm22, zmm4, zmm4
    vpmadd52luq zmm20, zmm23, zmm12
    vpmadd52huq zmm2, zmm24, zmm27
    vpaddq zmm4, zmm11, zmm6
    vpmadd52luq zmm17, zmm31, zmm8
    vmovdqa64 zmm11, [rsp + 1408]
    vpmadd52luq zmm25, zmm11, zmm10
    vmovdqa64 [rdi + 768], zmm28
    vpsllq zmm6, zmm1, 3
    vpmadd52huq zmm15, zmm9, zmm13
    vpmadd52luq zmm30, zmm16, zmm21
    vpmadd52huq zmm3, zmm16, zmm21
    vmovdqa64 zmm31, zmm1
    vpmadd52luq zmm31, zmm24, zmm27
    vpaddq zmm28, zmm22, [rsp + 1728]
    vmovdqa64 zmm22, [rsp + 640]
    vpmadd52luq zmm20, zmm14, zmm22
    vpmadd52huq zmm2, zmm11, zmm19
    vmovdqa64 zmm24, [rip + .Llow_51_bits]
    vpandq zmm22, zmm4, zmm24
    vpsrlq zmm4, zmm4, 51
    vpmadd52luq zmm17, zmm23, zmm21
    vmovdqa64 zmm23, [rsp + 1536]
    vpmadd52luq zmm25, zmm23, zmm26
    vpaddq zmm21, zmm6, zmm1
    vpmadd52huq zmm15, zmm16, zmm8
    vpmadd52huq zmm18, zmm11, zmm29
    vpmadd52luq zmm31, zmm11, zmm19
    vpmadd52huq zmm5, zmm11, zmm26
    vpsrlq zmm6, zmm28, 51
    vpandq zmm1, zmm28, zmm24
    vpaddq zmm28, zmm3, zmm3
    vmovdqa64 zmm3, zmm20
    vpmadd52luq zmm3, zmm9, zmm13
    vpmadd52huq zmm2, zmm23, zmm10
    vmovdqa64 [rsp + 1664], zmm4
    vpsllq zmm4, zmm20, 3
    vpmadd52luq zmm17, zmm14, zmm12
    vmovdqa64 zmm14, [rsp + 1280]
    vpmadd52luq zmm25, zmm14, zmm29
    vpmadd52huq zmm21, zmm11, zmm27
    vpxorq zmm12, zmm12, zmm12
    vpmadd52huq zmm12, zmm7, zmm27
    vpaddq zmm15, zmm15, zmm15
    vpaddq zmm18, zmm18, zmm18
    vmovdqa64 zmm11, [rip + .Lnineteen]
    vpmadd52luq zmm1, zmm11, [rsp + 1792]
    vpmadd52luq zmm31, zmm23, zmm10
    vpaddq zmm6, zmm6, [rsp + 1856]
    vpaddq zmm0, zmm0, zmm28
    vpmadd52luq zmm3, zmm16, zmm8
    vpmadd52huq zmm2, zmm14, zmm26
    vpaddq zmm28, zmm4, zmm20
    vpmadd52luq zmm17, zmm9, [rsp + 640]
    vpmadd52huq zmm5, zmm23, zmm29
    vpmadd52huq zmm21, zmm23, zmm19
    vpmadd52luq zmm18, zmm7, zmm26
    vpaddq zmm8, zmm30, zmm15
    vpmadd52luq zmm31, zmm14, zmm26
    vmovdqa64 zmm4, [rsp + 1472]
    vpmadd52huq zmm12, zmm4, zmm19
    vmovdqa64 [rdi + 704], zmm6
    vmovdqa64 [rdi + 640], zmm1
    vpsrlq zmm20, zmm0, 51
    vpmadd52huq zmm28, zmm16, zmm13
    vpandq zmm9, zmm0, zmm24
    vpaddq zmm30, zmm2, zmm2
    vmovdqa64 zmm15, zmm17
    vpmadd52luq zmm15, zmm16, zmm13
    vpsllq zmm6, zmm17, 3
    vpaddq zmm1, zmm5, zmm5
    vpmadd52huq zmm21, zmm14, zmm10
    vpmadd52luq zmm18, zmm4, zmm29
    vpsrlq zmm0, zmm8, 51
    vpandq zmm2, zmm8, zmm24
    vmovdqa64 zmm16, [rsp + 1408]
    vpmadd52huq zmm12, zmm16, zmm10
    vpaddq zmm13, zmm22, zmm20
    vpaddq zmm5, zmm28, zmm28
    vpaddq zmm8, zmm25, zmm30
    vpmadd52luq zmm1, zmm7, zmm10
    vpaddq zmm22, zmm6, zmm17
    vmovdqa64 zmm20, zmm18
    vpmadd52luq zmm20, zmm16, zmm27
    vpaddq zmm28, zmm9, zmm0
    vpaddq zmm25, zmm21, zmm21
    vpsllq zmm30, zmm18, 3
    vpmadd52huq zmm12, zmm23, zmm26
    vmovdqa64 [rdi + 256], zmm13
    vpaddq zmm6, zmm3, zmm5
    vpandq zmm17, zmm8, zmm24
    vpsrlq zmm9, zmm8, 51
    vpmadd52luq zmm1, zmm4, zmm26
    vpaddq zmm0, zmm22, zmm22
    vpmadd52luq zmm20, zmm23, zmm19
    vmovdqa64 [rdi + 192], zmm28
    vpaddq zmm21, zmm31, zmm25
    vpaddq zmm13, zmm30, zmm18
    vpmadd52huq zmm12, zmm14, zmm29
    vpsrlq zmm3, zmm6, 51
    vpandq zmm5, zmm6, zmm24
    vpmadd52luq zmm1, zmm16, zmm29
    vpaddq zmm8, zmm15, zmm0
    vpmadd52huq zmm13, zmm23, zmm27
    vpmadd52luq zmm20, zmm14, zmm10
    vpsrlq zmm22, zmm21, 51
    vpandq zmm28, zmm21, zmm24
    vpaddq zmm31, zmm12, zmm12
    vpaddq zmm25, zmm2, zmm3
    vmovdqa64 zmm30, zmm1
    vpmadd52luq zmm30, zmm23, zmm27
    vpsrlq zmm18, zmm8, 51
    vpandq zmm6, zmm8, zmm24
    vpsllq zmm15, zmm1, 3
    vpmadd52huq zmm13, zmm14, zmm19
    vpaddq zmm0, zmm17, zmm22
    vpmadd52luq zmm31, zmm7, zmm19
    vmovdqa64 [rdi + 128], zmm25
    vpmadd52luq zmm6, zmm11, [rsp + 1664]
    vpmadd52luq zmm30, zmm14, zmm19
    vpaddq zmm21, zmm5, zmm18
    vpaddq zmm12, zmm15, zmm1
    vpaddq zmm2, zmm13, zmm13
    vmovdqa64 [rdi + 576], zmm0
    vpmadd52luq zmm31, zmm4, zmm10
    vpmadd52huq zmm12, zmm14, zmm27
    vmovdqa64 [rdi + 64], zmm21
    vmovdqa64 [rdi + 0], zmm6
    vpaddq zmm3, zmm20, zmm2
    vpmadd52luq zmm31, zmm16, zmm26
    vpaddq zmm8, zmm12, zmm12
    vpsrlq zmm17, zmm3, 51
    vpandq zmm22, zmm3, zmm24
    vpmadd52luq zmm31, zmm23, zmm29
    vpaddq zmm7, zmm30, zmm8
    vpaddq zmm25, zmm28, zmm17
    vmovdqa64 zmm19, zmm31
    vpmadd52luq zmm19, zmm14, zmm27
    vpsllq zmm5, zmm31, 3
    vpsrlq zmm18, zmm7, 51
    vpandq zmm15, zmm7, zmm24
    vmovdqa64 [rdi + 512], zmm25
    vpaddq zmm1, zmm5, zmm31
    vpaddq zmm13, zmm22, zmm18
    vpaddq zmm0, zmm1, zmm1
    vmovdqa64 [rdi + 448], zmm13
    vpaddq zmm4, zmm19, zmm0
    vpsrlq zmm10, zmm4, 51
    vpandq zmm21, zmm4, zmm24
    vpmadd52luq zmm21, zmm9, zmm11
    vpaddq zmm6, zmm15, zmm10
    vmovdqa64 [rdi + 384], zmm6
    vmovdqa64 [rdi + 320], zmm21
.endm

.macro point_double
    vpxorq zmm0, zmm0, zmm0
    vmovdqa64 zmm1, [rsi + 576]
    vpmadd52huq zmm0, zmm1, zmm1
    vpxorq zmm2, zmm2, zmm2
    vmovdqa64 zmm3, [rsi + 512]
    vpmadd52huq zmm2, zmm3, zmm1
    vmovdqa64 zmm4, [rsi + 256]
    vpaddq zmm5, zmm4, zmm1
    vmovdqa64 zmm6, [rsi + 192]
    vpaddq zmm7, zmm6, zmm3
    vmovdqa64 zmm8, [rsi + 128]
    vmovdqa64 zmm9, [rsi + 448]
    vpaddq zmm10, zmm8, zmm9
    vpxorq zmm11, zmm11, zmm11
    vpmadd52huq zmm11, zmm9, zmm1
    vpxorq zmm12, zmm12, zmm12
    vpmadd52huq zmm12, zmm9, zmm3
    vmovdqa64 zmm13, [rsi + 64]
    vmovdqa64 zmm14, [rsi + 384]
    vpaddq zmm15, zmm13, zmm14
    vmovdqa64 zmm16, [rsi + 0]
    vmovdqa64 zmm17, [rsi + 320]
    vpaddq zmm18, zmm16, zmm17
    vpxorq zmm19, zmm19, zmm19
    vpmadd52huq zmm19, zmm14, zmm3
    vpxorq zmm20, zmm20, zmm20
    vpmadd52huq zmm20, zmm4, zmm4
    vpxorq zmm21, zmm21, zmm21
    vpmadd52huq zmm21, zmm6, zmm4
    vpxorq zmm22, zmm22, zmm22
    vpmadd52huq zmm22, zmm8, zmm4
    vpxorq zmm23, zmm23, zmm23
    vpmadd52huq zmm23, zmm8, zmm6
    vpxorq zmm24, zmm24, zmm24
    vpmadd52huq zmm24, zmm13, zmm6
    vpaddq zmm25, zmm0, zmm0
    vpaddq zmm26, zmm2, zmm2
    vpsrlq zmm27, zmm7, 51
    vpmadd52huq zmm12, zmm14, zmm1
    vpaddq zmm28, zmm11, zmm11
    vmovdqa64 zmm29, [rip + .Llow_51_bits]
    vpandq zmm30, zmm5, zmm29
    vpsrlq zmm31, zmm10, 51
    vpandq zmm0, zmm7, zmm29
    vpmadd52huq zmm19, zmm17, zmm1
    vpsrlq zmm2, zmm15, 51
    vpandq zmm11, zmm10, zmm29
    vpsrlq zmm7, zmm18, 51
    vpandq zmm10, zmm15, zmm29
    vpxorq zmm15, zmm15, zmm15
    vmovdqa64 zmm17, [rsi + 896]
    vpmadd52huq zmm15, zmm17, zmm17
    vpsrlq zmm5, zmm5, 51
    vpandq zmm18, zmm18, zmm29
    vpaddq zmm20, zmm20, zmm20
    vpaddq zmm21, zmm21, zmm21
    vmovdqa64 zmm29, zmm25
    vpmadd52luq zmm29, zmm9, zmm9
    vpmadd52huq zmm23, zmm13, zmm4
    vmovdqa64 [rsp + 640], zmm29
    vpsllq zmm29, zmm25, 2
    vpaddq zmm26, zmm26, zmm26
    vpaddq zmm22, zmm22, zmm22
    vpmadd52luq zmm28, zmm3, zmm1
    vpmadd52huq zmm24, zmm16, zmm4
    vpaddq zmm12, zmm12, zmm12
    vpaddq zmm30, zmm30, zmm27
    vpaddq zmm27, zmm0, zmm31
    vpxorq zmm0, zmm0, zmm0
    vmovdqa64 zmm31, [rsi + 832]
    vpmadd52huq zmm0, zmm31, zmm17
    vpaddq zmm19, zmm19, zmm19
    vpaddq zmm11, zmm11, zmm2
    vpaddq zmm2, zmm10, zmm7
    vmovdqa64 zmm10, [rip + .Lnineteen]
    vpmadd52luq zmm18, zmm5, zmm10
    vmovdqa64 zmm7, zmm20
    vpmadd52luq zmm7, zmm8, zmm8
    vpsllq zmm5, zmm20, 2
    vpaddq zmm21, zmm21, zmm21
    vpaddq zmm15, zmm15, zmm15
    vpmadd52huq zmm29, zmm14, zmm9
    vpmadd52luq zmm26, zmm1, zmm1
    vpaddq zmm23, zmm23, zmm23
    vpmadd52huq zmm28, zmm3, zmm3
    vpmadd52luq zmm12, zmm9, zmm1
    vpaddq zmm24, zmm24, zmm24
    vpmadd52luq zmm19, zmm9, zmm3
    vpmadd52luq zmm22, zmm6, zmm4
    vpaddq zmm0, zmm0, zmm0
    vpmadd52huq zmm5, zmm13, zmm8
    vpmadd52luq zmm21, zmm4, zmm4
    vpsllq zmm10, zmm15, 2
    vmovdqa64 [rsp + 704], zmm18
    vmovdqa64 zmm18, [rsi + 320]
    vpmadd52huq zmm29, zmm18, zmm3
    vpmadd52luq zmm23, zmm8, zmm4
    vmovdqa64 [rsp + 768], zmm2
    vpsllq zmm2, zmm26, 2
    vpmadd52luq zmm24, zmm8, zmm6
    vmovdqa64 [rsp + 832], zmm11
    vmovdqa64 zmm11, [rsi + 768]
    vmovdqa64 [rsp + 896], zmm7
    vmovdqa64 zmm7, zmm15
    vpmadd52luq zmm7, zmm11, zmm11
    vpaddq zmm28, zmm28, zmm28
    vpaddq zmm12, zmm12, zmm12
    vpmadd52luq zmm19, zmm14, zmm1
    vpmadd52huq zmm22, zmm6, zmm6
    vpaddq zmm0, zmm0, zmm0
    vpmadd52huq zmm5, zmm16, zmm6
    vmovdqa64 [rsp + 960], zmm7
    vmovdqa64 zmm7, [rsi + 704]
    vpmadd52huq zmm10, zmm7, zmm11
    vmovdqa64 [rsp + 1024], zmm27
    vpsllq zmm27, zmm21, 2
    vpmadd52huq zmm2, zmm18, zmm9
    vmovdqa64 [rsp + 1088], zmm30
    vpxorq zmm30, zmm30, zmm30
    vpmadd52huq zmm30, zmm11, zmm17
    vpaddq zmm29, zmm29, zmm29
    vpaddq zmm23, zmm23, zmm23
    vmovdqa64 zmm1, zmm28
    vpmadd52luq zmm1, zmm14, zmm14
    vpmadd52luq zmm12, zmm3, zmm3
    vmovdqa64 [rsp + 1152], zmm1
    vpsllq zmm1, zmm28, 2
    vpmadd52huq zmm19, zmm9, zmm9
    vpmadd52luq zmm24, zmm13, zmm4
    vpaddq zmm22, zmm22, zmm22
    vpmadd52huq zmm27, zmm16, zmm8
    vmovdqa64 zmm4, [rsi + 640]
    vpmadd52huq zmm10, zmm4, zmm31
    vpaddq zmm5, zmm5, zmm5
    vpmadd52luq zmm23, zmm6, zmm6
    vpmadd52luq zmm0, zmm17, zmm17
    vpaddq zmm29, zmm29, zmm25
    vpaddq zmm25, zmm2, zmm2
    vpaddq zmm2, zmm30, zmm30
    vpmadd52huq zmm1, zmm18, zmm14
    vpxorq zmm30, zmm30, zmm30
    vpmadd52huq zmm30, zmm11, zmm31
    vpsllq zmm11, zmm12, 3
    vmovdqa64 zmm9, zmm22
    vpmadd52luq zmm9, zmm13, zmm13
    vpmadd52huq zmm24, zmm8, zmm8
    vpaddq zmm19, zmm19, zmm19
    vmovdqa64 [rsp + 1216], zmm9
    vpsllq zmm9, zmm22, 2
    vpxorq zmm8, zmm8, zmm8
    vpmadd52huq zmm8, zmm7, zmm31
    vpaddq zmm5, zmm5, zmm20
    vpaddq zmm20, zmm27, zmm27
    vpaddq zmm27, zmm10, zmm10
    vpmadd52luq zmm29, zmm14, zmm3
    vpmadd52luq zmm2, zmm31, zmm17
    vpaddq zmm10, zmm25, zmm26
    vpsllq zmm25, zmm23, 3
    vmovdqa64 [rsp + 1280], zmm26
    vpsllq zmm26, zmm0, 2
    vpmadd52huq zmm30, zmm7, zmm17
    vpaddq zmm1, zmm1, zmm1
    vpaddq zmm11, zmm11, zmm12
    vmovdqa64 [rsp + 1344], zmm12
    vmovdqa64 zmm12, zmm19
    vpmadd52luq zmm12, zmm18, zmm18
    vpmadd52huq zmm9, zmm16, zmm13
    vmovdqa64 [rsp + 1408], zmm12
    vpsllq zmm12, zmm19, 3
    vpaddq zmm24, zmm24, zmm24
    vpmadd52luq zmm5, zmm13, zmm6
    vpmadd52huq zmm8, zmm4, zmm17
    vpaddq zmm20, zmm20, zmm21
    vpaddq zmm27, zmm27, zmm15
    vpmadd52luq zmm29, zmm18, [rsi + 576]
    vmovdqa64 zmm15, [rsi + 448]
    vpmadd52luq zmm10, zmm14, zmm15
    vpaddq zmm25, zmm25, zmm23
    vpmadd52luq zmm11, zmm18, zmm14
    vmovdqa64 [rsp + 1472], zmm21
    vmovdqa64 zmm21, [rsi + 768]
    vpmadd52huq zmm26, zmm4, zmm21
    vpaddq zmm1, zmm1, zmm28
    vpaddq zmm28, zmm30, zmm30
    vmovdqa64 zmm30, zmm24
    vpmadd52luq zmm30, zmm16, zmm16
    vpmadd52huq zmm2, zmm31, zmm31
    vpaddq zmm12, zmm12, zmm19
    vpaddq zmm19, zmm9, zmm9
    vpsllq zmm9, zmm24, 3
    vpmadd52luq zmm5, zmm16, [rsi + 256]
    vmovdqa64 [rsp + 1536], zmm23
    vmovdqa64 zmm23, [rsi + 128]
    vpmadd52luq zmm20, zmm13, zmm23
    vpaddq zmm8, zmm8, zmm8
    vpmadd52luq zmm10, zmm18, zmm3
    vpmadd52luq zmm25, zmm16, zmm13
    vpaddq zmm3, zmm29, zmm29
    vpmadd52luq zmm1, zmm18, zmm15
    vpmadd52huq zmm11, zmm18, zmm18
    vpaddq zmm29, zmm26, zmm26
    vpmadd52luq zmm27, zmm7, zmm31
    vpmadd52luq zmm28, zmm21, zmm17
    vpaddq zmm15, zmm12, zmm12
    vpaddq zmm18, zmm19, zmm22
    vpaddq zmm26, zmm9, zmm24
    vpmadd52luq zmm20, zmm16, zmm6
    vpmadd52luq zmm8, zmm21, zmm31
    vpaddq zmm12, zmm5, zmm5
    vpaddq zmm19, zmm2, zmm2
    vpmadd52huq zmm10, zmm14, zmm14
    vpmadd52huq zmm25, zmm16, zmm16
    vpaddq zmm22, zmm3, [rsp + 640]
    vpxorq zmm9, zmm9, zmm9
    vmovdqa64 zmm24, [rsp + 1088]
    vpmadd52huq zmm9, zmm24, zmm24
    vpxorq zmm6, zmm6, zmm6
    vmovdqa64 zmm5, [rsp + 1024]
    vpmadd52huq zmm6, zmm5, zmm24
    vpaddq zmm2, zmm1, zmm1
    vpaddq zmm14, zmm11, zmm11
    vpaddq zmm3, zmm29, zmm0
    vpmadd52luq zmm18, zmm16, zmm23
    vpmadd52luq zmm27, zmm4, zmm17
    vpaddq zmm1, zmm15, [rsp + 1408]
    vpaddq zmm11, zmm26, zmm26
    vpaddq zmm29, zmm28, zmm28
    vpmadd52huq zmm20, zmm13, zmm13
    vmovdqa64 zmm16, zmm19
    vpmadd52luq zmm16, zmm7, zmm7
    vpaddq zmm23, zmm12, [rsp + 896]
    vpsllq zmm15, zmm19, 2
    vpmadd52luq zmm8, zmm7, zmm17
    vpxorq zmm26, zmm26, zmm26
    vmovdqa64 zmm28, [rsp + 832]
    vpmadd52huq zmm26, zmm28, zmm24
    vpaddq zmm13, zmm10, zmm10
    vpaddq zmm12, zmm25, zmm25
    vmovdqa64 zmm17, [rip + .Lbias]
    vpsubq zmm10, zmm17, zmm22
    vpmadd52luq zmm3, zmm7, zmm21
    vpaddq zmm25, zmm2, [rsp + 1152]
    vpaddq zmm2, zmm14, [rsp + 1344]
    vpaddq zmm14, zmm9, zmm9
    vpaddq zmm9, zmm6, zmm6
    vpmadd52luq zmm29, zmm31, zmm31
    vpxorq zmm6, zmm6, zmm6
    vpmadd52huq zmm6, zmm28, zmm5
    vpaddq zmm18, zmm18, zmm18
    vpaddq zmm11, zmm11, zmm30
    vpaddq zmm30, zmm27, zmm27
    vpmadd52huq zmm15, zmm4, zmm7
    vpaddq zmm27, zmm20, zmm20
    vpaddq zmm20, zmm23, zmm22
    vmovdqa64 zmm22, [rip + .Lbias_0]
    vmovdqa64 [rsp + 1344], zmm16
    vpsubq zmm16, zmm22, zmm1
    vpmadd52huq zmm8, zmm21, zmm21
    vpxorq zmm22, zmm22, zmm22
    vmovdqa64 zmm21, [rsp + 768]
    vpmadd52huq zmm22, zmm21, zmm5
    vpaddq zmm13, zmm13, [rsp + 1280]
    vpaddq zmm12, zmm12, [rsp + 1536]
    vpaddq zmm23, zmm23, zmm10
    vpmadd52luq zmm3, zmm4, zmm31
    vmovdqa64 zmm10, zmm14
    vpmadd52luq zmm10, zmm28, zmm28
    vpsubq zmm31, zmm17, zmm25
    vmovdqa64 [rsp + 1536], zmm10
    vpsubq zmm10, zmm17, zmm2
    vmovdqa64 [rsp + 1280], zmm0
    vpsllq zmm0, zmm14, 2
    vpmadd52huq zmm6, zmm21, zmm24
    vpaddq zmm18, zmm18, [rsp + 1216]
    vpaddq zmm30, zmm30, [rsp + 960]
    vmovdqa64 [rsp + 960], zmm30
    vpsllq zmm30, zmm29, 3
    vpaddq zmm1, zmm11, zmm1
    vpaddq zmm27, zmm27, [rsp + 1472]
    vpaddq zmm15, zmm15, zmm15
    vmovdqa64 [rsp + 1472], zmm14
    vmovdqa64 zmm14, [rip + .Llow_51_bits]
    vmovdqa64 [rsp + 1216], zmm6
    vpandq zmm6, zmm20, zmm14
    vpsrlq zmm20, zmm20, 51
    vpaddq zmm11, zmm11, zmm16
    vmovdqa64 zmm16, [rsp + 704]
    vpmadd52huq zmm22, zmm16, zmm24
    vpaddq zmm8, zmm8, zmm8
    vpaddq zmm2, zmm12, zmm2
    vmovdqa64 [rsp + 1152], zmm6
    vpsubq zmm6, zmm17, zmm13
    vpandq zmm17, zmm23, zmm14
    vpmadd52huq zmm3, zmm7, zmm7
    vpmadd52huq zmm0, zmm21, zmm28
    vpaddq zmm12, zmm12, zmm10
    vpsrlq zmm10, zmm23, 51
    vpaddq zmm23, zmm9, zmm9
    vpaddq zmm9, zmm30, zmm29
    vpaddq zmm30, zmm18, zmm25
    vpsrlq zmm25, zmm1, 51
    vpandq zmm1, zmm1, zmm14
    vpaddq zmm18, zmm18, zmm31
    vpaddq zmm31, zmm15, zmm19
    vpaddq zmm15, zmm27, zmm13
    vpsrlq zmm19, zmm11, 51
    vpandq zmm13, zmm11, zmm14
    vpaddq zmm11, zmm26, zmm26
    vmovdqa64 zmm26, zmm8
    vpmadd52luq zmm26, zmm4, zmm4
    vpsllq zmm21, zmm8, 3
    vmovdqa64 [rsp + 896], zmm29
    vpsrlq zmm29, zmm2, 51
    vpandq zmm2, zmm2, zmm14
    vpaddq zmm27, zmm27, zmm6
    vpmadd52huq zmm0, zmm16, zmm5
    vpmadd52luq zmm23, zmm24, zmm24
    vpaddq zmm6, zmm3, zmm3
    vpsrlq zmm3, zmm12, 51
    vpandq zmm12, zmm12, zmm14
    vpmadd52luq zmm9, zmm4, zmm7
    vmovdqa64 zmm7, [rip + .Lnineteen]
    vpmadd52luq zmm1, zmm20, zmm7
    vpsrlq zmm20, zmm30, 51
    vpandq zmm30, zmm30, zmm14
    vpsrlq zmm28, zmm18, 51
    vpmadd52luq zmm31, zmm4, [rsi + 768]
    vpmadd52luq zmm13, zmm10, zmm7
    vpsrlq zmm10, zmm15, 51
    vpandq zmm15, zmm15, zmm14
    vpandq zmm18, zmm18, zmm14
    vpmadd52luq zmm11, zmm5, zmm24
    vpaddq zmm21, zmm21, zmm8
    vpaddq zmm8, zmm2, zmm25
    vpsrlq zmm2, zmm27, 51
    vpandq zmm25, zmm27, zmm14
    vpaddq zmm27, zmm6, [rsp + 1280]
    vpaddq zmm6, zmm12, zmm19
    vpaddq zmm12, zmm0, zmm0
    vpsllq zmm19, zmm23, 2
    vmovdqa64 zmm0, [rsp + 1216]
    vpaddq zmm0, zmm0, zmm0
    vpmadd52huq zmm9, zmm4, zmm4
    vpaddq zmm4, zmm30, zmm29
    vmovdqa64 [rsp + 320], zmm1
    vpaddq zmm30, zmm22, zmm22
    vpaddq zmm29, zmm31, zmm31
    vpaddq zmm22, zmm10, [rsp + 1152]
    vpaddq zmm31, zmm15, zmm20
    vpaddq zmm10, zmm18, zmm3
    vpmadd52huq zmm11, zmm5, zmm5
    vpaddq zmm15, zmm21, zmm21
    vpaddq zmm20, zmm17, zmm2
    vpaddq zmm18, zmm25, zmm28
    vmovdqa64 [rsp + 384], zmm8
    vmovdqa64 zmm3, [rsp + 832]
    vpmadd52huq zmm19, zmm16, zmm3
    vpmadd52luq zmm0, zmm3, zmm24
    vpaddq zmm21, zmm12, [rsp + 1472]
    vpmadd52luq zmm30, zmm3, zmm5
    vpaddq zmm17, zmm9, zmm9
    vmovdqa64 [rsp + 448], zmm4
    vpaddq zmm2, zmm29, [rsp + 1344]
    vmovdqa64 [rsp + 576], zmm22
    vmovdqa64 [rsp + 512], zmm31
    vpxorq zmm25, zmm25, zmm25
    vpmadd52huq zmm25, zmm20, zmm22
    vpxorq zmm28, zmm28, zmm28
    vpmadd52huq zmm28, zmm20, zmm31
    vpaddq zmm12, zmm15, zmm26
    vpaddq zmm9, zmm11, zmm11
    vmovdqa64 zmm29, [rsp + 960]
    vpaddq zmm15, zmm20, zmm29
    vmovdqa64 zmm26, [rsp + 768]
    vpmadd52luq zmm21, zmm26, zmm5
    vpxorq zmm11, zmm11, zmm11
    vpmadd52huq zmm11, zmm20, zmm4
    vpaddq zmm19, zmm19, zmm19
    vpaddq zmm0, zmm0, zmm0
    vpaddq zmm7, zmm18, zmm27
    vpmadd52luq zmm30, zmm26, zmm24
    vpaddq zmm17, zmm17, [rsp + 896]
    vpaddq zmm14, zmm10, zmm2
    vmovdqa64 [rsp + 896], zmm4
    vmovdqa64 zmm4, zmm9
    vpmadd52luq zmm4, zmm26, zmm26
    vpmadd52huq zmm28, zmm18, zmm22
    vmovdqa64 [rsp + 1344], zmm4
    vpsllq zmm4, zmm9, 2
    vmovdqa64 [rsp + 1472], zmm9
    vpaddq zmm9, zmm13, zmm12
    vpaddq zmm15, zmm15, zmm29
    vpmadd52luq zmm21, zmm16, zmm24
    vpmadd52luq zmm0, zmm5, zmm5
    vpaddq zmm29, zmm19, zmm23
    vpaddq zmm24, zmm7, zmm27
    vpaddq zmm19, zmm25, zmm25
    vpmadd52huq zmm30, zmm3, zmm3
    vpmadd52huq zmm11, zmm18, zmm31
    vpaddq zmm7, zmm6, zmm17
    vpxorq zmm27, zmm27, zmm27
    vpmadd52huq zmm27, zmm20, zmm8
    vpaddq zmm25, zmm14, zmm2
    vpmadd52huq zmm4, zmm16, zmm26
    vpaddq zmm14, zmm9, zmm12
    vmovdqa64 zmm2, [rip + .Llow_51_bits]
    vpandq zmm9, zmm15, zmm2
    vpsrlq zmm12, zmm15, 51
    vpaddq zmm15, zmm28, zmm28
    vpmadd52luq zmm29, zmm26, zmm3
    vmovdqa64 zmm28, zmm19
    vpmadd52luq zmm28, zmm20, zmm1
    vpaddq zmm21, zmm21, zmm21
    vmovdqa64 [rsp + 1088], zmm13
    vpsllq zmm13, zmm0, 3
    vpsrlq zmm3, zmm24, 51
    vpmadd52huq zmm11, zmm10, zmm22
    vmovdqa64 [rsp + 960], zmm23
    vpxorq zmm23, zmm23, zmm23
    vpmadd52huq zmm23, zmm20, zmm1
    vpaddq zmm30, zmm30, zmm30
    vpaddq zmm7, zmm7, zmm17
    vpandq zmm17, zmm24, zmm2
    vmovdqa64 zmm24, [rsp + 896]
    vpmadd52huq zmm27, zmm18, zmm24
    vpsrlq zmm24, zmm25, 51
    vpandq zmm25, zmm25, zmm2
    vpsllq zmm26, zmm19, 3
    vpmadd52luq zmm15, zmm20, zmm22
    vpaddq zmm4, zmm4, zmm4
    vmovdqa64 [rsp + 1152], zmm6
    vpsrlq zmm6, zmm14, 51
    vpandq zmm14, zmm14, zmm2
    vpmadd52luq zmm29, zmm16, zmm5
    vpmadd52luq zmm28, zmm18, zmm8
    vpaddq zmm5, zmm21, [rsp + 1536]
    vpaddq zmm21, zmm13, zmm0
    vpaddq zmm13, zmm9, zmm3
    vmovdqa64 zmm9, zmm30
    vpmadd52luq zmm9, zmm16, zmm16
    vpmadd52huq zmm23, zmm18, zmm8
    vpsllq zmm3, zmm30, 3
    vmovdqa64 [rsp + 1536], zmm13
    vpsrlq zmm13, zmm7, 51
    vpandq zmm7, zmm7, zmm2
    vpmadd52huq zmm27, zmm10, zmm31
    vpaddq zmm17, zmm17, zmm24
    vpaddq zmm24, zmm26, zmm19
    vpaddq zmm26, zmm11, zmm11
    vmovdqa64 zmm19, [rip + .Lnineteen]
    vpmadd52luq zmm14, zmm12, zmm19
    vmovdqa64 zmm11, zmm15
    vpmadd52luq zmm11, zmm18, zmm1
    vpaddq zmm12, zmm4, [rsp + 1472]
    vpsllq zmm4, zmm15, 3
    vmovdqa64 [rsp + 1472], zmm14
    vmovdqa64 zmm14, [rsp + 768]
    vpmadd52huq zmm29, zmm14, zmm14
    vpmadd52luq zmm21, zmm16, zmm14
    vmovdqa64 zmm14, [rip + .Lbias]
    vpsubq zmm5, zmm14, zmm5
    vmovdqa64 zmm19, [rsp + 896]
    vpmadd52luq zmm28, zmm10, zmm19
    vpmadd52huq zmm23, zmm10, zmm19
    vpaddq zmm3, zmm3, zmm30
    vpaddq zmm30, zmm25, zmm13
    vpaddq zmm25, zmm7, zmm6
    vpmadd52huq zmm24, zmm18, zmm1
    vpmadd52luq zmm26, zmm20, zmm31
    vpmadd52luq zmm12, zmm16, [rsp + 832]
    vpmadd52luq zmm11, zmm10, zmm8
    vpaddq zmm13, zmm4, zmm15
    vpmadd52huq zmm21, zmm16, zmm16
    vmovdqa64 zmm7, [rsp + 1152]
    vpmadd52huq zmm27, zmm7, zmm22
    vpaddq zmm6, zmm29, zmm29
    vpaddq zmm4, zmm22, zmm5
    vpmadd52luq zmm28, zmm7, zmm31
    vpmadd52huq zmm23, zmm7, zmm31
    vpaddq zmm15, zmm3, zmm3
    vpmadd52huq zmm24, zmm10, zmm8
    vpmadd52luq zmm26, zmm18, zmm22
    vpmadd52huq zmm13, zmm10, zmm1
    vpmadd52luq zmm11, zmm7, zmm19
    vpaddq zmm16, zmm12, zmm12
    vpaddq zmm29, zmm6, [rsp + 960]
    vpaddq zmm5, zmm21, zmm21
    vpandq zmm3, zmm4, zmm2
    vpsrlq zmm12, zmm4, 51
    vpaddq zmm6, zmm27, zmm27
    vmovdqa64 zmm21, [rsp + 1088]
    vpmadd52luq zmm28, zmm21, zmm22
    vpmadd52huq zmm23, zmm21, zmm22
    vpaddq zmm4, zmm15, zmm9
    vpmadd52huq zmm24, zmm7, zmm19
    vmovdqa64 zmm27, zmm26
    vpmadd52luq zmm27, zmm10, zmm1
    vpsllq zmm15, zmm26, 3
    vpmadd52huq zmm13, zmm7, zmm8
    vpmadd52luq zmm11, zmm21, zmm31
    vpaddq zmm9, zmm16, [rsp + 1344]
    vpmadd52luq zmm6, zmm20, zmm19
    vpaddq zmm16, zmm5, zmm0
    vpsubq zmm5, zmm14, zmm29
    vmovdqa64 zmm0, [rip + .Lbias_0]
    vpsubq zmm29, zmm0, zmm4
    vpaddq zmm0, zmm23, zmm23
    vpmadd52huq zmm24, zmm21, zmm31
    vpmadd52luq zmm27, zmm7, zmm8
    vpaddq zmm4, zmm15, zmm26
    vpmadd52huq zmm13, zmm21, zmm19
    vpsubq zmm23, zmm14, zmm9
    vpmadd52luq zmm6, zmm18, zmm31
    vpaddq zmm15, zmm31, zmm5
    vpsubq zmm26, zmm14, zmm16
    vpmadd52luq zmm0, zmm20, zmm8
    vpaddq zmm9, zmm1, zmm29
    vpmadd52huq zmm4, zmm7, zmm1
    vpmadd52luq zmm27, zmm21, zmm19
    vpaddq zmm5, zmm24, zmm24
    vpaddq zmm14, zmm19, zmm23
    vpaddq zmm16, zmm13, zmm13
    vpmadd52luq zmm6, zmm10, zmm22
    vpaddq zmm29, zmm8, zmm26
    vpsrlq zmm24, zmm15, 51
    vpandq zmm23, zmm15, zmm2
    vpmadd52luq zmm0, zmm18, zmm19
    vpsrlq zmm13, zmm9, 51
    vpandq zmm26, zmm9, zmm2
    vpmadd52huq zmm4, zmm21, zmm8
    vpaddq zmm15, zmm28, zmm5
    vpsrlq zmm19, zmm14, 51
    vpandq zmm9, zmm14, zmm2
    vpaddq zmm28, zmm11, zmm16
    vmovdqa64 zmm5, zmm6
    vpmadd52luq zmm5, zmm7, zmm1
    vpaddq zmm14, zmm3, zmm24
    vpsrlq zmm11, zmm29, 51
    vpandq zmm16, zmm29, zmm2
    vpsllq zmm3, zmm6, 3
    vmovdqa64 zmm24, [rip + .Lnineteen]
    vpmadd52luq zmm26, zmm12, zmm24
    vpmadd52luq zmm0, zmm10, zmm31
    vpaddq zmm29, zmm4, zmm4
    vpandq zmm12, zmm15, zmm2
    vpsrlq zmm31, zmm15, 51
    vpaddq zmm4, zmm23, zmm19
    vpsrlq zmm15, zmm28, 51
    vpandq zmm23, zmm28, zmm2
    vpmadd52luq zmm5, zmm21, zmm8
    vpxorq zmm19, zmm19, zmm19
    vmovdqa64 zmm28, [rsp + 1536]
    vpmadd52huq zmm19, zmm14, zmm28
    vpaddq zmm8, zmm9, zmm11
    vpaddq zmm9, zmm16, zmm13
    vmovdqa64 [rsp + 256], zmm14
    vpmadd52luq zmm0, zmm7, zmm22
    vpxorq zmm11, zmm11, zmm11
    vpmadd52huq zmm11, zmm14, zmm17
    vmovdqa64 [rsp + 0], zmm26
    vpaddq zmm16, zmm3, zmm6
    vpxorq zmm13, zmm13, zmm13
    vpmadd52huq zmm13, zmm14, zmm30
    vpxorq zmm22, zmm22, zmm22
    vpmadd52huq zmm22, zmm14, zmm25
    vpaddq zmm3, zmm27, zmm29
    vpxorq zmm6, zmm6, zmm6
    vmovdqa64 zmm27, [rsp + 1472]
    vpmadd52huq zmm6, zmm14, zmm27
    vpxorq zmm29, zmm29, zmm29
    vpmadd52huq zmm29, zmm28, zmm20
    vmovdqa64 [rsp + 192], zmm4
    vpaddq zmm12, zmm12, zmm15
    vmovdqa64 [rsp + 128], zmm8
    vmovdqa64 [rsp + 64], zmm9
    vpaddq zmm15, zmm19, zmm19
    vpmadd52huq zmm16, zmm21, zmm1
    vmovdqa64 zmm19, zmm0
    vpmadd52luq zmm19, zmm21, zmm1
    vpsllq zmm1, zmm0, 3
    vpmadd52huq zmm11, zmm4, zmm28
    vpmadd52huq zmm13, zmm4, zmm17
    vpsrlq zmm24, zmm3, 51
    vpandq zmm3, zmm3, zmm2
    vpmadd52huq zmm22, zmm4, zmm30
    vpmadd52huq zmm6, zmm4, zmm25
    vmovdqa64 [rdi + 576], zmm12
    vpaddq zmm12, zmm29, zmm29
    vmovdqa64 zmm29, zmm15
    vpmadd52luq zmm29, zmm14, zmm27
    vmovdqa64 [rsp + 896], zmm31
    vpxorq zmm31, zmm31, zmm31
    vpmadd52huq zmm31, zmm28, zmm18
    vpsllq zmm2, zmm15, 3
    vpaddq zmm16, zmm16, zmm16
    vpaddq zmm1, zmm1, zmm0
    vpmadd52huq zmm13, zmm8, zmm28
    vpaddq zmm0, zmm23, zmm24
    vpaddq zmm23, zmm11, zmm11
    vpmadd52huq zmm22, zmm8, zmm17
    vpmadd52huq zmm6, zmm8, zmm30
    vpsllq zmm24, zmm12, 3
    vpmadd52luq zmm29, zmm4, zmm25
    vmovdqa64 zmm11, zmm12
    vpmadd52luq zmm11, zmm28, zmm21
    vpaddq zmm2, zmm2, zmm15
    vpmadd52huq zmm31, zmm17, zmm20
    vpxorq zmm15, zmm15, zmm15
    vpmadd52huq zmm15, zmm28, zmm10
    vpaddq zmm5, zmm5, zmm16
    vpaddq zmm16, zmm1, zmm1
    vpmadd52luq zmm23, zmm14, zmm28
    vmovdqa64 [rdi + 512], zmm0
    vpaddq zmm1, zmm13, zmm13
    vpmadd52huq zmm22, zmm9, zmm28
    vpmadd52huq zmm6, zmm9, zmm17
    vpaddq zmm0, zmm24, zmm12
    vpmadd52huq zmm2, zmm4, zmm27
    vpmadd52luq zmm29, zmm8, zmm30
    vpmadd52luq zmm11, zmm17, zmm7
    vpmadd52huq zmm15, zmm17, zmm18
    vpaddq zmm13, zmm19, zmm16
    vpsrlq zmm24, zmm5, 51
    vmovdqa64 zmm12, [rip + .Llow_51_bits]
    vpandq zmm19, zmm5, zmm12
    vmovdqa64 zmm16, zmm23
    vpmadd52luq zmm16, zmm4, zmm27
    vpmadd52luq zmm1, zmm14, zmm17
    vpsllq zmm5, zmm23, 3
    vpaddq zmm31, zmm31, zmm31
    vpmadd52huq zmm6, zmm26, zmm28
    vpmadd52huq zmm0, zmm17, zmm21
    vpaddq zmm22, zmm22, zmm22
    vpmadd52huq zmm2, zmm8, zmm25
    vpmadd52luq zmm29, zmm9, zmm17
    vpmadd52luq zmm11, zmm30, zmm10
    vpmadd52huq zmm15, zmm30, zmm20
    vpaddq zmm3, zmm3, zmm24
    vpsrlq zmm24, zmm13, 51
    vpandq zmm13, zmm13, zmm12
    vpmadd52luq zmm16, zmm8, zmm25
    vpmadd52luq zmm1, zmm4, zmm28
    vpaddq zmm5, zmm5, zmm23
    vpmadd52luq zmm22, zmm14, zmm30
    vpmadd52huq zmm0, zmm30, zmm7
    vpaddq zmm23, zmm6, zmm6
    vpmadd52huq zmm2, zmm9, zmm30
    vpmadd52luq zmm29, zmm26, zmm28
    vmovdqa64 zmm6, [rip + .Lnineteen]
    vpmadd52luq zmm13, zmm6, [rsp + 896]
    vpmadd52luq zmm11, zmm25, zmm18
    vpaddq zmm19, zmm19, zmm24
    vmovdqa64 [rdi + 448], zmm3
    vpaddq zmm24, zmm15, zmm15
    vpmadd52huq zmm5, zmm8, zmm27
    vpmadd52luq zmm16, zmm9, zmm30
    vpsllq zmm3, zmm1, 3
    vmovdqa64 zmm15, zmm1
    vpmadd52luq zmm15, zmm8, zmm27
    vpmadd52luq zmm22, zmm4, zmm17
    vpmadd52huq zmm2, zmm26, zmm17
    vpmadd52luq zmm23, zmm14, zmm25
    vpmadd52huq zmm0, zmm25, zmm10
    vpmadd52luq zmm11, zmm27, zmm20
    vmovdqa64 [rdi + 384], zmm19
    vmovdqa64 [rdi + 320], zmm13
    vpmadd52huq zmm5, zmm9, zmm25
    vpmadd52luq zmm16, zmm26, zmm17
    vpaddq zmm14, zmm3, zmm1
    vpmadd52luq zmm15, zmm9, zmm25
    vpmadd52luq zmm22, zmm8, zmm28
    vpmadd52luq zmm23, zmm4, zmm30
    vpmadd52luq zmm31, zmm28, zmm20
    vpaddq zmm19, zmm2, zmm2
    vpmadd52huq zmm0, zmm27, zmm18
    vpmadd52luq zmm24, zmm28, zmm18
    vpmadd52huq zmm5, zmm26, zmm30
    vpmadd52huq zmm14, zmm9, zmm27
    vpmadd52luq zmm15, zmm26, zmm30
    vmovdqa64 zmm13, zmm22
    vpmadd52luq zmm13, zmm9, zmm27
    vpsllq zmm3, zmm22, 3
    vpmadd52luq zmm23, zmm8, zmm17
    vmovdqa64 zmm1, zmm31
    vpmadd52luq zmm1, zmm17, zmm21
    vpaddq zmm4, zmm29, zmm19
    vpsllq zmm2, zmm31, 3
    vpmadd52luq zmm24, zmm17, zmm20
    vpxorq zmm8, zmm8, zmm8
    vpmadd52huq zmm8, zmm28, zmm7
    vpaddq zmm29, zmm0, zmm0
    vpmadd52huq zmm14, zmm26, zmm25
    vpxorq zmm19, zmm19, zmm19
    vpmadd52huq zmm19, zmm28, zmm21
    vpaddq zmm0, zmm5, zmm5
    vpmadd52luq zmm13, zmm26, zmm25
    vpaddq zmm5, zmm3, zmm22
    vpmadd52luq zmm23, zmm9, zmm28
    vpmadd52luq zmm1, zmm30, zmm7
    vpandq zmm3, zmm4, zmm12
    vpsrlq zmm22, zmm4, 51
    vpaddq zmm9, zmm2, zmm31
    vmovdqa64 zmm4, zmm24
    vpmadd52luq zmm4, zmm30, zmm21
    vpmadd52huq zmm8, zmm17, zmm10
    vpaddq zmm2, zmm11, zmm29
    vpsllq zmm31, zmm24, 3
    vpmadd52huq zmm19, zmm17, zmm7
    vpaddq zmm11, zmm16, zmm0
    vpaddq zmm29, zmm14, zmm14
    vpmadd52huq zmm5, zmm26, zmm27
    vmovdqa64 zmm16, zmm23
    vpmadd52luq zmm16, zmm26, zmm27
    vpmadd52huq zmm9, zmm30, zmm21
    vpsllq zmm0, zmm23, 3
    vpmadd52luq zmm1, zmm25, zmm10
    vpmadd52luq zmm4, zmm25, zmm7
    vpaddq zmm14, zmm31, zmm24
    vpandq zmm26, zmm2, zmm12
    vpsrlq zmm31, zmm2, 51
    vpmadd52huq zmm8, zmm30, zmm18
    vpmadd52huq zmm19, zmm30, zmm10
    vpaddq zmm24, zmm15, zmm29
    vpsrlq zmm2, zmm11, 51
    vpandq zmm15, zmm11, zmm12
    vpaddq zmm29, zmm5, zmm5
    vpmadd52huq zmm9, zmm25, zmm7
    vpaddq zmm11, zmm0, zmm23
    vpmadd52luq zmm1, zmm27, zmm18
    vpmadd52huq zmm14, zmm25, zmm21
    vpmadd52luq zmm4, zmm27, zmm10
    vpmadd52huq zmm8, zmm25, zmm20
    vpaddq zmm5, zmm3, zmm2
    vpsrlq zmm0, zmm24, 51
    vpandq zmm23, zmm24, zmm12
    vpmadd52huq zmm19, zmm25, zmm18
    vpaddq zmm3, zmm13, zmm29
    vpmadd52huq zmm9, zmm27, zmm10
    vpaddq zmm2, zmm11, zmm11
    vpmadd52huq zmm14, zmm27, zmm7
    vpaddq zmm24, zmm15, zmm0
    vmovdqa64 [rdi + 256], zmm5
    vpaddq zmm13, zmm8, zmm8
    vpmadd52huq zmm19, zmm27, zmm20
    vpsrlq zmm29, zmm3, 51
    vpandq zmm11, zmm3, zmm12
    vpaddq zmm15, zmm16, zmm2
    vpaddq zmm0, zmm9, zmm9
    vpaddq zmm5, zmm14, zmm14
    vpmadd52luq zmm13, zmm28, zmm10
    vmovdqa64 [rdi + 192], zmm24
    vpaddq zmm8, zmm23, zmm29
    vpaddq zmm3, zmm19, zmm19
    vpsrlq zmm16, zmm15, 51
    vpandq zmm2, zmm15, zmm12
    vpaddq zmm9, zmm1, zmm0
    vpaddq zmm14, zmm4, zmm5
    vpmadd52luq zmm13, zmm17, zmm18
    vpmadd52luq zmm3, zmm28, zmm7
    vmovdqa64 [rdi + 128], zmm8
    vpmadd52luq zmm2, zmm22, zmm6
    vpaddq zmm24, zmm11, zmm16
    vpsrlq zmm23, zmm9, 51
    vpandq zmm29, zmm9, zmm12
    vpsrlq zmm19, zmm14, 51
    vpandq zmm15, zmm14, zmm12
    vpmadd52luq zmm13, zmm30, zmm20
    vpmadd52luq zmm3, zmm17, zmm10
    vmovdqa64 [rdi + 64], zmm24
    vmovdqa64 [rdi + 0], zmm2
    vpaddq zmm1, zmm26, zmm23
    vpaddq zmm0, zmm29, zmm19
    vmovdqa64 zmm4, zmm13
    vpmadd52luq zmm4, zmm25, zmm21
    vpsllq zmm5, zmm13, 3
    vpmadd52luq zmm3, zmm30, zmm18
    vmovdqa64 [rdi + 896], zmm1
    vmovdqa64 [rdi + 832], zmm0
    vpmadd52luq zmm4, zmm27, zmm7
    vpaddq zmm28, zmm5, zmm13
    vpmadd52luq zmm3, zmm25, zmm20
    vpmadd52huq zmm28, zmm27, zmm21
    vmovdqa64 zmm8, zmm3
    vpmadd52luq zmm8, zmm27, zmm21
    vpsllq zmm22, zmm3, 3
    vpaddq zmm11, zmm28, zmm28
    vpaddq zmm16, zmm22, zmm3
    vpaddq zmm9, zmm4, zmm11
    vpaddq zmm14, zmm16, zmm16
    vpsrlq zmm17, zmm9, 51
    vpandq zmm10, zmm9, zmm12
    vpaddq zmm24, zmm8, zmm14
    vpaddq zmm2, zmm15, zmm17
    vpsrlq zmm26, zmm24, 51
    vpandq zmm23, zmm24, zmm12
    vmovdqa64 [rdi + 768], zmm2
    vpmadd52luq zmm23, zmm31, zmm6
    vpaddq zmm29, zmm10, zmm26
    vmovdqa64 [rdi + 704], zmm29
    vmovdqa64 [rdi + 640], zmm23
.endm

.macro point_finish
    vpxorq zmm0, zmm0, zmm0
    vmovdqa64 zmm1, [rsp + 256]
    vmovdqa64 zmm2, [rsp + 576]
    vpmadd52huq zmm0, zmm1, zmm2
    vpxorq zmm3, zmm3, zmm3
    vmovdqa64 zmm4, [rsp + 512]
    vpmadd52huq zmm3, zmm1, zmm4
    vpxorq zmm5, zmm5, zmm5
    vmovdqa64 zmm6, [rsp + 448]
    vpmadd52huq zmm5, zmm1, zmm6
    vpxorq zmm7, zmm7, zmm7
    vmovdqa64 zmm8, [rsp + 384]
    vpmadd52huq zmm7, zmm1, zmm8
    vpxorq zmm9, zmm9, zmm9
    vmovdqa64 zmm10, [rsp + 320]
    vpmadd52huq zmm9, zmm1, zmm10
    vmovdqa64 zmm11, [rsp + 192]
    vpmadd52huq zmm3, zmm11, zmm2
    vpaddq zmm12, zmm0, zmm0
    vpmadd52huq zmm5, zmm11, zmm4
    vpmadd52huq zmm7, zmm11, zmm6
    vpmadd52huq zmm9, zmm11, zmm8
    vmovdqa64 zmm13, zmm12
    vpmadd52luq zmm13, zmm1, zmm10
    vpsllq zmm14, zmm12, 3
    vpaddq zmm15, zmm3, zmm3
    vmovdqa64 zmm16, [rsp + 128]
    vpmadd52huq zmm5, zmm16, zmm2
    vpmadd52huq zmm7, zmm16, zmm4
    vpmadd52huq zmm9, zmm16, zmm6
    vpmadd52luq zmm13, zmm11, zmm8
    vpmadd52luq zmm15, zmm1, zmm2
    vpaddq zmm17, zmm14, zmm12
    vmovdqa64 zmm18, [rsp + 64]
    vpmadd52huq zmm7, zmm18, zmm2
    vpaddq zmm19, zmm5, zmm5
    vpmadd52huq zmm9, zmm18, zmm4
    vpmadd52huq zmm17, zmm11, zmm10
    vpmadd52luq zmm13, zmm16, zmm6
    vpsllq zmm20, zmm15, 3
    vmovdqa64 zmm21, zmm15
    vpmadd52luq zmm21, zmm11, zmm10
    vpmadd52luq zmm19, zmm1, zmm4
    vpaddq zmm22, zmm7, zmm7
    vmovdqa64 zmm23, [rsp + 0]
    vpmadd52huq zmm9, zmm23, zmm2
    vpmadd52huq zmm17, zmm16, zmm8
    vpmadd52luq zmm13, zmm18, zmm4
    vpaddq zmm24, zmm20, zmm15
    vpmadd52luq zmm21, zmm16, zmm8
    vpmadd52luq zmm19, zmm11, zmm2
    vpmadd52luq zmm22, zmm1, zmm6
    vpaddq zmm25, zmm9, zmm9
    vpmadd52huq zmm17, zmm18, zmm6
    vpmadd52luq zmm13, zmm23, zmm2
    vpmadd52huq zmm24, zmm16, zmm10
    vpmadd52luq zmm21, zmm18, zmm6
    vpsllq zmm26, zmm19, 3
    vmovdqa64 zmm27, zmm19
    vpmadd52luq zmm27, zmm16, zmm10
    vpmadd52luq zmm22, zmm11, zmm4
    vpmadd52luq zmm25, zmm1, zmm8
    vpmadd52huq zmm17, zmm23, zmm4
    vpmadd52huq zmm24, zmm18, zmm8
    vpmadd52luq zmm21, zmm23, zmm4
    vpaddq zmm28, zmm26, zmm19
    vpmadd52luq zmm27, zmm18, zmm8
    vpmadd52luq zmm22, zmm16, zmm2
    vpmadd52luq zmm25, zmm11, zmm6
    vpaddq zmm29, zmm17, zmm17
    vpmadd52huq zmm24, zmm23, zmm6
    vpmadd52huq zmm28, zmm18, zmm10
    vpmadd52luq zmm27, zmm23, zmm6
    vmovdqa64 zmm30, zmm22
    vpmadd52luq zmm30, zmm18, zmm10
    vpsllq zmm31, zmm22, 3
    vpmadd52luq zmm25, zmm16, zmm4
    vpaddq zmm0, zmm13, zmm29
    vpmadd52huq zmm28, zmm23, zmm8
    vpaddq zmm3, zmm24, zmm24
    vpmadd52luq zmm30, zmm23, zmm8
    vpaddq zmm14, zmm31, zmm22
    vpmadd52luq zmm25, zmm18, zmm2
    vmovdqa64 zmm12, [rip + .Llow_51_bits]
    vpandq zmm5, zmm0, zmm12
    vpsrlq zmm7, zmm0, 51
    vpaddq zmm20, zmm21, zmm3
    vpaddq zmm15, zmm28, zmm28
    vpmadd52huq zmm14, zmm23, zmm10
    vmovdqa64 zmm9, zmm25
    vpmadd52luq zmm9, zmm23, zmm10
    vpsllq zmm1, zmm25, 3
    vpaddq zmm26, zmm27, zmm15
    vpsrlq zmm19, zmm20, 51
    vpandq zmm11, zmm20, zmm12
    vpaddq zmm17, zmm14, zmm14
    vpaddq zmm6, zmm1, zmm25
    vpaddq zmm16, zmm5, zmm19
    vpsrlq zmm4, zmm26, 51
    vpandq zmm13, zmm26, zmm12
    vpaddq zmm29, zmm30, zmm17
    vpaddq zmm24, zmm6, zmm6
    vpaddq zmm8, zmm11, zmm4
    vmovdqa64 [rdi + 1216], zmm16
    vpsrlq zmm31, zmm29, 51
    vpandq zmm22, zmm29, zmm12
    vpaddq zmm18, zmm9, zmm24
    vmovdqa64 [rdi + 1152], zmm8
    vpaddq zmm2, zmm13, zmm31
    vpsrlq zmm0, zmm18, 51
    vpandq zmm21, zmm18, zmm12
    vmovdqa64 [rdi + 1088], zmm2
    vpmadd52luq zmm21, zmm7, [rip + .Lnineteen]
    vpaddq zmm3, zmm22, zmm0
    vmovdqa64 [rdi + 1024], zmm3
    vmovdqa64 [rdi + 960], zmm21
.endm

.macro point_to_addend
    vpxorq zmm0, zmm0, zmm0
    vmovdqa64 zmm1, [rsi + 1216]
    vmovdqa64 zmm2, [rdx + 256]
    vpmadd52huq zmm0, zmm1, zmm2
    vpxorq zmm3, zmm3, zmm3
    vmovdqa64 zmm4, [rdx + 192]
    vpmadd52huq zmm3, zmm1, zmm4
    vmovdqa64 zmm5, [rsi + 576]
    vmovdqa64 zmm6, [rsi + 256]
    vpaddq zmm7, zmm5, zmm6
    vmovdqa64 zmm8, [rsi + 512]
    vmovdqa64 zmm9, [rsi + 192]
    vpaddq zmm10, zmm8, zmm9
    vmovdqa64 zmm11, [rsi + 448]
    vmovdqa64 zmm12, [rsi + 128]
    vpaddq zmm13, zmm11, zmm12
    vpxorq zmm14, zmm14, zmm14
    vmovdqa64 zmm15, [rdx + 128]
    vpmadd52huq zmm14, zmm1, zmm15
    vpxorq zmm16, zmm16, zmm16
    vmovdqa64 zmm17, [rdx + 64]
    vpmadd52huq zmm16, zmm1, zmm17
    vmovdqa64 zmm18, [rsi + 384]
    vmovdqa64 zmm19, [rsi + 64]
    vpaddq zmm20, zmm18, zmm19
    vmovdqa64 zmm21, [rsi + 320]
    vmovdqa64 zmm22, [rsi + 0]
    vpaddq zmm23, zmm21, zmm22
    vmovdqa64 zmm24, [rip + .Lbias]
    vpsubq zmm25, zmm24, zmm6
    vpxorq zmm26, zmm26, zmm26
    vmovdqa64 zmm27, [rdx + 0]
    vpmadd52huq zmm26, zmm1, zmm27
    vpsubq zmm28, zmm24, zmm9
    vpsubq zmm29, zmm24, zmm12
    vpsubq zmm30, zmm24, zmm19
    vmovdqa64 zmm31, [rip + .Lbias_0]
    vpsubq zmm6, zmm31, zmm22
    vmovdqa64 zmm9, [rsi + 1152]
    vpmadd52huq zmm3, zmm9, zmm2
    vpaddq zmm12, zmm0, zmm0
    vpsrlq zmm24, zmm10, 51
    vmovdqa64 zmm19, [rip + .Llow_51_bits]
    vpandq zmm31, zmm7, zmm19
    vpsrlq zmm22, zmm13, 51
    vpmadd52huq zmm14, zmm9, zmm4
    vpmadd52huq zmm16, zmm9, zmm15
    vpandq zmm0, zmm10, zmm19
    vpsrlq zmm10, zmm20, 51
    vpandq zmm13, zmm13, zmm19
    vpmadd52huq zmm26, zmm9, zmm17
    vpsrlq zmm17, zmm23, 51
    vpandq zmm20, zmm20, zmm19
    vpsrlq zmm7, zmm7, 51
    vpandq zmm23, zmm23, zmm19
    vpaddq zmm5, zmm5, zmm25
    vpaddq zmm25, zmm8, zmm28
    vpaddq zmm8, zmm11, zmm29
    vpaddq zmm28, zmm18, zmm30
    vpaddq zmm11, zmm21, zmm6
    vmovdqa64 zmm29, zmm12
    vpmadd52luq zmm29, zmm1, zmm27
    vpsllq zmm18, zmm12, 3
    vpaddq zmm30, zmm3, zmm3
    vpaddq zmm21, zmm31, zmm24
    vmovdqa64 zmm6, [rsi + 896]
    vpaddq zmm3, zmm6, zmm6
    vmovdqa64 zmm31, [rsi + 1088]
    vpmadd52huq zmm14, zmm31, zmm2
    vpmadd52huq zmm16, zmm31, zmm4
    vpaddq zmm24, zmm0, zmm22
    vpaddq zmm6, zmm13, zmm10
    vmovdqa64 zmm0, [rsi + 832]
    vpaddq zmm22, zmm0, zmm0
    vpmadd52huq zmm26, zmm31, zmm15
    vmovdqa64 zmm13, [rip + .Lnineteen]
    vpmadd52luq zmm23, zmm7, zmm13
    vpaddq zmm10, zmm20, zmm17
    vmovdqa64 zmm0, [rsi + 768]
    vpaddq zmm7, zmm0, zmm0
    vmovdqa64 zmm20, [rsi + 704]
    vpaddq zmm17, zmm20, zmm20
    vpsrlq zmm0, zmm25, 51
    vpandq zmm20, zmm5, zmm19
    vpsrlq zmm13, zmm8, 51
    vpandq zmm25, zmm25, zmm19
    vpsrlq zmm15, zmm28, 51
    vmovdqa64 zmm31, [rdx + 64]
    vpmadd52luq zmm29, zmm9, zmm31
    vpmadd52luq zmm30, zmm1, zmm2
    vpaddq zmm18, zmm18, zmm12
    vpandq zmm12, zmm8, zmm19
    vpsrlq zmm8, zmm11, 51
    vmovdqa64 zmm31, [rsi + 1024]
    vpmadd52huq zmm16, zmm31, zmm2
    vpaddq zmm14, zmm14, zmm14
    vpandq zmm28, zmm28, zmm19
    vpsrlq zmm5, zmm5, 51
    vpandq zmm11, zmm11, zmm19
    vpmadd52huq zmm26, zmm31, zmm4
    vmovdqa64 [rdi + 256], zmm21
    vmovdqa64 [rdi + 192], zmm24
    vmovdqa64 [rdi + 128], zmm6
    vmovdqa64 [rdi + 64], zmm10
    vpaddq zmm21, zmm20, zmm0
    vpaddq zmm24, zmm25, zmm13
    vmovdqa64 [rdi + 0], zmm23
    vmovdqa64 zmm6, [rsi + 640]
    vpaddq zmm10, zmm6, zmm6
    vpsrlq zmm20, zmm22, 51
    vpmadd52huq zmm18, zmm9, zmm27
    vmovdqa64 zmm0, [rsi + 1088]
    vmovdqa64 zmm25, [rdx + 128]
    vpmadd52luq zmm29, zmm0, zmm25
    vpsllq zmm13, zmm30, 3
    vpaddq zmm23, zmm12, zmm15
    vpandq zmm6, zmm3, zmm19
    vmovdqa64 zmm12, zmm30
    vpmadd52luq zmm12, zmm9, zmm27
    vpmadd52luq zmm14, zmm1, zmm4
    vpaddq zmm15, zmm16, zmm16
    vpaddq zmm16, zmm28, zmm8
    vpsrlq zmm28, zmm7, 51
    vmovdqa64 zmm8, [rsi + 960]
    vpmadd52huq zmm26, zmm8, zmm2
    vmovdqa64 zmm27, [rip + .Lnineteen]
    vpmadd52luq zmm11, zmm5, zmm27
    vpandq zmm5, zmm22, zmm19
    vpsrlq zmm22, zmm17, 51
    vpandq zmm7, zmm7, zmm19
    vmovdqa64 [rdi + 576], zmm21
    vmovdqa64 [rdi + 512], zmm24
    vpsrlq zmm21, zmm10, 51
    vpandq zmm24, zmm17, zmm19
    vpsrlq zmm17, zmm3, 51
    vmovdqa64 zmm3, [rdx + 64]
    vpmadd52huq zmm18, zmm0, zmm3
    vpmadd52luq zmm29, zmm31, zmm4
    vpaddq zmm13, zmm13, zmm30
    vmovdqa64 [rdi + 448], zmm23
    vpaddq zmm30, zmm6, zmm20
    vpmadd52luq zmm12, zmm0, zmm3
    vpmadd52luq zmm14, zmm9, zmm2
    vmovdqa64 [rdi + 384], zmm16
    vpandq zmm23, zmm10, zmm19
    vpmadd52luq zmm15, zmm1, zmm25
    vpaddq zmm6, zmm26, zmm26
    vmovdqa64 [rdi + 320], zmm11
    vpaddq zmm20, zmm5, zmm28
    vpaddq zmm16, zmm7, zmm22
    vpaddq zmm10, zmm24, zmm21
    vpmadd52huq zmm18, zmm31, zmm25
    vpmadd52luq zmm29, zmm8, zmm2
    vmovdqa64 zmm26, [rdx + 0]
    vpmadd52huq zmm13, zmm0, zmm26
    vpmadd52luq zmm12, zmm31, zmm25
    vpsllq zmm11, zmm14, 3
    vmovdqa64 zmm5, zmm14
    vpmadd52luq zmm5, zmm0, zmm26
    vpmadd52luq zmm15, zmm9, zmm4
    vpmadd52luq zmm6, zmm1, zmm3
    vpmadd52luq zmm23, zmm17, zmm27
    vpmadd52huq zmm18, zmm8, zmm4
    vpmadd52huq zmm13, zmm31, zmm3
    vpmadd52luq zmm12, zmm8, zmm4
    vpaddq zmm28, zmm11, zmm14
    vpmadd52luq zmm5, zmm31, zmm3
    vpmadd52luq zmm15, zmm0, zmm2
    vpmadd52luq zmm6, zmm9, zmm25
    vmovdqa64 [rdi + 1216], zmm30
    vpaddq zmm7, zmm18, zmm18
    vpmadd52huq zmm13, zmm8, zmm25
    vpmadd52huq zmm28, zmm31, zmm26
    vpmadd52luq zmm5, zmm8, zmm25
    vmovdqa64 zmm22, zmm15
    vpmadd52luq zmm22, zmm31, zmm26
    vpsllq zmm24, zmm15, 3
    vpmadd52luq zmm6, zmm0, zmm4
    vmovdqa64 [rdi + 1152], zmm20
    vpaddq zmm21, zmm29, zmm7
    vpmadd52huq zmm28, zmm8, zmm3
    vpaddq zmm1, zmm13, zmm13
    vpmadd52luq zmm22, zmm8, zmm3
    vpaddq zmm17, zmm24, zmm15
    vpmadd52luq zmm6, zmm31, zmm2
    vmovdqa64 [rdi + 1088], zmm16
    vpandq zmm11, zmm21, zmm19
    vpsrlq zmm14, zmm21, 51
    vpaddq zmm9, zmm12, zmm1
    vpaddq zmm30, zmm28, zmm28
    vpmadd52huq zmm17, zmm8, zmm26
    vmovdqa64 zmm18, zmm6
    vpmadd52luq zmm18, zmm8, zmm26
    vpsllq zmm25, zmm6, 3
    vmovdqa64 [rdi + 1024], zmm10
    vpaddq zmm0, zmm5, zmm30
    vpsrlq zmm4, zmm9, 51
    vpandq zmm20, zmm9, zmm19
    vpaddq zmm29, zmm17, zmm17
    vpaddq zmm7, zmm25, zmm6
    vmovdqa64 [rdi + 960], zmm23
    vpaddq zmm13, zmm11, zmm4
    vpsrlq zmm3, zmm0, 51
    vpandq zmm24, zmm0, zmm19
    vpaddq zmm15, zmm22, zmm29
    vpaddq zmm31, zmm7, zmm7
    vpaddq zmm2, zmm20, zmm3
    vmovdqa64 [rdi + 896], zmm13
    vpsrlq zmm16, zmm15, 51
    vpandq zmm21, zmm15, zmm19
    vpaddq zmm12, zmm18, zmm31
    vmovdqa64 [rdi + 832], zmm2
    vpaddq zmm1, zmm24, zmm16
    vpsrlq zmm28, zmm12, 51
    vpandq zmm8, zmm12, zmm19
    vmovdqa64 [rdi + 768], zmm1
    vpmadd52luq zmm8, zmm14, zmm27
    vpaddq zmm26, zmm21, zmm28
    vmovdqa64 [rdi + 704], zmm26
    vmovdqa64 [rdi + 640], zmm8
.endm

.macro point_from_affine
    vmovdqa64 zmm0, [rsi + 256]
    vmovdqa64 zmm1, [rsi + 576]
    vpaddq zmm2, zmm0, zmm1
    vmovdqa64 zmm3, [rsi + 192]
    vmovdqa64 zmm4, [rsi + 512]
    vpaddq zmm5, zmm3, zmm4
    vmovdqa64 zmm6, [rsi + 128]
    vmovdqa64 zmm7, [rsi + 448]
    vpaddq zmm8, zmm6, zmm7
    vmovdqa64 zmm9, [rsi + 64]
    vmovdqa64 zmm10, [rsi + 384]
    vpaddq zmm11, zmm9, zmm10
    vmovdqa64 zmm12, [rsi + 0]
    vmovdqa64 zmm13, [rsi + 320]
    vpaddq zmm14, zmm12, zmm13
    vmovdqa64 zmm15, [rip + .Lbias]
    vpsubq zmm16, zmm15, zmm1
    vpsubq zmm17, zmm15, zmm4
    vpsubq zmm18, zmm15, zmm7
    vpsubq zmm19, zmm15, zmm10
    vmovdqa64 zmm20, [rip + .Lbias_0]
    vpsubq zmm21, zmm20, zmm13
    vpsrlq zmm22, zmm5, 51
    vmovdqa64 zmm23, [rip + .Llow_51_bits]
    vpandq zmm24, zmm2, zmm23
    vpsrlq zmm25, zmm8, 51
    vpandq zmm26, zmm5, zmm23
    vpsrlq zmm27, zmm11, 51
    vpandq zmm28, zmm8, zmm23
    vpsrlq zmm29, zmm14, 51
    vpandq zmm30, zmm11, zmm23
    vpsrlq zmm31, zmm2, 51
    vpandq zmm1, zmm14, zmm23
    vpaddq zmm4, zmm0, zmm16
    vpaddq zmm7, zmm3, zmm17
    vpaddq zmm15, zmm6, zmm18
    vpaddq zmm10, zmm9, zmm19
    vpaddq zmm20, zmm12, zmm21
    vpaddq zmm13, zmm24, zmm22
    vpaddq zmm5, zmm26, zmm25
    vmovdqa64 zmm8, [rip + .Lnineteen]
    vpmadd52luq zmm1, zmm31, zmm8
    vpaddq zmm11, zmm28, zmm27
    vpaddq zmm2, zmm30, zmm29
    vpsrlq zmm14, zmm7, 51
    vpandq zmm0, zmm4, zmm23
    vpsrlq zmm16, zmm15, 51
    vpandq zmm3, zmm7, zmm23
    vpsrlq zmm17, zmm10, 51
    vpandq zmm6, zmm15, zmm23
    vpsrlq zmm18, zmm20, 51
    vpandq zmm9, zmm10, zmm23
    vpsrlq zmm19, zmm4, 51
    vpandq zmm12, zmm20, zmm23
    vmovdqa64 [rdi + 576], zmm13
    vmovdqa64 [rdi + 512], zmm5
    vmovdqa64 [rdi + 448], zmm11
    vmovdqa64 [rdi + 384], zmm2
    vmovdqa64 [rdi + 320], zmm1
    vpaddq zmm21, zmm0, zmm14
    vpaddq zmm24, zmm3, zmm16
    vpmadd52luq zmm12, zmm19, zmm8
    vpaddq zmm22, zmm6, zmm17
    vpaddq zmm26, zmm9, zmm18
    vpxorq zmm25, zmm25, zmm25
    vpmadd52huq zmm25, zmm21, zmm13
    vpxorq zmm31, zmm31, zmm31
    vpmadd52huq zmm31, zmm21, zmm5
    vmovdqa64 [rdi + 256], zmm21
    vmovdqa64 [rdi + 192], zmm24
    vpxorq zmm28, zmm28, zmm28
    vpmadd52huq zmm28, zmm21, zmm11
    vpxorq zmm27, zmm27, zmm27
    vpmadd52huq zmm27, zmm21, zmm2
    vmovdqa64 [rdi + 128], zmm22
    vmovdqa64 [rdi + 64], zmm26
    vmovdqa64 [rdi + 0], zmm12
    vpxorq zmm30, zmm30, zmm30
    vpmadd52huq zmm30, zmm21, zmm1
    vpmadd52huq zmm31, zmm24, zmm13
    vpaddq zmm29, zmm25, zmm25
    vpmadd52huq zmm28, zmm24, zmm5
    vpmadd52huq zmm27, zmm24, zmm11
    vpmadd52huq zmm30, zmm24, zmm2
    vmovdqa64 zmm7, zmm29
    vpmadd52luq zmm7, zmm21, zmm1
    vpsllq zmm15, zmm29, 3
    vpaddq zmm10, zmm31, zmm31
    vpmadd52huq zmm28, zmm22, zmm13
    vpmadd52huq zmm27, zmm22, zmm5
    vpmadd52huq zmm30, zmm22, zmm11
    vpmadd52luq zmm7, zmm24, zmm2
    vpmadd52luq zmm10, zmm21, zmm13
    vpaddq zmm4, zmm15, zmm29
    vpmadd52huq zmm27, zmm26, zmm13
    vpaddq zmm20, zmm28, zmm28
    vpmadd52huq zmm30, zmm26, zmm5
    vpmadd52huq zmm4, zmm24, zmm1
    vpmadd52luq zmm7, zmm22, zmm11
    vpsllq zmm0, zmm10, 3
    vmovdqa64 zmm14, zmm10
    vpmadd52luq zmm14, zmm24, zmm1
    vpmadd52luq zmm20, zmm21, zmm5
    vpaddq zmm3, zmm27, zmm27
    vpmadd52huq zmm30, zmm12, zmm13
    vpmadd52huq zmm4, zmm22, zmm2
    vpmadd52luq zmm7, zmm26, zmm5
    vpaddq zmm16, zmm0, zmm10
    vpmadd52luq zmm14, zmm22, zmm2
    vpmadd52luq zmm20, zmm24, zmm13
    vpmadd52luq zmm3, zmm21, zmm11
    vpaddq zmm19, zmm30, zmm30
    vpmadd52huq zmm4, zmm26, zmm11
    vpmadd52luq zmm7, zmm12, zmm13
    vpmadd52huq zmm16, zmm22, zmm1
    vpmadd52luq zmm14, zmm26, zmm11
    vpsllq zmm6, zmm20, 3
    vmovdqa64 zmm17, zmm20
    vpmadd52luq zmm17, zmm22, zmm1
    vpmadd52luq zmm3, zmm24, zmm5
    vpmadd52luq zmm19, zmm21, zmm2
    vpmadd52huq zmm4, zmm12, zmm5
    vpmadd52huq zmm16, zmm26, zmm2
    vpmadd52luq zmm14, zmm12, zmm5
    vpaddq zmm9, zmm6, zmm20
    vpmadd52luq zmm17, zmm26, zmm2
    vpmadd52luq zmm3, zmm22, zmm13
    vpmadd52luq zmm19, zmm24, zmm11
    vpaddq zmm18, zmm4, zmm4
    vpmadd52huq zmm16, zmm12, zmm11
    vpmadd52huq zmm9, zmm26, zmm1
    vpmadd52luq zmm17, zmm12, zmm11
    vmovdqa64 zmm25, zmm3
    vpmadd52luq zmm25, zmm26, zmm1
    vpsllq zmm31, zmm3, 3
    vpmadd52luq zmm19, zmm22, zmm5
    vpaddq zmm15, zmm7, zmm18
    vpmadd52huq zmm9, zmm12, zmm2
    vpaddq zmm29, zmm16, zmm16
    vpmadd52luq zmm25, zmm12, zmm2
    vpaddq zmm28, zmm31, zmm3
    vpmadd52luq zmm19, zmm26, zmm13
    vpandq zmm27, zmm15, zmm23
    vpsrlq zmm0, zmm15, 51
    vpaddq zmm10, zmm14, zmm29
    vpaddq zmm30, zmm9, zmm9
    vpmadd52huq zmm28, zmm12, zmm1
    vmovdqa64 zmm21, zmm19
    vpmadd52luq zmm21, zmm12, zmm1
    vpsllq zmm6, zmm19, 3
    vpaddq zmm20, zmm17, zmm30
    vpsrlq zmm24, zmm10, 51
    vpandq zmm4, zmm10, zmm23
    vpaddq zmm11, zmm28, zmm28
    vpaddq zmm22, zmm6, zmm19
    vpaddq zmm5, zmm27, zmm24
    vpsrlq zmm7, zmm20, 51
    vpandq zmm18, zmm20, zmm23
    vpaddq zmm16, zmm25, zmm11
    vpaddq zmm2, zmm22, zmm22
    vpaddq zmm31, zmm4, zmm7
    vmovdqa64 [rdi + 1216], zmm5
    vpsrlq zmm3, zmm16, 51
    vpandq zmm26, zmm16, zmm23
    vpaddq zmm13, zmm21, zmm2
    vmovdqa64 [rdi + 1152], zmm31
    vpaddq zmm15, zmm18, zmm3
    vpsrlq zmm14, zmm13, 51
    vpandq zmm29, zmm13, zmm23
    vmovdqa64 [rdi + 1088], zmm15
    vpmadd52luq zmm29, zmm0, zmm8
    vpaddq zmm9, zmm26, zmm14
    vmovdqa64 [rdi + 1024], zmm9
    vmovdqa64 [rdi + 960], zmm29
.endm
