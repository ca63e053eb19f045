// The X25519 ladder for narrow multipliers: NEON and the scalar unit work at once.
// tools/generate_neon_ladder.py explains the step, and writes it.
#include "asm/common.h"
#if defined(C25519_AARCH64)

#define KERNEL_SET neon
#include "asm/aarch64/frame.inc"
#include "asm/aarch64/neon_ladder_step.inc"

// ladder(state, swaps, count): count steps, with swaps as for ladder_fn in backend.h.
// Requires: state = (x3, x2), (z3, z2), (u, anything), each ten limbs of two lanes, carried
// Ensures:  the first two are carried
// Secret:   state, swaps
// Clobbers: caller-saved registers
FUNCTION(ladder)
    frame_enter (LADDER_SCRATCH+80)
    save_pair x27, x28, LADDER_SCRATCH
    save_pair d8, d9, (LADDER_SCRATCH+16)
    save_pair d10, d11, (LADDER_SCRATCH+32)
    save_pair d12, d13, (LADDER_SCRATCH+48)
    save_pair d14, d15, (LADDER_SCRATCH+64)
    set_count x2
    ladder_start
1:  load_swap_flag x1
    ladder_step
    repeat  1b
    ladder_finish
    restore_pair x27, x28, LADDER_SCRATCH
    restore_pair d8, d9, (LADDER_SCRATCH+16)
    restore_pair d10, d11, (LADDER_SCRATCH+32)
    restore_pair d12, d13, (LADDER_SCRATCH+48)
    restore_pair d14, d15, (LADDER_SCRATCH+64)
    frame_leave (LADDER_SCRATCH+80)
END(ladder)

#endif
