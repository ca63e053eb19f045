// The kernels of every scalar backend, on either architecture. backend.h gives their
// contracts, and point_kernels.inc says what the includer supplies.

#define FE_SIZE 32
#include "asm/operands.inc"
#define fe_mul_lazy fe_mul
#define fe_square_lazy fe_square

#define OUT ELEMENT(ARG0, 0)
#define LEFT ELEMENT(ARG1, 0)
#define RIGHT ELEMENT(ARG2, 0)

FUNCTION(fe_add)
    kernel_enter 0
    fe_add(OUT, LEFT, RIGHT)
    kernel_leave 0
END(fe_add)

FUNCTION(fe_sub)
    kernel_enter 0
    fe_sub(OUT, LEFT, RIGHT)
    kernel_leave 0
END(fe_sub)

FUNCTION(fe_mul)
    kernel_enter 0
    fe_mul(OUT, LEFT, RIGHT)
    kernel_leave 0
END(fe_mul)

FUNCTION(fe_canonical)
    kernel_enter 0
    field_canonical OUT, LEFT
    kernel_leave 0
END(fe_canonical)

// One chain of squarings leaves the multiplier idle half the time, so a second is nearly free.
FUNCTION(fe_square_pair)
    kernel_enter 0
    set_count ARG2
1:  fe_square(ELEMENT(ARG0, 0), ELEMENT(ARG1, 0))
    fe_square(ELEMENT(ARG0, 1), ELEMENT(ARG1, 1))
    mov     ARG1, ARG0
    repeat  1b
    kernel_leave 0
END(fe_square_pair)

#include "asm/point_kernels.inc"
