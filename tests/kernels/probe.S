// What tests cannot do from C, and functions with planted faults.
//
// probe_call(function, arguments[4], registers[], padding) loads the callee-saved registers from
// the array, calls the function with padding more bytes of stack in use, and stores them back.
// It returns how far the stack pointer moved, and survives whatever the function did to either.

.macro function name
    .text
    .globl  \name
    .type   \name, %function
\name:
.endm

.macro end name
    ret
    .size   \name, . - \name
.endm

    .section .note.GNU-stack, "", %progbits
    .bss
    .balign 16
own_stack:      .skip 8
stack_at_call:  .skip 8

#if defined(__x86_64__)
    .intel_syntax noprefix
#define SAVED rbx, rbp, r12, r13, r14, r15

.macro each_saved action
    .set    slot, 0
    .irp    register, SAVED
    \action \register
    .set    slot, slot + 8
    .endr
.endm
.macro keep register
    mov     [rsp + slot], \register
.endm
.macro restore register
    mov     \register, [rsp + slot]
.endm
.macro load register
    mov     \register, [rdx + slot]
.endm
.macro store register
    mov     [rdx + slot], \register
.endm

function probe_call
    sub     rsp, 56
    each_saved keep
    mov     [rsp + 48], rdx
    mov     [rip + own_stack], rsp
    and     rsp, -64
    sub     rsp, rcx
    mov     [rip + stack_at_call], rsp
    each_saved load
    mov     rax, rdi
    mov     rdi, [rsi]
    mov     rdx, [rsi + 16]
    mov     rcx, [rsi + 24]
    mov     rsi, [rsi + 8]
    call    rax
    mov     rax, rsp
    sub     rax, [rip + stack_at_call]
    mov     rsp, [rip + own_stack]
    mov     rdx, [rsp + 48]
    each_saved store
    each_saved restore
    add     rsp, 56
end probe_call

    .irp    register, SAVED
function clobbers_\register
    not     \register
end clobbers_\register
    .endr

function moves_the_stack
    push    qword ptr [rsp]
end moves_the_stack

function misaligns_the_stack
    call    1f
1:
end misaligns_the_stack

#elif defined(__aarch64__)
// x18 is the platform's register: a shadow call stack lives there.
#define SAVED x18, x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29
#define SAVED_VECTORS 8, 9, 10, 11, 12, 13, 14, 15

.macro each_saved instruction, base
    .set    slot, 0
    .irp    register, SAVED
    \instruction \register, [\base, slot]
    .set    slot, slot + 8
    .endr
    .irp    number, SAVED_VECTORS
    \instruction d\number, [\base, slot]
    .set    slot, slot + 8
    .endr
.endm

function probe_call
    sub     sp, sp, 176
    each_saved str, sp
    stp     x2, x30, [sp, 160]
    mov     x10, sp
    and     x11, x10, -64
    sub     x11, x11, x3
    adrp    x9, own_stack
    add     x9, x9, :lo12:own_stack
    stp     x10, x11, [x9]
    mov     sp, x11
    each_saved ldr, x2
    mov     x9, x0
    ldp     x2, x3, [x1, 16]
    ldp     x0, x1, [x1]
    blr     x9
    adrp    x9, own_stack
    add     x9, x9, :lo12:own_stack
    ldp     x10, x11, [x9]
    sub     x0, sp, x11
    mov     sp, x10
    ldp     x2, x30, [sp, 160]
    each_saved str, x2
    each_saved ldr, sp
    add     sp, sp, 176
end probe_call

#define DIT s3_3_c4_c2_5

function probe_read_dit
    mrs     x0, DIT
    lsr     x0, x0, 24
end probe_read_dit

function probe_write_dit
    lsl     x0, x0, 24
    msr     DIT, x0
end probe_write_dit

    .irp    register, SAVED
function clobbers_\register
    mvn     \register, \register
end clobbers_\register
    .endr

    .irp    number, SAVED_VECTORS
function clobbers_d\number
    mvn     v\number\().8b, v\number\().8b
end clobbers_d\number
    .endr

function moves_the_stack
    sub     sp, sp, 16
end moves_the_stack

function misaligns_the_stack
    str     x0, [sp, -8]!
    ldr     x0, [sp], 8
end misaligns_the_stack

#endif
