/* Runs a function on a painted stack with painted registers, and keeps what it leaves. */
#include <stddef.h>
#include <stdint.h>

enum { PAINT = 0xa5 };

/* Laid out as capture_switch.S expects. The arguments' registers come first. */
typedef struct {
    uint64_t general[32];
    uint8_t vector[32][64];
    uint64_t mask[8];
    uint8_t stack[98304];
} snapshot;

/* The size of this CPU's vector registers. */
size_t capture_vector_bytes(void);
/* The result is overwritten by the next call. */
const snapshot *capture(uintptr_t function, const uintptr_t arguments[6]);
