// Field arithmetic on eight elements at once, with AVX-512 IFMA.
//
// Five registers hold the limbs, in radix 2^51. IFMA silently ignores all but 52 bits of a
// factor, so bounds matter. A vector of elements is
//   carried  if its limbs are below 2^51 + 2^24,
//   narrow   if they are below 2^52,
//   wide     if they are below 2^61 - 2^15.
// Only AVX-512F and IFMA instructions appear, and none that is slow on Intel or AMD.

#define FE_SIZE 320
#define LEFT zmm0, zmm1, zmm2, zmm3, zmm4
#define RIGHT zmm5, zmm6, zmm7, zmm8, zmm9
#define PRODUCT zmm10, zmm11, zmm12, zmm13, zmm14
#define SPARE zmm15, zmm16, zmm17, zmm18, zmm19
#define SCRATCH zmm20
#define SCRATCH2 zmm21
// zmm22 to zmm27 are the kernels' own.
#define BIAS_0 zmm28 // limb 0 of 1024p, which exceeds any wide limb
#define BIAS zmm29   // its other limbs
#define NINETEEN zmm30
#define LOW_51_BITS zmm31

.macro broadcast into, value
    mov     rax, \value
    vpbroadcastq \into, rax
.endm

.macro set_mask into, lanes
    mov     eax, \lanes
    kmovw   \into, eax
.endm

.macro load_field_constants
    broadcast LOW_51_BITS, ((1<<51)-1)
    broadcast NINETEEN, 19
    broadcast BIAS, (((1<<51)-1)*1024)
    broadcast BIAS_0, (((1<<51)-19)*1024)
.endm

.macro vector_load x0, x1, x2, x3, x4, base, at
    vmovdqa64 \x0, [\base + \at]
    vmovdqa64 \x1, [\base + \at + 64]
    vmovdqa64 \x2, [\base + \at + 128]
    vmovdqa64 \x3, [\base + \at + 192]
    vmovdqa64 \x4, [\base + \at + 256]
.endm

.macro vector_store x0, x1, x2, x3, x4, base, at
    vmovdqa64 [\base + \at], \x0
    vmovdqa64 [\base + \at + 64], \x1
    vmovdqa64 [\base + \at + 128], \x2
    vmovdqa64 [\base + \at + 192], \x3
    vmovdqa64 [\base + \at + 256], \x4
.endm

// Runs `step result, input, bias, extra...` on each limb, in the order that they are ready.
.macro each_limb step, r0, r1, r2, r3, r4, x0, x1, x2, x3, x4, extra:vararg
    \step   \r4, \x4, BIAS, \extra
    \step   \r3, \x3, BIAS, \extra
    \step   \r2, \x2, BIAS, \extra
    \step   \r1, \x1, BIAS, \extra
    \step   \r0, \x0, BIAS_0, \extra
.endm

// Lane i of r is lane order[i] of x.
.macro permute r, x, bias, order
    vpermq  \r, \order, \x
.endm

// r = x + neighbour in the lanes of `crossed`, with x negated in the lanes of `negated`.
// Lanes 2i and 2i + 1 are neighbours. crossed has two bits for each lane. wide -> 64 bits
.macro butterfly r, x, bias, crossed, negated
    vpshufd SCRATCH{\crossed}{z}, \x, 0x4e
    vpsubq  \x{\negated}, \bias, \x
    vpaddq  \r, \x, SCRATCH
.endm

// r += SCRATCH, the excess of the limb below. Limb 4's wraps round to limb 0, times 19.
.macro add_excess r, wraps
    .if \wraps
    vpmadd52luq \r, SCRATCH, NINETEEN
    .else
    vpaddq  \r, \r, SCRATCH
    .endif
.endm

.macro carry_limb r, x, below, wraps=0
    vpsrlq  SCRATCH, \below, 51
    vpandq  \r, \x, LOW_51_BITS
    add_excess \r, \wraps
.endm

// Moves each limb's excess up one place, all at once. 64 bits -> carried. r is not x.
.macro carry r0, r1, r2, r3, r4, x0, x1, x2, x3, x4
    carry_limb \r4, \x4, \x3
    carry_limb \r3, \x3, \x2
    carry_limb \r2, \x2, \x1
    carry_limb \r1, \x1, \x0
    carry_limb \r0, \x0, \x4, 1
.endm

