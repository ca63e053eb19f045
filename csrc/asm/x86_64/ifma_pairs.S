// Edwards arithmetic on two points, with a coordinate in each lane: Y X Z T Y X Z T.
// An addition or a doubling is then two multiplications. docs/ifma.md has the lanes.
#include "asm/common.h"
#if defined(C25519_X86_64)

#define KERNEL_SET ifma
#include "asm/x86_64/ifma_field.inc"

// The same choice of lanes in each half.
#define ORDER(a, b, c, d) ((a)+4*(b)+16*(c)+64*(d))
#define LANES(a, b, c, d) (0x11*((a)+2*(b)+4*(c)+8*(d)))

#define FIRST_TWO_CROSSED k1
#define LANE_1 k2
#define ALL_CROSSED k3
#define LANES_1_2 k4
#define NOT_LANE_2 k5
#define LANE_3 k6
#define ODD_LANES k7

.macro permute_halves r, x, bias, order
    vpermq  \r, \x, \order
.endm

.macro load_pair_constants
    load_field_constants
    set_mask FIRST_TWO_CROSSED, 0x0f0f
    set_mask LANE_1, LANES(0, 1, 0, 0)
.endm

// LEFT = Y+X Y-X Z T, carried, from the points in PRODUCT.
.macro sum_and_difference
    each_limb butterfly, PRODUCT, PRODUCT, FIRST_TWO_CROSSED, LANE_1
    carry   LEFT, PRODUCT
.endm

// From YY XX ZZ TZ to H F G E = YY+XX 2ZZ+XX-YY YY-XX 2TZ. wide -> 64 bits
.macro doubling_terms r, x, bias, unused
    vpermq  SCRATCH, \x, ORDER(1, 2, 0, 3)
    vpermq  SCRATCH2{LANES_1_2}{z}, \x, ORDER(0, 0, 1, 0)
    vmovdqa64 zmm22, \bias
    vpaddq  zmm22{NOT_LANE_2}, \bias, \x
    vpaddq  SCRATCH{LANE_1}, SCRATCH, SCRATCH
    vpsubq  zmm22, zmm22, SCRATCH2
    vpaddq  \r, zmm22, SCRATCH
.endm

// RIGHT's halves come from two addresses.
.macro load_halves low, high
    .irp limb, 5, 6, 7, 8, 9
    vmovdqa ymm\limb, [\low + 64*(\limb-5)]
    vinserti64x4 zmm\limb, zmm\limb, [\high + 64*(\limb-5)], 1
    .endr
.endm

// pair_double_add(pair, first, second, doublings): doubles both points that many times,
// which may be none, and then adds an addend to each.
// Requires: pair wide; first and second are halves of vectors from pair_to_addends
// Ensures:  pair wide
// Secret:   the points and addends
// Clobbers: caller-saved registers; no stack
FUNCTION(pair_double_add)
    load_pair_constants
    set_mask ALL_CROSSED, 0xffff
    set_mask ODD_LANES, LANES(0, 1, 0, 1)
    set_mask LANES_1_2, LANES(0, 1, 1, 0)
    set_mask NOT_LANE_2, LANES(1, 1, 0, 1)
    vector_load PRODUCT, rdi, 0
    test    rcx, rcx
    jz      2f

1:  carry   RIGHT, PRODUCT
    each_limb permute_halves, LEFT, RIGHT, ORDER(0, 1, 2, 2)
    multiply                            // YY XX ZZ TZ
    each_limb doubling_terms, PRODUCT, PRODUCT
    carry   RIGHT, PRODUCT              // H F G E
    each_limb permute_halves, LEFT, RIGHT, ORDER(2, 3, 1, 0)
    multiply                            // GH EF FG HE
    dec     rcx
    jnz     1b

2:  load_halves rsi, rdx
    sum_and_difference
    multiply                            // B A D -C
    each_limb butterfly, PRODUCT, PRODUCT, ALL_CROSSED, ODD_LANES
    carry   SPARE, PRODUCT              // H E F G
    each_limb permute_halves, RIGHT, SPARE, ORDER(0, 2, 3, 1)
    each_limb permute_halves, LEFT, SPARE, ORDER(3, 1, 2, 0)
    multiply                            // GH EF FG HE
    vector_store PRODUCT, rdi, 0
    vzeroupper
    ret
END(pair_double_add)

// Swaps the sum and the difference, and takes the last lane from 2p. carried -> narrow
.macro negate_addend r, x, bias, unused
    vpsrlq  SCRATCH, \bias, 9
    vpermq  \r, \x, ORDER(1, 0, 2, 3)
    vpsubq  \r{LANE_3}, SCRATCH, \x
.endm

// pair_to_addends(plus, minus, pair): the addends of the points and of their negatives.
// As d = -121665/121666, scaling Y+X, Y-X, 2Z, -2dT by 121666 leaves only small factors.
// Requires: pair wide
// Ensures:  plus and minus narrow
// Secret:   the points
// Clobbers: caller-saved registers; no stack
FUNCTION(pair_to_addends)
    load_pair_constants
    set_mask LANE_3, LANES(0, 0, 0, 1)
    vbroadcasti64x4 zmm22, [rip + .Ltwice_factors]
    vector_load PRODUCT, rdx, 0
    sum_and_difference
    scale   RIGHT, LEFT, zmm22
    vector_store RIGHT, rdi, 0
    each_limb negate_addend, LEFT, RIGHT
    vector_store LEFT, rsi, 0
    vzeroupper
    ret
END(pair_to_addends)

    .section .rodata
    .balign 32
.Ltwice_factors:
    .quad   2*121666, 2*121666, 4*121666, 4*121665

#endif
