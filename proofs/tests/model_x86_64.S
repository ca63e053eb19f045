// For each record on standard input: loads it, calls its form, and writes the new state out.
// model_cpu.py has the layout. VECTOR_BITS is the width of the host's vectors.
    .intel_syntax noprefix

.macro move instruction, register, offset, storing
    .if \storing
    \instruction [rbx + \offset], \register
    .else
    \instruction \register, [rbx + \offset]
    .endif
.endm

.macro move_registers storing
    .irp n, 0, 1, 2, 3
#if VECTOR_BITS == 512
    move    vmovdqu64, zmm\n, (128+64*\n), \storing
#elif VECTOR_BITS == 256
    move    vmovdqu, ymm\n, (128+64*\n), \storing
#else
    move    movdqu, xmm\n, (128+64*\n), \storing
#endif
    .endr
    move    mov, rax, 384, \storing
    move    mov, rdx, 392, \storing
    move    mov, rcx, 400, \storing
    move    mov, r8, 408, \storing
#if VECTOR_BITS == 512
    move    kmovw, k1, 416, \storing
    move    kmovw, k2, 424, \storing
#endif
.endm

// Leaves rsi at the record.
.macro transfer call, file
    mov     eax, \call
    mov     edi, \file
    mov     rsi, rbx
    mov     edx, 448
    syscall
    cmp     rax, 448
    jne     done
.endm

    .text
    .globl _start
_start:
    lea     rbx, [rip + record]
    transfer 0, 0 // read
    move_registers 0
    push    qword ptr [rbx + 432]
    popfq
    call    [rbx + 440]
    pushfq
    pop     qword ptr [rbx + 432]
    move_registers 1
    transfer 1, 1 // write
    jmp     _start
done:
    mov     eax, 60 // exit
    xor     edi, edi
    syscall

    .bss
    .balign 64
record:
    .skip   448
