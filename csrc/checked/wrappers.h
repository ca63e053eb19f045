/* The checked build: every kernel, between checks of its contract. Only dispatch.c includes this.
 *
 * It is for tests alone. The checks branch on secrets. */
#include <stdio.h>
#include <stdlib.h>

#include "checked/contracts.h"

/* The backend that this thread's operation uses, and the checked table that stands for it. */
static _Thread_local const backend *unchecked;
static _Thread_local backend checked;

#define WIDTH unchecked->lanes.width

/* Values may be secret, so none is printed. */
static void broken(const site *at, const char *promise, bool is_about_element)
{
    fprintf(stderr, "curve25519fast: %s on %s: %s, ", at->kernel, unchecked ? unchecked->name : "?",
            at->is_result ? "on return" : "on entry");
    if (is_about_element)
        fprintf(stderr, "element %zu of ", at->element);
    fprintf(stderr, "%s is not %s\n", at->argument, promise);
    abort();
}

#define WRAPPER(wrapper, name, callee, ...)                                                        \
    void wrapper(PARAMETERS(__VA_ARGS__))                                                          \
    {                                                                                              \
        const char *kernel = #name;                                                                \
        CHECK_ENTRY(__VA_ARGS__)                                                                   \
        callee(ARGUMENTS(__VA_ARGS__));                                                            \
        CHECK_RETURN(__VA_ARGS__)                                                                  \
    }

#define SLOT(name, ...) static WRAPPER(checked_slot_##name, name, unchecked->name, __VA_ARGS__)
#define PREDICATE(name, ...)                                                                       \
    static bool checked_slot_##name(PARAMETERS(__VA_ARGS__))                                       \
    {                                                                                              \
        const char *kernel = #name;                                                                \
        CHECK_ENTRY(__VA_ARGS__)                                                                   \
        return unchecked->name(ARGUMENTS(__VA_ARGS__));                                            \
    }
#define LANE_SLOT(name, ...)                                                                       \
    static WRAPPER(checked_slot_##name, name, unchecked->lanes.name, __VA_ARGS__)
#define ROUTINE(name, ...)                                                                         \
    void assembly_##name(PARAMETERS(__VA_ARGS__)) __asm__("c25519_" #name);                        \
    WRAPPER(checked_##name, name, assembly_##name, __VA_ARGS__)
#include "checked/contracts.inc"

/* Good until this thread's next call. */
static const backend *with_checks(const backend *b)
{
    unchecked = b;
    checked = *b;
#define SLOT(name, ...) checked.name = checked_slot_##name;
#define PREDICATE SLOT
#define LANE_SLOT(name, ...) checked.lanes.name = b->lanes.name ? checked_slot_##name : NULL;
#define ROUTINE(...)
#include "checked/contracts.inc"
    return &checked;
}
