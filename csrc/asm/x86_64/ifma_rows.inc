// Products for throughput, where ifma_field.inc's are for latency. The bounds are the same.
//
// They go row by row, so that ten sums advance together. 19 is 16 + 2 + 1, so each upper column
// starts off both sums of its lower column, which saves a third of the additions.

#define ALL_ONCE zmm22, zmm23, zmm24, zmm25, zmm26
#define ALL_TWICE SPARE
#define ALL_FOUR_TIMES RIGHT // squares only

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

// Adds columns first to first + 4 of LEFT^2.
.macro square_rows first
    each_limb clear_limb, ALL_FOUR_TIMES, ALL_FOUR_TIMES
    .irp i, 4, 3, 2, 1, 0
    .irp j, 4, 3, 2, 1, 0
    .if \i < \j
    add_to_column vpmadd52huq, zmm\i, zmm\j, (\i+\j+1-\first), ALL_FOUR_TIMES
    add_to_column vpmadd52luq, zmm\i, zmm\j, (\i+\j-\first), ALL_TWICE
    .elseif \i == \j
    add_to_column vpmadd52huq, zmm\i, zmm\j, (\i+\j+1-\first), ALL_TWICE
    add_to_column vpmadd52luq, zmm\i, zmm\j, (\i+\j-\first), ALL_ONCE
    .endif
    .endr
    .endr
    .if \first == 0
    add_twice zmm19, zmm9
    .else
    add_twice zmm16, zmm6
    .endif
    add_twice zmm18, zmm8
    add_twice zmm17, zmm7
    .if \first != 0
    add_twice zmm15, zmm5
    .endif
.endm

.macro start_lower once, twice, sixteen_times
    add_twice \once, \twice
    vmovdqa64 \twice, \once
    vpsllq  \sixteen_times, \once, 4
.endm

.macro add_limb a, b, bias, unused
    vpaddq  \a, \a, \b
.endm

// PRODUCT = the product whose columns `rows` adds. Clobbers SPARE and ALL_ONCE.
.macro by_rows rows
    each_limb clear_limb, ALL_ONCE, ALL_ONCE
    each_limb clear_limb, ALL_TWICE, ALL_TWICE
    \rows   5
    start_lower zmm26, zmm19, zmm14
    start_lower zmm25, zmm18, zmm13
    start_lower zmm24, zmm17, zmm12
    start_lower zmm23, zmm16, zmm11
    start_lower zmm22, zmm15, zmm10
    \rows   0
    each_limb add_limb, PRODUCT, ALL_ONCE
    each_limb add_twice, PRODUCT, ALL_TWICE
.endm
