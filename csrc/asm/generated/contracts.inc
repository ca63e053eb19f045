/* Written by `python -m codegen`. Do not edit. checked/contracts.inc includes this. */

#if defined(C25519_X86_64)
#define RADIX_LANES 8
#define RADIX_SCALAR_LANES 0
#define RADIX_LIMBS 5
#define RADIX_LIMB_SIZE 8
#define RADIX_WIDTHS 51, 51, 51, 51, 51
#define RADIX_carried 0x8000000ffffff, 0x8000000ffffff, 0x8000000ffffff, 0x8000000ffffff, 0x8000000ffffff
#define RADIX_narrow 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff, 0xfffffffffffff
#define RADIX_wide 0x1fffffffffff7fff, 0x1fffffffffff7fff, 0x1fffffffffff7fff, 0x1fffffffffff7fff, 0x1fffffffffff7fff
ROUTINE(ifma_quad_ladder, IN_OUT(s, KIND(void, VECTORS(2, carried)), KIND(void, VECTORS(1, wide))), IN(swaps, SWAPS), NUMBER(count, COUNT))
ROUTINE(ifma_quads_double_add, IN_OUT(p, KIND(void, VECTORS(1, wide)), KIND(void, VECTORS(1, wide))), NUMBER(doublings, RANGE(0, BIT(32))), IN(q0, QUAD(narrow)), IN(q1, QUAD(narrow)))
ROUTINE(ifma_quads_to_cached, OUT(plus, void, VECTORS(1, narrow)), OUT(minus, void, VECTORS(1, narrow)), IN(p, void, VECTORS(1, wide)))
ROUTINE(ifma_lanes_fe_mul, OUT(r, void, VECTORS(1, carried)), IN(a, void, VECTORS(1, narrow)), IN(b, void, VECTORS(1, narrow)))
ROUTINE(ifma_lanes_fe_square, OUT(r, void, VECTORS(1, carried)), IN(a, void, VECTORS(1, narrow)), NUMBER(count, COUNT))
ROUTINE(ifma_lanes_fe_square_pair, OUT(r, void, VECTORS(2, carried)), IN(a, void, VECTORS(2, narrow)), NUMBER(count, COUNT))
ROUTINE(ifma_lanes_point_add_niels, OUT(r, void, VECTORS(4, wide)), IN(p, void, VECTORS(4, wide)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow)))
ROUTINE(ifma_lanes_from_niels, OUT(r, void, VECTORS(4, wide)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow)))
ROUTINE(ifma_lanes_point_add, OUT(r, void, VECTORS(4, wide)), IN(p, void, VECTORS(4, wide)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow); VECTORS(1, carried)))
ROUTINE(ifma_lanes_point_add_before_doubling, IN_OUT(r, KIND(void, SKIP_VECTORS(3); VECTORS(1, wide)), KIND(void, VECTORS(4, wide))), IN(p, void, VECTORS(4, wide)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow); VECTORS(1, carried)))
ROUTINE(ifma_lanes_point_to_cached, OUT(r, void, VECTORS(4, carried)), IN(p, void, VECTORS(4, wide)), IN(two_d, void, VECTORS(1, carried)))
ROUTINE(ifma_lanes_point_double, OUT(r, void, VECTORS(4, wide)), IN(p, void, VECTORS(4, wide)), NUMBER(count, COUNT))
ROUTINE(ifma_lanes_ladder, IN_OUT(s, KIND(void, VECTORS(4, wide); VECTORS(1, carried)), KIND(void, VECTORS(4, wide))), IN(swaps, UNBOUNDED(uint8_t)), NUMBER(count, COUNT))
ROUTINE(ifma_lanes_gather_vartime, OUT(r, void, VECTORS(2, carried); VECTORS(1, narrow)), IN(entries, ENTRY_POINTERS(entries, tight)), IN(negative, LANE_SIGNS(negative)))
ROUTINE(ifma_lanes_select_in_row, OUT(r, void, VECTORS(2, carried); VECTORS(1, narrow)), IN(row, COLUMN_ROW), IN(digits, LANE_DIGITS(digits, TABLE_COLUMNS)))
ROUTINE(ifma_lanes_to_quads, IN_OUT(r, LANE_WORDS, LANE_WORDS), IN(p, LANE_WORDS))
ROUTINE(ifma_lanes_gather_quads_vartime, OUT(r, void, VECTORS(2, carried); VECTORS(1, narrow); VECTORS(1, carried)), IN(quads, QUAD_POINTERS(quads, carried)), IN(negative, LANE_SIGNS(negative)))
ROUTINE(ifma_lanes_select_in_own_rows, OUT(r, void, VECTORS(2, carried); VECTORS(1, narrow)), IN(rows, OWN_ROWS), IN(digits, LANE_DIGITS(digits, LANE_COLUMNS)))
ROUTINE(ifma_lanes_sha512_block, IN_OUT(state, LANE_WORDS, LANE_WORDS), IN_OUT(block, LANE_WORDS, LANE_WORDS))
#undef RADIX_LANES
#undef RADIX_SCALAR_LANES
#undef RADIX_LIMBS
#undef RADIX_LIMB_SIZE
#undef RADIX_WIDTHS
#undef RADIX_carried
#undef RADIX_narrow
#undef RADIX_wide
#endif

