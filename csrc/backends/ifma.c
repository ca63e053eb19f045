/* The x86_64_ifma backend: eight lanes of five 51-bit limbs. */
#include "backends/x86_64.h"

#if defined(C25519_X86_64)

#include "asm/generated/ifma.h"
#include "curve/digits.h"

enum { BASE_STEPS = LANE_ROWS };

/* Masks make it cheaper to scan eight rows at once, from a table of shorter rows. */
INLINE const lane_niels *select_for_base(const backend *b, lane_niels *spare, const void *k,
                                         size_t step, size_t pass)
{
    uint64_t digits = (uint32_t)(word_of_digits(k, (unsigned)step / 2) >> step % 2 * 32);

    (void)b, (void)pass;
    digits = (digits | digits << 16) & 0x0000ffff0000ffff; /* to a byte for each */
    digits = (digits | digits << 8) & 0x00ff00ff00ff00ff;
    digits = (digits | digits << 4) & 0x0f0f0f0f0f0f0f0f;
    KERNEL(lanes_select_in_own_rows)(spare, c25519_lane_table[step][0][0], (uint8_t *)&digits);
    return spare;
}

#include "lanes/with_quads.h"

const backend c25519_backend_ifma = {
    .name = "x86_64_ifma",
    .is_usable = c25519_has_ifma,
    .stack_depth = 10496,
    ADX_KERNELS,
    LANE_ALGORITHMS,
    .lanes.fewest = {.sha512_block = 3,
                     .power_for_root = 1,
                     .ladders = 3,
                     .odd_base_multiples = 5,
                     .two_multiples_vartime = 4},
};

#endif
