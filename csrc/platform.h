/* Which assembly this build holds. Read by C and by assembly. */
#ifndef C25519_PLATFORM_H
#define C25519_PLATFORM_H

/* setup.py defines C25519_MACHO where it respells the assembly for Apple's assembler. */
#if defined(__x86_64__) && (defined(__ELF__) || defined(C25519_MACHO)) && defined(__LP64__)
#define C25519_X86_64 1
#elif defined(__AARCH64EL__) && (defined(__linux__) || defined(C25519_MACHO)) && defined(__LP64__)
#define C25519_AARCH64 1
#endif

#endif