#if defined(C25519_X86_64)
#define RADIX_LANES 4
#define RADIX_SCALAR_LANES 0
#define RADIX_LIMBS 9
#define RADIX_LIMB_SIZE 8
#define RADIX_WIDTHS 29, 29, 29, 29, 29, 29, 29, 29, 23
#define RADIX_carried 0x207fffff, 0x207fffff, 0x207fffff, 0x207fffff, 0x207fffff, 0x207fffff, 0x207fffff, 0x207fffff, 0x8fffff
#define RADIX_narrow 0x3fffffff, 0x3fffffff, 0x3fffffff, 0x3fffffff, 0x3fffffff, 0x3fffffff, 0x3fffffff, 0x3fffffff, 0xffffff
#define RADIX_wide 0x43ffffffffffffff, 0x43ffffffffffffff, 0x43ffffffffffffff, 0x43ffffffffffffff, 0x43ffffffffffffff, 0x43ffffffffffffff, 0x43ffffffffffffff, 0x43ffffffffffffff, 0x43ffffffffffffff
ROUTINE(avx2_quad_ladder, IN_OUT(s, KIND(void, VECTORS(2, carried)), KIND(void, VECTORS(1, wide))), IN(swaps, SWAPS), NUMBER(count, COUNT))
ROUTINE(avx2_quads_double_add, IN_OUT(p, KIND(void, VECTORS(1, wide)), KIND(void, VECTORS(1, wide))), NUMBER(doublings, RANGE(0, BIT(32))), IN(q0, QUAD(narrow)))
ROUTINE(avx2_quads_to_cached, OUT(plus, void, VECTORS(1, narrow)), OUT(minus, void, VECTORS(1, narrow)), IN(p, void, VECTORS(1, wide)))
ROUTINE(avx2_lanes_fe_mul, OUT(r, void, VECTORS(1, carried)), IN(a, void, VECTORS(1, narrow)), IN(b, void, VECTORS(1, narrow)))
ROUTINE(avx2_lanes_fe_square, OUT(r, void, VECTORS(1, carried)), IN(a, void, VECTORS(1, narrow)), NUMBER(count, COUNT))
ROUTINE(avx2_lanes_fe_square_pair, OUT(r, void, VECTORS(2, carried)), IN(a, void, VECTORS(2, narrow)), NUMBER(count, COUNT))
ROUTINE(avx2_lanes_point_add_niels, OUT(r, void, VECTORS(4, wide)), IN(p, void, VECTORS(4, wide)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow)))
ROUTINE(avx2_lanes_from_niels, OUT(r, void, VECTORS(4, wide)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow)))
ROUTINE(avx2_lanes_point_add, OUT(r, void, VECTORS(4, wide)), IN(p, void, VECTORS(4, wide)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow); VECTORS(1, carried)))
ROUTINE(avx2_lanes_point_add_before_doubling, IN_OUT(r, KIND(void, SKIP_VECTORS(3); VECTORS(1, wide)), KIND(void, VECTORS(4, wide))), IN(p, void, VECTORS(4, wide)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow); VECTORS(1, carried)))
ROUTINE(avx2_lanes_point_to_cached, OUT(r, void, VECTORS(4, carried)), IN(p, void, VECTORS(4, wide)), IN(two_d, void, VECTORS(1, carried)))
ROUTINE(avx2_lanes_point_double, OUT(r, void, VECTORS(4, wide)), IN(p, void, VECTORS(4, wide)), NUMBER(count, COUNT))
ROUTINE(avx2_lanes_ladder, IN_OUT(s, KIND(void, VECTORS(4, wide); VECTORS(1, carried)), KIND(void, VECTORS(4, wide))), IN(swaps, UNBOUNDED(uint8_t)), NUMBER(count, COUNT))
ROUTINE(avx2_lanes_gather_vartime, OUT(r, void, VECTORS(2, carried); VECTORS(1, narrow)), IN(entries, ENTRY_POINTERS(entries, tight)), IN(negative, LANE_SIGNS(negative)))
ROUTINE(avx2_lanes_select_in_row, OUT(r, void, VECTORS(2, carried); VECTORS(1, narrow)), IN(row, COLUMN_ROW), IN(digits, LANE_DIGITS(digits, TABLE_COLUMNS)))
ROUTINE(avx2_lanes_to_quads, IN_OUT(r, LANE_WORDS, LANE_WORDS), IN(p, LANE_WORDS))
ROUTINE(avx2_lanes_gather_quads_vartime, OUT(r, void, VECTORS(2, carried); VECTORS(1, narrow); VECTORS(1, carried)), IN(quads, QUAD_POINTERS(quads, carried)), IN(negative, LANE_SIGNS(negative)))
ROUTINE(avx2_lanes_load_entries, OUT(r, void, VECTORS(2, carried); VECTORS(1, narrow)), IN(entries, ENTRIES(entries)))
ROUTINE(avx2_lanes_sha512_block, IN_OUT(state, LANE_WORDS, LANE_WORDS), IN_OUT(block, LANE_WORDS, LANE_WORDS))
#undef RADIX_LANES
#undef RADIX_SCALAR_LANES
#undef RADIX_LIMBS
#undef RADIX_LIMB_SIZE
#undef RADIX_WIDTHS
#undef RADIX_carried
#undef RADIX_narrow
#undef RADIX_wide
#endif

