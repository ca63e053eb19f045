"""Proofs that the machine code of SHA-512's block routines computes FIPS 180-4's terms."""
