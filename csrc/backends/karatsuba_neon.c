/* The aarch64_karatsuba_neon backend: two lanes on NEON, and one on a slow 64-bit multiplier. */
#include "backends/aarch64.h"

#if defined(C25519_AARCH64)

#include "asm/generated/karatsuba_neon.h"

#define BASE_COMB c25519_comb_for_three_lanes
#include "lanes/mixed.h"

/* One ladder keeps both units as busy as three would. */
const backend c25519_backend_karatsuba_neon = {
    .name = "aarch64_karatsuba_neon",
    .stack_depth = 6400,
    AARCH64_KERNELS(karatsuba),
    PER_LANE_ALGORITHMS,
    .ladder = c25519_neon_run_ladder,
    .multiply_two_vartime = c25519_neon_multiply_two_vartime,
    .lanes.fewest = {.power_for_root = 1, .odd_base_multiples = 3, .two_multiples_vartime = 3},
};

#endif
