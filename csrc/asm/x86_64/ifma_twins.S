// Sixteen ladders: two vectors take each field operation in turn, so that neither waits for
// its own results.
#include "asm/common.h"
#if defined(C25519_X86_64)

#define KERNEL_SET lanes
#define FE_SIZE 640
#define EACH_INSTANCE each_twin
#define INSTANCE_OFFSET +.Ltwin
#include "asm/x86_64/ifma_memory.inc"

.macro each_twin operation:vararg
    .set    .Ltwin, 0
    \operation
    .set    .Ltwin, 320
    \operation
.endm

.macro load_swap_flags
    movzx   eax, byte ptr [ARG1 + COUNT - 1]
    kmovw   k1, eax
    movzx   eax, byte ptr [ARG1 + COUNT - 1 + 256]
    kmovw   k2, eax
.endm
#define load_swap() load_swap_flags

.macro move_if_swapping a, b
    .if .Ltwin
    vmovdqa64 \a{k2}, \b
    .else
    vmovdqa64 \a{k1}, \b
    .endif
.endm

// twin_ladder(state, swaps, count): the lanes' ladder, with each element of the state two vectors.
// The second vector's swaps start 256 bytes on.
// Secret:   state, swaps
// Clobbers: caller-saved registers
FUNCTION(twin_ladder)
    kernel_enter FORMULA_TEMPORARIES
    set_count ARG2
1:  LADDER_STEP(ARG0)
    repeat  1b
    kernel_leave FORMULA_TEMPORARIES
END(twin_ladder)

#endif
