// Binds formulas.inc to assembler macros. A field element in memory is two macro
// arguments, a base register and an offset. The includer defines FE_SIZE and STACK.

// A kernel may run each operation on several instances, which lie side by side in an element.
#if !defined(EACH_INSTANCE)
#define EACH_INSTANCE
#define INSTANCE_OFFSET
#endif

#define ELEMENT(pointer, index) pointer, ((index)*FE_SIZE INSTANCE_OFFSET)
#define MEMBER(pointer, name, index) ELEMENT(pointer, index)
#define TEMPORARY(index) ELEMENT(STACK, index)

#define fe_mul(...) EACH_INSTANCE field_mul __VA_ARGS__
#define fe_square(...) EACH_INSTANCE field_square __VA_ARGS__
#define fe_scale_add(...) EACH_INSTANCE field_scale_add __VA_ARGS__
#define fe_add(...) EACH_INSTANCE field_add __VA_ARGS__
#define fe_sub(...) EACH_INSTANCE field_sub __VA_ARGS__
#define fe_add_sub(...) EACH_INSTANCE field_add_sub __VA_ARGS__
#define fe_select(...) EACH_INSTANCE field_select __VA_ARGS__

#include "curve/formulas.inc"
