"""Follows secrets through machine code. docs/constant-time.md describes the method."""
