/* The x86_64_avx2 backend: four lanes of nine 29-bit limbs. */
#include "backends/x86_64.h"

#if defined(C25519_X86_64)

#include "asm/generated/avx2.h"
#include "curve/digits.h"

enum { BASE_STEPS = (TABLE_ROWS + LANES - 1) / LANES };

/* The scalar backend's scan is AVX2 code already. */
INLINE const lane_niels *select_for_base(const backend *b, lane_niels *spare, const void *k,
                                         size_t step, size_t pass)
{
    niels entries[LANES];

    (void)pass;
    for (unsigned lane = 0, row = LANES * (unsigned)step; lane < LANES; lane++, row++) {
        if (row < TABLE_ROWS)
            b->table_select(&entries[lane], c25519_base_table.row[row],
                            odd_digit(k, TABLE_WINDOW, row));
        else
            entries[lane] = c25519_identity_niels;
    }
    KERNEL(lanes_load_entries)(spare, entries);
    return spare;
}

#include "lanes/with_quads.h"

const backend c25519_backend_avx2 = {
    .name = "x86_64_avx2",
    .is_usable = c25519_has_adx,
    .stack_depth = 10240,
    ADX_KERNELS,
    LANE_ALGORITHMS,
    .lanes.fewest = {.sha512_block = 4,
                     .power_for_root = 4,
                     .ladders = 3,
                     .odd_base_multiples = 4,
                     .two_multiples_vartime = 4},
};

#endif
