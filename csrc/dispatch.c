/* Choosing a backend. */
#include <string.h>

#include "backends/backends.h"
#include "curve25519fast.h"

/* Best first. */
static const backend *const backends[] = {
#if defined(C25519_X86_64)
    &c25519_backend_x86_64_ifma,
    &c25519_backend_x86_64_adx,
    &c25519_backend_x86_64,
#endif
    &c25519_backend_portable,
};
enum { BACKEND_COUNT = sizeof backends / sizeof *backends };

static const backend *selected = &c25519_backend_portable;

static const backend *find_usable(const char *name)
{
    for (size_t i = 0; i < BACKEND_COUNT; i++) {
        const backend *b = backends[i];
        if (strcmp(b->name, name) == 0 && (!b->is_usable || b->is_usable()))
            return b;
    }
    return NULL;
}

const backend *c25519_backend(void)
{
    return __atomic_load_n(&selected, __ATOMIC_RELAXED);
}

const char *c25519_backend_name(size_t rank)
{
    return rank < BACKEND_COUNT ? backends[rank]->name : NULL;
}

bool c25519_backend_is_usable(const char *name)
{
    return find_usable(name) != NULL;
}

bool c25519_select_backend(const char *name)
{
    const backend *b = find_usable(name);
    if (b)
        __atomic_store_n(&selected, b, __ATOMIC_RELAXED);
    return b != NULL;
}

const char *c25519_selected_backend(void)
{
    return c25519_backend()->name;
}
