/* Times each secret operation on a fixed secret and on random ones, and compares the two classes
 * with Welch's t. Usage: timing_leaks [SAMPLES [BACKEND]]. `make timing` builds and runs it. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "curve25519fast.h"

enum { ROUND = 1000, DEFAULT_SAMPLES = 1000000 };
static const double LIMIT = 4.5, PLANTED_MINIMUM = 20;

typedef struct {
    c25519_ed25519_key key;
    uint8_t secret[32];
} input;

static const uint8_t peer[32] = {9}, message[64];
static uint8_t output[64];

static void exchange(input *in)
{
    c25519_x25519(output, in->secret, peer, 0);
}

static void frequent_peer(input *in)
{
    c25519_x25519(output, in->secret, peer, 1);
}

static bool give_peer_a_table(void)
{
    c25519_reset_tables_vartime(&(c25519_table_policy){.pages = 8, .uses_for_peer = 1});
    frequent_peer(&(input){0});
    return c25519_count_tables_vartime().peer == 1;
}

static void x25519_key(input *in)
{
    c25519_x25519_public_key(output, in->secret);
}

static void ed25519_key(input *in)
{
    c25519_ed25519_expand(&in->key, in->secret);
}

static void sign(input *in)
{
    c25519_ed25519_sign(output, &in->key, message, sizeof message);
}

/* Up to 255 turns of an empty loop, as a byte of the secret says. */
static void planted_leak(input *in)
{
    x25519_key(in);
    for (unsigned i = 0; i < in->secret[1]; i++)
        __asm__ volatile("");
}

typedef struct {
    double count, mean, squares;
} moments;

static void record(moments *m, double time)
{
    double step = time - m->mean;
    m->mean += step / ++m->count;
    m->squares += step * (time - m->mean);
}

static double variance_of_mean(const moments *m)
{
    return m->squares / (m->count - 1) / m->count;
}

static double welch(const moments m[2])
{
    return (m[0].mean - m[1].mean) / sqrt(variance_of_mean(&m[0]) + variance_of_mean(&m[1]));
}

static int64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static int ascending(const void *a, const void *b)
{
    int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
    return (x > y) - (x < y);
}

static void fill_randomly(void *bytes, size_t size)
{
    FILE *source = fopen("/dev/urandom", "rb");
    if (!source || fread(bytes, size, 1, source) != 1 || fclose(source)) {
        perror("/dev/urandom");
        exit(2);
    }
}

/* Class 0 has the all-zero secret. Both classes are prepared by the same stores. */
static void prepare(input inputs[ROUND], uint8_t classes[ROUND], bool needs_keys)
{
    fill_randomly(inputs, ROUND * sizeof *inputs);
    fill_randomly(classes, ROUND);
    for (size_t i = 0; i < ROUND; i++) {
        classes[i] &= 1;
        for (size_t j = 0; j < 32; j++)
            inputs[i].secret[j] &= -classes[i];
        if (needs_keys)
            ed25519_key(&inputs[i]);
    }
}

/* Prints two t values and returns the larger size. Interruptions swamp the first, so the second
 * drops each round's slowest tenth, and takes times from the round's median to cancel drift. */
static double measure(const char *name, void (*operation)(input *), long samples)
{
    static input inputs[ROUND];
    uint8_t classes[ROUND];
    int64_t times[ROUND], sorted[ROUND];
    moments all[2] = {{0}}, cropped[2] = {{0}};

    for (long done = 0; done < samples; done += ROUND) {
        prepare(inputs, classes, operation == sign);
        for (size_t i = 0; i < ROUND; i++) {
            int64_t start = nanoseconds();
            operation(&inputs[i]);
            times[i] = nanoseconds() - start;
        }
        memcpy(sorted, times, sizeof times);
        qsort(sorted, ROUND, sizeof *sorted, ascending);
        for (size_t i = 0; i < ROUND; i++) {
            record(&all[classes[i]], times[i]);
            if (times[i] <= sorted[ROUND * 9 / 10])
                record(&cropped[classes[i]], times[i] - sorted[ROUND / 2]);
        }
    }
    printf("%-19s %-13s %8.0f %8.2f %10.2f %15.2f\n", c25519_selected_backend(), name,
           all[0].count + all[1].count, welch(all), welch(cropped),
           cropped[0].mean - cropped[1].mean);
    fflush(stdout);
    return fmax(fabs(welch(all)), fabs(welch(cropped)));
}

static bool check_backend(long samples)
{
    bool passed = measure("exchange", exchange, samples) < LIMIT;
    passed &= give_peer_a_table() && measure("frequent peer", frequent_peer, samples) < LIMIT;
    passed &= measure("X25519 key", x25519_key, samples) < LIMIT;
    passed &= measure("Ed25519 key", ed25519_key, samples) < LIMIT;
    passed &= measure("sign", sign, samples) < LIMIT;
    passed &= measure("planted leak", planted_leak, samples) > PLANTED_MINIMUM;
    return passed;
}

int main(int argc, char **argv)
{
    long samples = argc > 1 ? atol(argv[1]) : DEFAULT_SAMPLES;
    bool passed = true;
    const char *name;

    if (samples < ROUND || (argc > 2 && !c25519_backend_is_usable(argv[2]))) {
        fprintf(stderr, "Usage: %s [SAMPLES >= %d [a usable BACKEND]]\n", argv[0], ROUND);
        return 2;
    }
    printf("%-19s %-13s %8s %8s %10s %15s\n", "backend", "operation", "samples", "t, all",
           "t, cropped", "difference, ns");
    for (size_t rank = 0; (name = c25519_backend_name(rank)); rank++) {
        if (argc > 2 && strcmp(name, argv[2]) != 0)
            continue;
        if (c25519_select_backend(name))
            passed &= check_backend(samples);
        else
            printf("%-19s not timed: this CPU cannot run it\n", name);
    }
    printf("%s: |t| must be under %g, and over %g for the planted leak\n",
           passed ? "Passed" : "FAILED", LIMIT, PLANTED_MINIMUM);
    return !passed;
}