#if defined(C25519_AARCH64)
#define RADIX_LANES 4
#define RADIX_SCALAR_LANES 2
#define RADIX_LIMBS 10
#define RADIX_LIMB_SIZE 4
#define RADIX_WIDTHS 26, 25, 26, 25, 26, 25, 26, 25, 26, 25
#define RADIX_carried 0x401ffff, 0x201ffff, 0x401ffff, 0x201ffff, 0x401ffff, 0x201ffff, 0x401ffff, 0x201ffff, 0x401ffff, 0x201ffff
#define RADIX_narrow 0x803ffff, 0x403ffff, 0x803ffff, 0x403ffff, 0x803ffff, 0x403ffff, 0x803ffff, 0x403ffff, 0x803ffff, 0x403ffff
#define RADIX_wide 0x13ffffff, 0x9ffffff, 0x13ffffff, 0x9ffffff, 0x13ffffff, 0x9ffffff, 0x13ffffff, 0x9ffffff, 0x13ffffff, 0x9ffffff
ROUTINE(schoolbook_neon_lanes_fe_mul, OUT(r, void, VECTORS(1, carried)), IN(a, void, VECTORS(1, narrow)), IN(b, void, VECTORS(1, narrow)))
ROUTINE(schoolbook_neon_lanes_fe_square, OUT(r, void, VECTORS(1, carried)), IN(a, void, VECTORS(1, narrow)), NUMBER(count, COUNT))
ROUTINE(schoolbook_neon_lanes_fe_square_pair, OUT(r, void, VECTORS(2, carried)), IN(a, void, VECTORS(2, narrow)), NUMBER(count, COUNT))
ROUTINE(schoolbook_neon_lanes_point_add_niels, OUT(r, void, VECTORS(4, carried)), IN(p, void, VECTORS(4, carried)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow)))
ROUTINE(schoolbook_neon_lanes_from_niels, OUT(r, void, VECTORS(4, carried)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow)))
ROUTINE(schoolbook_neon_lanes_point_add, OUT(r, void, VECTORS(4, carried)), IN(p, void, VECTORS(4, carried)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow); VECTORS(1, carried)))
ROUTINE(schoolbook_neon_lanes_point_add_before_doubling, IN_OUT(r, KIND(void, SKIP_VECTORS(3); VECTORS(1, carried)), KIND(void, VECTORS(4, carried))), IN(p, void, VECTORS(4, carried)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow); VECTORS(1, carried)))
ROUTINE(schoolbook_neon_lanes_point_to_cached, OUT(r, void, VECTORS(4, carried)), IN(p, void, VECTORS(4, carried)), IN(two_d, void, VECTORS(1, carried)))
ROUTINE(schoolbook_neon_lanes_point_double, OUT(r, void, VECTORS(4, carried)), IN(p, void, VECTORS(4, carried)), NUMBER(count, COUNT))
ROUTINE(schoolbook_neon_lanes_ladder, IN_OUT(s, KIND(void, VECTORS(5, carried)), KIND(void, VECTORS(4, carried))), IN(swaps, UNBOUNDED(uint8_t)), NUMBER(count, COUNT))
ROUTINE(schoolbook_neon_lanes_gather_vartime, OUT(r, void, VECTORS(2, carried); VECTORS(1, narrow)), IN(entries, ENTRY_POINTERS(entries, negatable)), IN(negative, LANE_SIGNS(negative)))
ROUTINE(schoolbook_neon_lanes_select_in_row, OUT(r, void, VECTORS(2, carried); VECTORS(1, narrow)), IN(row, SHORT_WORD_ROW), IN(digits, LANE_DIGITS(digits, TABLE_COLUMNS)))
#undef RADIX_LANES
#undef RADIX_SCALAR_LANES
#undef RADIX_LIMBS
#undef RADIX_LIMB_SIZE
#undef RADIX_WIDTHS
#undef RADIX_carried
#undef RADIX_narrow
#undef RADIX_wide
#endif

