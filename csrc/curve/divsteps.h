/* Constants of the divstep inversion. Read by C and by assembly. */
#ifndef C25519_DIVSTEPS_H
#define C25519_DIVSTEPS_H

/* Rounds of 60 steps. 597 steps suffice for any input below p (proofs/divstep_bound.py). */
#define DIVSTEP_ROUNDS 10

/* 1/19 modulo 2^64 */
#define INVERSE_OF_19 0x86bca1af286bca1b

#endif
