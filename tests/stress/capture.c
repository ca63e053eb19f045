#include "capture.h"

#include <string.h>

void capture_switch(uintptr_t function, snapshot *registers, void *stack, size_t vector_bytes);

size_t capture_vector_bytes(void)
{
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx512f") ? 64 : __builtin_cpu_supports("avx") ? 32 : 16;
#else
    return 16;
#endif
}

const snapshot *capture(uintptr_t function, const uintptr_t arguments[6])
{
    static _Alignas(64) snapshot state;

    memset(&state, PAINT, sizeof state);
    memcpy(state.general, arguments, 6 * sizeof *arguments);
    capture_switch(function, &state, state.stack + sizeof state.stack, capture_vector_bytes());
    return &state;
}
