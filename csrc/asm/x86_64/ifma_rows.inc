// Products for throughput, where ifma_field.inc's are for latency. The bounds are the same.
//
// They go row by row, so that ten sums advance together. 19 is 16 + 2 + 1, so each upper column
// starts off both sums of its lower column, which saves a third of the additions.

#define ALL_ONCE zmm22, zmm23, zmm24, zmm25, zmm26
#define ALL_TWICE SPARE

// Adds half of a b to sum number `index`, if there is one.
.macro add_to_column half, a, b, index, s0, s1, s2, s3, s4
    .set    .Lplace, 0
    .irp sum, \s0, \s1, \s2, \s3, \s4
    .if \index == .Lplace
    \half   \sum, \a, \b
    .endif
    .set    .Lplace, .Lplace + 1
    .endr
.endm

// Adds columns first to first + 4 of LEFT * RIGHT.
.macro product_rows first
    .irp i, 4, 3, 2, 1, 0
    .irp j, 9, 8, 7, 6, 5
    add_to_column vpmadd52huq, zmm\i, zmm\j, (\i+\j-4-\first), ALL_TWICE
    add_to_column vpmadd52luq, zmm\i, zmm\j, (\i+\j-5-\first), ALL_ONCE
    .endr
    .endr
.endm

.macro clear_limb r, x, bias, unused
    vpxorq  \r, \r, \r
.endm

.macro add_twice r, x, bias, unused
    vpaddq  \x, \x, \x
    vpaddq  \r, \r, \x
.endm

.macro add_limb a, b, bias, unused
    vpaddq  \a, \a, \b
.endm

.macro start_lower once, twice, sixteen_times
    add_twice \once, \twice
    vmovdqa64 \twice, \once
    vpsllq  \sixteen_times, \once, 4
.endm

// PRODUCT = LEFT * RIGHT. Clobbers SPARE and ALL_ONCE.
.macro multiply_rows
    each_limb clear_limb, ALL_ONCE, ALL_ONCE
    each_limb clear_limb, ALL_TWICE, ALL_TWICE
    product_rows 5
    start_lower zmm26, zmm19, zmm14
    start_lower zmm25, zmm18, zmm13
    start_lower zmm24, zmm17, zmm12
    start_lower zmm23, zmm16, zmm11
    start_lower zmm22, zmm15, zmm10
    product_rows 0
    each_limb add_limb, PRODUCT, ALL_ONCE
    each_limb add_twice, PRODUCT, ALL_TWICE
.endm

// Adds one half of the products of different limbs, or of equal ones, to columns first and up.
.macro square_terms different, half, above, first, sums:vararg
    .irp i, 4, 3, 2, 1, 0
    .irp j, 4, 3, 2, 1, 0
    .if (\different && \i < \j) || (\different == 0 && \i == \j)
    add_to_column \half, zmm\i, zmm\j, (\i+\j+\above-\first), \sums
    .endif
    .endr
    .endr
.endm

.macro double_limbs limbs:vararg
    .irp limb, \limbs
    vpaddq  \limb, \limb, \limb
    .endr
.endm

.macro copy_limb r, x, bias, unused
    vmovdqa64 \r, \x
.endm

// PRODUCT = LEFT^2. Clobbers SPARE and RIGHT. A term counts once, twice or four times, so each sum
// starts with the heaviest and is doubled on the way.
.macro square_rows
    each_limb clear_limb, PRODUCT, PRODUCT
    square_terms 1, vpmadd52huq, 1, 5, PRODUCT
    double_limbs zmm10, zmm11, zmm12, zmm13
    square_terms 1, vpmadd52luq, 0, 5, PRODUCT
    square_terms 0, vpmadd52huq, 1, 5, PRODUCT
    double_limbs PRODUCT
    square_terms 0, vpmadd52luq, 0, 5, PRODUCT

    // The upper column z enters as 19z = z + 2 (9z), in columns 0 and 1, which have no terms that
    // count four times, and elsewhere as z + 2 (z + 2 (4z)).
    vpsllq  zmm9, zmm14, 2
    vpsllq  zmm8, zmm13, 2
    vpsllq  zmm7, zmm12, 2
    vpsllq  zmm6, zmm11, 3
    vpsllq  zmm5, zmm10, 3
    each_limb copy_limb, SPARE, PRODUCT
    square_terms 1, vpmadd52huq, 1, 0, RIGHT
    double_limbs zmm9, zmm8, zmm7
    square_terms 1, vpmadd52luq, 0, 0, SPARE
    square_terms 0, vpmadd52huq, 1, 0, SPARE
    square_terms 0, vpmadd52luq, 0, 0, PRODUCT
    each_limb add_limb, SPARE, RIGHT
    each_limb add_twice, PRODUCT, SPARE
.endm
