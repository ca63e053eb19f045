/* The kinds of argument that contracts.inc names. Each is a C type, a comma, and statements that
 * check the site `at`. Those may read the kernel's other arguments. */

/* The next count elements: lone ones, or with some of their lanes in use. */
#define WORDS(count, limit) require_elements(&at, (layout){8, 1, 8, 1}, count, &limit)
#define NEON_LANES(count, in_use)                                                                  \
    require_elements(&at, (layout){4, 2, 4, in_use}, count, &neon_carried)
/* Checks what each of count pointers points to. */
#define TARGETS(pointers, count, checks)                                                           \
    require_aligned(&at, sizeof(void *));                                                          \
    for (size_t i = 0; i < (count); i++) {                                                         \
        at.value = (uintptr_t)(pointers)[i];                                                       \
        at.element = 0;                                                                            \
        checks;                                                                                    \
    }
#define IS_BETWEEN(number, low, high) ((uint64_t)(number) - (low) <= (high) - (low))
#define SIGN_BYTES(bytes, count) require_bytes(&at, bytes, count, 2, true, "all 0, 1 or 255")

/* Kinds of argument, for every backend. */
#define UNBOUNDED(type) type,
#define RANGE(low, high) size_t,                                                                   \
    require(&at, IS_BETWEEN(at.value, low, high), "from " #low " to " #high)
#define COUNT RANGE(1, BIT(32))
#define DIGIT uint64_t, require(&at, digit < 2 * TABLE_COLUMNS, "a digit")
#define SWAPS uint8_t, require_bytes(&at, swaps, count, 1, true, "all 0 or 255")
#define FES(count, limit) fe, WORDS(count, limit)
#define FE(limit) FES(1, limit)
#define POINTS(count) point, WORDS(4 * (count), tight)
#define POINT POINTS(1)
#define CACHED(dt) cached, WORDS(2, loose); WORDS(1, dt); WORDS(1, loose)
#define NIELS(limit) niels, WORDS(3, limit)
#define STATE(count) ladder_state, WORDS(count, tight)
#define ENTRY(dt) WORDS(2, tight); WORDS(1, dt)
#define ROW_ENTRIES for (int i = 0; i < TABLE_COLUMNS; i++) { ENTRY(negatable); }
#define ROW niels, ROW_ENTRIES
#define SCALARS(count, limit) scalar, WORDS(count, limit)
#define ANY_SCALAR SCALARS(1, loose)
#define EIGHT_WORDS uint64_t, WORDS(2, loose)
#define ODD(limit) WORDS(1, limit);                                                                \
    require(&at, at.is_blank || ((const scalar *)at.value)[-1].limb[0] & 1, "odd")
#define ODD_SCALARS(count) scalar,                                                                 \
    for (size_t i = 0; i < (count); i++) { ODD(below_2_255); }
#define TWO_FACTORS(count) scalar,                                                                 \
    for (size_t i = 0; i < (count); i++) { ODD(up_to_8l); }                                        \
    WORDS(count, up_to_8l)
#define TERMS term_list,                                                                           \
    require(&at, IS_BETWEEN(terms->rows, 1, LARGE_ROWS + SMALL_ROWS), "of a valid length");        \
    for (size_t row = 0; row < terms->rows; row++) {                                               \
        SIGN_BYTES(terms->negative[row], KEY_SPACING);                                             \
        TARGETS(terms->entry[row], KEY_SPACING, ENTRY(negatable))                                  \
    }
#define BACKEND IN(b, UNBOUNDED(backend))

/* Kinds of argument, for the generated kernels. Each backend's lines define the RADIX_ macros. */
#define KIND(...) __VA_ARGS__
#define IN_VECTOR (RADIX_LANES - RADIX_SCALAR_LANES)
#define ALIGNMENT (RADIX_LIMB_SIZE == 8 ? 8 * RADIX_LANES : 16)
#define IN_USE(count, limit, in_use, alignment)                                                    \
    require_elements(&at, (layout){RADIX_LIMB_SIZE, IN_VECTOR, alignment, in_use}, count, &(limit))
#define IN_RADIX(name) (const bound){#name, RADIX_LIMBS, false, {RADIX_##name}, {RADIX_WIDTHS}}
#define IN_WORDS_carried tight
#define IN_WORDS_narrow loose
#define IN_WORDS_wide loose
#define VECTORS(count, limit)                                                                      \
    for (int v = 0; v < count; v++) {                                                              \
        IN_USE(1, (IN_RADIX(limit)), ~0u, ALIGNMENT);                                              \
        for (int lane = 0; lane < RADIX_SCALAR_LANES; lane++) {                                    \
            at.element--; /* they are part of the same vector */                                   \
            WORDS(1, IN_WORDS_##limit);                                                            \
        }                                                                                          \
    }
#define SKIP_VECTORS(count) at.element += count;                                                   \
    at.value += (count) * (RADIX_LIMB_SIZE * IN_VECTOR * RADIX_LIMBS + 32 * RADIX_SCALAR_LANES)
#define FOUR_LANES(limit) IN_USE(1, (IN_RADIX(limit)), 0xf, 4 * RADIX_LIMB_SIZE)
#define QUAD(limit) void, FOUR_LANES(limit)
#define QUAD_POINTERS(quads, limit) void *const, TARGETS(quads, RADIX_LANES, FOUR_LANES(limit))
#define ENTRIES(entries) niels, WORDS(3 * RADIX_LANES, tight)
#define ENTRY_POINTERS(entries, dt) niels *const, TARGETS(entries, RADIX_LANES, ENTRY(dt))
#define OWN_ROWS void, IN_USE(3 * LANE_COLUMNS, canonical, ~0u, 8 * RADIX_LANES)
#define COLUMN_ROW void,                                                                           \
    require_elements(&at, (layout){8, TABLE_COLUMNS, 8 * RADIX_LANES, ~0u}, 3, &canonical)
#define SHORT_WORD_ROW void,                                                                       \
    _Alignas(8) uint32_t by_entry[TABLE_COLUMNS][24];                                              \
    require_aligned(&at, ALIGNMENT);                                                               \
    for (int i = 0; i < 24 * TABLE_COLUMNS; i++)                                                   \
        by_entry[i % TABLE_COLUMNS][i / TABLE_COLUMNS] = ((const uint32_t *)at.value)[i];          \
    __asm__ volatile("" : : "r"(by_entry) : "memory"); /* it is read as 64-bit words */            \
    at.value = (uintptr_t)by_entry;                                                                \
    ROW_ENTRIES
#define LANE_DIGITS(digits, columns) uint8_t,                                                      \
    require_bytes(&at, digits, RADIX_LANES, 2 * (columns), false, "all digits")
#define LANE_SIGNS(negative) uint8_t, SIGN_BYTES(negative, RADIX_LANES)
#define LANE_WORDS uint64_t, require_aligned(&at, 8 * RADIX_LANES)

#define NEON_STATE(with_u) neon_pair, NEON_LANES(2, 3); NEON_LANES(with_u, 1)
