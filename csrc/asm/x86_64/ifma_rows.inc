// Products for throughput, where ifma_field.inc's are for latency. The bounds are the same.
//
// They keep ten sums advancing together, and start each lower column from its upper one, which
// saves a third of the additions.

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

// Adds limb i of LEFT times RIGHT, each half to its column modulo 5. Rows go from the top, so
// this row ends column i + 5 and starts column i, which inherits it times 16 + 2 + 1.
.macro product_row i, once, twice, sixteen_times
    .irp j, 9, 8, 7, 6, 5
    add_to_column vpmadd52huq, zmm\i, zmm\j, ((\i+\j+1)%5), ALL_TWICE
    .if \j > 5
    add_to_column vpmadd52luq, zmm\i, zmm\j, ((\i+\j)%5), ALL_ONCE
    .endif
    .endr
    vpaddq  \twice, \twice, \twice
    .if \i < 4
    vpaddq  \twice, \twice, \once
    .endif
    vmovdqa64 \once, \twice
    vpsllq  \sixteen_times, \twice, 4
    vpmadd52luq \once, zmm\i, zmm5
.endm

// PRODUCT = LEFT * RIGHT. Clobbers SPARE and ALL_ONCE.
.macro multiply_rows
    each_limb clear_limb, ALL_ONCE, ALL_ONCE
    each_limb clear_limb, ALL_TWICE, ALL_TWICE
    product_row 4, zmm26, zmm19, zmm14
    product_row 3, zmm25, zmm18, zmm13
    product_row 2, zmm24, zmm17, zmm12
    product_row 1, zmm23, zmm16, zmm11
    product_row 0, zmm22, zmm15, zmm10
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
