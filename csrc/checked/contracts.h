/* Turns a line of contracts.inc into a list of parameters, and into checks. */
#ifndef C25519_CHECKED_CONTRACTS_H
#define C25519_CHECKED_CONTRACTS_H

#include "backends/aarch64.h"
#include "checked/bounds.h"
#include "checked/kinds.inc"

/* clang-format off */

/* Each becomes (type, name, checks of a number, checks on entry, checks on return). */
#define NUMBER(name, ...) NUMBER_OF(name, __VA_ARGS__)
#define IN(name, ...) IN_OF(name, __VA_ARGS__)
#define OUT(name, ...) OUT_OF(name, __VA_ARGS__)
#define IN_OUT(name, ...) IN_OUT_OF(name, __VA_ARGS__) /* the kind on entry, then on return */
#define NUMBER_OF(name, type, checks) (type, name, checks, , )
#define IN_OF(name, type, checks) (const type *, name, , checks, )
#define OUT_OF(name, type, checks) (type *, name, , at.is_blank = true; checks, checks)
#define IN_OUT_OF(name, type, before, same_type, after) (type *, name, , before, after)

/* f applied to each of one to five arguments, with glue() between. */
#define EACH_1(f, glue, a) f a
#define EACH_2(f, glue, a, b) f a glue() f b
#define EACH_3(f, glue, a, ...) f a glue() EACH_2(f, glue, __VA_ARGS__)
#define EACH_4(f, glue, a, ...) f a glue() EACH_3(f, glue, __VA_ARGS__)
#define EACH_5(f, glue, a, ...) f a glue() EACH_4(f, glue, __VA_ARGS__)
#define SIXTH(a, b, c, d, e, sixth, ...) sixth
#define EACH(f, glue, ...) SIXTH(__VA_ARGS__, EACH_5, EACH_4, EACH_3, EACH_2, EACH_1, )(f, glue, __VA_ARGS__)
#define COMMA() ,
#define NOTHING()

#define PARAMETER(type, name, ...) type name
#define ARGUMENT(type, name, ...) name
#define CHECK(name, checks)                                                                        \
    {                                                                                              \
        site at = {kernel, #name, .value = (uintptr_t)name};                                       \
        checks;                                                                                    \
        (void)at;                                                                                  \
    }
#define CHECK_NUMBER(type, name, number, before, after) CHECK(name, number)
#define CHECK_BEFORE(type, name, number, before, after) CHECK(name, before)
#define CHECK_AFTER(type, name, number, before, after) CHECK(name, at.is_result = true; after)

#define PARAMETERS(...) EACH(PARAMETER, COMMA, __VA_ARGS__)
#define ARGUMENTS(...) EACH(ARGUMENT, COMMA, __VA_ARGS__)
/* These need the kernel's name in `kernel`. Numbers come first, as they give arrays their sizes. */
#define CHECK_ENTRY(...) EACH(CHECK_NUMBER, NOTHING, __VA_ARGS__) EACH(CHECK_BEFORE, NOTHING, __VA_ARGS__)
#define CHECK_RETURN(...) EACH(CHECK_AFTER, NOTHING, __VA_ARGS__)

/* clang-format on */

#endif
