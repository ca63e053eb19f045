/* The checked build's contracts without the kernels, so that any host can run them all.
 * entry_<name> and return_<name> give the name of a broken promise, or NULL. */
#include <setjmp.h>

#define C25519_X86_64 1
#define C25519_AARCH64 1
#include "checked/contracts.h"

static jmp_buf escape;
static const char *found;

static void broken(const site *at, const char *promise, bool is_about_element)
{
    (void)at, (void)is_about_element;
    found = promise;
    longjmp(escape, 1);
}

#define VERDICT(function, checks, ...)                                                             \
    const char *function(PARAMETERS(__VA_ARGS__))                                                  \
    {                                                                                              \
        const char *kernel = "";                                                                   \
        if (setjmp(escape))                                                                        \
            return found;                                                                          \
        checks(__VA_ARGS__) return NULL;                                                           \
    }
#define ROUTINE(name, ...)                                                                          \
    VERDICT(entry_##name, CHECK_ENTRY, __VA_ARGS__)                                                \
    VERDICT(return_##name, CHECK_RETURN, __VA_ARGS__)
#define SLOT ROUTINE
#define PREDICATE ROUTINE
#define LANE_SLOT(...)
#include "checked/contracts.inc"
