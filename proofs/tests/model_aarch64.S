// For each record on standard input: loads it, calls its form, and writes the new state out.
// model_cpu.py has the layout.
    .arch   armv8.5-a // to spell bti, which earlier processors ignore

.macro move_registers one, two
    .irp n, 0, 1, 2, 3
    \one    q\n, [x19, #128 + 64 * \n]
    .endr
    \two    x0, x1, [x19, #384]
    \two    x2, x3, [x19, #400]
    \two    x5, x6, [x19, #432]
.endm

.macro transfer call, file
    mov     x8, #\call
    mov     x0, #\file
    mov     x1, x19
    mov     x2, #448
    svc     #0
    cmp     x0, #448
    b.ne    done
.endm

    .text
    .globl _start
_start:
    adrp    x19, record
    add     x19, x19, :lo12:record
    transfer 63, 0 // read
    move_registers ldr, ldp
    mov     x4, x19
    msr     nzcv, x5
    blr     x6
    mrs     x5, nzcv
    move_registers str, stp
    transfer 64, 1 // write
    b       _start
done:
    mov     x8, #93 // exit
    mov     x0, #0
    svc     #0

    .bss
    .balign 64
record:
    .skip   448
