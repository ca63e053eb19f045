// Clearing what secret work leaves behind.
#include "asm/common.h"
#if defined(C25519_AARCH64)

#define KERNEL_SET aarch64

// wipe(size): zeroes that many bytes below the stack pointer, a multiple of 256, and then every
// caller-saved register. The stack pointer goes down with the stores, so a signal cannot land
// in the area, and a stack that is too small meets its guard page.
FUNCTION(wipe)
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    movi    v\n\().16b, 0
    .endr
    .irp n, 8, 9, 10, 11, 12, 13, 14, 15 // only the low halves are the caller's
    mov     v\n\().8b, v\n\().8b
    .endr

    mov     x1, sp
    .cfi_def_cfa_register x1
1:  sub     sp, sp, 256
    .irp at, 224, 192, 160, 128, 96, 64, 32, 0
    stp     q0, q0, [sp, \at]
    .endr
    subs    x0, x0, 256
    b.hi    1b
    mov     sp, x1
    .cfi_def_cfa_register sp

    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
    mov     x\n, 0
    .endr
#if !defined(__ANDROID__) && !defined(__APPLE__) // Those reserve x18. Elsewhere it holds data.
    mov     x18, 0
#endif
    ret
END(wipe)

#endif
