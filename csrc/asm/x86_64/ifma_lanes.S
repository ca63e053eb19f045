// Arithmetic on eight points, one in each lane, by the shared formulas.
// All data is secret. The kernels clobber the caller-saved registers.
#include "asm/common.h"
#if defined(C25519_X86_64)

#define KERNEL_SET lanes
#define FE_SIZE 320
#include "asm/x86_64/ifma_memory.inc"

.macro load_swap_flag swaps
    movzx   eax, byte ptr [\swaps + COUNT - 1]
    kmovw   k1, eax
.endm

.macro move_if_swapping a, b
    vmovdqa64 \a{k1}, \b
.endm

// The ladder's state is wide, apart from x1.
#include "asm/point_kernels.inc"

// fe_mul(r, a, b): r may be a or b.
FUNCTION(fe_mul)
    kernel_enter 0
    fe_mul(ELEMENT(ARG0, 0), ELEMENT(ARG1, 0), ELEMENT(ARG2, 0))
    kernel_leave 0
END(fe_mul)

// fe_square(r, a, count): squares count times. r may be a.
FUNCTION(fe_square)
    kernel_enter 0
    set_count ARG2
    vector_load LEFT, ARG1, 0
1:  square
    carry   LEFT, PRODUCT
    repeat  1b
    vector_store LEFT, ARG0, 0
    kernel_leave 0
END(fe_square)

// fe_square_pair(r, a, count): the same for two vectors, whose chains overlap.
FUNCTION(fe_square_pair)
    kernel_enter 0
    set_count ARG2
    vector_load RIGHT, ARG1, 0
    vector_load ALL_ONCE, ARG1, FE_SIZE
1:  each_limb copy_limb, LEFT, RIGHT
    square
    carry   RIGHT, PRODUCT
    each_limb copy_limb, LEFT, ALL_ONCE
    square
    carry   ALL_ONCE, PRODUCT
    repeat  1b
    vector_store RIGHT, ARG0, 0
    vector_store ALL_ONCE, ARG0, FE_SIZE
    kernel_leave 0
END(fe_square_pair)

// point_add_before_doubling(r, p, q): point_add, except that it leaves r's t alone.
FUNCTION(point_add_before_doubling)
    kernel_enter FORMULA_TEMPORARIES
    POINT_ADD(ARG0, ARG1, ARG2)
    kernel_leave FORMULA_TEMPORARIES
END(point_add_before_doubling)

// from_affine(r, q): the points that the addends stand for.
FUNCTION(from_affine)
    kernel_enter 0
    fe_add_sub(Y(ARG0), X(ARG0), ADDEND_SUM(ARG1), ADDEND_DIFF(ARG1))
    fe_mul(T(ARG0), X(ARG0), Y(ARG0))
    broadcast zmm0, 1
    vpxorq  zmm1, zmm1, zmm1
    vector_store zmm0, zmm1, zmm1, zmm1, zmm1, Z(ARG0)
    kernel_leave 0
END(from_affine)

#endif
