/* How macOS reports the CPU's features. */
#ifndef C25519_APPLE_H
#define C25519_APPLE_H

#include <stdbool.h>
#include <sys/sysctl.h>

static inline bool sysctl_says(const char *feature)
{
    int answer = 0;
    size_t size = sizeof answer;

    return sysctlbyname(feature, &answer, &size, NULL, 0) == 0 && answer;
}

#endif