#if defined(C25519_AARCH64)
#define RADIX_LANES 3
#define RADIX_SCALAR_LANES 1
#define RADIX_LIMBS 10
#define RADIX_LIMB_SIZE 4
#define RADIX_WIDTHS 26, 25, 26, 25, 26, 25, 26, 25, 26, 25
#define RADIX_carried 0x401ffff, 0x201ffff, 0x401ffff, 0x201ffff, 0x401ffff, 0x201ffff, 0x401ffff, 0x201ffff, 0x401ffff, 0x201ffff
#define RADIX_narrow 0x803ffff, 0x403ffff, 0x803ffff, 0x403ffff, 0x803ffff, 0x403ffff, 0x803ffff, 0x403ffff, 0x803ffff, 0x403ffff
#define RADIX_wide 0x13ffffff, 0x9ffffff, 0x13ffffff, 0x9ffffff, 0x13ffffff, 0x9ffffff, 0x13ffffff, 0x9ffffff, 0x13ffffff, 0x9ffffff
ROUTINE(karatsuba_neon_lanes_fe_mul, OUT(r, void, VECTORS(1, carried)), IN(a, void, VECTORS(1, narrow)), IN(b, void, VECTORS(1, narrow)))
ROUTINE(karatsuba_neon_lanes_fe_square, OUT(r, void, VECTORS(1, carried)), IN(a, void, VECTORS(1, narrow)), NUMBER(count, COUNT))
ROUTINE(karatsuba_neon_lanes_fe_square_pair, OUT(r, void, VECTORS(2, carried)), IN(a, void, VECTORS(2, narrow)), NUMBER(count, COUNT))
ROUTINE(karatsuba_neon_lanes_point_add_niels, OUT(r, void, VECTORS(4, carried)), IN(p, void, VECTORS(4, carried)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow)))
ROUTINE(karatsuba_neon_lanes_from_niels, OUT(r, void, VECTORS(4, carried)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow)))
ROUTINE(karatsuba_neon_lanes_point_add, OUT(r, void, VECTORS(4, carried)), IN(p, void, VECTORS(4, carried)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow); VECTORS(1, carried)))
ROUTINE(karatsuba_neon_lanes_point_add_before_doubling, IN_OUT(r, KIND(void, SKIP_VECTORS(3); VECTORS(1, carried)), KIND(void, VECTORS(4, carried))), IN(p, void, VECTORS(4, carried)), IN(q, void, VECTORS(2, carried); VECTORS(1, narrow); VECTORS(1, carried)))
ROUTINE(karatsuba_neon_lanes_point_to_cached, OUT(r, void, VECTORS(4, carried)), IN(p, void, VECTORS(4, carried)), IN(two_d, void, VECTORS(1, carried)))
ROUTINE(karatsuba_neon_lanes_point_double, OUT(r, void, VECTORS(4, carried)), IN(p, void, VECTORS(4, carried)), NUMBER(count, COUNT))
ROUTINE(karatsuba_neon_lanes_gather_vartime, OUT(r, void, VECTORS(2, carried); VECTORS(1, narrow)), IN(entries, ENTRY_POINTERS(entries, negatable)), IN(negative, LANE_SIGNS(negative)))
ROUTINE(karatsuba_neon_lanes_select_in_row, OUT(r, void, VECTORS(2, carried); VECTORS(1, narrow)), IN(row, SHORT_WORD_ROW), IN(digits, LANE_DIGITS(digits, TABLE_COLUMNS)))
#undef RADIX_LANES
#undef RADIX_SCALAR_LANES
#undef RADIX_LIMBS
#undef RADIX_LIMB_SIZE
#undef RADIX_WIDTHS
#undef RADIX_carried
#undef RADIX_narrow
#undef RADIX_wide
#endif

