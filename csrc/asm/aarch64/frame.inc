// Stack frames and loops under AAPCS64. Kernels leave x29 as it is, for the sake of profilers.

#define STACK sp
#define ARG0 x0
#define ARG1 x1
#define ARG2 x2
#define COUNT x26

.macro save_pair first, second, at
    stp     \first, \second, [sp, \at]
    .cfi_rel_offset \first, \at
    .cfi_rel_offset \second, \at + 8
.endm

.macro restore_pair first, second, at
    ldp     \first, \second, [sp, \at]
    .cfi_restore \first
    .cfi_restore \second
.endm

// A multiple of 16 bytes, which may be none.
.macro reserve size
    require_small_frame \size
    .if \size
    sub     sp, sp, \size
    .cfi_adjust_cfa_offset \size
    .endif
.endm

.macro release size
    .if \size
    add     sp, sp, \size
    .cfi_adjust_cfa_offset -(\size)
    .endif
.endm

// Reserves a multiple of 16 bytes at sp, and saves x19 to x26 above them.
.macro frame_enter size
    require_small_frame (\size+64)
    sub     sp, sp, \size + 64
    .cfi_adjust_cfa_offset \size + 64
    save_pair x19, x20, (\size)
    save_pair x21, x22, (\size+16)
    save_pair x23, x24, (\size+32)
    save_pair x25, x26, (\size+48)
.endm

.macro frame_release size
    restore_pair x19, x20, (\size)
    restore_pair x21, x22, (\size+16)
    restore_pair x23, x24, (\size+32)
    restore_pair x25, x26, (\size+48)
    add     sp, sp, \size + 64
    .cfi_adjust_cfa_offset -(\size + 64)
.endm

.macro frame_leave size
    frame_release \size
    ret
.endm

// As frame_enter, but also saves x27, x28 and d8 to d15. The frame comes last, because STP
// reaches only 504 bytes.
.macro full_frame_enter size
    require_small_frame (\size+144)
    frame_enter 80
    save_pair x27, x28, 0
    save_pair d8, d9, 16
    save_pair d10, d11, 32
    save_pair d12, d13, 48
    save_pair d14, d15, 64
    reserve \size
.endm

.macro full_frame_leave size
    release \size
    restore_pair x27, x28, 0
    restore_pair d8, d9, 16
    restore_pair d10, d11, 32
    restore_pair d12, d13, 48
    restore_pair d14, d15, 64
    frame_leave 80
.endm

// As frame_enter, but also saves x27 and x28, for a kernel that calls subroutines. Its return
// address is signed while it lies in memory.
.macro calling_frame_enter size
    require_small_frame (\size+96)
    hint    25 // paciasp
    .cfi_window_save // the old name of .cfi_negate_ra_state
    frame_enter 32
    save_pair x27, x28, 0
    str     x30, [sp, 16]
    .cfi_rel_offset x30, 16
    reserve \size
.endm

// The subroutines may follow, and are unwound as the body is.
.macro calling_frame_leave size
    .cfi_remember_state
    release \size
    restore_pair x27, x28, 0
    ldr     x30, [sp, 16]
    .cfi_restore x30
    frame_release 32
    hint    29 // autiasp
    .cfi_window_save
    ret
    .cfi_restore_state
.endm

.macro kernel_enter temporaries
    frame_enter (32*\temporaries)
.endm

.macro kernel_leave temporaries
    frame_leave (32*\temporaries)
.endm

.macro set_count value
    mov     COUNT, \value
.endm

.macro repeat label
    sub     COUNT, COUNT, 1
    cbnz    COUNT, \label
.endm

// The condition ne = whether swaps[COUNT - 1] is set.
.macro load_swap_flag swaps
    sub     x3, COUNT, 1
    ldrb    w3, [\swaps, x3]
    tst     x3, 1
.endm
