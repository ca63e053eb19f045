// SHA-512's compression function on the SHA512 instructions, two rounds at a time.
//
// A vector holds two words and is named low lane first: ab has a in lane 0. The instructions
// want both q and v names for one register, so macros take the working variables as numbers.
#include "asm/common.h"
#if defined(C25519_AARCH64)

#define KERNEL_SET armv8
    .arch armv8.2-a+sha3 // the assemblers' name for SHA-3 and SHA-512 together

#define STATE x0
#define DATA x1
#define BLOCKS x2
#define CONSTANTS x3

// v0 to v4 hold the working variables and a spare; v16 to v23 hold sixteen schedule words.
#define FG v5
#define FG_Q q5
#define DE v6
#define W_PLUS_K v7
#define W9_W10 v28
#define HASH_AB v24
#define HASH_CD v25
#define HASH_EF v26
#define HASH_GH v27

.hidden c25519_sha512_round_constants

// Rounds t and t + 1, with their words in w. The new ab replaces gh and the new ef replaces
// spare. The old ab and ef serve as the new cd and gh, which leaves cd spare.
.macro two_rounds w, ab, cd, ef, gh, spare
    ld1     {W_PLUS_K.2d}, [CONSTANTS], #16
    add     W_PLUS_K.2d, W_PLUS_K.2d, \w\().2d
    ext     W_PLUS_K.16b, W_PLUS_K.16b, W_PLUS_K.16b, #8 // round t goes with h, in lane 1
    ext     FG.16b, v\ef\().16b, v\gh\().16b, #8
    ext     DE.16b, v\cd\().16b, v\ef\().16b, #8
    add     v\gh\().2d, v\gh\().2d, W_PLUS_K.2d
    sha512h q\gh, FG_Q, DE.2d                            // T1 of both rounds
    add     v\spare\().2d, v\cd\().2d, v\gh\().2d
    sha512h2 q\gh, q\cd, v\ab\().2d                      // T1 + T2
.endm

// Replaces words t and t + 1, in w0, with words t + 16 and t + 17; wN holds words t + 2N
// and t + 2N + 1.
.macro expand_words w0, w1, w4, w5, w7
    ext     W9_W10.16b, \w4\().16b, \w5\().16b, #8
    sha512su0 \w0\().2d, \w1\().2d
    sha512su1 \w0\().2d, \w7\().2d, W9_W10.2d
.endm

// Runs that many pairs of rounds, rotating the names of the registers after each.
.macro round_pairs pairs, expand, ab, cd, ef, gh, spare, w0, w1, w2, w3, w4, w5, w6, w7
    two_rounds \w0, \ab, \cd, \ef, \gh, \spare
    .if \expand
    expand_words \w0, \w1, \w4, \w5, \w7
    .endif
    .if \pairs > 1
    round_pairs (\pairs-1), \expand, \gh, \ab, \spare, \ef, \cd, \
                \w1, \w2, \w3, \w4, \w5, \w6, \w7, \w0
    .endif
.endm

.macro sixteen_rounds expand, variables:vararg
    round_pairs 8, \expand, \variables, v16, v17, v18, v19, v20, v21, v22, v23
.endm

// sha512_blocks(state, data, count): see backend.h.
// Secret:   state, data
// Clobbers: caller-saved registers; no stack
FUNCTION(sha512_blocks)
    ld1     {HASH_AB.2d, HASH_CD.2d, HASH_EF.2d, HASH_GH.2d}, [STATE]

.Lnext_block:
    adrp    CONSTANTS, c25519_sha512_round_constants
    add     CONSTANTS, CONSTANTS, :lo12:c25519_sha512_round_constants
    ld1     {v16.16b - v19.16b}, [DATA], #64
    ld1     {v20.16b - v23.16b}, [DATA], #64
    .irp w, v16, v17, v18, v19, v20, v21, v22, v23
    rev64   \w\().16b, \w\().16b
    .endr
    mov     v0.16b, HASH_AB.16b
    mov     v1.16b, HASH_CD.16b
    mov     v2.16b, HASH_EF.16b
    mov     v3.16b, HASH_GH.16b

    // The names repeat every five pairs, so after forty they are back where they began.
    sixteen_rounds 1, 0, 1, 2, 3, 4
    sixteen_rounds 1, 4, 2, 0, 1, 3
    sixteen_rounds 1, 3, 0, 4, 2, 1
    sixteen_rounds 1, 1, 4, 3, 0, 2
    sixteen_rounds 0, 2, 3, 1, 4, 0

    add     HASH_AB.2d, HASH_AB.2d, v0.2d
    add     HASH_CD.2d, HASH_CD.2d, v1.2d
    add     HASH_EF.2d, HASH_EF.2d, v2.2d
    add     HASH_GH.2d, HASH_GH.2d, v3.2d
    subs    BLOCKS, BLOCKS, #1
    b.ne    .Lnext_block

    st1     {HASH_AB.2d, HASH_CD.2d, HASH_EF.2d, HASH_GH.2d}, [STATE]
    ret
END(sha512_blocks)

#endif
