// Binds formulas.inc to assembler macros. A field element in memory is two macro
// arguments, a base register and an offset. The includer defines FE_SIZE and STACK.

#define ELEMENT(pointer, index) pointer, ((index)*FE_SIZE)
#define MEMBER(pointer, name, index) ELEMENT(pointer, index)
#define TEMPORARY(index) ELEMENT(STACK, index)

#define fe_mul(...) field_mul __VA_ARGS__
#define fe_square(...) field_square __VA_ARGS__
#define fe_scale_add(...) field_scale_add __VA_ARGS__
#define fe_add(...) field_add __VA_ARGS__
#define fe_sub(...) field_sub __VA_ARGS__
#define fe_add_sub(...) field_add_sub __VA_ARGS__
#define fe_select(...) field_select __VA_ARGS__

#include "curve/formulas.inc"
