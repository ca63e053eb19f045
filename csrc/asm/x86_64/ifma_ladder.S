// The X25519 ladder in two eight-lane multiplications a step. docs/ifma.md has the lanes.
#include "asm/common.h"
#if defined(C25519_X86_64)

#define KERNEL_SET ifma
#include "asm/x86_64/ifma_field.inc"

#define STATE SPARE
#define ORDER zmm22
#define SECOND_RIGHT zmm23
#define FACTORS zmm24
#define ALL_LANES k1
#define ODD_LANES k2
#define MIDDLE_CROSSED k3
#define SWAP k4

// STATE = the sums and differences of neighbours in PRODUCT: C D uC uD A . . B.
.macro sums_and_differences
    each_limb butterfly, PRODUCT, PRODUCT, ALL_LANES, ODD_LANES
    carry   STATE, PRODUCT
.endm

// Both orders are loaded whole: a masked load need not touch memory if its mask is empty.
.macro permute_swapped r0, r1, r2, r3, r4, orders
    vmovdqa64 ORDER, [rip + \orders]
    vmovdqa64 \r0, [rip + \orders + 64]
    vmovdqa64 ORDER{SWAP}, \r0
    each_limb permute, \r0, \r1, \r2, \r3, \r4, STATE, ORDER
.endm

// ladder(vectors, swaps, count): count steps, with swaps as for ladder_fn in backend.h.
// Requires: vectors[0] = x3 z3 x3 z3 x2 z2 x2 z2 and vectors[1] = 1 1 u u 1 1 1 1, narrow
// Ensures:  vectors[0] = x3+z3 x3-z3 . . x2+z2 . . x2-z2, carried
// Secret:   vectors, swaps
// Clobbers: caller-saved registers; no stack
FUNCTION(ladder)
    load_field_constants
    set_mask ALL_LANES, 0xffff
    set_mask ODD_LANES, 0xaa
    set_mask MIDDLE_CROSSED, 0xccff
    vmovdqa64 SECOND_RIGHT, [rip + .Lsecond_right]
    vmovdqa64 FACTORS, [rip + .Ltwice_factors]
    vector_load LEFT, rdi, 0
    vector_load RIGHT, rdi, FE_SIZE
    multiply
    sums_and_differences

1:  movzx   eax, byte ptr [rsi + rdx - 1]
    kmovw   SWAP, eax
    permute_swapped RIGHT, .Lfirst_right
    permute_swapped LEFT, .Lfirst_left
    multiply                            // DA CB uDA uCB AA BB BB AA
    each_limb butterfly, PRODUCT, PRODUCT, MIDDLE_CROSSED, ODD_LANES
    carry   STATE, PRODUCT              // S M uS uM AA E BB -E
    scale   LEFT, STATE, FACTORS
    each_limb permute, RIGHT, STATE, SECOND_RIGHT
    multiply                            // x3 z3 ux3 uz3 AA^2 121665E^2 BB^2 121666E^2
    sums_and_differences
    dec     rdx
    jnz     1b

    vector_store STATE, rdi, 0
    vzeroupper
    ret
END(ladder)

    .section .rodata
    .balign 64
.Lfirst_left:
    .quad   4, 7, 4, 7, 4, 7, 7, 4      // A B A B A B B A
    .quad   4, 7, 4, 7, 0, 1, 1, 0      // swapped: C and D are squared
.Lfirst_right:
    .quad   1, 0, 3, 2, 4, 7, 7, 4      // D C uD uC A B B A
    .quad   1, 0, 3, 2, 0, 1, 1, 0
.Lsecond_right:
    .quad   0, 3, 0, 3, 4, 5, 6, 7      // S uM S uM AA E BB -E
.Ltwice_factors:
    .quad   2, 2, 2, 2, 2, 2*121665, 2, 2*121666

#endif
