/* The aarch64_schoolbook_neon backend: two lanes on NEON, and two on a fast 64-bit multiplier. */
#include "backends/aarch64.h"

#if defined(C25519_AARCH64)

#include "asm/generated/schoolbook_neon.h"

#define BASE_COMB c25519_comb_for_four_lanes
#include "lanes/ladders.h"
#include "lanes/mixed.h"

/* One ladder and one verification have too few products at a time to fill both units. */
const backend c25519_backend_schoolbook_neon = {
    .name = "aarch64_schoolbook_neon",
    .stack_depth = 6400,
    AARCH64_KERNELS(schoolbook),
    PER_LANE_ALGORITHMS,
    .ladder = c25519_schoolbook_ladder,
    .multiply_two_vartime = c25519_multiply_two_vartime,
    .lanes.ladders = ladders,
    .lanes.fewest = {.power_for_root = 4,
                     .ladders = 3,
                     .odd_base_multiples = 4,
                     .two_multiples_vartime = 4},
};

#endif
