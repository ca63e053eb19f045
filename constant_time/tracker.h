/* The taint tracker's interface. cffi reads this file less its preprocessor lines. */
#include <stdbool.h>
#include <stdint.h>

/* A bit for each register, part of a register or flag. The decoders assign them. */
typedef struct {
    uint64_t low, high;
} slots;

/* size bytes at base + (index << shift) + offset. Registers are Unicorn's, and 0 is none. */
typedef struct {
    int base, index, shift;
    bool index_is_int32;
    uint64_t offset, size;
} place;

/* The destinations become secret if any source is, and public otherwise. */
typedef struct {
    slots reads, writes;
    place load, store;
    bool always_secret;
} flow;

/* What one instruction does. Its flows all read the registers as they were before it. */
typedef struct {
    slots must_be_public;
    bool load_must_be_public;
    int repeat_count; /* a register; if it holds 0, the instruction does nothing */
    int flow_count;
    flow flows[4];
} rule;

typedef enum { RUNNING, LEAKED, UNDECODED, UNEXPECTED_ACCESS } status;

typedef struct {
    const rule *(*decode)(uint64_t address); /* NULL if it cannot */
    const rule **rules;                      /* by address; filled on demand */
    uint8_t *visited, *secret_bytes;         /* by address */
    uint64_t memory_size;
    slots secret_slots;
    status status;
    uint64_t address, steps;
    uint64_t first_byte, end_byte; /* around the memory that the current rule names */
} tracker;

/* Hooks a Unicorn engine's instructions below code_end. */
bool attach(tracker *t, void *engine, uint64_t code_end);