#if defined(C25519_AARCH64)
#define RADIX_LANES 4
#define RADIX_SCALAR_LANES 0
#define RADIX_LIMBS 10
#define RADIX_LIMB_SIZE 4
#define RADIX_WIDTHS 26, 25, 26, 25, 26, 25, 26, 25, 26, 25
#define RADIX_carried 0x401ffff, 0x201ffff, 0x401ffff, 0x201ffff, 0x401ffff, 0x201ffff, 0x401ffff, 0x201ffff, 0x401ffff, 0x201ffff
#define RADIX_narrow 0x803ffff, 0x403ffff, 0x803ffff, 0x403ffff, 0x803ffff, 0x403ffff, 0x803ffff, 0x403ffff, 0x803ffff, 0x403ffff
#define RADIX_wide 0x13ffffff, 0x9ffffff, 0x13ffffff, 0x9ffffff, 0x13ffffff, 0x9ffffff, 0x13ffffff, 0x9ffffff, 0x13ffffff, 0x9ffffff
ROUTINE(neon_quads_quads_double_add, IN_OUT(p, KIND(void, VECTORS(1, carried)), KIND(void, VECTORS(1, carried))), NUMBER(doublings, RANGE(0, BIT(32))), IN(q0, QUAD(narrow)))
ROUTINE(neon_quads_quads_to_cached, OUT(plus, void, VECTORS(1, narrow)), OUT(minus, void, VECTORS(1, narrow)), IN(p, void, VECTORS(1, carried)))
#undef RADIX_LANES
#undef RADIX_SCALAR_LANES
#undef RADIX_LIMBS
#undef RADIX_LIMB_SIZE
#undef RADIX_WIDTHS
#undef RADIX_carried
#undef RADIX_narrow
#undef RADIX_wide
#endif
