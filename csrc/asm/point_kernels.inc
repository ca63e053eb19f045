// The point kernels of every assembly backend, vector or scalar. backend.h gives their
// contracts. All data is secret; only counts are public. They clobber caller-saved registers.
//
// The includer supplies operands.inc, the field macros, the argument registers ARG0 to ARG2, and
//   kernel_enter temporaries, kernel_leave temporaries    the frame, and the return
//   set_count value, repeat label                         a loop that runs count times
//   load_swap_flag swaps                                  swaps[count - 1], for field_select

FUNCTION(point_add_affine)
    kernel_enter FORMULA_TEMPORARIES
    POINT_ADD_AFFINE(ARG0, ARG1, ARG2)
    POINT_FINISH(ARG0)
    kernel_leave FORMULA_TEMPORARIES
END(point_add_affine)

FUNCTION(point_add)
    kernel_enter FORMULA_TEMPORARIES
    POINT_ADD(ARG0, ARG1, ARG2)
    POINT_FINISH(ARG0)
    kernel_leave FORMULA_TEMPORARIES
END(point_add)

FUNCTION(point_to_addend)
    kernel_enter 0
    POINT_TO_ADDEND(ARG0, ARG1, ELEMENT(ARG2, 0))
    kernel_leave 0
END(point_to_addend)

FUNCTION(point_double)
    kernel_enter FORMULA_TEMPORARIES
    set_count ARG2
1:  POINT_DOUBLE(ARG0, ARG1)
    mov     ARG1, ARG0
    repeat  1b
    POINT_FINISH(ARG0)
    kernel_leave FORMULA_TEMPORARIES
END(point_double)

#if !defined(HAS_ITS_OWN_LADDER)
#define load_swap() load_swap_flag ARG1

FUNCTION(ladder)
    kernel_enter FORMULA_TEMPORARIES
    set_count ARG2
1:  LADDER_STEP(ARG0)
    repeat  1b
    kernel_leave FORMULA_TEMPORARIES
END(ladder)
#endif