// Each lane's factor comes doubled, because IFMA splits a product at bit 52 and not 51.
.macro scale_limb r, x, below, twice_factor, wraps=0
    vpxorq  \r, \r, \r
    vpmadd52luq \r, \x, \twice_factor
    vpxorq  SCRATCH, SCRATCH, SCRATCH
    vpmadd52huq SCRATCH, \below, \twice_factor
    vpsrlq  \r, \r, 1
    add_excess \r, \wraps
.endm

// r = factor * x, for factors below 2^18. narrow -> carried. r is not x.
.macro scale r0, r1, r2, r3, r4, x0, x1, x2, x3, x4, twice_factor
    scale_limb \r4, \x4, \x3, \twice_factor
    scale_limb \r3, \x3, \x2, \twice_factor
    scale_limb \r2, \x2, \x1, \twice_factor
    scale_limb \r1, \x1, \x0, \twice_factor
    scale_limb \r0, \x0, \x4, \twice_factor, 1
.endm

// A column of a product is ONCE + 2 TWICE. High halves count twice, as IFMA splits at bit 52.
#define ONCE zmm15
#define TWICE zmm16
#define FOUR_TIMES zmm17

.macro clear_column
    vpxorq  ONCE, ONCE, ONCE
    vpxorq  TWICE, TWICE, TWICE
.endm

// Adds column k of LEFT * RIGHT. Limb 0 is the last to be ready, so it is used last.
.macro product_column k
    .irp i, 2, 3, 1, 4, 0
    .irp j, 5, 6, 7, 8, 9
    .if \i + \j - 5 == \k - 1
    vpmadd52huq TWICE, zmm\i, zmm\j
    .elseif \i + \j - 5 == \k
    vpmadd52luq ONCE, zmm\i, zmm\j
    .endif
    .endr
    .endr
.endm

// Adds column k of LEFT^2. Products of different limbs are made once and counted double.
.macro square_column k
    vpxorq  FOUR_TIMES, FOUR_TIMES, FOUR_TIMES
    .irp i, 4, 3, 2, 1, 0
    .irp j, 4, 3, 2, 1, 0
    .if \i == \j && \i + \j == \k
    vpmadd52luq ONCE, zmm\i, zmm\j
    .elseif \i == \j && \i + \j == \k - 1
    vpmadd52huq TWICE, zmm\i, zmm\j
    .elseif \i < \j && \i + \j == \k
    vpmadd52luq TWICE, zmm\i, zmm\j
    .elseif \i < \j && \i + \j == \k - 1
    vpmadd52huq FOUR_TIMES, zmm\i, zmm\j
    .endif
    .endr
    .endr
    .if \k >= 2 && \k <= 8
    vpsllq  FOUR_TIMES, FOUR_TIMES, 2
    vpaddq  ONCE, ONCE, FOUR_TIMES
    .endif
.endm

// r = 19 times column k, which is past 2^255.
.macro upper_column column, k, r
    clear_column
    \column \k
    vpaddq  TWICE, TWICE, TWICE
    .if \k < 9
    vpaddq  TWICE, TWICE, ONCE
    .endif
    vpsllq  \r, TWICE, 4
    vpaddq  ONCE, TWICE, TWICE
    vpaddq  ONCE, ONCE, TWICE
    vpaddq  \r, \r, ONCE
.endm

// r += column k
.macro lower_column column, k, r
    clear_column
    \column \k
    .if \k == 0
    vpaddq  \r, \r, ONCE
    .else
    vpaddq  TWICE, TWICE, TWICE
    .ifc \column, square_column // with fewer products to wait for, r is the last to be ready
    vpaddq  TWICE, TWICE, ONCE
    .else
    vpaddq  \r, \r, ONCE
    .endif
    vpaddq  \r, \r, TWICE
    .endif
.endm

// The upper columns come first, so that the lower ones hide their multiplication by 19.
// Limb 0 is the largest: at most 1 + 19 (4 + 2 * 5) = 267 halves of 52 bits.
.macro all_columns column
    upper_column \column, 5, zmm10
    upper_column \column, 6, zmm11
    upper_column \column, 7, zmm12
    upper_column \column, 8, zmm13
    upper_column \column, 9, zmm14
    lower_column \column, 4, zmm14
    lower_column \column, 3, zmm13
    lower_column \column, 2, zmm12
    lower_column \column, 1, zmm11
    lower_column \column, 0, zmm10
.endm

// PRODUCT = LEFT * RIGHT. narrow, narrow -> wide. Clobbers SPARE.
.macro multiply
    all_columns product_column
.endm

// PRODUCT = LEFT^2. narrow -> wide. Clobbers SPARE.
.macro square
    all_columns square_column
.endm
