"""Proofs of the machine code. docs/proofs.md says what is proved and what is trusted."""
